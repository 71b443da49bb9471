"""Drawing a scene, from the back to the front."""

from arcade import Canvas, Role, Style, banner
from arcade.games.flappy.rules.constants import CRASH_FRAMES
from arcade.games.flappy.rules.flight import Flight
from arcade.games.flappy.rules.ghost import Ghost
from arcade.games.flappy.rules.scene import Scene
from arcade.games.flappy.rules.shapes import Box, Pipe
from arcade.games.flappy.view.brush import SKY, paint_band, paint_pillar
from arcade.games.flappy.view.camera import Camera
from arcade.games.flappy.view.scenery import draw_clouds, draw_ground, draw_sparks

_BANNER_ROWS = 3
_ON_EARTH = Style(Role.BLACK, Role.EARTH, bold=True)


def draw(canvas: Canvas, scene: Scene, ghost: Ghost | None, caption: str, crash_frame: int) -> None:
    """Draw the scene as large as fits. A click anywhere flaps."""
    camera = Camera.fitting(canvas.width, canvas.height)
    if camera.width == canvas.width:
        _draw_world(canvas, camera, scene, ghost, crash_frame)
    else:  # the window is wider than the world
        middle = Canvas(camera.width, canvas.height, canvas.look)
        _draw_world(middle, camera, scene, ghost, crash_frame)
        canvas.paste((canvas.width - camera.width) // 2, 0, middle)
    if caption:
        canvas.centre(camera.floor + 1, f"  {caption}  ", _ON_EARTH)
    if isinstance(scene, Flight):
        if camera.ceiling >= _BANNER_ROWS:
            row = max(0, camera.ceiling - _BANNER_ROWS - 1)
            banner(canvas, row, str(scene.passed), Style(Role.ACCENT))
        if not scene.flaps:
            _draw_prompt(canvas, camera, scene.box)
    if scene.can_flap:
        canvas.on_click(0, 0, canvas.width, canvas.height, "flap")


def _draw_world(
    canvas: Canvas, camera: Camera, scene: Scene, ghost: Ghost | None, crash_frame: int
) -> None:
    has_crashed = isinstance(scene, Flight) and bool(scene.hit)
    drift = scene.distance if canvas.look.motion else 0
    canvas.fill(0, camera.ceiling, canvas.width, camera.floor - camera.ceiling, SKY)
    draw_clouds(canvas, camera, drift)
    draw_ground(canvas, camera, drift)
    if ghost:
        _draw_box(canvas, camera, ghost.box, Role.MUTED if canvas.look.colours else Role.CLOUD, "░")
    for pipe in scene.pipes:
        _draw_pipe(canvas, camera, pipe, has_crashed and pipe.intersects(scene.box))
    _draw_box(canvas, camera, scene.box, Role.HERO)
    if has_crashed:
        _draw_crossed_eyes(canvas, camera, scene.box)
        if canvas.look.motion and crash_frame < CRASH_FRAMES:
            draw_sparks(canvas, camera, scene.box, crash_frame)


def _draw_prompt(canvas: Canvas, camera: Camera, box: Box) -> None:
    left, right = camera.across(box)
    middle = (canvas.width - camera.width) // 2 + (left + right) // 16
    below = camera.down(box)[1] // 8 + 2
    for y, line in enumerate(("GET READY", "flap or click to fly"), below):
        canvas.text(middle - len(line) // 2, y, line, Style(Role.BLACK, Role.SKY, bold=y == below))


def _draw_pipe(canvas: Canvas, camera: Camera, pipe: Pipe, is_hit: bool) -> None:
    left, right = camera.across(pipe)
    if left >= canvas.width * 8:
        return
    if is_hit:  # a cell that the box splits has no colour left for the pipe's edge
        left, right = left - left % 8, right + -right % 8
    top, bottom = camera.row(pipe.gap_top), camera.row(pipe.gap_y)
    rim = camera.box_rows // 2
    paint_band(canvas, range(camera.ceiling, top - rim), left, right, Role.PLANT)
    paint_band(canvas, range(top - rim, top), left, right, Role.PLANT_SHADE)
    paint_band(canvas, range(bottom, bottom + rim), left, right, Role.PLANT_SHADE)
    paint_band(canvas, range(bottom + rim, camera.floor), left, right, Role.PLANT)


def _draw_box(canvas: Canvas, camera: Camera, box: Box, role: Role, texture: str = " ") -> None:
    left, right = camera.across(box)
    paint_pillar(canvas, range(left // 8, right // 8), *camera.down(box), role, texture)


def _draw_crossed_eyes(canvas: Canvas, camera: Camera, box: Box) -> None:
    left, right = camera.across(box)
    top, bottom = camera.down(box)
    y = (top + bottom - 1) // 16
    for x in ((3 * left + right) // 32, (left + 3 * right - 1) // 32):
        canvas.text(x, y, "×", Style(Role.BLACK, Role.HERO, bold=True))


def draw_icon(canvas: Canvas) -> None:
    """Draw the menu's picture: the box heading for an opening."""
    canvas.fill(0, 0, canvas.width, 4, SKY)
    canvas.fill(0, 4, canvas.width, 1, Style(paper=Role.EARTH))
    paint_pillar(canvas, range(2, 5), 10, 22, Role.HERO)
    for column, rows in ((8, range(1)), (8, range(3, 4)), (13, range(2, 4))):
        paint_band(canvas, rows, column * 8, (column + 3) * 8, Role.PLANT)
