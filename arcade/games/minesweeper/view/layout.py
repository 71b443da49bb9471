"""Fit one board, or two side by side, into a window."""

from functools import lru_cache
from typing import NamedTuple

from arcade.games.minesweeper.view.tiles import KEYCAPS, NARROW, SMALL, Size

NOTE_ROWS = 4  # under the board, for a hint or the result
GAP = 2  # between the two boards of debug


class Layout(NamedTuple):
    """How large the cells are, how many of them show, and where."""

    size: Size
    columns: int
    rows: int
    lefts: tuple[int, ...]
    """The canvas column of each board's first cell."""
    top: int
    border: int
    """1 if there is a frame. The largest cells that fit may leave no room for one."""

    @property
    def width(self) -> int:
        """The canvas columns that one board's cells take."""
        return self.columns * self.size.width

    @property
    def height(self) -> int:
        """The canvas rows that one board's cells take."""
        return self.rows * self.size.height

    @property
    def bottom(self) -> int:
        """The first canvas row under the board."""
        return self.top + self.height + self.border


@lru_cache(maxsize=8)
def fit(board: tuple[int, int], canvas: tuple[int, int], panes: int, figures: bool) -> Layout:
    """Choose the largest cells that show the whole board, or else small ones that scroll.

    With `figures`, cells stay wide enough for two digits.
    """
    width, height = board
    across = (canvas[0] - GAP * (panes - 1)) // panes - 2
    down = canvas[1] - NOTE_ROWS
    border = 1 if panes > 1 else 0  # two boards need frames to carry their titles
    for size in KEYCAPS:
        if width * size.width <= across and height * size.height <= down - 2 * border:
            break
    else:
        only_narrow_fits = panes > 1 and not figures and width <= across < width * SMALL.width
        size = NARROW if only_narrow_fits else SMALL
        only_bare_fits = panes == 1 and width * size.width <= across and down - 2 < height <= down
        border = 0 if only_bare_fits else 1
    columns, rows = min(width, across // size.width), min(height, down - 2 * border)
    pitch = columns * size.width + 2 + GAP
    left = (canvas[0] - panes * pitch + GAP) // 2 + 1
    spare = down - rows * size.height
    top = min((spare + NOTE_ROWS) // 2, spare - border)
    lefts = tuple(left + pane * pitch for pane in range(panes))
    return Layout(size, columns, rows, lefts, top, border)
