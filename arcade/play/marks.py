"""The marks of a lesson, gathered from the history."""

import os
from collections import Counter
from typing import NamedTuple, Self

from arcade.core.deal import Json
from arcade.core.game import Status
from arcade.core.text import counted, printable
from arcade.play.lesson import Lesson
from arcade.store.names import player_key
from arcade.store.store import Store


class Mark(NamedTuple):
    """How one pupil did on one word."""

    is_solved: bool
    misses: int
    wrong_words: list[str]

    @classmethod
    def of(cls, status: str, facts: Json) -> Self:
        """Return the mark for a round. One that was given up is lost."""
        misses, tried = facts.get("misses"), facts.get("wrong_words")
        wrong_words = [printable(str(word)) for word in tried] if isinstance(tried, list) else []
        return cls(status == Status.WON, misses if isinstance(misses, int) else 0, wrong_words)

    @property
    def status(self) -> str:
        """`won` or `lost`."""
        return (Status.WON if self.is_solved else Status.LOST).value

    def __str__(self) -> str:
        return self.status + (f", {counted(self.misses, 'miss', 'misses')}" if self.misses else "")


class Pupil(NamedTuple):
    """One row of the marks."""

    name: str
    marks: dict[str, Mark]

    @property
    def solved(self) -> int:
        """How many words they found."""
        return sum(mark.is_solved for mark in self.marks.values())


class WordResult(NamedTuple):
    """How the class did on one word."""

    word: str
    played: int
    lost: int
    misses: int
    spellings: list[tuple[str, int]]
    """Each wrong spelling and how many tried it, the commonest first."""


def pupils_in(store: Store, lesson: Lesson, name: str | None = None) -> dict[str, Pupil]:
    """Return those who have marks, or just one, by `player_key`. A word's first round counts."""
    pupils: dict[str, Pupil] = {}
    for past in store.history.of_occasion(lesson.occasion, name):
        if (word := str(past.facts.get("word"))) in lesson.words:
            pupil = pupils.setdefault(player_key(past.name), Pupil(past.name, {}))
            pupil.marks.setdefault(word, Mark.of(past.status, past.facts))
    return pupils


class MarkBook:
    """The whole class: the roster in its order, then anyone else by name."""

    def __init__(self, store: Store, lesson: Lesson) -> None:
        self.lesson = lesson
        found = pupils_in(store, lesson)
        self.pupils = [
            found.pop(player_key(name), Pupil(name, {}))._replace(name=name)
            for name in lesson.roster
        ]
        self.pupils += [found[key] for key in sorted(found)]

    @property
    def title(self) -> str:
        """The list, and how many have finished it."""
        done = sum(len(pupil.marks) == len(self.lesson.words) for pupil in self.pupils)
        finished = f"{done} of {counted(len(self.pupils), 'pupil')} finished"
        return f"Marks for {printable(os.path.basename(self.lesson.path))}: {finished}"

    @property
    def not_played(self) -> list[str]:
        """The names on the roster that have no mark."""
        return [pupil.name for pupil in self.pupils if not pupil.marks]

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
        return WordResult(word, len(marks), lost, misses, spellings.most_common())

    def trouble_with(self, result: WordResult) -> str:
        """Word how the class did on a word."""
        misses = counted(result.misses, "miss", "misses")
        tried = ", ".join(word + f" ({count})" * (count > 1) for word, count in result.spellings)
        return f"lost by {result.lost} of {result.played}, {misses}" + (
            tried and f"; tried {tried}"
        )

    def as_json(self) -> Json:
        """Return what `arcade marks --json` prints."""
        words = self.lesson.words
        return {
            "list": self.lesson.path,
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
        """Return a header, then a row for each pupil with a column for each word."""
        words = self.lesson.words
        header: list[object] = ["name", *words.values(), "solved"]
        return [header] + [
            [pupil.name, *(str(pupil.marks.get(word, "")) for word in words), pupil.solved]
            for pupil in self.pupils
        ]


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
