"""Painting rectangles whose edges fall between cells.

A cell has two colours, so an eighth-block glyph can split it one way: across or down.
"""

from functools import cache

from arcade import Canvas, Ink, Role, Style, inked

# Indexed by how many eighths of the cell, from its left or its bottom, are in ink.
_LEFT_PART = " ▏▎▍▌▋▊▉"
_LOWER_PART = " ▁▂▃▄▅▆▇"
# ASCII cannot split a cell, so a mark stands for a part that is half the cell or less.
_SIDE_MARKS = " ::||"
_LOWER_MARKS = " __.."
_UPPER_MARKS = " ''\"\""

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
    cells = [_cell(" ", Role.SKY, role)] * (right // 8)
    if left:
        behind = _colour(under_left)
        split = _cell(_LEFT_PART[left], behind, role)
        cells[0] = _marked(_SIDE_MARKS, 8 - left, role, behind) if plain else split
    if part := right % 8:
        behind = _colour(under_right)
        split = _cell(_LEFT_PART[part], role, behind)
        cells.append(_marked(_SIDE_MARKS, part, role, behind) if plain else split)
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
    return Role.SKY if glyph != " " and glyph in _LEFT_PART + _LOWER_PART else style.paper
