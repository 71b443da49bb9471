"""The marks of a lesson. Those of Hangman are rounds in the history, and the rest are on papers."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple, Self

from arcade import BadOption, Json, Role, Status, printable, quoted
from arcade.core.text import nearest
from arcade.games.hangman.game import Hangman
from arcade.lessons.lesson import HANGMAN, SPELLING, Lesson, Lessons, name_meant
from arcade.store.history import ABANDONED
from arcade.store.preferences import player_key
from arcade.store.store import Store


class Mark(NamedTuple):
    """How one pupil did on one word. `status` and `spelt` are None until it has been played."""

    status: str | None = None
    misses: int = 0
    wrong_words: list[str] = []
    clue_used: bool = False
    spelt: bool | None = None
    typed: str | None = None
    glimpsed: bool = False
    """Whether the pupil asked to see the word before spelling it."""

    @classmethod
    def of(cls, status: str, facts: Json) -> Self:
        """Return the mark for a round of Hangman."""
        misses, tried = facts.get("misses"), facts.get("wrong_words")
        wrong_words = [printable(str(word)) for word in tried] if isinstance(tried, list) else []
        misses = misses if isinstance(misses, int) else 0
        return cls(status, misses, wrong_words, bool(facts.get("clue_used")))

    def result(self, activity: str) -> bool | None:
        """Whether the word was right in an activity. One that was given up is lost."""
        if activity == SPELLING:
            return self.spelt
        return None if self.status is None else self.status == Status.WON

    def sign(self, activity: str) -> str:
        """Return one character: right, wrong or not played."""
        return {True: "✓", False: "✗", None: "·"}[self.result(activity)]

    def ink(self, activity: str) -> Role:
        """Return the colour of its sign."""
        return {True: Role.GOOD, False: Role.BAD, None: Role.MUTED}[self.result(activity)]

    def as_json(self) -> Json:
        """Return it as `arcade marks --json` has it."""
        return self._asdict() | ({"status": Status.LOST.value} if self.status == ABANDONED else {})


class Pupil(NamedTuple):
    """One row of the marks."""

    name: str
    marks: dict[str, Mark]
    has_begun: bool = True
    taken_off: dict[str, Mark] = {}
    """In a `MarkBook`, the marks for words that have left the list. They count in no total."""

    def mark(self, word: str) -> Mark:
        """Return the mark for a word, which is blank if they have not met it."""
        return self.marks.get(word) or self.taken_off.get(word, Mark())

    @property
    def tried(self) -> str:
        """The wrong words that they tried in Hangman."""
        return ", ".join(word for mark in self.marks.values() for word in mark.wrong_words)

    def right(self, activity: str) -> int:
        """Return how many words they had right in an activity."""
        return sum(bool(mark.result(activity)) for mark in self.marks.values())

    def left(self, lesson: Lesson, activity: str) -> list[str]:
        """Return the words that they have yet to play in an activity, in their own order."""
        order = lesson.order_for(self.name, activity)
        return [word for word in order if self.mark(word).result(activity) is None]

    def activity(self, lesson: Lesson) -> str | None:
        """Return the activity that they are at, or None if they have finished."""
        marks = list(map(self.mark, lesson.words))
        return next((a for a in lesson.activities if any(m.result(a) is None for m in marks)), None)

    def as_json(self) -> Json:
        """Return their totals and their marks."""
        marks = {word: mark.as_json() for word, mark in self.marks.items()}
        marks |= {word: m.as_json() | {"taken_off": True} for word, m in self.taken_off.items()}
        return {"solved": self.right(HANGMAN), "spelt": self.right(SPELLING), "marks": marks}


class Paper(NamedTuple):
    """What is kept of a pupil's lesson beside their rounds."""

    name: str
    answers: dict[str, tuple[str, bool]] = {}
    """For each word, what they first typed and whether it was right."""
    glimpsed: list[str] = []
    void_rounds: int = 0
    """How many of their rounds came before the teacher reset them."""
    shown: str = ""
    """The last word that the screen showed unasked, which it does only once."""
    resets: int = 0
    """How often the teacher has reset them, by which a pupil's open page can tell."""

    @classmethod
    def read(cls, store: Store, lesson: Lesson, name: str) -> Self:
        """Return a pupil's paper. One that is missing or damaged is blank."""
        match store.memory(lesson.occasion).get(player_key(name)):
            case [str(who), dict(answers), list(glimpsed), int(void), str(shown), int(resets)] if (
                all(
                    isinstance(answer, list) and list(map(type, answer)) == [str, bool]
                    for answer in answers.values()
                )
            ):
                return cls(who, answers, list(map(str, glimpsed)), void, shown, resets)
        return cls(name)

    def write(self, store: Store, lesson: Lesson) -> None:
        """Keep it."""
        store.memory(lesson.occasion)[player_key(self.name)] = self


def pupils_in(store: Store, lesson: Lesson, name: str | None = None) -> dict[str, Pupil]:
    """Return those who have begun, or just one, by `player_key`. A word's first try counts."""
    keys = [player_key(name)] if name else store.memory(lesson.occasion)
    papers = {key: Paper.read(store, lesson, name or key) for key in keys}
    void = Counter({key: paper.void_rounds for key, paper in papers.items()})
    pupils: dict[str, Pupil] = {}

    def marks_of(name: str) -> dict[str, Mark]:
        return pupils.setdefault(player_key(name), Pupil(name, {})).marks

    for past in store.history.of_occasion(lesson.occasion, name):
        void[key := player_key(past.name)] -= 1
        if void[key] < 0 and isinstance(word := past.facts.get("word"), str):
            marks_of(past.name).setdefault(word, Mark.of(past.status, past.facts))
    for paper in papers.values():
        for word in [*paper.answers, *paper.glimpsed]:
            marks, (typed, spelt) = marks_of(paper.name), paper.answers.get(word, (None, None))
            mark = marks.get(word, Mark())
            marks[word] = mark._replace(spelt=spelt, typed=typed, glimpsed=word in paper.glimpsed)
    for slot in store.saves.slots(Hangman.name, name):
        if slot.occasion == lesson.occasion:
            marks_of(slot.name)
    return pupils


def reset(store: Store, lesson: Lesson, name: str) -> None:
    """Let a pupil start a lesson again. Their rounds stay in the history."""
    for slot in store.saves.slots(Hangman.name, name):
        if slot.occasion == lesson.occasion:
            store.saves.drop(slot)
    played = store.history.of_occasion(lesson.occasion, name)
    resets = Paper.read(store, lesson, name).resets + 1
    Paper(name, void_rounds=len(played), resets=resets).write(store, lesson)


class MarkBook:
    """The whole class: the roster in its order, then anyone else by name."""

    def __init__(self, store: Store, lesson: Lesson, present: Iterable[str] = ()) -> None:
        self.lesson, self.name = lesson, lesson.name
        """The name says which lesson and which class, if the file has had several."""
        if (count := max(each.number for each in [lesson, *Lessons(store).on(lesson.path)])) > 1:
            roster = printable(os.path.basename(lesson.options.get("roster") or ""))
            self.name += f", lesson {lesson.number} of {count}" + (roster and f" ({roster})")
        found = {player_key(n): Pupil(n, {}, has_begun=False) for n in [*present, *lesson.roster]}
        found |= pupils_in(store, lesson)
        enrolled = {player_key(name): name for name in lesson.roster}
        pupils = [found.pop(key)._replace(name=name) for key, name in enrolled.items()]
        pupils += [found[key] for key in sorted(found)]
        self.words = words = lesson.words
        self.pupils = [
            pupil._replace(
                marks={word: pupil.marks[word] for word in words if word in pupil.marks},
                taken_off={word: mark for word, mark in pupil.marks.items() if word not in words},
            )
            for pupil in pupils
        ]
        gone = {word: f"{word} (taken off the list)" for p in self.pupils for word in p.taken_off}
        self.headings = words | gone
        """What a sheet calls each word of the list, and then any with marks that have left it."""
        self.activities = [
            activity
            for activity in (SPELLING, HANGMAN)
            if activity in lesson.activities
            or any(m.result(activity) is not None for p in pupils for m in p.marks.values())
        ]
        """Those that have marks to show, spelling first."""

    def pupil(self, name: str) -> Pupil:
        """Return the pupil whom a typed name stands for, or raise `BadOption`."""
        pupils = {pupil.name: pupil for pupil in self.pupils}
        if found := name_meant(pupils, name):
            return pupils[found]
        raise BadOption(f"That lesson has no pupil {quoted(name)}.{nearest(name, pupils)}")

    @property
    def not_played(self) -> list[str]:
        """The names of those who have not begun."""
        return [pupil.name for pupil in self.pupils if not pupil.has_begun]

    def marks_for(self, word: str, activity: str) -> list[Mark]:
        """Return the marks of those who have played a word in an activity."""
        marks = (pupil.mark(word) for pupil in self.pupils)
        return [mark for mark in marks if mark.result(activity) is not None]

    @cached_property
    def hardest(self) -> list[str]:
        """The words that gave trouble: by the share misspelt, then lost, and then by misses."""

        def trouble(word: str) -> list[float]:
            spelt, played = self.marks_for(word, SPELLING), self.marks_for(word, HANGMAN)
            counts = (
                [not mark.spelt for mark in spelt],
                [not mark.result(HANGMAN) for mark in played],
                [mark.misses for mark in played],
            )
            return [sum(each) / max(1, len(each)) for each in counts]

        return sorted((w for w in self.words if any(trouble(w))), key=trouble, reverse=True)


def terms_in(store: Store, path: str = "") -> dict[str, list[tuple[MarkBook, Pupil]]]:
    """Return each pupil's rows, the oldest first, by `player_key`. A `path` picks one list."""
    terms = defaultdict(list)
    for book in (MarkBook(store, each) for each in Lessons(store).all() if path in ("", each.path)):
        for pupil in book.pupils:
            terms[player_key(pupil.name)].append((book, pupil))
    return terms
