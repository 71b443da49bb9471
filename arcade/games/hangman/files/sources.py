"""The lists that words come from: the built-in one, a pack, or the player's own file."""

import os
from functools import lru_cache
from typing import NamedTuple

from arcade import BadOption, Options, counted
from arcade.games.common import checksum, file_name, shipped
from arcade.games.hangman.files import NOT_IN_A_LESSON, PACKS
from arcade.games.hangman.rules.difficulty import graded
from arcade.games.hangman.rules.spelling import NEWEST
from arcade.lists import read_words


class Source(NamedTuple):
    """A list, cut down to the chosen difficulty."""

    name: str
    """How the mode names it."""
    words: list[str]
    clues: dict[str, str]
    written: dict[str, str]
    letters: set[str]
    notice: str


def source_for(options: Options) -> Source:
    """Return the list that the options ask for. It is read again only if it has changed."""
    path, name = path_for(options), None if options["words"] else options["pack"] or ""
    columns = options["word-column"], options["clue-column"]
    if any(columns) and not options["words"]:
        raise BadOption("Columns are chosen in a list of your own: give --words FILE too.")
    return _read(path, _version(path), columns, name, options["difficulty"])


def path_for(options: Options) -> str:
    """Return the file of the list that the options ask for."""
    own, pack = options["words"], options["pack"]
    if own and pack:
        raise BadOption("Words come from one list: give --words or --pack, but not both.")
    return own or (os.path.join(PACKS, f"{pack}.txt") if pack else shipped("words.txt"))


def lesson_source(options: Options) -> Source:
    """Return the list of a lesson, if the options make one."""
    if not (options["words"] or options["pack"]):
        raise BadOption("A lesson needs a list: give --words FILE.")
    for name in NOT_IN_A_LESSON:
        if options[name]:
            raise BadOption(f"In a lesson each pupil plays the whole list: drop --{name}.")
    return source_for(options)


def _version(path: str) -> tuple[int, ...]:
    """Return something that changes when the file does."""
    try:
        status = os.stat(os.path.expanduser(path))
    except OSError:
        return ()  # The reader says what is wrong.
    return status.st_ino, status.st_size, status.st_mtime_ns


@lru_cache(maxsize=1)
def _read(
    path: str,
    version: object,
    columns: tuple[str | None, str | None],
    name: str | None,
    difficulty: str | None,
) -> Source:
    listed = read_words(path, *columns)
    if name is None:
        name = f"{file_name(path)} {checksum(listed.words)}"
    notice = ""
    if listed.lost:
        skipped = counted(listed.lost, "entry", "entries")
        notice = f"Skipped {skipped} in {file_name(path)}; 'arcade check words FILE' says why."
    words = graded(listed.words, difficulty) if difficulty else listed.words
    letters = set(NEWEST.letters(" ".join(set("".join(listed.words)))))
    return Source(name, words, listed.clues, listed.written, letters, notice)
