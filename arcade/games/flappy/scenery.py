"""Paints the world: the sky, the ground, the pipes and the square of a box.

A cell has two colours, so an eighth-block glyph can split it one way: across or down. That lets
an edge move by an eighth of a cell.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import cycle

from arcade import Canvas, Ink, Look, Role, Style, inked
from arcade.games.flappy.rules.course import VIEW_WIDTH, WIDTH
from arcade.games.flappy.rules.flight import Scene
from arcade.games.flappy.rules.shapes import BOX, HEIGHT, Block

Rows = list[list[Ink]]
Stripes = tuple[tuple[int, Role], ...]
"""The width and the colour of each upright stripe, from the left."""

GROUND_ROWS, MOST_GROUND_ROWS = 2, 11
# The sky has the style of a small pipe's right edge, so the two go to the terminal as one run.
_SKY = Style(Role.PLANT, Role.SKY)


class Camera:
    """Where the world falls on a canvas. Lengths may have fractions, but every answer is whole.

    A box is a whole number of rows, and twice as many columns. Pipe ends and the box's sides then
    lie on cell boundaries, and every moving edge is rounded outwards. So two things share a cell
    on the screen exactly when they overlap in the world.
    """

    def __init__(self, width: int, height: int, look: Look) -> None:
        """Take the largest view that fits. A few spare rows go to the ground, to hold a result."""
        rows = min((height - GROUND_ROWS) * BOX // HEIGHT, width * BOX // (2 * VIEW_WIDTH))
        self.box_rows, sky_rows = rows, HEIGHT * rows // BOX
        spare = height - sky_rows
        self.ceiling = spare // 2 if spare > MOST_GROUND_ROWS else 0
        """The first row of sky."""
        self.floor = self.ceiling + sky_rows
        """The first row of ground."""
        self.width, self.height, self.look = min(width, 2 * rows * WIDTH // BOX), height, look
        self.reach = -(-self.width * BOX // (2 * rows))
        """How much of the world shows, from its left edge."""

    def row(self, y: int) -> int:
        """Return the first row below a height."""
        return self.floor - int(y * self.box_rows // BOX)

    def eighths(self, length: int) -> int:
        """Return a length in eighths of a column."""
        return int(length * self.box_rows * 16 // BOX)

    def columns(self, box: Block) -> range:
        """Return the whole columns that a box is drawn on."""
        left = self.eighths(box.x) // 8
        return range(left, left + 2 * self.box_rows)

    def down(self, block: Block) -> tuple[int, int]:
        """Return a block's top and bottom edges, in eighths of a row from the canvas's top."""
        floor, scale = self.floor * 8, self.box_rows * 8
        return floor + int(-block.top * scale // BOX), floor - int(block.y * scale // BOX)

    def middle_row(self, block: Block) -> int:
        """Return the row that is halfway down a block."""
        top, bottom = self.down(block)
        return (top + bottom) // 2 // 8


camera_for = lru_cache(maxsize=64)(Camera)


# Cells that an edge splits

# By how many eighths of the cell, from its left or its bottom, are in ink. ASCII cannot split a
# cell, so there a mark stands for the smaller part.
_LEFT_PART, _LEFT_MARKS = " ▏▎▍▌▋▊▉", " ::|||::"
_LOWER_PART, _LOWER_MARKS = " ▁▂▃▄▅▆▇", " __..\"''"


def _striped(stripes: Stripes, look: Look) -> list[Ink]:
    """Return a row of stripes whose widths are in eighths of a column."""
    cells: list[Ink] = []
    edge, before = 0, Role.SKY
    for width, colour in stripes:
        if edge % 8:
            cells.append(_split(_LEFT_PART, _LEFT_MARKS, edge % 8, Style(before, colour), look))
        edge += width
        # The ink of a blank is that of the edge beside it, so one colour change serves both.
        style = _SKY if colour is Role.SKY else Style(before, colour)
        cells += inked(" ", style) * (edge // 8 - len(cells))
        before = colour
    return cells


def _split(blocks: str, marks: str, eighths: int, style: Style, look: Look) -> Ink:
    if look.ascii and eighths > 4:
        style = Style(style.paper, style.ink)
    return inked((marks if look.ascii else blocks)[eighths], style)[0]


# What lies behind the pipes

_CLOUD_TOP = HEIGHT - BOX // 2  # level with the score, since each row unlike the last costs time
_CLOUD_SLOWNESS = 20  # far things seem to move less
# A belt goes round and round. Its stripes are measured in boxes, and add up to this many.
_BELT = 24
_CLOUD_BELTS = (
    ((2, Role.SKY), (2, Role.CLOUD), (9, Role.SKY), (2, Role.CLOUD), (9, Role.SKY)),
    ((1, Role.SKY), (4, Role.CLOUD), (7, Role.SKY), (4, Role.CLOUD), (8, Role.SKY)),
)
_GROUND_BELT = ((4, Role.EARTH_SHADE), (4, Role.EARTH)) * 3
# The width of each building in quarters of a box, and its height in halves.
_BUILDINGS = ((5, 2), (7, 4), (2, 2), (5, 3), (5, 4), (7, 2), (5, 4), (9, 3), (3, 2))


def draw_background(canvas: Canvas, camera: Camera, distance: int) -> None:
    """Draw the sky and the ground. They are copied from rows painted once, which is cheap."""
    background = _clouded(camera, camera.eighths(distance // _CLOUD_SLOWNESS)).copy()
    background[camera.floor + 1] = _belt(camera, _GROUND_BELT, camera.eighths(distance))
    for row, cells in zip(canvas.rows, background, strict=True):
        row.clear()  # with the next line, twice as fast as assigning to a slice
        row += cells


@lru_cache(maxsize=128)
def _clouded(camera: Camera, drift: int) -> Rows:
    rows, thickness = _landscape(camera).copy(), camera.box_rows // 2
    for layer, stripes in enumerate(_CLOUD_BELTS if camera.look.colours else ()):
        top = camera.row(_CLOUD_TOP) + layer * thickness
        rows[top : top + thickness] = [_belt(camera, stripes, drift)] * thickness
    return rows


def _belt(camera: Camera, stripes: Stripes, moved: int) -> list[Ink]:
    """Return the row that shows a belt once it has moved left by so many eighths of a column."""
    start, shift = divmod(moved % (16 * camera.box_rows * _BELT), 8)
    return _unrolled(camera, stripes, shift)[start + 1 : start + 1 + camera.width]


@lru_cache(maxsize=256)
def _unrolled(camera: Camera, stripes: Stripes, shift: int) -> list[Ink]:
    lap = tuple((camera.eighths(boxes * BOX), colour) for boxes, colour in stripes)
    return _striped(((8 - shift, stripes[0][1]), *lap * (2 + WIDTH // BOX // _BELT)), camera.look)


@lru_cache(maxsize=64)
def _landscape(camera: Camera) -> Rows:
    canvas, look = Canvas(camera.width, camera.height), camera.look
    canvas.fill(0, camera.ceiling, canvas.width, canvas.height, _SKY)
    x, wall, earth = 0, Style(Role.SKY, Role.SKYLINE), Style(Role.PLANT_SHADE, Role.EARTH)
    buildings = cycle(_BUILDINGS)
    while x < canvas.width and look.colours >= 16:  # with fewer, they would pass for obstacles
        quarters, halves = next(buildings)
        width = quarters * camera.box_rows // 2
        height = halves * camera.box_rows // 4 * 2  # rows that are alike in pairs cost half to send
        canvas.fill(x, camera.floor - height, width, height, wall)
        for window in range(x + 1, x + width - 1, 2):
            canvas.fill(window, camera.floor - height, 1, height, wall, ":" if look.ascii else "▪")
        x += width
    canvas.fill(0, camera.floor, canvas.width, canvas.height, earth)
    if look.colours and not look.ascii:
        canvas.fill(0, camera.floor, canvas.width, 1, earth, "▀")
    return canvas.rows


# Pipes and boxes


def draw_pipes(canvas: Canvas, camera: Camera, scene: Scene) -> None:
    """Draw the pipes that are in view."""
    rows, lip = canvas.rows, camera.box_rows // 2
    for pipe in scene.pipes:
        if pipe.x >= camera.reach:
            return
        left, right = camera.eighths(pipe.x), -camera.eighths(-pipe.right)
        if scene.hit and pipe.intersects(scene.box):  # the box's edge needs both colours of a cell
            left, right = left - left % 8, right + -right % 8
        top, bottom = camera.row(pipe.gap_top), camera.row(pipe.gap_y)
        body = rows[camera.ceiling : top - lip] + rows[bottom + lip : camera.floor]
        _paint_pipe(camera, left, right, body, rows[top - lip : top] + rows[bottom : bottom + lip])


def _paint_pipe(camera: Camera, left: int, right: int, body: Rows, rims: Rows) -> None:
    """Paint rows between two edges. A row's cells are looked up only if what is behind differs."""
    x, end = left // 8, (right + 7) // 8
    first, last = max(x, 0), min(end, camera.width) - 1
    span = slice(first, last + 1)
    for part in (body, rims):
        under_first = under_last = None
        for row in part:
            if row[first] is not under_first or row[last] is not under_last:
                under_first, under_last = row[first], row[last]
                before, after = under_first[1].paper, under_last[1].paper
                cells = _pipe_row(camera, left % 8, right - left, part is rims, before, after)
                if x < 0 or end > camera.width:
                    cells = cells[first - x : last + 1 - x]
            row[span] = cells


@lru_cache(maxsize=1024)
def _pipe_row(
    camera: Camera, shift: int, width: int, is_rim: bool, before: Role, after: Role
) -> list[Ink]:
    """Return a row of a pipe that is lit from the left, between the colours beside it."""
    side = (3 * camera.box_rows + 2) // 4 * 8
    light, shade = (side, Role.PLANT_LIGHT), (side, Role.PLANT_SHADE)
    if is_rim or camera.look.ascii or not camera.look.colours:
        stripes = [(width, Role.PLANT_SHADE if is_rim else Role.PLANT)]
    elif camera.box_rows == 2:  # each moving edge costs 300 bytes a frame, so it has one less
        stripes = [light, (width - side, Role.PLANT)]
    else:
        stripes = [light, (width - 2 * side, Role.PLANT), shade]
    return _striped(((shift, before), *stripes, (0, after)), camera.look)


def paint_square(canvas: Canvas, camera: Camera, box: Block, columns: range, inside: Ink) -> int:
    """Fill some columns at the height of a box. Return its top, in eighths of a row."""
    top, bottom = camera.down(box)
    span = slice(max(columns.start, 0), max(columns.stop, 0))
    for row in canvas.rows[(top + 7) // 8 : bottom // 8]:
        row[span] = [inside] * len(row[span])
    for edge, is_top in ((top, True), (bottom, False)):
        if edge % 8:
            row = canvas.rows[edge // 8]
            row[span] = map(_edge(camera, inside[1].paper, -edge % 8, is_top), row[span])
    return top


@lru_cache(maxsize=256)
def _edge(camera: Camera, colour: Role, eighths: int, is_top: bool) -> Callable[[Ink], Ink]:
    """Return what lays a square's top or bottom edge over a cell, which may be another's edge."""

    @cache
    def over(cell: Ink) -> Ink:
        glyph, behind = cell
        below = behind.ink if glyph in _LOWER_PART[1:] else behind.paper
        style = Style(colour, behind.paper) if is_top else Style(below, colour)
        return _split(_LOWER_PART, _LOWER_MARKS, eighths, style, camera.look)

    return over
