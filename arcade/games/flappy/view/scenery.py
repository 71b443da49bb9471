"""What lies behind the pipes: the sky, clouds, a skyline and the ground."""

from functools import lru_cache
from itertools import cycle

from arcade import Canvas, Ink, Look, Role, Style
from arcade.games.flappy.rules.constants import BOX, VIEW_WIDTH
from arcade.games.flappy.view.brush import SKY, paint_band
from arcade.games.flappy.view.camera import Camera

_CLOUDS = ((BOX, 9 * BOX), (12 * BOX, 7 * BOX))  # the left and the top of each
_CLOUD_LAYERS = ((BOX, 2 * BOX), (0, 4 * BOX))  # the indent and the width of each, top first
_CLOUD_REPEAT = VIEW_WIDTH + 4 * BOX
_CLOUD_SLOWNESS = 12  # far things seem to move less
# The width of each building in quarters of a box, and its height in halves.
_BUILDINGS = ((5, 2), (7, 4), (2, 2), (5, 3), (5, 4), (7, 2), (5, 4), (9, 3), (3, 2))
_STRIPE = 4 * BOX


def draw_scenery(canvas: Canvas, camera: Camera, distance: int) -> None:
    """Draw it all. Rows are cut from pictures that are painted once, which keeps a frame cheap."""
    rows, width, look = canvas.rows, canvas.width, canvas.look
    for y, cells in enumerate(_still_rows(camera, canvas.height, look), camera.ceiling):
        rows[y][:] = cells
    drift = camera.eighths(distance // _CLOUD_SLOWNESS) % camera.eighths(_CLOUD_REPEAT)
    start, shift = divmod(drift, 8)
    for y, cells in _cloud_rows(camera, shift, look):
        rows[y][:] = cells[start : start + width]
    start, shift = divmod(camera.eighths(distance % (2 * _STRIPE)), 8)
    rows[camera.floor + 1][:] = _ground_stripes(camera, shift, look)[start : start + width]


@lru_cache(maxsize=4)
def _still_rows(camera: Camera, height: int, look: Look) -> list[list[Ink]]:
    canvas, earth = Canvas(camera.width, height, look), Style(Role.PLANT_SHADE, Role.EARTH)
    canvas.fill(0, 0, camera.width, camera.floor, SKY)
    if look.colours >= 16:  # with fewer, a building would pass for an obstacle
        _draw_skyline(canvas, camera)
    canvas.fill(0, camera.floor, camera.width, height, earth)
    if look.colours and not look.ascii:
        canvas.fill(0, camera.floor, camera.width, 1, earth, "▀")
    return canvas.rows[camera.ceiling :]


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


@lru_cache(maxsize=16)
def _cloud_rows(camera: Camera, shift: int, look: Look) -> list[tuple[int, list[Ink]]]:
    """Return the rows that have clouds, a whole repeat wider than the view."""
    repeat, thickness = camera.eighths(_CLOUD_REPEAT), camera.box_rows // 2
    sky = Canvas(camera.width + repeat // 8, camera.floor, look)
    sky.fill(0, 0, sky.width, sky.height, SKY)
    cloudy: list[int] = []
    for x, y in _CLOUDS:
        for layer, (indent, width) in enumerate(_CLOUD_LAYERS):
            top = camera.row(y) + layer * thickness
            cloudy += (rows := range(top, top + thickness))
            for left in range(camera.eighths(x + indent) - shift, sky.width * 8, repeat):
                _draw_cloud_layer(sky, rows, left, camera.eighths(width))
    return [(y, sky.rows[y]) for y in cloudy]


def _draw_cloud_layer(canvas: Canvas, rows: range, left: int, width: int) -> None:
    if canvas.look.colours:
        paint_band(canvas, rows, left, width, Role.CLOUD)
    else:  # a solid cloud would pass for an obstacle
        canvas.fill(left // 8, rows.start, width // 8, len(rows), Style(Role.CLOUD, Role.SKY), "·")


@lru_cache(maxsize=16)
def _ground_stripes(camera: Camera, shift: int, look: Look) -> list[Ink]:
    """Return the stripes that keep pace with the pipes, a whole repeat wider than the view."""
    stripe = camera.eighths(_STRIPE)
    strip = Canvas(camera.width + 2 * stripe // 8, 1, look)
    strip.fill(0, 0, strip.width, 1, Style(Role.EARTH_SHADE, Role.EARTH))
    for left in range(-shift, strip.width * 8, 2 * stripe):
        paint_band(strip, range(1), left, stripe, Role.EARTH_SHADE)
    return strip.rows[0]
