"""Sends only the cells that differ from the last frame."""

from collections import defaultdict
from itertools import compress, groupby
from operator import is_not

from arcade.core.canvas import Canvas, Ink
from arcade.core.style import Style
from arcade.terminal.capabilities import Capabilities
from arcade.terminal.cell_encoder import CellEncoder, EncodedCell

Row = list[Ink]

_UNKNOWN: Ink = ("\0", Style())


class _Patch:
    """A rectangle to write: the same glyphs in one style, on each of some rows."""

    __slots__ = ("end", "glyphs", "height", "row", "sequence", "start", "top")

    def __init__(self, row: Row, start: int, top: int, height: int, first: EncodedCell) -> None:
        self.row = row
        self.start, self.end = start, start + first.width
        self.top, self.height = top, height
        self.sequence, self.glyphs = first.sequence, first.glyph


class Renderer:
    """Remembers what the terminal shows. A new one repaints everything."""

    def __init__(
        self, capabilities: Capabilities, encoder: CellEncoder, width: int, height: int
    ) -> None:
        self._capabilities = capabilities
        self._encoder = encoder
        self._columns = list(range(width))
        self._shown: list[Row] = [[_UNKNOWN] * width] * height

    def changes(self, canvas: Canvas) -> str:
        """Return what to write so that the terminal shows `canvas`, grouped by colour."""
        by_sequence: defaultdict[str, list[str]] = defaultdict(list)
        for patch in self._patches(canvas.rows):
            by_sequence[patch.sequence].append(self._written(patch))
        self._shown = canvas.rows
        return "".join([sequence + "".join(parts) for sequence, parts in by_sequence.items()])

    def _patches(self, rows: list[Row]) -> list[_Patch]:
        patches: list[_Patch] = []
        above: dict[int, _Patch] = {}
        top = 1
        # Rows that change alike, as those of a pipe do, are compared once.
        for (old, new), band in groupby(zip(self._shown, rows, strict=True)):
            height = len(list(band))
            above = {} if old == new else self._cover(old, new, top, height, above, patches)
            top += height
        return patches

    def _cover(
        self,
        old: Row,
        new: Row,
        top: int,
        height: int,
        above: dict[int, _Patch],
        patches: list[_Patch],
    ) -> dict[int, _Patch]:
        """Cover a band's changes by growing the patches `above` it, or else by adding `patches`.

        Return those that the next band may grow, by their first column.
        """
        here: dict[int, _Patch] = {}
        end, patch = 0, None
        for x in compress(self._columns, map(is_not, old, new)):
            if x < end:
                continue
            if (upper := above.get(x)) and new[x : upper.end] == upper.row[x : upper.end]:
                upper.height += height
                here[x], end, patch = upper, upper.end, None
            elif old[x] != new[x]:
                encoded = self._encoder[new[x]]
                if is_wide := encoded.width != 1:
                    x, encoded = self._whole_wide_glyph(new, x)
                if patch and x == end and encoded.sequence == patch.sequence:
                    patch.glyphs += encoded.glyph
                    patch.end += encoded.width
                else:
                    here[x] = patch = _Patch(new, x, top, height, encoded)
                    patches.append(patch)
                end = patch.end
                if is_wide:  # how it is written depends on a cell that may lie outside the patch
                    here.pop(patch.start, None)
        return here

    def _whole_wide_glyph(self, row: Row, x: int) -> tuple[int, EncodedCell]:
        """Return the wide glyph that `x` is half of, or a blank if its other half is covered."""
        first = x if row[x][0] else x - 1
        if 0 <= first < len(row) - 1 and not row[first + 1][0]:
            encoded = self._encoder[row[first]]
            if encoded.width == 2:
                return first, encoded
        return x, self._encoder[" ", row[x][1]]

    def _written(self, patch: _Patch) -> str:
        """Write a patch by the shorter way from each of its rows to the next."""
        move, top, column, glyphs = (
            self._capabilities.move,
            patch.top,
            patch.start + 1,
            patch.glyphs,
        )
        if patch.height == 1:
            return move % (top, column) + glyphs
        # After the last column, terminals disagree on where the cursor is.
        if (width := patch.end - patch.start) > 3 or patch.end == len(self._columns):
            return "".join([move % (y, column) + glyphs for y in range(top, top + patch.height)])
        next_row = self._capabilities.left * width + self._capabilities.down + glyphs
        return move % (top, column) + glyphs + next_row * (patch.height - 1)
