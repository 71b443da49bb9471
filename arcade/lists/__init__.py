"""Word lists and rosters, read from files as people really save them.

A file is read in three steps:

1. `formats` turns it into tables of rows: `libraries` opens office files, `documents` reads HTML,
   and `typed` cuts lines of text into cells.
2. `headers` takes off each table's titles and header, `columns` chooses where the words and the
   clues are, and `cells` takes the numbering and the notes off a word.
3. `doubts` compares each entry with the others, and says which are unlike them.

`words` and `roster` take those steps, and raise `BadFile` for a file that cannot be used. The menu
has no use for them, so they are imported when the first file is read.
"""

from typing import TYPE_CHECKING

from arcade import Report

if TYPE_CHECKING:
    from arcade.lists.roster import Roster
    from arcade.lists.words import WordList


def read_words(
    path: str,
    word_column: str | None = None,
    clue_column: str | None = None,
    sheet: str | None = None,
) -> "WordList":
    """Return the words of a list, with their clues. There is always one at least."""
    from arcade.lists import words

    return words.read(path, word_column or "", clue_column or "", sheet or "")


def read_roster(path: str, sheet: str | None = None) -> "Roster":
    """Return the names of a class, in the order of the file."""
    from arcade.lists import roster

    return roster.read(path, sheet or "")


def check_words(path: str, **choices: str | None) -> Report:
    """Report the doubts, every word and clue, and what was skipped."""
    return read_words(path, **choices).report()


def check_roster(path: str) -> Report:
    """Report the doubts, every name, and what was skipped."""
    return read_roster(path).report()
