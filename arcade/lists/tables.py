"""Rows of cells: the one shape in which spreadsheets, documents and text are handed on."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

MOST_ROWS = 1_000_000


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    separator: str = "\t"
    """What stood between the cells. A tab means that they are certainly columns."""


class Table(NamedTuple):
    rows: Iterable[Row]
    """They may be a stream, to be read once."""
    header: Row | None = None
    name: str = ""


class Document(NamedTuple):
    """Tables, and the numbered lines around them: `# heading`, `• item` or a plain paragraph."""

    tables: Sequence[Table]
    lines: Sequence[tuple[int, str]] = ()
