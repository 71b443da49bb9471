"""Rows of cells, which every format is turned into, and the record of what was left out."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arcade.entries import tidy

SAMPLE = 2000
"""How many rows decide how the rest are read. The rest are only ever a stream."""
MOST_SKIPS_LISTED = 1000

Line = tuple[int, str]
"""A line of text after its number."""


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    separator: str = "\t"
    """What stood between the cells."""


class Table(NamedTuple):
    rows: Iterable[Row]
    """They may be a stream, to be read once."""
    header: Row | None = None
    """The names of the columns, where the format itself states them."""


class Skipped(NamedTuple):
    line: int
    reason: str


class Reading:
    """What is learnt about a file while it is read, apart from its entries."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.encoding: str | None = None
        self.sheets: list[str] = []
        self.sheet = ""
        self.doubts: dict[int, str] = {}
        """Why a line's entries are doubtful, where only its layout shows that."""
        self._skipped: list[Skipped] = []

    def skip(self, line: int, text: str, problem: str) -> None:
        """Note that some text was left out. `problem` ends the sentence: "is a title"."""
        if len(self._skipped) < MOST_SKIPS_LISTED:
            excerpt = tidy(text[:40]) + ("..." if len(text) > 40 else "")
            self._skipped.append(Skipped(line, f'"{excerpt}" {problem}'))

    def skip_row(self, row: Row, problem: str) -> None:
        """Note that a whole row was left out."""
        self.skip(row.line, row.separator.join(filled(row.cells)), problem)

    @property
    def skipped(self) -> list[Skipped]:
        """What was left out, in the order of the file."""
        return sorted(self._skipped, key=lambda skip: skip.line)

    @property
    def notes(self) -> list[str]:
        """Which sheet was read, if there are others, and which encoding, if it was guessed."""
        notes = []
        if len(self.sheets) > 1:
            sheets = ", ".join(self.sheets)
            notes.append(f'Only the sheet "{self.sheet}" was read. The sheets are: {sheets}.')
        if self.is_encoding_guessed:
            notes.append(f"The encoding, {self.encoding}, is a guess. Save as UTF-8 to be sure.")
        return notes

    @property
    def is_encoding_guessed(self) -> bool:
        """Whether the text is neither ASCII nor Unicode, the only kinds that show what they are."""
        return not (self.encoding or "ascii").lower().startswith(("ascii", "utf"))


def filled(cells: Iterable[str]) -> list[str]:
    """Return the cells that hold something, trimmed."""
    return [text for text in map(str.strip, cells) if text]


def has_letter(text: str) -> bool:
    """Whether some text is more than numbers and signs."""
    return any(map(str.isalpha, text))


def most(answers: Iterable[object]) -> bool:
    """Whether more than half of the answers are true."""
    truths = list(map(bool, answers))
    return 2 * sum(truths) > len(truths)


def nearly_all(answers: Iterable[object]) -> bool:
    """Whether there are answers, and three in four of them are true."""
    truths = list(map(bool, answers))
    return 4 * sum(truths) >= 3 * len(truths) > 0
