"""Drawing a round from the back to the front, and the menu's icon. Nothing here changes a round."""

from collections.abc import Sequence
from functools import lru_cache

from arcade import Canvas, Ink, Look, Role, Style, inked, shortened, text_width
from arcade.games import effects
from arcade.games.flappy import awards
from arcade.games.flappy.boxes import BOX, FLAP_SPEED, Box
from arcade.games.flappy.painting import Camera, camera_for, paint_pillar
from arcade.games.flappy.rounds import Round
from arcade.games.flappy.rules import TICKS_A_SECOND, Flight, Scene
from arcade.games.flappy.scenery import draw_background, draw_pipes

Named = tuple[str, Scene]

_TICK_MS = 1000 / TICKS_A_SECOND
_FLAP_TICKS = 10
_STUNNED_MS, _FALL_MS, _TURN_MS = 150, 550, 70
_CRASH_MS = _STUNNED_MS + _FALL_MS
_RESULT_ROWS = 4
_ON_EARTH = Style(Role.BLACK, Role.EARTH, bold=True)
_PLAYER_ROLES = (Role.HERO, Role.PINK)
_MOST_RIVAL_BOXES = 3
_DIVE = -2 * FLAP_SPEED
# The smallest box has room for one line, since only one of its rows is always whole.
_FACES = {
    "calm": ((" •‿•",), (" ●  ●", " ╰──╯")),
    "flapping": ((" ^‿^",), (" ^  ^", " ╰──╯")),
    "diving": ((" °o°",), (" ●  ●", "  ()")),
    "crashed": ((" ×_×",), (" ×  ×", " ╭──╮")),
    "on its right": (("  ):",), (" ╮  ×", " ╯  ×")),
    "upside down": (("×‾×",), (" ╰──╯", " ×  ×")),
    "on its left": ((":(",), (" ×  ╭", " ×  ╰")),
}
_TUMBLE = ("on its right", "upside down", "on its left", "crashed")
_PLAIN_FACE = str.maketrans("•●°×‿‾─╰╯╭╮", "oOOxv-_\\//\\")


def ending_ms(round_: Round) -> int:
    """Return how long the show at the end of a round lasts. It is short, for a quick retry."""
    has_more = round_.leader.medal or not round_.leader.hit
    return _CRASH_MS + awards.SHOW_MS * bool(has_more) if round_.flights else 0


def draw(canvas: Canvas, round_: Round, rivals: Sequence[Named], best: float | None) -> None:
    """Draw a round as large as fits. A click anywhere flaps the first player's box."""
    camera = camera_for(canvas.width, canvas.height)
    is_too_wide = canvas.width > camera.width
    world = Canvas(camera.width, canvas.height, canvas.look) if is_too_wide else canvas
    scene, is_duel, is_over = round_.leader, len(round_.scenes) > 1, round_.is_over
    # In flight the ticks are the clock. Once they stop, the effect's own time carries on.
    late_ms = canvas.effect_ms if is_over or not canvas.look.motion else 0

    draw_background(world, camera, scene.distance if canvas.look.motion else 0)
    if rivals or round_.ghosts:
        _draw_rivals(world, camera, [*rivals, *(("", ghost) for ghost in round_.ghosts)], scene)
    draw_pipes(world, camera, scene)
    if not isinstance(scene, Flight):
        _draw_box(world, camera, scene.box, camera.columns(scene.box), _mood(scene))
    else:
        if is_duel:
            _draw_two_boxes(world, camera, round_, late_ms)
        else:
            since_pass_ms = scene.ticks_since_pass * _TICK_MS + late_ms
            awards.draw_score(world, camera, scene, best, since_pass_ms)
            _draw_flight(world, camera, scene, late_ms)
        if not scene.has_begun:
            _draw_prompt(world, camera, scene.box, is_duel)
    if caption := round_.caption:
        world.centre(camera.floor + 1, f"  {caption}  ", _ON_EARTH)
    if is_over:
        canvas.result_row = _draw_ending(world, camera, round_, late_ms)

    if is_too_wide:
        canvas.paste((canvas.width - camera.width) // 2, 0, world)
    if scene.can_flap and not (is_duel and round_.scenes[0].hit):
        canvas.on_click(0, 0, canvas.width, canvas.height, "flap")


def _draw_ending(canvas: Canvas, camera: Camera, round_: Round, now_ms: int) -> int:
    """Draw the medal and any confetti, and return a row for the result that hides no box."""
    scene, row = round_.leader, canvas.height - _RESULT_ROWS
    if camera.down(_pose(scene, scene, canvas.look, _CRASH_MS)[0])[1] // 8 + 1 >= row:
        row = min(row, camera.row(3 * BOX // 2) - _RESULT_ROWS)
    if scene.medal:
        awards.draw_medal(canvas, camera, scene.medal, now_ms - _CRASH_MS * bool(scene.hit))
    if not scene.hit:
        effects.confetti(canvas, now_ms, ending_ms(round_))
    return row


def _draw_prompt(canvas: Canvas, camera: Camera, box: Box, is_duel: bool) -> None:
    middle, below = sum(camera.across(box)) // 16, camera.down(box)[1] // 8 + 2
    advice = "one flap starts both" if is_duel else "flap or click to fly"
    for y, line in enumerate(("GET READY", advice), below):
        canvas.text(middle - len(line) // 2, y, line, Style(Role.BLACK, Role.SKY, bold=y == below))


def _pose(scene: Scene, leader: Scene, look: Look, crash_ms: float) -> tuple[Box, str]:
    """Return where to draw a box, and its face. After a crash it tumbles to the ground."""
    box = scene.box if scene is leader else scene.box_seen_from(leader)
    if not (scene.hit and look.motion):
        return box, _mood(scene, look.motion)
    fallen = effects.phase(crash_ms, _STUNNED_MS, _FALL_MS)
    hop = 2 * BOX * fallen * (1 - fallen)
    y = min(box.y * (1 - fallen**2) + hop, max(box.y, 8 * BOX))
    face = _TUMBLE[int(fallen * _FALL_MS / _TURN_MS) % 4] if 0 < fallen < 1 else "crashed"
    return Box(box.x, int(y)), face


def _mood(scene: Scene, has_motion: bool = False) -> str:
    if scene.hit:
        return "crashed"
    if has_motion and isinstance(scene, Flight) and scene.ticks_since_flap < _FLAP_TICKS:
        return "flapping"
    return "diving" if scene.box.speed_y < _DIVE else "calm"


def _draw_flight(canvas: Canvas, camera: Camera, flight: Flight, late_ms: int) -> None:
    """Draw the box, with the puff of air that a flap leaves or the sparks of a crash."""
    box, mood = _pose(flight, flight, canvas.look, late_ms)
    columns = camera.columns(box)
    if flight.hit:
        x, y = columns.start + camera.box_rows, sum(camera.down(flight.box)) // 16
        effects.overlay(canvas, x, y, "✶", Role.BLACK)  # it marks the spot once the box has fallen
        effects.burst(canvas, x, y, late_ms, (Role.BLACK, Role.WHITE), speed=6 * camera.box_rows)
    elif mood == "flapping" and not late_ms:
        age = int(3 * flight.ticks_since_flap / _FLAP_TICKS)
        x, y = columns.start - 3 - age * camera.box_rows // 2, camera.row(box.y) - 1 + (age > 0)
        effects.overlay(canvas, x, y, ("≈≈≈", "≈ ≈", "· ·")[age], Role.WHITE)
    _draw_box(canvas, camera, box, columns, mood)


def _draw_two_boxes(canvas: Canvas, camera: Camera, duel: Round, late_ms: int) -> None:
    """Draw two numbered boxes. While they overlap, each takes half the width and so shows whole."""
    ticks = max(flight.ticks for flight in duel.flights)
    poses = [
        _pose(flight, duel.leader, canvas.look, (ticks - flight.ticks) * _TICK_MS + late_ms)
        for flight in duel.flights
    ]
    boxes = [box for box, _ in poses]
    for player, (box, mood) in enumerate(poses):
        columns = camera.columns(box)
        if boxes[0].intersects(boxes[1]):
            columns = columns[player * camera.box_rows :][: camera.box_rows]
        _draw_box(canvas, camera, box, columns, mood, player)
    for name, box, role in zip(duel.names, boxes, _PLAYER_ROLES, strict=True):
        paper = role if canvas.look.colours else Role.SKY
        _draw_name(canvas, camera, box, name, Style(Role.BLACK, paper), boxes)


def _draw_box(
    canvas: Canvas, camera: Camera, box: Box, columns: range, mood: str, player: int | None = None
) -> None:
    """Draw a box with its face. One of two players has a number too, and the second a pattern."""
    (top, bottom), look = camera.down(box), canvas.look
    texture = "░" if player and not look.colours else " "
    paint_pillar(canvas, columns, top, bottom, _PLAYER_ROLES[player or 0], texture)
    lines = _face(mood, len(columns), camera.box_rows, player, look)
    for y, cells in enumerate(lines, (top + 4 * (camera.box_rows - len(lines)) + 3) // 8):
        canvas.put(columns.start, y, cells)


@lru_cache(maxsize=64)
def _face(mood: str, width: int, rows: int, player: int | None, look: Look) -> list[Sequence[Ink]]:
    """Return the lines of a face. Half a box has room for its number and one eye."""
    small, large = _FACES[mood]
    lines = [" " * (rows - 3) + line for line in (large if rows > 2 else small)]
    if width == rows:
        lines = [lines[0].strip()[0].rjust(width // 2 + 1)]
    if player is not None:
        lines[0] = f"{player + 1}{lines[0][1:]}"
    paper = Role.SKY if player and not look.colours else _PLAYER_ROLES[player or 0]
    style = Style(Role.BLACK, paper, bold=True)
    return [inked(line.translate(_PLAIN_FACE) if look.ascii else line, style) for line in lines]


def _draw_name(
    canvas: Canvas, camera: Camera, box: Box, name: str, style: Style, boxes: Sequence[Box] = ()
) -> None:
    """Write a name behind its box, on the nearest row with no other name and none of `boxes`."""
    name = shortened(name, 8)
    end, middle = camera.columns(box).start - 1, sum(camera.down(box)) // 16
    start = end - text_width(name)
    in_the_way = [
        camera.down(each)
        for each in boxes
        if start <= camera.columns(each).stop and camera.columns(each).start <= end
    ]
    for y in (middle, middle - 1, middle + 1):
        is_in_sight = camera.ceiling <= y < camera.floor and 0 < end <= canvas.width
        is_clear = not any(top < 8 * y + 8 and 8 * y < bottom for top, bottom in in_the_way)
        if is_in_sight and is_clear and canvas.rows[y][end - 1][1].ink is not Role.BLACK:
            canvas.text(start, y, name, style)
            return


def _draw_rivals(canvas: Canvas, camera: Camera, rivals: Sequence[Named], leader: Scene) -> None:
    """Draw a few rivals as shadows with names. More would be one blot, so they are initials."""
    near = {
        number: (name, scene.box_seen_from(leader))
        for number, (name, scene) in enumerate(rivals)
        if -scene.box.width < scene.box.x + scene.distance - leader.distance < camera.reach
    }
    on_sky = Style(Role.BLACK, Role.SKY)
    if len(near) <= _MOST_RIVAL_BOXES:
        shadow = Role.MUTED if canvas.look.colours else Role.CLOUD
        for _, box in near.values():
            paint_pillar(canvas, camera.columns(box), *camera.down(box), shadow, "░")
        for name, box in near.values():
            if name:
                _draw_name(canvas, camera, box, name, on_sky)
        return
    for number, (name, box) in near.items():  # each keeps its own place in the flock
        behind = 2 + 2 * (number % (2 * camera.box_rows + 1))
        x, y = camera.columns(box).start - behind, sum(camera.down(box)) // 16
        canvas.text(x, y, name[:1].upper(), on_sky)


_ICON_PAPERS = {
    ".": Role.SKY,
    "~": Role.CLOUD,
    "#": Role.SKYLINE,
    "B": Role.HERO,
    "l": Role.PLANT_LIGHT,
    "p": Role.PLANT,
    "P": Role.PLANT_SHADE,
    "=": Role.EARTH,
}
_SMALL_ICON = """
........lpP.....
..BBBB..........
..BBBB.......lpP
#.....##lpP#.lpP
================"""
_LARGE_ICON = """
..~~~~.......lppP.........lppP..
.~~~~~~~....PPPPPP........lppP..
.........................PPPPPP.
....BBBBBB..........~~~.........
....BBBBBB.........~~~~~~.......
....BBBBBB..PPPPPP..............
.............lppP...###..PPPPPP.
###...####...lppP.#####...lppP.#
#############lppP#########lppP##
================================"""


def draw_icon(canvas: Canvas) -> None:
    """Draw the box heading for an opening, on a canvas of 16 by 5 or of 32 by 10."""
    is_large = canvas.width >= 32
    for y, line in enumerate((_LARGE_ICON if is_large else _SMALL_ICON).split()):
        for x, letter in enumerate(line):
            canvas.text(x, y, " ", Style(paper=_ICON_PAPERS[letter]))
    face, style = "ovo" if canvas.look.ascii else "•‿•", Style(Role.BLACK, Role.HERO, bold=True)
    canvas.text(*((6, 4) if is_large else (3, 1)), face, style)
