"""Drawing the world that the boxes fly through: sky, clouds, skyline, ground and pipes."""

from functools import lru_cache
from itertools import cycle

from arcade import Canvas, Ink, Look, Role, Style
from arcade.games.flappy.boxes import BOX, HEIGHT, Pipe
from arcade.games.flappy.painting import Camera, Stripes, paint_band
from arcade.games.flappy.rules import VIEW_WIDTH, Scene

# The sky has the style of a small pipe's right edge, so the two go to the terminal as one run.
_SKY = Style(Role.PLANT, Role.SKY)
_CLOUDS = (BOX, 12 * BOX)
_CLOUD_TOP = HEIGHT - BOX // 2  # level with the score, since each row unlike the last costs time
_CLOUD_LAYERS = ((BOX, 2 * BOX), (0, 4 * BOX))  # the indent and the width of each, top first
_CLOUD_REPEAT = VIEW_WIDTH + 4 * BOX
_CLOUD_SLOWNESS = 20  # far things seem to move less
# The width of each building in quarters of a box, and its height in halves.
_BUILDINGS = ((5, 2), (7, 4), (2, 2), (5, 3), (5, 4), (7, 2), (5, 4), (9, 3), (3, 2))
_STRIPE = 4 * BOX


def draw_background(canvas: Canvas, camera: Camera, distance: int) -> None:
    """Draw all that lies behind the pipes. It is cut from rows painted once, which is cheap."""
    rows, look = canvas.rows, canvas.look
    drift = camera.eighths(distance // _CLOUD_SLOWNESS % _CLOUD_REPEAT)
    for row, cells in zip(rows, _background(camera, canvas.height, look, drift), strict=True):
        row[:] = cells
    start, shift = divmod(camera.eighths(distance % (2 * _STRIPE)), 8)
    rows[camera.floor + 1][:] = _ground_stripes(camera, shift, look)[start : start + canvas.width]


@lru_cache(maxsize=128)
def _background(camera: Camera, height: int, look: Look, drift: int) -> list[list[Ink]]:
    rows, (start, shift) = _still_rows(camera, height, look).copy(), divmod(drift, 8)
    for y, cells in _cloud_rows(camera, shift, look):
        rows[y] = cells[start : start + camera.width]
    return rows


@lru_cache(maxsize=64)
def _still_rows(camera: Camera, height: int, look: Look) -> list[list[Ink]]:
    canvas, earth = Canvas(camera.width, height, look), Style(Role.PLANT_SHADE, Role.EARTH)
    canvas.fill(0, camera.ceiling, camera.width, height, _SKY)
    if look.colours >= 16:  # with fewer, a building would pass for an obstacle
        _draw_skyline(canvas, camera)
    canvas.fill(0, camera.floor, camera.width, height, earth)
    if look.colours and not look.ascii:
        canvas.fill(0, camera.floor, camera.width, 1, earth, "▀")
    return canvas.rows


def _draw_skyline(canvas: Canvas, camera: Camera) -> None:
    x, wall, glyph = 0, Style(Role.SKY, Role.SKYLINE), ":" if canvas.look.ascii else "▪"
    for quarters, halves in cycle(_BUILDINGS):
        width = quarters * camera.box_rows // 2
        height = halves * camera.box_rows // 4 * 2  # rows that are alike in pairs cost half to send
        canvas.fill(x, camera.floor - height, width, height, wall)
        for window in range(x + 1, x + width - 1, 2):
            canvas.fill(window, camera.floor - height, 1, height, wall, glyph)
        x += width
        if x >= canvas.width:
            return


@lru_cache(maxsize=256)
def _cloud_rows(camera: Camera, shift: int, look: Look) -> list[tuple[int, list[Ink]]]:
    """Return the rows that have clouds, a whole repeat wider than the view."""
    repeat, thickness = camera.eighths(_CLOUD_REPEAT), camera.box_rows // 2
    sky = Canvas(camera.width + repeat // 8, camera.floor, look)
    sky.fill(0, 0, sky.width, sky.height, _SKY)
    cloudy: list[int] = []
    for layer, (indent, width) in enumerate(_CLOUD_LAYERS):
        top = camera.row(_CLOUD_TOP) + layer * thickness
        cloudy += (rows := range(top, top + thickness))
        for x in _CLOUDS:
            for left in range(camera.eighths(x + indent) - shift, sky.width * 8, repeat):
                _draw_cloud_layer(sky, rows, left, camera.eighths(width))
    return [(y, sky.rows[y]) for y in cloudy]


def _draw_cloud_layer(canvas: Canvas, rows: range, left: int, width: int) -> None:
    if canvas.look.colours:
        paint_band(canvas, rows, left, width, Role.CLOUD)
    else:  # a solid cloud would pass for an obstacle
        canvas.fill(left // 8, rows.start, width // 8, len(rows), Style(Role.CLOUD, Role.SKY), "·")


@lru_cache(maxsize=256)
def _ground_stripes(camera: Camera, shift: int, look: Look) -> list[Ink]:
    """Return the stripes that keep pace with the pipes, a whole repeat wider than the view."""
    stripe = camera.eighths(_STRIPE)
    strip = Canvas(camera.width + 2 * stripe // 8, 1, look)
    strip.fill(0, 0, strip.width, 1, Style(Role.EARTH_SHADE, Role.EARTH))
    for left in range(-shift, strip.width * 8, 2 * stripe):
        paint_band(strip, range(1), left, stripe, Role.EARTH_SHADE)
    return strip.rows[0]


def draw_pipes(canvas: Canvas, camera: Camera, scene: Scene) -> None:
    """Draw the pipes that are in view."""
    for pipe in scene.pipes:
        if pipe.x >= camera.reach:
            return
        _draw_pipe(canvas, camera, pipe, bool(scene.hit) and pipe.intersects(scene.box))


def _draw_pipe(canvas: Canvas, camera: Camera, pipe: Pipe, is_hit: bool) -> None:
    left, right = camera.across(pipe)
    if is_hit:  # a cell that the box splits has no colour left for the pipe's edge
        left, right = left - left % 8, right + -right % 8
    x, shift = divmod(left, 8)
    body, rim = _pipe_stripes(shift, right - left, camera.box_rows, canvas.look)
    top, bottom, lip = camera.row(pipe.gap_top), camera.row(pipe.gap_y), camera.box_rows // 2
    rows = canvas.rows
    body.paint(rows[camera.ceiling : top - lip] + rows[bottom + lip : camera.floor], x)
    rim.paint(rows[top - lip : top] + rows[bottom : bottom + lip], x)


@lru_cache(maxsize=512)
def _pipe_stripes(shift: int, width: int, box_rows: int, look: Look) -> tuple[Stripes, Stripes]:
    """Return the body and the rim of a pipe that is lit from the left."""
    side = (3 * box_rows + 2) // 4 * 8
    light, shade = (side, Role.PLANT_LIGHT), (side, Role.PLANT_SHADE)
    if look.ascii or not look.colours:
        body = [(width, Role.PLANT)]
    elif box_rows == 2:  # each moving edge costs 300 bytes a frame, so a small pipe has one less
        body = [light, (width - side, Role.PLANT)]
    else:
        body = [light, (width - 2 * side, Role.PLANT), shade]
    return Stripes(shift, body, look.ascii), Stripes(shift, [(width, Role.PLANT_SHADE)], look.ascii)
