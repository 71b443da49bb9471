"""The marks of a lesson, gathered from the history."""

import os
from collections import Counter
from typing import NamedTuple, Self

from arcade.core.deal import Json
from arcade.core.game import Status
from arcade.core.text import counted, printable
from arcade.games.hangman.game import Hangman
from arcade.lessons.lesson import Lesson
from arcade.store.history import ABANDONED
from arcade.store.preferences import player_key
from arcade.store.store import Store


class Mark(NamedTuple):
    """How one pupil did on one word."""

    is_solved: bool
    misses: int
    wrong_words: list[str]
    is_given_up: bool = False

    @classmethod
    def of(cls, status: str, facts: Json) -> Self:
        """Return the mark for a round. One that was given up is lost."""
        misses, tried = facts.get("misses"), facts.get("wrong_words")
        wrong_words = [printable(str(word)) for word in tried] if isinstance(tried, list) else []
        misses = misses if isinstance(misses, int) else 0
        return cls(status == Status.WON, misses, wrong_words, status == ABANDONED)

    @property
    def status(self) -> str:
        """`won` or `lost`."""
        return (Status.WON if self.is_solved else Status.LOST).value

    def __str__(self) -> str:
        return ("given up" if self.is_given_up else self.status) + _and_misses(self.misses)


def _and_misses(count: int) -> str:
    return f", {counted(count, 'miss', 'misses')}" if count else ""


class Pupil(NamedTuple):
    """One row of the marks."""

    name: str
    marks: dict[str, Mark]
    has_begun: bool = True

    @property
    def solved(self) -> int:
        """How many words they found."""
        return sum(mark.is_solved for mark in self.marks.values())


class WordResult(NamedTuple):
    """How the class did on one word."""

    word: str
    played: int
    lost: int
    given_up: int
    misses: int
    spellings: list[tuple[str, int]]
    """Each wrong spelling and how many tried it, the commonest first."""


def pupils_in(store: Store, lesson: Lesson, name: str | None = None) -> dict[str, Pupil]:
    """Return those who have begun, or just one, by `player_key`. A word's first round counts."""
    pupils: dict[str, Pupil] = {}
    for past in store.history.of_occasion(lesson.occasion, name):
        pupil = pupils.setdefault(player_key(past.name), Pupil(past.name, {}))
        if (word := str(past.facts.get("word"))) in lesson.words:
            pupil.marks.setdefault(word, Mark.of(past.status, past.facts))
    for slot in store.saves.slots(Hangman.name, name):
        if slot.occasion == lesson.occasion:
            pupils.setdefault(player_key(slot.name), Pupil(slot.name, {}))
    return pupils


class MarkBook:
    """The whole class: the roster in its order, then anyone else by name."""

    def __init__(self, store: Store, lesson: Lesson) -> None:
        self.lesson = lesson
        found = pupils_in(store, lesson)
        self.pupils = [
            found.pop(player_key(name), Pupil(name, {}, has_begun=False))._replace(name=name)
            for name in lesson.roster
        ]
        self.pupils += [found[key] for key in sorted(found)]

    @property
    def title(self) -> str:
        """The list, and how many have finished it."""
        done = sum(self.lesson.is_finished_by(pupil.marks) for pupil in self.pupils)
        finished = f"{done} of {counted(len(self.pupils), 'pupil')} finished"
        number, count = self.lesson.number, self.lesson.latest
        which = f", lesson {number} of {count}" if count > 1 else ""
        return f"Marks for {printable(os.path.basename(self.lesson.path))}{which}: {finished}"

    @property
    def not_played(self) -> list[str]:
        """The names on the roster of those who have not made a guess."""
        return [pupil.name for pupil in self.pupils if not pupil.has_begun]

    @property
    def hardest(self) -> list[WordResult]:
        """The words that gave any trouble: by the share who lost them, then by misses."""
        results = [each for each in map(self._result, self.lesson.words) if each.lost + each.misses]
        return sorted(
            results, key=lambda each: (-each.lost / each.played, -each.misses / each.played)
        )

    def _result(self, word: str) -> WordResult:
        marks = [pupil.marks[word] for pupil in self.pupils if word in pupil.marks]
        spellings = Counter(tried.lower() for mark in marks for tried in mark.wrong_words)
        lost, misses = sum(not mark.is_solved for mark in marks), sum(mark.misses for mark in marks)
        given_up = sum(mark.is_given_up for mark in marks)
        return WordResult(word, len(marks), lost, given_up, misses, spellings.most_common())

    def trouble_with(self, result: WordResult) -> str:
        """Word how the class did on a word."""
        lost = f"lost by {result.lost} of {result.played}"
        lost += f" ({result.given_up} gave up)" if result.given_up else ""
        tried = ", ".join(word + f" ({count})" * (count > 1) for word, count in result.spellings)
        return lost + _and_misses(result.misses) + (tried and f"; tried {tried}")

    def as_json(self) -> Json:
        """Return what `arcade marks --json` prints."""
        words = self.lesson.words
        return {
            "list": self.lesson.path,
            "lesson": self.lesson.number,
            "words": list(words),
            "written": {word: written for word, written in words.items() if written != word},
            "pupils": [self._pupil_as_json(pupil) for pupil in self.pupils],
            "hardest": [result.word for result in self.hardest],
            "not_played": self.not_played,
        }

    def _pupil_as_json(self, pupil: Pupil) -> Json:
        marks = {
            word: {"status": mark.status, "misses": mark.misses, "wrong_words": mark.wrong_words}
            for word in self.lesson.words
            if (mark := pupil.marks.get(word))
        }
        return {"name": pupil.name, "solved": pupil.solved, "marks": marks}

    def as_rows(self) -> list[list[object]]:
        """Return a header and a row for each pupil. A word is 1, 0 or empty, so that it sums."""
        words = self.lesson.words
        rows: list[list[object]] = [["name", *words.values(), "solved", "misses", "tried"]]
        for pupil in self.pupils:
            marks = [pupil.marks.get(word) for word in words]
            played = [mark for mark in marks if mark]
            tried = ", ".join(word for mark in played for word in mark.wrong_words)
            totals = [pupil.solved, sum(mark.misses for mark in played), tried]
            points = [int(mark.is_solved) if mark else None for mark in marks]
            rows.append([pupil.name, *points, *(totals if played else [None] * len(totals))])
        return rows


def sign_of(mark: Mark | None, *, ascii: bool) -> str:
    """Return a cell of the grid: solved, with its misses; lost; or not played."""
    solved, lost, unplayed = "+x." if ascii else "✓✗·"
    if mark is None:
        return unplayed
    return f"{solved}{mark.misses or ''}" if mark.is_solved else lost


def legend(*, ascii: bool) -> str:
    """Return what the signs mean."""
    meanings = {"solved": Mark(True, 0, []), "after 2 misses": Mark(True, 2, [])}
    signs = {**meanings, "lost": Mark(False, 0, []), "not played": None}
    return "   ".join(f"{sign_of(mark, ascii=ascii)} {meaning}" for meaning, mark in signs.items())
