"""Word lists and rosters, read from files as people really save them.

Each function raises `BadFile` for a file that cannot be used. The reader is slow to import and the
menu has no use for it, so it is imported when the first file is read.
"""

from typing import TYPE_CHECKING

from arcade import Report

if TYPE_CHECKING:
    from arcade.lists.collector import WordList


def read_words(
    path: str, word_column: str | None = None, clue_column: str | None = None
) -> "WordList":
    """Return the words of a list, with their clues. There is always one at least."""
    from arcade.lists.words import read

    return read(path, word_column, clue_column)[0]


def check_words(
    path: str, word_column: str | None = None, clue_column: str | None = None
) -> Report:
    """Report every word and clue that was read, what was skipped, and any doubt about columns."""
    from arcade.lists.report import report_on

    return report_on(path, word_column, clue_column)


def read_roster(path: str) -> list[str]:
    """Return the names of a class, in the order of the file."""
    from arcade.lists import roster

    return roster.read_roster(path)


def check_roster(path: str) -> Report:
    """Report the names that were read."""
    from arcade.lists import roster

    return roster.check_roster(path)
