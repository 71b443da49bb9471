"""The lessons in a store, and the entries that the teacher has struck from each file."""

import os
import re
from collections.abc import Iterator

from arcade.core.errors import BadFile, BadOption
from arcade.games.hangman.game import Hangman
from arcade.lessons.lesson import Lesson
from arcade.store.preferences import still_valid
from arcade.store.store import Store

_OWNER = "lessons "
"""No game can be called this."""


def full_path(file: str) -> str:
    """Return the one path that a file's lessons are kept under."""
    return os.path.normcase(os.path.realpath(os.path.expanduser(file)))


class Lessons:
    """A damaged record counts as none.

    A file's last lesson is kept under its full path, and an earlier one under `NUMBER PATH`.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._memory = store.memory(_OWNER)

    def __iter__(self) -> Iterator[Lesson]:
        return filter(None, (self._read(key, re.sub(r"^\d+ ", "", key)) for key in self._memory))

    @property
    def latest(self) -> str:
        """The path of the list that was taught last, or nothing."""
        path = self._memory.get("latest")
        return path if isinstance(path, str) else ""

    def on(self, path: str) -> list[Lesson]:
        """Return the lessons on a file, the last first. Raise if the store cannot say."""
        if not (last := self._read(path, path)):
            return []
        earlier = (self._read(f"{number} {path}", path) for number in range(last.number - 1, 0, -1))
        return [last, *filter(None, earlier)]

    def all(self) -> list[Lesson]:
        """Return every lesson, the oldest first."""

        def age(lesson: Lesson) -> tuple[float, list[int]]:
            rounds = [] if lesson.began else self._store.history.of_occasion(lesson.occasion)
            return lesson.began, [past.id for past in rounds[:1]]  # Store 2 kept no time.

        return sorted(self, key=age)

    def find(self, file: str | None = None, number: int | None = None) -> Lesson:
        """Return a lesson on a file. Each defaults to the one that was taught last."""
        path = full_path(file) if file else self.latest
        if not (lessons := {lesson.number: lesson for lesson in self.on(path)}):
            missing = f"no lesson on {file}" if file else "no lesson yet"
            raise BadFile(f"There has been {missing}. Start one by playing a list with --lesson.")
        if number is None:
            taught = self._memory.get(f"latest {path}")
            number = taught if taught in list(lessons) else max(lessons)
        if number not in lessons:
            latest = f"Its latest is {max(lessons)}."
            raise BadOption(f"There is no lesson {number} on that list. {latest}")
        return lessons[number]

    def put(self, lesson: Lesson) -> None:
        """Keep a lesson, as the one that was taught last."""
        path, last = lesson.path, self._read(lesson.path, lesson.path) or lesson
        if last.number < lesson.number:
            self._memory[f"{last.number} {path}"] = last._asdict()
        key = f"{lesson.number} {path}" if lesson.number < last.number else path
        self._memory[key] = lesson._asdict()
        self._memory["latest"], self._memory[f"latest {path}"] = path, lesson.number

    def _read(self, key: str, path: str) -> Lesson | None:
        with self._store.strict():
            stored = self._memory.get(key)
        match Lesson._field_defaults | stored if isinstance(stored, dict) else None:
            case {
                "number": int(number),
                "options": dict(options),
                "words": dict(words),
                "roster": list(roster),
                "clues": dict(clues),
                "part": str(part),
                "checked": int(checked),
                "began": int(began) | float(began),
            } if words and 0 < number < 10_000:
                if all(isinstance(t, str) for t in [*words.values(), *clues.values(), *roster]):
                    options = still_valid(Hangman.options, options)
                    return Lesson(path, number, options, words, roster, clues, part, checked, began)
        return None

    def struck(self, source: str) -> set[str]:
        """Return the entries that are left out of a file, or out of a part of one."""
        stored = self._memory.get(f"struck {source}")
        return set(map(str, stored)) if isinstance(stored, list) else set()

    def strike(self, source: str, entries: set[str]) -> None:
        """Remember which entries are left out."""
        self._memory[f"struck {source}"] = sorted(entries)
