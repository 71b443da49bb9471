"""The lists that words come from: the built-in one, a pack, or the player's own file."""

import os
from functools import lru_cache
from typing import NamedTuple

from arcade import BadOption, Options, counted
from arcade.games.common.labels import checksum, file_name
from arcade.games.common.shipped import shipped
from arcade.games.hangman.files.wordlist import read_words
from arcade.games.hangman.options import PACKS
from arcade.games.hangman.rules.difficulty import graded
from arcade.games.hangman.rules.letters import letters_of


class Source(NamedTuple):
    """A list, cut down to the chosen difficulty."""

    name: str
    """How the mode names it."""
    words: list[str]
    clues: dict[str, str]
    letters: set[str]
    notice: str


def source_for(options: Options) -> Source:
    """Return the list that the options ask for. It is read again only if it has changed."""
    own, pack = options["words"], options["pack"]
    if own and pack:
        raise BadOption("Words come from one list: give --words or --pack, but not both.")
    path = own or (os.path.join(PACKS, f"{pack}.txt") if pack else shipped("words.txt"))
    return _read(path, _version(path), None if own else pack or "", options["difficulty"])


def _version(path: str) -> tuple[int, ...]:
    """Return something that changes when the file does."""
    try:
        status = os.stat(os.path.expanduser(path))
    except OSError:
        return ()  # The reader says what is wrong.
    return status.st_ino, status.st_size, status.st_mtime_ns


@lru_cache(maxsize=1)
def _read(path: str, version: object, name: str | None, difficulty: str | None) -> Source:
    listed = read_words(path)
    if name is None:
        name = f"{file_name(path)} {checksum(listed.words)}"
    notice = ""
    if listed.skipped:
        skipped = counted(len(listed.skipped), "entry", "entries")
        notice = f"Skipped {skipped} in {file_name(path)}; 'arcade check words FILE' says why."
    words = graded(listed.words, difficulty) if difficulty else listed.words
    characters = set("".join(listed.words))
    return Source(name, words, listed.clues, set(letters_of("".join(characters))), notice)
