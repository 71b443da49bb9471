"""Painting rectangles whose edges fall between cells.

A cell has two colours, so an eighth-block glyph can split it one way: across or down.
"""

from functools import cache

from arcade import Canvas, Ink, Role, Style, inked

# Indexed by how many eighths of the cell, from its left or its bottom, are in ink.
_LEFT_PART = " ▏▎▍▌▋▊▉"
_LOWER_PART = " ▁▂▃▄▅▆▇"
# ASCII cannot split a cell, so a mark stands for the part that is covered.
_PLAIN_SIDE = " ::||||#"
_PLAIN_LOWER = " __.ooo#"
_PLAIN_UPPER = " ''\"\"**#"

# The sky shares a style with a pipe's right edge, so the two go to the terminal as one run.
SKY = Style(Role.PLANT, Role.SKY)


def paint_band(canvas: Canvas, rows: range, left: int, right: int, role: Role) -> None:
    """Paint whole rows from `left` to `right`, which are in eighths of a column."""
    first, last = left // 8, right // 8
    if last < 0 or first >= canvas.width:
        return
    left_column, right_column = max(first, 0), min(last, canvas.width - 1)
    known: tuple[Ink, Ink] | None = None
    for y in rows:
        behind = canvas.rows[y][left_column], canvas.rows[y][right_column]
        if behind != known:
            known = behind
            cells = _band(left % 8, right - 8 * first, role, *behind, canvas.look.ascii)
        canvas.put(first, y, cells)


@cache
def _band(
    left: int, right: int, role: Role, under_left: Ink, under_right: Ink, plain: bool
) -> tuple[Ink, ...]:
    cells = [*inked(" ", Style(Role.SKY, role))] * (right // 8)
    if left and plain:
        cells[:1] = inked(_PLAIN_SIDE[8 - left], Style(role, _colour(under_left)))
    elif left:
        cells[:1] = inked(_LEFT_PART[left], Style(_colour(under_left), role))
    if right % 8:
        glyph = (_PLAIN_SIDE if plain else _LEFT_PART)[right % 8]
        cells += inked(glyph, Style(role, _colour(under_right)))
    return tuple(cells)


def paint_pillar(
    canvas: Canvas, columns: range, top: int, bottom: int, role: Role, texture: str = " "
) -> None:
    """Paint whole columns from `top` to `bottom`, which are in eighths of a row."""
    columns = range(max(columns.start, 0), columns.stop)
    for y in range(top // 8, (bottom + 7) // 8):
        above, below = max(top - 8 * y, 0), max(8 * (y + 1) - bottom, 0)
        row, plain = canvas.rows[y], canvas.look.ascii
        cells = [_pillar(above, below, role, texture, row[x], plain) for x in columns]
        canvas.put(columns.start, y, cells)


@cache
def _pillar(above: int, below: int, role: Role, texture: str, under: Ink, plain: bool) -> Ink:
    behind = _colour(under)
    if above:
        return inked((_PLAIN_LOWER if plain else _LOWER_PART)[8 - above], Style(role, behind))[0]
    if below and plain:
        return inked(_PLAIN_UPPER[8 - below], Style(role, behind))[0]
    return inked(_LOWER_PART[below] if below else texture, Style(behind, role))[0]


def _colour(cell: Ink) -> Role:
    """Return what shows behind an edge. A cell that is split already has no colour to spare."""
    glyph, style = cell
    return Role.SKY if glyph != " " and glyph in _LEFT_PART + _LOWER_PART else style.paper
