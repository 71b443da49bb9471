"""Drawing the boxes: the players with their faces, the rivals, and the sparks of a crash."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from arcade import Canvas, Ink, Role, Style, inked, shortened, text_width
from arcade.games.flappy.rules.constants import CRASH_FRAMES, FLAP_SPEED
from arcade.games.flappy.rules.duel import Duel
from arcade.games.flappy.rules.scene import Scene
from arcade.games.flappy.rules.shapes import Box
from arcade.games.flappy.view.brush import paint_pillar
from arcade.games.flappy.view.camera import Camera

Named = tuple[str, Scene]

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


def draw_player(canvas: Canvas, camera: Camera, scene: Scene) -> None:
    """Draw the yellow box, with its face."""
    columns, (top, bottom) = camera.columns(scene.box), camera.down(scene.box)
    paint_pillar(canvas, columns, top, bottom, Role.HERO)
    for x, y, cells in _face(_mood(scene), camera.box_rows, top, Role.HERO, canvas.look.ascii):
        canvas.put(columns.start + x, y, cells)


def draw_duel(canvas: Canvas, camera: Camera, duel: Duel) -> None:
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


def draw_rivals(canvas: Canvas, camera: Camera, rivals: Sequence[Named], followed: Scene) -> None:
    """Draw a few rivals as shadows with names. More would be one blot, so they are initials."""
    placed = [(name, scene.box_seen_from(followed)) for name, scene in rivals]
    near = {
        number: (name, box)
        for number, (name, box) in enumerate(placed)
        if box.right > 0 and box.x < camera.reach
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


def draw_sparks(canvas: Canvas, camera: Camera, box: Box, frame: int) -> None:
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
