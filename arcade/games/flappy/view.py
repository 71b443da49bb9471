"""Drawing a round from the back to the front, and the menu's icon. Nothing here changes a round."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from arcade import Canvas, Ink, Role, Style, banner, inked, shortened, text_width
from arcade.games.flappy.boxes import FLAP_SPEED, Box
from arcade.games.flappy.painting import Camera, paint_pillar
from arcade.games.flappy.rounds import Round
from arcade.games.flappy.rules import Flight, Scene
from arcade.games.flappy.scenery import draw_background, draw_pipes

Named = tuple[str, Scene]

CRASH_FRAMES = 15
_BANNER_ROWS = 3
_RESULT_ROWS, _WIDEST_CARD = 4, 80
_ON_EARTH = Style(Role.BLACK, Role.EARTH, bold=True)
_PLAYER_ROLES = (Role.HERO, Role.PINK)
_PATTERNS, _PLAIN_PATTERNS = "▓░", "12"
_MOST_RIVAL_BOXES = 3
_DIVE = -2 * FLAP_SPEED
# The smallest box has room for one line, since only one of its rows is always whole.
_FACES = {
    "calm": ((" •‿•",), (" ●  ●", " ╰──╯")),
    "diving": ((" °o°",), (" ●  ●", "  ()")),
    "crashed": ((" ×_×",), (" ×  ×", " ╭──╮")),
}
_PLAIN_FACE = str.maketrans("•●°×‿─╰╯╭╮", "oOOxv_\\//\\")
_SPARK_PATHS = ((-4, 0), (-3, -2), (0, -2), (3, -2), (4, 0), (3, 2), (0, 2), (-3, 2))
_SPARK_GLYPHS = "**+·"
_OPEN_SKY = (Role.SKY, Role.CLOUD, Role.SKYLINE)


def draw(canvas: Canvas, round_: Round, rivals: Sequence[Named], crash_frame: int) -> None:
    """Draw a round as large as fits. A click anywhere flaps the first player's box."""
    camera = Camera.fitting(canvas.width, canvas.height)
    is_too_wide = canvas.width > camera.width
    world = Canvas(camera.width, canvas.height, canvas.look) if is_too_wide else canvas
    scene, is_duel = round_.leader, len(round_.scenes) > 1

    draw_background(world, camera, scene.distance if canvas.look.motion else 0)
    if rivals or round_.ghosts:
        _draw_rivals(world, camera, [*rivals, *(("", ghost) for ghost in round_.ghosts)], scene)
    draw_pipes(world, camera, scene)
    if is_duel:
        _draw_two_boxes(world, camera, round_)
    else:
        _draw_box(world, camera, scene)
    if has_sparks(scene, crash_frame) and canvas.look.motion:
        _draw_sparks(world, camera, scene.box, crash_frame)
    if isinstance(scene, Flight):
        _draw_score_and_prompt(world, camera, scene, is_duel)
    if caption := round_.caption:
        world.centre(camera.floor + 1, f"  {caption}  ", _ON_EARTH)

    if is_too_wide:
        canvas.paste((canvas.width - camera.width) // 2, 0, world)
    if scene.can_flap and not (is_duel and round_.scenes[0].hit):
        canvas.on_click(0, 0, canvas.width, canvas.height, "flap")
    if is_duel or scene.hit:
        _place_result(canvas, camera, scene, is_duel)


def has_sparks(scene: Scene, crash_frame: int) -> bool:
    """Whether sparks fly at this frame of a scene's ending."""
    return bool(scene.hit) and isinstance(scene, Flight) and crash_frame < CRASH_FRAMES


def _place_result(canvas: Canvas, camera: Camera, scene: Scene, is_duel: bool) -> None:
    """Ask for a strip away from the crash, where a card might cover it or show just one score."""
    crash_right = camera.columns(scene.box).stop + 3 * camera.box_rows  # with the pipe
    if is_duel or (camera.width - _WIDEST_CARD) // 2 < crash_right:
        bottom = canvas.height - _RESULT_ROWS
        canvas.result_row = bottom if camera.down(scene.box)[1] // 8 + 1 < bottom else 0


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


def _draw_box(canvas: Canvas, camera: Camera, scene: Scene) -> None:
    """Draw the yellow box, with its face."""
    columns, (top, bottom) = camera.columns(scene.box), camera.down(scene.box)
    paint_pillar(canvas, columns, top, bottom, Role.HERO)
    for x, y, cells in _face(_mood(scene), camera.box_rows, top, Role.HERO, canvas.look.ascii):
        canvas.put(columns.start + x, y, cells)


def _draw_two_boxes(canvas: Canvas, camera: Camera, duel: Round) -> None:
    """Draw two named boxes. Where they overlap each is on top for half, so neither is lost."""
    boxes = [flight.box_seen_from(duel.leader) for flight in duel.flights]
    first, second = map(camera.columns, boxes)
    layers = ((0, first), (1, second), (0, first[: camera.box_rows]))
    for player, columns in layers:
        paint_pillar(canvas, columns, *camera.down(boxes[player]), _PLAYER_ROLES[player])
    if canvas.look.colours:
        for flight, box, role in zip(duel.flights, boxes, _PLAYER_ROLES, strict=True):
            for x, y, cell in _face_cells(canvas, camera, flight, box, role):
                if _shows(canvas, x, y, role):  # not where the other box is on top
                    canvas.rows[y][x] = cell
    else:
        for player, columns in layers:
            _draw_patterned(canvas, camera, duel.flights[player], boxes[player], columns, player)
    for name, box, role in zip(duel.names, boxes, _PLAYER_ROLES, strict=True):
        paper = role if canvas.look.colours else Role.SKY
        _draw_name(canvas, camera, box, name, Style(Role.BLACK, paper), boxes)


def _draw_patterned(
    canvas: Canvas, camera: Camera, scene: Scene, box: Box, columns: range, player: int
) -> None:
    """Cover some columns of a box with its player's pattern, for want of a colour."""
    top, bottom = camera.down(box)
    rows = range((top + 4) // 8, (bottom + 4) // 8)
    pattern = (_PLAIN_PATTERNS if canvas.look.ascii else _PATTERNS)[player]
    canvas.fill(columns.start, rows.start, len(columns), len(rows), Style(), pattern)
    for x, y, cell in _face_cells(canvas, camera, scene, box, Role.SKY):
        if x in columns and cell[0] != " ":
            canvas.rows[y][x] = cell


def _face_cells(
    canvas: Canvas, camera: Camera, scene: Scene, box: Box, role: Role
) -> Iterator[tuple[int, int, Ink]]:
    left, top = camera.columns(box).start, camera.down(box)[0]
    for indent, y, cells in _face(_mood(scene), camera.box_rows, top, role, canvas.look.ascii):
        yield from ((x, y, cell) for x, cell in enumerate(cells, left + indent) if x >= 0)


def _mood(scene: Scene) -> str:
    return "crashed" if scene.hit else "diving" if scene.box.speed_y < _DIVE else "calm"


@lru_cache(maxsize=1024)
def _face(
    mood: str, box_rows: int, top: int, role: Role, plain: bool
) -> list[tuple[int, int, Sequence[Ink]]]:
    """Return the indent, row and cells of each line of a face, for a box with its top there."""
    small, large = _FACES[mood]
    lines, style = large if box_rows > 2 else small, Style(Role.BLACK, role, bold=True)
    first = (top + 4 * (box_rows - len(lines)) + 3) // 8
    return [
        (max(0, box_rows - 3), y, inked(line.translate(_PLAIN_FACE) if plain else line, style))
        for y, line in enumerate(lines, first)
    ]


def _shows(canvas: Canvas, x: int, y: int, *papers: Role) -> bool:
    glyph, style = canvas.rows[y][x]
    return glyph == " " and style.paper in papers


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


def _draw_sparks(canvas: Canvas, camera: Camera, box: Box, frame: int) -> None:
    """Draw sparks flying out from a box, in open sky only."""
    middle_x, middle_y = sum(camera.across(box)) // 16, sum(camera.down(box)) // 16
    reach = camera.box_rows * (CRASH_FRAMES + 3 * frame)
    glyph = _SPARK_GLYPHS[frame * len(_SPARK_GLYPHS) // CRASH_FRAMES]
    for across, down in _SPARK_PATHS:
        x = middle_x + round(across * reach / (4 * CRASH_FRAMES))
        y = middle_y + round(down * reach / (5 * CRASH_FRAMES))
        is_in_sight = 0 <= x < canvas.width and camera.ceiling <= y < camera.floor
        if is_in_sight and _shows(canvas, x, y, *_OPEN_SKY):
            canvas.text(x, y, glyph, Style(Role.BLACK, canvas.rows[y][x][1].paper, bold=True))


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
