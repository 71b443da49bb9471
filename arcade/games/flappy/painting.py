"""Painting the world's rectangles on a canvas, with edges that fall between cells.

A cell has two colours, so an eighth-block glyph can split it one way: across or down.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from arcade import Canvas, Ink, Role, Style, inked
from arcade.games.flappy.boxes import BOX, HEIGHT, Block
from arcade.games.flappy.rules import VIEW_WIDTH, WIDTH

GROUND_ROWS, MOST_GROUND_ROWS = 2, 11

# Indexed by how many eighths of the cell, from its left or its bottom, are in ink.
_LEFT_PART = " ▏▎▍▌▋▊▉"
_LOWER_PART = " ▁▂▃▄▅▆▇"
_SPLIT = frozenset(_LEFT_PART + _LOWER_PART) - {" "}
# ASCII cannot split a cell, so a mark stands for a part that is half the cell or less.
_SIDE_MARKS = " ::||"
_LOWER_MARKS = " __.."
_UPPER_MARKS = " ''\"\""


class Camera:
    """Where the world falls on a canvas. Lengths may have fractions, but every answer is whole.

    A box is a whole number of rows, and twice as many columns. Pipe ends and the box's sides then
    lie on cell boundaries, and every moving edge is rounded outwards. So two things share a cell
    on the screen exactly when they overlap in the world.
    """

    def __init__(self, width: int, height: int) -> None:
        """Take the largest view that fits. A few spare rows go to the ground, to hold a result."""
        rows = min((height - GROUND_ROWS) * BOX // HEIGHT, width * BOX // (2 * VIEW_WIDTH))
        self.box_rows, sky_rows = rows, HEIGHT * rows // BOX
        spare = height - sky_rows
        self.ceiling = spare // 2 if spare > MOST_GROUND_ROWS else 0
        """The first row of sky."""
        self.floor = self.ceiling + sky_rows
        """The first row of ground."""
        self.width = min(width, 2 * rows * WIDTH // BOX)
        self.reach = -(-self.width * BOX // (2 * rows))
        """How much of the world shows, from its left edge."""

    def row(self, y: int) -> int:
        """Return the first row below a height."""
        return self.floor - int(y * self.box_rows // BOX)

    def eighths(self, length: int) -> int:
        """Return a length in eighths of a column."""
        return int(length * self.box_rows * 16 // BOX)

    def across(self, block: Block) -> tuple[int, int]:
        """Return a block's left and right edges, in eighths of a column."""
        return self.eighths(block.x), -self.eighths(-block.right)

    def columns(self, box: Block) -> range:
        """Return the whole columns that a box is drawn on."""
        left = self.eighths(box.x) // 8
        return range(left, left + 2 * self.box_rows)

    def down(self, block: Block) -> tuple[int, int]:
        """Return a block's top and bottom edges, in eighths of a row from the canvas's top."""
        floor, scale = self.floor * 8, self.box_rows * 8
        return floor + int(-block.top * scale // BOX), floor - int(block.y * scale // BOX)


camera_for = lru_cache(maxsize=64)(Camera)


class Stripes(dict[tuple[Ink, Ink], list[Ink]]):
    """Upright stripes that start part of the way into a column, by the cells under their ends.

    Each stripe is a width in eighths of a column, which is 8 or more, and a colour.
    """

    def __init__(self, shift: int, stripes: Sequence[tuple[int, Role]], plain: bool) -> None:
        self._shift = shift
        self._stripes = stripes
        self._plain = plain
        self._columns = (shift + sum(width for width, _ in stripes) + 7) // 8

    def paint(self, rows: Sequence[list[Ink]], x: int) -> None:
        """Paint on some rows of a canvas, from column `x`."""
        first, end = max(x, 0), min(x + self._columns, len(rows[0]) if rows else 0)
        last, left, right = end - 1, None, None
        for row in rows if first < end else ():
            if row[first] is not left or row[last] is not right:
                left, right = row[first], row[last]
                cells = self[left, right][first - x : end - x]
            row[first:end] = cells

    def __missing__(self, under: tuple[Ink, Ink]) -> list[Ink]:
        cells: list[Ink] = []
        edge, before = self._shift, _colour(under[0])
        for width, role in (*self._stripes, (0, _colour(under[1]))):
            if part := edge % 8:
                cells.append(_split(part, before, role, self._plain, is_last=not width))
            edge += width
            # The ink of a blank is that of the edge beside it, so one colour change serves both.
            cells += [_cell(" ", before, role)] * (edge // 8 - len(cells))
            before = role
        self[under] = cells
        return cells


def paint_band(canvas: Canvas, rows: range, left: int, width: int, role: Role) -> None:
    """Paint whole rows in one colour. `left` and `width` are in eighths of a column."""
    band = Stripes(left % 8, [(width, role)], canvas.look.ascii)
    band.paint(canvas.rows[rows.start : rows.stop], left // 8)


def _split(eighths: int, left: Role, right: Role, plain: bool, is_last: bool) -> Ink:
    if not plain:
        return _cell(_LEFT_PART[eighths], left, right)
    if is_last:
        return _marked(_SIDE_MARKS, eighths, left, right)
    return _marked(_SIDE_MARKS, 8 - eighths, right, left)


def paint_pillar(
    canvas: Canvas, columns: range, top: int, bottom: int, role: Role, texture: str = " "
) -> None:
    """Paint whole columns from `top` to `bottom`, which are in eighths of a row."""
    start, end, plain = max(columns.start, 0), max(columns.stop, 0), canvas.look.ascii
    for y in range(top // 8, (bottom + 7) // 8):
        row, above, below = canvas.rows[y], max(top - 8 * y, 0), max(8 * y + 8 - bottom, 0)
        row[start:end] = [
            _pillar(above, below, role, texture, cell, plain) for cell in row[start:end]
        ]


@cache
def _pillar(above: int, below: int, role: Role, texture: str, under: Ink, plain: bool) -> Ink:
    behind = _colour(under)
    if under[0] in _LOWER_PART[1:]:  # another box's edge, of which the uncovered side shows
        behind = under[1].ink if below else under[1].paper
    if above:
        split = _cell(_LOWER_PART[8 - above], role, behind)
        return _marked(_LOWER_MARKS, 8 - above, role, behind) if plain else split
    if below:
        split = _cell(_LOWER_PART[below], behind, role)
        return _marked(_UPPER_MARKS, 8 - below, role, behind) if plain else split
    return _cell(texture, behind, role)


def _marked(marks: str, eighths: int, role: Role, behind: Role) -> Ink:
    return _cell(marks[eighths], role, behind) if eighths < len(marks) else _cell(" ", behind, role)


def _cell(glyph: str, ink: Role, paper: Role) -> Ink:
    return inked(glyph, Style(ink, paper))[0]


def _colour(cell: Ink) -> Role:
    """Return what shows behind an edge. A cell that is split already has no colour to spare."""
    glyph, style = cell
    return Role.SKY if glyph in _SPLIT else style.paper
