"""Draws a round from the back to the front, and the menu's icon. Nothing here changes a round."""

from collections.abc import Sequence
from functools import lru_cache

from arcade import Canvas, Ink, Role, Style, inked, shortened, text_width
from arcade.games import effects, pixels
from arcade.games.flappy import scenery, wording
from arcade.games.flappy.rules.course import START_X
from arcade.games.flappy.rules.flight import MEDALS, TICKS_A_SECOND, Flight, Round, Scene
from arcade.games.flappy.rules.shapes import BOX, FLAP_SPEED, Box, FlappyBox
from arcade.games.flappy.scenery import Camera

Named = tuple[str, Scene]

ENDING_MS = 1250
"""The box has tumbled to the ground before the verdict comes, which would hide it."""
_STUNNED_MS, _FALL_MS, _TURN_MS = 100, 450, 57
_TICK_MS = 1000 / TICKS_A_SECOND
_RESULT_ROWS = 4
_ON_SKY, _ON_EARTH = Style(Role.BLACK, Role.SKY), Style(Role.BLACK, Role.EARTH, bold=True)


def draw(canvas: Canvas, round_: Round, rivals: Sequence[Named], best: float | None) -> None:
    """Draw a round as large as fits. A click anywhere flaps the first player's box."""
    camera = scenery.camera_for(canvas.width, canvas.height, canvas.look)
    is_too_wide = canvas.width > camera.width
    world = Canvas(camera.width, canvas.height, canvas.look) if is_too_wide else canvas
    scene, is_over = round_.leader, round_.is_over
    # In flight the ticks are the clock. Once they stop, the effect's own time carries on.
    late_ms = canvas.effect_ms if is_over else 0

    scenery.draw_background(world, camera, scene.distance if canvas.look.motion else 0)
    if others := [("", round_.ghost), *rivals] if round_.ghost else rivals:
        _draw_rivals(world, camera, others, scene)
    scenery.draw_pipes(world, camera, scene)
    if round_.is_duel:
        _draw_two_boxes(world, camera, round_, late_ms)
    elif round_.flights:
        _draw_score(world, camera, round_.flights[0], best, late_ms)
        _draw_flight(world, camera, round_.flights[0], late_ms)
    else:
        _draw_box(world, camera, scene.box, camera.columns(scene.box), _mood(scene))
    if round_.flights and not (scene.is_moving or is_over):
        _draw_prompt(world, camera, scene.box, round_.is_duel)
    if caption := wording.caption(round_):
        world.centre(camera.floor + 1, f"  {caption}  ", _ON_EARTH)
    if is_over:
        canvas.result_row = _draw_ending(world, camera, scene, late_ms)

    if is_too_wide:
        canvas.paste((canvas.width - camera.width) // 2, 0, world)
    if isinstance(scene.box, FlappyBox) and not (round_.is_duel and round_.scenes[0].hit):
        canvas.on_click(0, 0, canvas.width, canvas.height, "flap")


def _draw_prompt(canvas: Canvas, camera: Camera, box: Box, is_duel: bool) -> None:
    middle, below = camera.columns(box)[camera.box_rows], camera.row(box.y) + 2
    advice = "one flap starts both" if is_duel else "flap or click to fly"
    for y, line in enumerate(("GET READY", advice), below):
        canvas.text(middle - len(line) // 2, y, line, _ON_SKY._replace(bold=y == below))


def _draw_ending(canvas: Canvas, camera: Camera, scene: Scene, now_ms: int) -> int:
    """Draw the medal and any confetti, and return a row for the result that hides no box."""
    row = canvas.height - _RESULT_ROWS
    resting_y = 0 if scene.hit and camera.look.motion else scene.box.y
    if camera.row(resting_y) + 1 >= row:
        row = min(row, camera.row(3 * BOX // 2) - _RESULT_ROWS)
    if scene.medal:
        _draw_medal(canvas, camera, scene.medal, now_ms - _FALL_MS if scene.hit else now_ms)
    if not scene.hit:
        effects.confetti(canvas, now_ms, ENDING_MS)
    return row


# The boxes

_PLAYER_STYLES = (Style(Role.BLACK, Role.HERO), Style(Role.PAPER, Role.PINK))
_NAME_INKS = {style.ink for style in _PLAYER_STYLES}
_MOST_SHADOWS, _LONGEST_NAME = 3, 8
_APART = 5 * BOX // 4
_FLAP_TICKS = 10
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


def _mood(scene: Scene) -> str:
    return "crashed" if scene.hit else "diving" if scene.box.speed_y < _DIVE else "calm"


def _pose(camera: Camera, flight: Flight, box: Box, crash_ms: float) -> tuple[Box, str]:
    """Return where to draw a flight's box, and its face. After a crash it tumbles to the ground."""
    if camera.look.motion and flight.hit:
        fallen = effects.phase(crash_ms, _STUNNED_MS, _FALL_MS)
        hop = 2 * BOX * fallen * (1 - fallen)
        y = min(box.y * (1 - fallen**2) + hop, max(box.y, 8 * BOX))
        face = _TUMBLE[int(fallen * _FALL_MS / _TURN_MS) % 4] if 0 < fallen < 1 else "crashed"
        return Box(box.x, int(y)), face
    is_flapping = flight.flaps and flight.ticks - flight.flaps[-1] < _FLAP_TICKS
    return box, "flapping" if is_flapping and camera.look.motion else _mood(flight)


def _draw_flight(canvas: Canvas, camera: Camera, flight: Flight, late_ms: int) -> None:
    """Draw the box, with the puff of air that a flap leaves or the sparks of a crash."""
    box, mood = _pose(camera, flight, flight.box, late_ms)
    columns = camera.columns(box)
    if flight.hit:
        x, y = columns[camera.box_rows], camera.middle_row(flight.box)
        effects.overlay(canvas, x, y, "✶", Role.BLACK)  # it marks the spot once the box has fallen
        effects.burst(canvas, x, y, late_ms, (Role.BLACK, Role.WHITE), speed=6 * camera.box_rows)
    elif mood == "flapping" and not late_ms:
        age = 3 * (flight.ticks - flight.flaps[-1]) // _FLAP_TICKS
        x, y = columns.start - 3 - age * camera.box_rows // 2, camera.row(box.y) - 1 + (age > 0)
        effects.overlay(canvas, x, y, ("≈≈≈", "≈ ≈", "· ·")[age], Role.WHITE)
    _draw_box(canvas, camera, box, columns, mood)


def _draw_two_boxes(canvas: Canvas, camera: Camera, duel: Round, late_ms: int) -> None:
    """Draw two numbered boxes. They share the width while they overlap, and part at the end."""
    poses, ticks = [], max(flight.ticks for flight in duel.flights)
    draw_name = _draw_name_above if duel.is_over else _draw_name
    for flight, style in zip(duel.flights, _PLAYER_STYLES, strict=True):
        box = flight.box_seen_from(duel.leader)
        if duel.is_over and flight is not duel.leader:
            box.x = min(box.x, START_X - int(_APART * effects.phase(late_ms, 0, _FALL_MS)))
        box, mood = _pose(camera, flight, box, (ticks - flight.ticks) * _TICK_MS + late_ms)
        draw_name(canvas, camera, box, flight.player, style if camera.look.colours else _ON_SKY)
        poses.append((box, mood))
    for player, (box, mood) in enumerate(poses):
        columns = camera.columns(box)
        if poses[0][0].intersects(poses[1][0]):
            columns = columns[player * camera.box_rows :][: camera.box_rows]
        _draw_box(canvas, camera, box, columns, mood, player)


def _draw_box(
    canvas: Canvas, camera: Camera, box: Box, columns: range, mood: str, player: int | None = None
) -> None:
    inside, face = _box_cells(camera, mood, len(columns), player)
    top = scenery.paint_square(canvas, camera, box, columns, inside)
    for y, cells in enumerate(face, (top + 4 * (camera.box_rows - len(face)) + 3) // 8):
        canvas.put(columns.start, y, cells)


@lru_cache(maxsize=64)
def _box_cells(
    camera: Camera, mood: str, width: int, player: int | None
) -> tuple[Ink, list[Sequence[Ink]]]:
    """Return what a box is filled with, and its face. One of two players has a number too."""
    (small, large), rows = _FACES[mood], camera.box_rows
    lines = [" " * (rows - 3) + line for line in (large if rows > 2 else small)]
    if width == rows:  # half a box has room for one eye
        lines = [lines[0].strip()[0].rjust(width // 2 + 1)]
    if player is not None:
        lines[0] = f"{player + 1}{lines[0][1:]}"
    if camera.look.ascii:
        lines = [line.translate(_PLAIN_FACE) for line in lines]
    style = _PLAYER_STYLES[player or 0]._replace(bold=True)
    inside = inked("░" if player and not camera.look.colours else " ", style)[0]
    return inside, [inked(line, style) for line in lines]


def _draw_name(canvas: Canvas, camera: Camera, box: Box, name: str, style: Style) -> None:
    """Write a name behind its box, on the nearest row that has no other name."""
    name = shortened(name, _LONGEST_NAME)
    end, middle = camera.columns(box).start - 1, camera.middle_row(box)
    for y in (middle, middle + 1, middle - 1):
        is_in_sight = camera.ceiling <= y < camera.floor and 0 < end <= canvas.width
        if is_in_sight and canvas.rows[y][end - 1][1].ink not in _NAME_INKS:
            canvas.text(end - text_width(name), y, name, style)
            return


def _draw_name_above(canvas: Canvas, camera: Camera, box: Box, name: str, style: Style) -> None:
    """Write a name over its box. That of a box left behind runs backwards, so two never meet."""
    name, columns = shortened(name, _LONGEST_NAME), camera.columns(box)
    x = max(0, columns.stop - text_width(name)) if box.x < START_X else columns.start
    if columns.stop > 0:
        canvas.text(x, max(camera.ceiling, camera.down(box)[0] // 8 - 1), name, style)


def _draw_rivals(canvas: Canvas, camera: Camera, rivals: Sequence[Named], leader: Scene) -> None:
    """Draw a few rivals as shadows with names. More would be one blot, so they are initials."""
    boxes = [(name, scene.box_seen_from(leader)) for name, scene in rivals]
    near = [(name, box) for name, box in boxes if -BOX < box.x < camera.reach]
    if len(near) > _MOST_SHADOWS:
        for place, (name, box) in enumerate(boxes):  # each keeps its own place in the flock
            x = camera.columns(box).start - 2 - 2 * (place % (2 * camera.box_rows + 1))
            canvas.text(x, camera.middle_row(box), name[:1].upper(), _ON_SKY)
        return
    shadow = inked("░", Style(Role.SKY, Role.MUTED if camera.look.colours else Role.CLOUD))[0]
    for _, box in near:
        scenery.paint_square(canvas, camera, box, camera.columns(box), shadow)
    for name, box in near:
        _draw_name(canvas, camera, box, name, _ON_SKY)


# The score and the medal

_FLASH_MS, _NEWS_MS, _DROP_MS = 200, 1200, 250
_METALS = {
    "bronze": Style(Role.PAPER, Role.ORANGE, bold=True),
    "silver": Style(Role.PAPER, Role.MUTED, bold=True),
    "gold": Style(Role.BLACK, Role.HERO, bold=True),
    "platinum": Style(Role.PAPER, Role.TEAL, bold=True),
}
_RIBBON = ("▀██▄    ▄██▀", "▀██▄▄██▀")
_DISC = ("▄▄██████▄▄", "████████████", "████████████", "▀██████████▀", "▀▀▀▀▀▀")


def _draw_score(
    canvas: Canvas, camera: Camera, flight: Flight, best: float | None, late_ms: int
) -> None:
    """Draw the score. It flashes at each pipe, and has stars once it is past the `best`."""
    score, since_ms = flight.passed, (flight.ticks - flight.passed_at) * _TICK_MS + late_ms
    is_lit = score > 0 and since_ms < _FLASH_MS and camera.look.motion
    board = _scoreboard(camera, score, 0 < (best or 0) < score, is_lit)
    for y, cells in enumerate(board, camera.ceiling):
        canvas.put((camera.width - len(cells)) // 2, y, cells)
    if since_ms < _NEWS_MS and (news := _news(score, best)):
        style = Style(Role.BLACK, Role.HERO, bold=True)
        canvas.centre(camera.floor + 1, f" ★ {news} ★ ", style)  # where it hides no pipe
        if camera.look.motion:
            x, y = camera.width // 2, camera.ceiling + len(board)
            effects.burst(canvas, x, y, since_ms, (Role.HERO, Role.WHITE), count=12, speed=14)


@lru_cache(maxsize=64)
def _news(score: int, best: float | None) -> str:
    news = ["NEW BEST!"] if best and score == best + 1 else []
    return " ".join(news + [f"{medal.upper()}!" for medal in MEDALS if MEDALS[medal] == score])


@lru_cache(maxsize=64)
def _scoreboard(camera: Camera, score: int, is_best: bool, is_lit: bool) -> list[Sequence[Ink]]:
    digits, width = pixels.spelt(str(score)), 2 if camera.box_rows > 3 else 1
    height = 2 if camera.look.ascii else width  # ASCII has no half blocks
    rows = pixels.stretched(digits, [width], [height])
    rows += ["." * len(rows[0])] * (_score_rows(camera) * 2 - len(rows))
    lines = pixels.half_blocks(rows)
    if is_best:
        middle = (len(lines) - 1) // 2
        lines = [f"★ {line} ★" if y == middle else f"  {line}  " for y, line in enumerate(lines)]
    style = Style(Role.PAPER, Role.ACCENT) if is_lit else Style(Role.TEXT, Role.PANEL)
    return [inked(line.center(len(line) + 2 * width), style) for line in lines]


def _score_rows(camera: Camera) -> int:
    return 6 if camera.box_rows > 3 else 5 if camera.look.ascii else 3


def _draw_medal(canvas: Canvas, camera: Camera, medal: str, now_ms: int) -> None:
    """Let a medal down on its ribbon under the score, and make it sparkle."""
    card, metal = Canvas(18, 8, canvas.look), _METALS[medal].paper
    card.fill(0, 0, card.width, card.height, Style(paper=Role.PANEL))
    for y, line in enumerate((*_RIBBON, *_DISC)):
        card.centre(y, line, Style(Role.RED if line in _RIBBON else metal, Role.PANEL))
    for y, line in enumerate(("★★", medal.upper()), 3):
        card.centre(y, line, _METALS[medal])
    x, top = (canvas.width - card.width) // 2, camera.ceiling + _score_rows(camera)
    shown = round(card.height * effects.phase(now_ms, 0, _DROP_MS))
    effects.burst(canvas, x + 9, top + 4, now_ms - _DROP_MS, (metal,), length_ms=500, speed=30)
    for y, cells in enumerate(card.rows[card.height - shown :], top):
        canvas.put(x, y, cells)


# The menu's icon

_SMALL_ICON = """
........lgG.....
..yyyy..........
..yyyy.......lgG
b.....bblgGb.lgG
eeeeeeeeeeeeeeee"""
_LARGE_ICON = """
..cccc.......lggG.........lggG..
.ccccccc....GGGGGG........lggG..
.........................GGGGGG.
....yyyyyy..........ccc.........
....yyyyyy.........cccccc.......
....yyyyyy..GGGGGG..............
.............lggG...bbb..GGGGGG.
bbb...bbbb...lggG.bbbbb...lggG.b
bbbbbbbbbbbbblggGbbbbbbbbblggGbb
eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee"""


def draw_icon(canvas: Canvas) -> None:
    """Draw the box heading for an opening, on a canvas of 16 by 5 or of 32 by 10."""
    is_large = canvas.width >= 32
    for y, line in enumerate((_LARGE_ICON if is_large else _SMALL_ICON).split()):
        for x, letter in enumerate(line):
            canvas.text(x, y, " ", Style(paper=pixels.COLOURS[letter]))
    face, style = "ovo" if canvas.look.ascii else "•‿•", Style(Role.BLACK, Role.HERO, bold=True)
    canvas.text(*((6, 4) if is_large else (3, 1)), face, style)
