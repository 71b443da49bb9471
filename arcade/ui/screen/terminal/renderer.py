"""Sends only the cells that differ from the last frame."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import compress, count, groupby
from operator import is_not

from arcade.core.canvas import Canvas, Ink
from arcade.core.style import Style
from arcade.ui.screen.terminal.dialect import Dialect
from arcade.ui.screen.terminal.pens import Pen, Pens

Row = list[Ink]
Run = tuple[int, int, str, str]
"""Neighbouring cells with one pen: first column, the column after, sequence and glyphs."""

_UNKNOWN: Ink = ("\0", Style())


class Renderer:
    """Remembers what the terminal shows. A new one repaints everything."""

    def __init__(self, dialect: Dialect, pens: Pens, width: int, height: int) -> None:
        self._dialect = dialect
        self._pens = pens
        self._width = width
        self._shown: list[Row] = [[_UNKNOWN] * width] * height

    def changes(self, canvas: Canvas) -> str:
        """Return what to write so that the terminal shows `canvas`, grouped by colour."""
        by_sequence: defaultdict[str, list[str]] = defaultdict(list)
        top = 1
        # Rows that change alike, as those of a pipe do, are compared and written once.
        for (old, new), band in groupby(zip(self._shown, canvas.rows, strict=True)):
            height = len(list(band))
            if old != new:
                for start, end, sequence, glyphs in self._runs(old, new):
                    by_sequence[sequence].append(self._stack(start, end, top, height, glyphs))
            top += height
        self._shown = canvas.rows
        return "".join(sequence + "".join(parts) for sequence, parts in by_sequence.items())

    def _runs(self, old: Row, new: Row) -> Iterator[Run]:
        start = end = 0
        sequence = glyphs = ""
        for x in compress(count(), map(is_not, old, new)):
            if x < end or old[x] == new[x]:
                continue
            pen = self._pens[new[x]]
            if pen.width != 1:
                x, pen = self._whole_wide_glyph(new, x)
            if x != end or pen.sequence != sequence:
                if glyphs:
                    yield start, end, sequence, glyphs
                start, sequence, glyphs = x, pen.sequence, ""
            glyphs += pen.glyph
            end = x + pen.width
        if glyphs:
            yield start, end, sequence, glyphs

    def _whole_wide_glyph(self, row: Row, x: int) -> tuple[int, Pen]:
        """Return the wide glyph that `x` is half of, or a blank if its other half is covered."""
        first = x if row[x][0] else x - 1
        if 0 <= first < len(row) - 1 and not row[first + 1][0]:
            pen = self._pens[row[first]]
            if pen.width == 2:
                return first, pen
        return x, self._pens[" ", row[x][1]]

    def _stack(self, start: int, end: int, top: int, height: int, glyphs: str) -> str:
        """Write the same glyphs in `height` rows, by the shorter way from each to the next."""
        move = self._dialect.move
        if height == 1:
            return move % (top, start + 1) + glyphs
        # After the last column, terminals disagree on where the cursor is.
        if end - start > 3 or end == self._width:
            return "".join([move % (y, start + 1) + glyphs for y in range(top, top + height)])
        to_next_row = self._dialect.left * (end - start) + self._dialect.down
        return move % (top, start + 1) + to_next_row.join([glyphs] * height)
