"""A lesson, in which one class plays each word of one list once, and the store's record of it."""

import os
import re
import unicodedata
import zlib
from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate
from typing import Any, NamedTuple

from arcade import BadFile, BadOption, Game, Options, Rng, printable, quoted
from arcade.core.text import nearest
from arcade.entries import first_name_first
from arcade.games.hangman.game import Hangman
from arcade.games.hangman.words import LIST_PARTS
from arcade.store.preferences import player_key, still_valid
from arcade.store.store import Store

HANGMAN, SPELLING = "hangman", "spelling"
USUAL_OPTIONS = {"picture": "snowman"}
"""How a lesson differs from the defaults, unless a flag says otherwise."""
_FIELD_TYPES = (str, int, dict, dict, list, dict, str, int, int | float)
"""What each field of a stored `Lesson` must be, in order."""
_WITHOUT_STROKES = str.maketrans("øłđħı", "oldhi") | {ord("æ"): "ae", ord("œ"): "oe"}


class Lesson(NamedTuple):
    """A lesson as it is stored. Pupils play from this, and never from the list's file."""

    path: str
    number: int
    """Which of the lessons on this file it is, from 1."""
    options: Options
    words: dict[str, str]
    """Each word in order, with the way it is written."""
    roster: list[str]
    clues: dict[str, str] = {}
    part: str = ""
    """The names of its sheet and its column, if the file has several."""
    checked: int = 0
    """The checksum of the words and names that the teacher last looked over."""
    began: float = 0

    @property
    def occasion(self) -> str:
        """What its marks are filed under. Windows that start it together agree on this."""
        return f"lesson:{zlib.crc32(os.fsencode(self.path)):08x}:{self.number}"

    @property
    def flags(self) -> Options:
        """The flags that ask for this very lesson, whatever becomes of its files."""
        return {**self.options, "number": self.number}

    @property
    def name(self) -> str:
        """The list, with its sheet or column if one was chosen."""
        part = self.part if any(map(self.options.get, LIST_PARTS)) else ""
        return printable(", ".join(filter(None, [os.path.basename(self.path), part])))

    @property
    def activities(self) -> list[str]:
        """What a pupil does, in order. A lesson from store 2 names none, and is Hangman alone."""
        activity = self.options.get("activity", HANGMAN)
        return [HANGMAN, SPELLING] if activity == "both" else [activity]

    def order_for(self, name: str, activity: str) -> list[str]:
        """Return the words in the order that a pupil meets them, which never changes."""

        def lot(word: str) -> int:
            drawn_by = f"{self.occasion} {player_key(name)} {activity} {word}"
            return Rng(zlib.crc32(drawn_by.encode())).below(2**30)

        return sorted(self.words, key=lot) if self.options.get("shuffle") else list(self.words)

    @property
    def only_names(self) -> list[str]:
        """Who may play, if it was last opened with a roster. Without one, anybody may."""
        return self.roster if self.options.get("roster") else []

    def enrolled(self, name: str) -> str:
        """Return a typed name as the roster has it, or raise `BadOption`."""
        if not self.only_names:
            return name
        if found := name_among(self.roster, name):
            return found
        raise BadOption(f"{quoted(name)} is not on the roster.{nearest(name, self.roster)}")


def name_among(names: Iterable[str], typed: str) -> str | None:
    """Return the one name that a typed name stands for."""
    for key in player_key, _bare_letters, lambda name: _bare_letters(first_name_first(name)):
        fitting = [name for name in names if key(name) == key(typed) != ""]
        if len(fitting) == 1:
            return fitting[0]
    return None


def name_meant(names: Collection[str], typed: str) -> str | None:
    """Return the one name that a teacher means, who may give only its first words."""
    if found := name_among(names, typed):
        return found
    starts = {
        name: accumulate(map(_bare_letters, first_name_first(name).split())) for name in names
    }
    fitting = [name for name in names if _bare_letters(typed) in starts[name]]
    if len(fitting) > 1:
        raise BadOption(f"{quoted(typed)} could be {' or '.join(fitting)}.")
    return fitting[0] if fitting else None


def alphabetical(names: Iterable[str]) -> list[str]:
    """Return names in the order that a pupil expects, whatever their capitals and accents."""
    return sorted(names, key=lambda name: unicodedata.normalize("NFD", player_key(name)))


def _bare_letters(name: str) -> str:
    """Return a name as any keyboard, and any SSH client, can give it."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.sub(r"[\W_ʻʼ]", "", letters.translate(_WITHOUT_STROKES))


def is_lesson(game_class: type[Game], options: Options) -> bool:
    """Whether these options ask for a lesson."""
    return game_class is Hangman and bool(options.get("lesson"))


def full_path(file: str) -> str:
    """Return the one path that a file's lessons are kept under."""
    return os.path.normcase(os.path.realpath(os.path.expanduser(file)))


class Lessons:
    """The lessons in a store. A damaged record counts as none.

    A file's last lesson is kept under its full path, and an earlier one under `NUMBER PATH`.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._memory = store.memory("lessons ")  # No game can be called this.

    def __iter__(self) -> Iterator[Lesson]:
        return filter(None, map(self._read, self._memory))

    @property
    def latest(self) -> str:
        """The path of the list that was taught last, or nothing."""
        path = self._memory.get("latest")
        return path if isinstance(path, str) else ""

    def on(self, path: str) -> list[Lesson]:
        """Return the lessons on a file, the last first. Raise if the store cannot say."""
        if not (last := self._read(path)):
            return []
        earlier = (self._read(f"{number} {path}") for number in range(last.number - 1, 0, -1))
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
        path, last = lesson.path, self._read(lesson.path) or lesson
        if last.number < lesson.number:
            self._memory[f"{last.number} {path}"] = last._asdict()
        key = f"{lesson.number} {path}" if lesson.number < last.number else path
        self._memory[key] = lesson._asdict()
        self._memory["latest"], self._memory[f"latest {path}"] = path, lesson.number

    def _read(self, key: str) -> Lesson | None:
        with self._store.strict():
            stored = self._memory.get(key)
        fields: Any = Lesson._field_defaults | (stored if isinstance(stored, dict) else {})
        lesson = Lesson(re.sub(r"^\d+ ", "", key), *map(fields.get, Lesson._fields[1:]))
        if not all(map(isinstance, lesson, _FIELD_TYPES)) or not 0 < lesson.number < 10_000:
            return None
        texts = [*lesson.words.values(), *lesson.clues.values(), *lesson.roster]
        if not (lesson.words and all(isinstance(text, str) for text in texts)):
            return None
        return lesson._replace(options=still_valid(Hangman.options, lesson.options))

    @property
    def struck(self) -> set[str]:
        """The entries of any file that the teacher has left out."""
        stored = self._memory.get("struck")
        return set(map(str, stored)) if isinstance(stored, list) else set()

    @struck.setter
    def struck(self, entries: set[str]) -> None:
        self._memory["struck"] = sorted(entries)
