"""Sends only the cells that differ from the last frame."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import compress, count, groupby
from operator import is_not

from arcade.core.canvas import Canvas, Ink
from arcade.core.style import Style
from arcade.terminal.capabilities import Capabilities
from arcade.terminal.cell_encoder import CellEncoder, EncodedCell

Row = list[Ink]
Run = tuple[int, int, str, str]
"""Neighbouring cells with one style: first column, the column after, sequence and glyphs."""

_UNKNOWN: Ink = ("\0", Style())


class Renderer:
    """Remembers what the terminal shows. A new one repaints everything."""

    def __init__(
        self, capabilities: Capabilities, encoder: CellEncoder, width: int, height: int
    ) -> None:
        self._capabilities = capabilities
        self._encoder = encoder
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
            encoded = self._encoder[new[x]]
            if encoded.width != 1:
                x, encoded = self._whole_wide_glyph(new, x)
            if x != end or encoded.sequence != sequence:
                if glyphs:
                    yield start, end, sequence, glyphs
                start, sequence, glyphs = x, encoded.sequence, ""
            glyphs += encoded.glyph
            end = x + encoded.width
        if glyphs:
            yield start, end, sequence, glyphs

    def _whole_wide_glyph(self, row: Row, x: int) -> tuple[int, EncodedCell]:
        """Return the wide glyph that `x` is half of, or a blank if its other half is covered."""
        first = x if row[x][0] else x - 1
        if 0 <= first < len(row) - 1 and not row[first + 1][0]:
            encoded = self._encoder[row[first]]
            if encoded.width == 2:
                return first, encoded
        return x, self._encoder[" ", row[x][1]]

    def _stack(self, start: int, end: int, top: int, height: int, glyphs: str) -> str:
        """Write the same glyphs in `height` rows, by the shorter way from each to the next."""
        move = self._capabilities.move
        if height == 1:
            return move % (top, start + 1) + glyphs
        # After the last column, terminals disagree on where the cursor is.
        if end - start > 3 or end == self._width:
            return "".join([move % (y, start + 1) + glyphs for y in range(top, top + height)])
        to_next_row = self._capabilities.left * (end - start) + self._capabilities.down
        return move % (top, start + 1) + to_next_row.join([glyphs] * height)
