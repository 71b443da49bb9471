"""The lists that words come from: the built-in one, a pack, or the player's own file."""

import os
import zlib
from functools import lru_cache
from typing import NamedTuple

from arcade import BadOption, Options, counted, printable, shortened
from arcade.games.hangman.difficulty import graded
from arcade.games.hangman.letters import letters_of
from arcade.games.hangman.options import PACKS
from arcade.games.hangman.wordlist import read_words
from arcade.games.shipped import shipped

_LONGEST_FILE_NAME = 24


class Source(NamedTuple):
    """A list, cut down to the chosen difficulty."""

    name: str
    """How the mode names it. A file's name comes with a checksum, so that edits rank apart."""
    words: list[str]
    clues: dict[str, str]
    letters: set[str]
    notice: str


def source_for(options: Options) -> Source:
    """Return the list that the options ask for. It is read again only if it has changed."""
    own, pack = options["words"], options["pack"]
    if own and pack:
        raise BadOption("Words come from one list: give --words or --pack, but not both.")
    path = own or str(PACKS / f"{pack}.txt" if pack else shipped("words.txt"))
    return _read(path, _version(path), None if own else pack or "", options["difficulty"])


def _version(path: str) -> tuple[int, ...]:
    """Return something that changes when the file does."""
    try:
        status = os.stat(path)
    except OSError:
        return ()  # The reader says what is wrong.
    return status.st_ino, status.st_size, status.st_mtime_ns


@lru_cache(maxsize=1)
def _read(path: str, version: object, name: str | None, difficulty: str | None) -> Source:
    listed = read_words(path)
    file_name = shortened(printable(os.path.basename(path)), _LONGEST_FILE_NAME)
    text = "\n".join(listed.words)
    if name is None:
        name = f"{file_name} {zlib.crc32(text.encode(errors='replace')) >> 8:06x}"
    notice = ""
    if listed.skipped:
        skipped = counted(len(listed.skipped), "entry", "entries")
        notice = f"Skipped {skipped} in {file_name}; 'arcade check words FILE' says why."
    words = graded(listed.words, difficulty) if difficulty else listed.words
    return Source(name, words, listed.clues, set(letters_of("".join(set(text)))), notice)
