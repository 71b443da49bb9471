"""Decoration: clouds, the ground and the sparks of a crash. None of it covers a pipe."""

from functools import lru_cache

from arcade import Canvas, Ink, Look, Role, Style, inked
from arcade.games.flappy.rules.constants import BOX, CRASH_FRAMES, VIEW_WIDTH
from arcade.games.flappy.rules.shapes import Box
from arcade.games.flappy.view.brush import paint_band
from arcade.games.flappy.view.camera import Camera

_CLOUDS = ((BOX, 9 * BOX), (12 * BOX, 7 * BOX))  # the left and the top of each
_CLOUD_LAYERS = ((BOX, 2 * BOX), (0, 4 * BOX))  # the indent and the width of each, top first
_CLOUD_REPEAT = VIEW_WIDTH + 4 * BOX
_CLOUD_SLOWNESS = 12  # far things seem to move less
_STRIPE = 2 * BOX
_SPARK_PATHS = ((-4, 0), (-3, -2), (0, -2), (3, -2), (4, 0), (3, 2), (0, 2), (-3, 2))
_SPARK_GLYPHS = "**+·"


def draw_clouds(canvas: Canvas, camera: Camera, distance: int) -> None:
    """Draw clouds that drift by more slowly than the pipes."""
    repeat = camera.eighths(_CLOUD_REPEAT)
    thickness = camera.box_rows // 2
    for x, y in _CLOUDS:
        start = camera.eighths(x - distance // _CLOUD_SLOWNESS) % repeat - repeat
        for left in range(start, canvas.width * 8, repeat):
            for layer, (indent, width) in enumerate(_CLOUD_LAYERS):
                top = camera.row(y) + layer * thickness
                edge = left + camera.eighths(indent)
                _cloud_layer(canvas, range(top, top + thickness), edge, camera.eighths(width))


def _cloud_layer(canvas: Canvas, rows: range, left: int, width: int) -> None:
    if canvas.look.colours:
        paint_band(canvas, rows, left, left + width, Role.CLOUD)
    else:  # a solid cloud would pass for an obstacle
        canvas.fill(left // 8, rows.start, width // 8, len(rows), Style(Role.CLOUD, Role.SKY), "·")


def draw_ground(canvas: Canvas, camera: Camera, distance: int) -> None:
    """Draw grass, stripes that keep pace with the pipes, and earth to the bottom."""
    earth = Style(Role.PLANT_SHADE, Role.EARTH)
    has_grass = canvas.look.colours and not canvas.look.ascii
    canvas.fill(0, camera.floor, canvas.width, 1, earth, "▀" if has_grass else " ")
    stripe = camera.eighths(_STRIPE)
    shift = camera.eighths(distance) % (2 * stripe)
    canvas.put(0, camera.floor + 1, _stripes(canvas.width, stripe, shift, canvas.look))
    canvas.fill(0, camera.floor + 2, canvas.width, canvas.height - camera.floor - 2, earth)


@lru_cache(maxsize=128)
def _stripes(width: int, stripe: int, shift: int, look: Look) -> list[Ink]:
    strip = Canvas(width, 1, look)
    strip.fill(0, 0, width, 1, Style(Role.EARTH_SHADE, Role.EARTH))
    for left in range(-shift, width * 8, 2 * stripe):
        paint_band(strip, range(1), left, left + stripe, Role.EARTH_SHADE)
    return strip.rows[0]


def draw_sparks(canvas: Canvas, camera: Camera, box: Box, frame: int) -> None:
    """Draw sparks flying out from a box, in open sky only."""
    middle_x, middle_y = sum(camera.across(box)) // 16, sum(camera.down(box)) // 16
    reach = camera.box_rows * (CRASH_FRAMES + 3 * frame)
    glyph = _SPARK_GLYPHS[frame * len(_SPARK_GLYPHS) // CRASH_FRAMES]
    for across, down in _SPARK_PATHS:
        x = middle_x + round(across * reach / (4 * CRASH_FRAMES))
        y = middle_y + round(down * reach / (5 * CRASH_FRAMES))
        if 0 <= x < canvas.width and camera.ceiling <= y < camera.floor:
            under, style = canvas.rows[y][x]
            if under == " " and style.paper in (Role.SKY, Role.CLOUD):
                canvas.put(x, y, inked(glyph, Style(Role.BLACK, style.paper, bold=True)))
