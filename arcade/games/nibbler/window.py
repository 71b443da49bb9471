"""The part of a scene that is in view, and the heads and tails that glide over it."""

from collections.abc import Iterable
from itertools import islice

from arcade import Button, Canvas, Look, Role, Style, scrolled, text_width
from arcade.games.common import STEPS, Point
from arcade.games.nibbler.maze import MARK, OPPOSITE, Direction
from arcade.games.nibbler.rules import Life
from arcade.games.nibbler.scene import Corners, Scene
from arcade.games.nibbler.tiles import ARMS, HEAVY_LINES, tiles_in

_FACES = {
    "up": ("•'•", "•v•"),
    "down": ("•.•", "•^•"),
    "left": ("-• ", ">• "),
    "right": (" •-", " •<"),
    None: ("•‿•", "•‿•"),
}
"""For each heading: with the mouth shut, and open to eat."""
_DAZED = "×_×"
_GROUND = (Role.PAPER, Role.TILE_SHADE)


class Window:
    """Draws the cells around a focus on a canvas of its own, to be pasted at `x` and `y`.

    It is centred in a room of so many columns and rows, at twice the size if all then fits.
    """

    def __init__(
        self,
        scene: Scene,
        colours: tuple[Role, Role, Look],
        room: tuple[int, int],
        focus: Point,
        corners: Corners,
        margin: float = 1 / 3,
    ) -> None:
        """Scroll, if need be, to keep `focus` a `margin` of the window away from its edges."""
        width, height = room
        self.zoom = zoom = 2 if scene.width * 4 < width and scene.height * 2 <= height else 1
        self._tiles = tiles = tiles_in(*colours, zoom > 1)
        columns, rows = min(scene.width, width // 2), min(scene.height, height)
        left, top = corners.get(room, (0, 0))
        left = scrolled(left, focus[0] + scene.left, columns, scene.width, int(columns * margin))
        top = scrolled(top, focus[1] + scene.top, rows, scene.height, int(rows * margin))
        corners[room] = left, top
        self._columns = range(left - scene.left, left - scene.left + columns)
        self._rows = range(top - scene.top, top - scene.top + rows)
        self.canvas = Canvas(columns * 2 * zoom + 1, (rows - 1) * zoom + 1, tiles.look)
        self.x, self.y = (width - self.canvas.width) // 2, (height - self.canvas.height + 1) // 2
        lines = [*map(scene.row, self._rows)]  # whole, so that every viewer finds them in the cache
        for y, symbols in enumerate(lines):
            self.canvas.put(-2 * left, y * zoom, tiles.line(symbols))
            if y and tiles.is_large:
                self.canvas.put(0, y * zoom - 1, tiles.seam(lines[y - 1], symbols))

    def at(self, cell: Point) -> Point:
        """Return where the middle of a cell is on the window's canvas."""
        x, y = cell[0] - self._columns.start, cell[1] - self._rows.start
        return (x * 2 + 1) * self.zoom, y * self.zoom

    def cell_at(self, x: int, y: int) -> Point:
        """Return the cell at a place on the window's canvas. It may be outside the maze."""
        return self._columns.start + x // (2 * self.zoom), self._rows.start + y // self.zoom

    def cover(self, cells: Iterable[Point], symbol: str = MARK, colour: Role = Role.BAD) -> None:
        """Draw a symbol on a colour in each of some cells."""
        ink = self._tiles.ink(f" {symbol} ", Style(Role.PAPER, colour, bold=True))
        for x, y in map(self.at, filter(self.shows, cells)):
            self.canvas.put(x - 1, y, ink)

    def shows(self, cell: Point) -> bool:
        """Whether a cell is in view."""
        return cell[0] in self._columns and cell[1] in self._rows

    def write(self, x: int, y: int, text: str, ink: Role) -> None:
        """Write something, if it is wholly in view and would hide no snake."""
        cells = self._tiles.ink(text, Style(ink))
        if not (0 <= y < self.canvas.height and 0 <= x <= self.canvas.width - len(cells)):
            return
        under = self.canvas.rows[y][x : x + len(cells)]
        if all(style.paper in _GROUND and glyph not in ("○", "O") for glyph, style in under):
            self.canvas.put(x, y, cells)

    def tag(self, life: Life, words: str, ink: Role) -> None:
        """Write something beside a head that is in view, clear of its path and of other words."""
        if not self.shows(life.snake.head):
            return
        (x, y), width = self.at(life.snake.head), text_width(words)
        if life.steering.heading not in ("up", "down"):
            x, y = x - width // 2, y - self.zoom
        else:
            x += 3 if x + 3 + width <= self.canvas.width else -2 - width
        near = self.canvas.rows[y][max(0, x - 1) : x + width + 1] if y >= 0 else []
        if not any(glyph.isalnum() for glyph, _ in near):
            self.write(x, y, words, ink)

    def label(self, cell: Point, name: str, colour: Role, *, is_below: bool = False) -> None:
        """Point at a cell with a name: from above, unless told otherwise or there is no room."""
        x, y = self.at(cell)
        arrow, y = ("▲", y + self.zoom) if is_below or y < self.zoom else ("▼", y - self.zoom)
        words = f" {arrow} {name} "
        if x - 1 + text_width(words) > self.canvas.width:
            words, x = f" {name} {arrow} ", x - text_width(name) - 1
        self.canvas.put(x - 1, y, self._tiles.ink(words, Style(colour, Role.PANEL, bold=True)))

    def draw_ends(self, life: Life, colour: Role, progress: float) -> None:
        """Draw a snake's tail and head, which have come so far, from 0 to 1, through a step."""
        progress = progress if life.is_moving and not life.crash else 1
        if self.shows(life.snake.tail):
            self._draw_tail(life, colour, progress)
        if self.shows(life.snake.head):
            self._draw_head(life, colour, progress)

    def _steps_short(self, way: Direction, progress: float) -> int:
        """Return by how many steps an end falls short of its cell. It has always made one."""
        steps = 2 * self.zoom if STEPS[way][0] else 2
        return max(0, steps - 1 - int(progress * steps))

    def _draw_head(self, life: Life, colour: Role, progress: float) -> None:
        tiles, heading, (x, y) = self._tiles, life.steering.heading, self.at(life.snake.head)
        colour = Role.BAD if life.crash else colour
        has_edges = tiles.is_solid(colour) and not tiles.look.ascii
        if heading and (short := self._steps_short(heading, progress)):
            across, down = STEPS[heading]
            if down and has_edges and not tiles.is_large:  # half a row is half a character
                self.write(x - 1, y, "▗▄▖" if down < 0 else "▝▀▘", colour)
            x, y = x - across * short, y - down * short
        face = _DAZED if life.crash else _FACES[heading][life.is_moving and life.dots_in_a_row > 0]
        if not tiles.is_solid(colour):
            face = face.replace("•", "O")  # or its eyes would pass for dots
        if tiles.is_large:
            face = f" {face} "
            for row, edge in ((y - 1, "▗▄▄▄▖"), (y + 1, "▝▀▀▀▘")) if has_edges else ():
                self.write(x - 2, row, edge, colour)
        self.canvas.put(x - len(face) // 2, y, tiles.ink(face, tiles.skin(colour, bold=True)))

    def _draw_tail(self, life: Life, colour: Role, progress: float) -> None:
        """Draw the last cell thin. A snake of one cell trails its tail in the cell beside it."""
        tail, *rest = islice(reversed(life.snake), 2)
        if not rest:
            exits = life.maze.exits(tail)
            tail, rest = life.vacated or exits.get("left") or [tail, *exits.values()][-1], [tail]
        ways = {cell: way for way, cell in life.maze.exits(tail).items()}
        if rest[0] not in ways:  # a start with walls all round
            return
        forwards = ways[rest[0]]
        backwards = ways.get(life.vacated or tail, OPPOSITE[forwards])
        has_stayed = life.grows_in == life.grow_every or len(life.snake) == 1
        lag = 0 if has_stayed else self._steps_short(backwards, progress)
        trail = 1 + lag if STEPS[backwards][0] else (self.zoom - 1) * lag
        x, y = self.at(tail)
        self.write(x, y, HEAVY_LINES[ARMS[forwards] | ARMS[backwards]], colour)
        for way, length in ((forwards, self.zoom), (backwards, trail)):
            (across, down), line = STEPS[way], HEAVY_LINES[ARMS[way] | ARMS[OPPOSITE[way]]]
            for step in range(1, length + 1):
                self.write(x + across * step, y + down * step, line, colour)

    def steer_by_clicks(self, canvas: Canvas, life: Life) -> None:
        """Make a click anywhere turn towards it: the only way of use, or along the longer side."""
        head_x, head_y = self.at(life.snake.head)

        def turn_for(x: int, y: int, button: Button) -> str | None:
            across, down = x - self.x - head_x, (y - self.y - head_y) * 2
            towards = [
                (abs(across), "right" if across > 0 else "left"),
                (abs(down), "down" if down > 0 else "up"),
            ]
            turns = [turn for distance, turn in sorted(towards, reverse=True) if distance > 1]
            useful = [turn for turn in turns if life.steering.accepts(turn, life.open_ways())]
            return useful[0] if useful and button == "left" else None

        canvas.on_click(0, 0, canvas.width, canvas.height, turn_for)
