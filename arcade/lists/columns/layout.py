"""Taking the words and clues out of a row, once it is known where they are."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from arcade.lists.cells import (
    COMMA,
    SEMICOLON,
    TAB,
    longest,
    pattern_of,
    unquote,
)
from arcade.lists.columns.contents import Column
from arcade.lists.tables import Row


class Layout(NamedTuple):
    """Where a table's words and clues are. Places count from 0."""

    columns: Sequence[Column]
    pairs: Sequence[tuple[int, int | None]]
    """The place of the words and that of their clues. Several lists may stand side by side."""
    grids: Collection[str] = ()
    """In a row that is cut at one of these separators, every cell is a word."""
    width: int = 0
    """How many cells a row should have, if that is known."""
    is_guess: bool = False

    def entries(self, row: Row) -> Iterator[tuple[str, str]]:
        """Yield each word of a row with its clue, both as they stand in their cells."""
        cells = row.cells
        is_in_grid = bool(self.grids) and pattern_of(row.separator) in self.grids
        if is_in_grid and (len(cells) != 2 or longest(cells[1:]) < 3):
            numbering = {column.place for column in self.columns if column.has_numbers}
            yield from ((cell, "") for place, cell in enumerate(cells) if place not in numbering)
            return
        for word, clue in self.pairs:
            if clue is not None and len(cells) > (self.width or max(word, clue) + 1):
                cells = self._with_whole_clue(row, word, clue)
            yield _cell(cells, word), _cell(cells, clue)

    def _with_whole_clue(self, row: Row, word: int, clue: int) -> Sequence[str]:
        """Put back together a clue that holds the separator but has no quotes."""
        cells = row.cells
        if self.width:
            is_whole = row.separator == TAB or cells[clue].strip() != unquote(cells[clue])
            end = clue + 1 + (0 if is_whole else len(cells) - self.width)
        elif clue < word:
            return cells
        elif has_columns_from(row, clue):  # Several tabs may line the clues up.
            return [*cells[:clue], next((cell for cell in cells[clue:] if unquote(cell)), "")]
        else:
            end = len(cells)
        return [*cells[:clue], row.separator.join(cells[clue:end]), *cells[end:]]


def has_columns_from(row: Row, place: int) -> bool:
    """Whether the cells from this one on are columns, and not one clue with punctuation in it."""
    if len(row.cells) < place + 2:
        return True
    first, *more = row.cells[place:]
    pattern = pattern_of(row.separator)
    if pattern not in (COMMA, SEMICOLON):
        return (
            pattern == TAB
            or (pattern is None and len(row.separator.strip()) > 1)
            or "|" in row.separator
        )
    if first.strip() != unquote(first):
        return True
    # People put a space after a comma, except in 1,000. Spreadsheets do not.
    is_number = first[-1:].isdigit() and more[0][:3].isdigit() and not first.isdigit()
    return not is_number and not any(cell.startswith(" ") for cell in (first, *more))


def _cell(cells: Sequence[str], place: int | None) -> str:
    return cells[place] if place is not None and place < len(cells) else ""
