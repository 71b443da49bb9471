"""A lesson: one class plays each word of one list once, in each of its activities."""

import os
import re
import unicodedata
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from arcade.core.errors import BadOption
from arcade.core.game import Game
from arcade.core.options import Options
from arcade.core.rng import Rng
from arcade.core.text import nearest, printable, quoted
from arcade.entries import first_name_first
from arcade.games.hangman.game import Hangman
from arcade.games.hangman.words import LIST_PARTS
from arcade.store.preferences import player_key

HANGMAN, SPELLING = "hangman", "spelling"
USUAL_OPTIONS = {"picture": "snowman"}
"""How a lesson differs from the defaults, unless a flag says otherwise."""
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


def _bare_letters(name: str) -> str:
    """Return a name as any keyboard, and any SSH client, can give it."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.sub(r"[\W_ʻʼ]", "", letters.translate(_WITHOUT_STROKES))


def is_lesson(game_class: type[Game], options: Options) -> bool:
    """Whether these options ask for a lesson."""
    return game_class is Hangman and bool(options.get("lesson"))


def usual_options(game_class: type[Game], options: Options) -> Options:
    """Return what a lesson has unless told otherwise, if these options ask for one."""
    return USUAL_OPTIONS if is_lesson(game_class, options) else {}
