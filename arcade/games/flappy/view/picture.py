"""Drawing a scene, from the back to the front."""

from collections.abc import Sequence
from functools import lru_cache

from arcade import Canvas, Look, Role, Style, banner
from arcade.games.flappy.rules.constants import CRASH_FRAMES
from arcade.games.flappy.rules.duel import Duel
from arcade.games.flappy.rules.flight import Flight
from arcade.games.flappy.rules.scene import Scene
from arcade.games.flappy.rules.shapes import Pipe
from arcade.games.flappy.view.boxes import Named, draw_duel, draw_player, draw_rivals, draw_sparks
from arcade.games.flappy.view.brush import Stripes
from arcade.games.flappy.view.camera import Camera
from arcade.games.flappy.view.scenery import draw_scenery

_BANNER_ROWS = 3
_RESULT_ROWS, _WIDEST_CARD = 4, 80
_ON_EARTH = Style(Role.BLACK, Role.EARTH, bold=True)


def draw(
    canvas: Canvas,
    scene: Scene,
    duel: Duel | None,
    rivals: Sequence[Named],
    caption: str,
    crash_frame: int,
) -> None:
    """Draw the scene as large as fits. A click anywhere flaps."""
    camera = Camera.fitting(canvas.width, canvas.height)
    is_too_wide = canvas.width > camera.width
    world = Canvas(camera.width, canvas.height, canvas.look) if is_too_wide else canvas
    has_crashed = bool(scene.hit) and isinstance(scene, Flight)

    draw_scenery(world, camera, scene.distance if canvas.look.motion else 0)
    if rivals:
        draw_rivals(world, camera, rivals, scene)
    _draw_pipes(world, camera, scene)
    if duel:
        draw_duel(world, camera, duel)
    else:
        draw_player(world, camera, scene)
    if has_crashed and canvas.look.motion and crash_frame < CRASH_FRAMES:
        draw_sparks(world, camera, scene.box, crash_frame)
    if isinstance(scene, Flight):
        _draw_score_and_prompt(world, camera, scene, bool(duel))
    if caption:
        world.centre(camera.floor + 1, f"  {caption}  ", _ON_EARTH)

    if is_too_wide:
        canvas.paste((canvas.width - camera.width) // 2, 0, world)
    if scene.can_flap and not (duel and duel.flights[0].hit):
        canvas.on_click(0, 0, canvas.width, canvas.height, "flap")
    if duel or scene.hit:
        _place_result(canvas, camera, scene, bool(duel))


def _place_result(canvas: Canvas, camera: Camera, scene: Scene, is_duel: bool) -> None:
    """Ask for a strip away from the crash, where a card might cover it or show just one score."""
    crash_right = camera.columns(scene.box).stop + 3 * camera.box_rows  # with the pipe
    if is_duel or (camera.width - _WIDEST_CARD) // 2 < crash_right:
        bottom = canvas.height - _RESULT_ROWS
        canvas.result_row = bottom if camera.down(scene.box)[1] // 8 + 1 < bottom else 0


def _draw_pipes(canvas: Canvas, camera: Camera, scene: Scene) -> None:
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


@lru_cache(maxsize=64)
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


def _draw_score_and_prompt(canvas: Canvas, camera: Camera, flight: Flight, is_duel: bool) -> None:
    if camera.ceiling >= _BANNER_ROWS:
        row = max(0, camera.ceiling - _BANNER_ROWS - 1)
        banner(canvas, row, str(flight.passed), Style(Role.ACCENT))
    if not flight.has_begun:
        middle, below = sum(camera.across(flight.box)) // 16, camera.down(flight.box)[1] // 8 + 2
        advice = "one flap starts both" if is_duel else "flap or click to fly"
        for y, line in enumerate(("GET READY", advice), below):
            style = Style(Role.BLACK, Role.SKY, bold=y == below)
            canvas.text(middle - len(line) // 2, y, line, style)
