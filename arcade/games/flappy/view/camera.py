"""Where the world falls on a canvas."""

from functools import lru_cache
from typing import NamedTuple, Self

from arcade.games.flappy.rules.constants import BOX, HEIGHT, VIEW_WIDTH, WIDTH
from arcade.games.flappy.rules.shapes import Block

GROUND_ROWS = 2


class Camera(NamedTuple):
    """A scale at which a box is a whole number of rows, and twice as many columns.

    Pipe ends and the box's sides then lie on cell boundaries, and every moving edge is rounded
    outwards. So two things share a cell on the screen exactly when they overlap in the world.
    """

    box_rows: int
    ceiling: int
    """The first row of sky."""
    floor: int
    """The first row of ground."""
    width: int
    reach: int
    """How much of the world shows, from its left edge."""

    @classmethod
    @lru_cache(maxsize=4)
    def fitting(cls, width: int, height: int) -> Self:
        """Return the largest view that fits, with the spare rows shared above and below it."""
        box_rows = min((height - GROUND_ROWS) * BOX // HEIGHT, width * BOX // (2 * VIEW_WIDTH))
        sky_rows = HEIGHT * box_rows // BOX
        spare = height - sky_rows
        ceiling = min(spare // 2, spare - GROUND_ROWS)
        width = min(width, 2 * box_rows * WIDTH // BOX)
        return cls(box_rows, ceiling, ceiling + sky_rows, width, -(-width * BOX // (2 * box_rows)))

    def row(self, y: int) -> int:
        """Return the first row below a height."""
        return self.floor - y * self.box_rows // BOX

    def eighths(self, length: int) -> int:
        """Return a length in eighths of a column."""
        return length * self.box_rows * 16 // BOX

    def across(self, block: Block) -> tuple[int, int]:
        """Return a block's left and right edges, in eighths of a column."""
        return self.eighths(block.x), -self.eighths(-block.right)

    def columns(self, box: Block) -> range:
        """Return the whole columns that a box is drawn on."""
        left = self.eighths(box.x) // 8
        return range(left, left + 2 * self.box_rows)

    def down(self, block: Block) -> tuple[int, int]:
        """Return a block's top and bottom edges, in eighths of a row from the canvas's top."""
        scale = self.box_rows * 8
        return self.floor * 8 + -block.top * scale // BOX, self.floor * 8 - block.y * scale // BOX
