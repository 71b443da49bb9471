"""Rows of cells, which every format is turned into, and the record of how a file was read."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arcade import Json, Report
from arcade.entries import tidy

SAMPLE = 200
"""How many rows of a table decide how all of it is read."""
FAR_DOWN = 10_000
"""Past this line no title is looked for, so repeated lines can be dropped before they are read."""
MOST_ROWS = 1_000_000
_MOST_SKIPS_LISTED = 1000

Line = tuple[int, str]
"""A line of text after its number."""


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    separator: str = ""
    """What a typed line was cut at. A table's row has none."""
    is_bold: bool = False
    doubt: str = ""
    """What is odd about it, where only the file's layout shows that."""


class Table(NamedTuple):
    rows: list[Row]
    header: Row | None = None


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
        self.notes: list[str] = []
        self.skipped: list[Skipped] = []

    def skip(self, line: int, text: str, problem: str) -> None:
        """Note that some text was left out. `problem` ends the sentence: "is a title"."""
        if len(self.skipped) < _MOST_SKIPS_LISTED:
            text = text[:100].replace("**", "")  # A document's bold comes as Markdown.
            excerpt = tidy(text[:40]) + ("..." if len(text) > 40 else "")
            self.skipped.append(Skipped(line, f'"{excerpt}" {problem}'))

    def skip_row(self, row: Row, problem: str) -> None:
        """Note that a whole row was left out."""
        self.skip(row.line, ", ".join(filled(row.cells)), problem)

    @property
    def is_encoding_guessed(self) -> bool:
        """Whether the text is neither ASCII nor Unicode, the only kinds that show what they are."""
        return not (self.encoding or "ascii").lower().startswith(("ascii", "utf"))


def list_report(data: Json, lines: list[str], summary: str, doubts: dict[str, str]) -> Report:
    """Make what `check` prints: the doubts, the entries, a summary, and what was skipped."""
    skipped = data["skipped"]
    more = " or more" if len(skipped) == _MOST_SKIPS_LISTED else ""
    summary += f" Skipped: {len(skipped):,}{more}."
    summary += f" Doubts: {len(doubts):,}." if doubts else ""
    doubtful = [f'Doubt: "{text}" {reason}' for text, reason in doubts.items()]
    skips = [f"Skipped on line {line}: {reason}" for line, reason in skipped]
    text = "\n".join([*doubtful, *lines, "", summary, *skips, *data["note"].splitlines()])
    reasons = [{"word": word, "reason": reason} for word, reason in data["doubts"].items()]
    return Report(data | {"doubts": reasons, "skipped": [s._asdict() for s in skipped]}, text)


def filled(cells: Iterable[str]) -> list[str]:
    """Return the cells that hold something, trimmed."""
    return [text for text in map(str.strip, cells) if text]


def most(answers: Iterable[object]) -> bool:
    """Whether more than half of the answers are true."""
    truths = list(map(bool, answers))
    return 2 * sum(truths) > len(truths)


def nearly_all(answers: Iterable[object]) -> bool:
    """Whether there are answers, and three in four of them are true."""
    truths = list(map(bool, answers))
    return 4 * sum(truths) >= 3 * len(truths) > 0
