"""The maze editor: a draft that can be painted, and the game that shows and checks it."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from arcade import (
    Canvas,
    Deal,
    Game,
    Json,
    Key,
    Pointer,
    Refused,
    Role,
    Style,
    cell_in,
    unknown,
    wrapped,
)
from arcade.files import MAX_SIDE
from arcade.games.common import STEPS, Point
from arcade.games.nibbler import dealing
from arcade.games.nibbler.campaign import CAMPAIGN
from arcade.games.nibbler.maze import DOT, FLOOR, MARK, START, WALL, Maze, marked
from arcade.games.nibbler.maze_files import VISIBLE_FLOOR
from arcade.games.nibbler.random_maze import random_rows
from arcade.games.nibbler.rules import GROW_EVERY
from arcade.games.nibbler.scene import Corners, Scene
from arcade.games.nibbler.solver import Verdict, judge
from arcade.games.nibbler.window import Window

SMALLEST_SIDE = 3
MOST_UNDOS = 500
CHECK_RATE, SLICE = 100, 1500
"""So many times a second the check looks at so many cells: a few milliseconds' worth."""
EMPTY_ROOM = marked([WALL * 29, *[WALL + DOT * 27 + WALL] * 13, WALL * 29], [(14, 13)], START)
MIRRORS = ("off", "across", "both")
BRUSHES = {WALL: "wall", DOT: "dot", VISIBLE_FLOOR: "floor", START: "start"}
_PALETTE_WIDTH = 37
_KEY, _CHOSEN = Style(Role.ACCENT, bold=True), Style(Role.PAPER, Role.ACCENT, bold=True)
_FOOTER = ("wall", "dot", "undo", "mirror")


class Draft:
    """Rows that can be painted and resized, with undo. `mirror` paints reflections too."""

    def __init__(self, rows: Sequence[str]) -> None:
        self._take(rows)
        self.mirror = "off"
        self._steps = {way: deque[Sequence[str]](maxlen=MOST_UNDOS) for way in ("undo", "redo")}
        self._stroke: tuple[Point, str] | None = None
        """Where the last stroke has got to, and what it paints."""
        self._is_step_open = False

    def _take(self, rows: Sequence[str]) -> None:
        self.rows, self.width, self.height = tuple(rows), len(rows[0]), len(rows)

    def nearest(self, x: int, y: int) -> Point:
        """Return the cell that is nearest to a place, which may be outside."""
        return max(0, min(x, self.width - 1)), max(0, min(y, self.height - 1))

    def replace(self, rows: Sequence[str]) -> None:
        """Change the whole maze, as one step to undo."""
        self._stroke, self._is_step_open = None, False
        self._change(rows)

    def _change(self, rows: Sequence[str]) -> None:
        if tuple(rows) != self.rows:
            if not self._is_step_open:
                self._steps["undo"].append(self.rows)
            self._steps["redo"].clear()
            self._take(rows)
            self._is_step_open = True

    def paint(self, cell: Point, symbol: str) -> None:
        """Begin a stroke. However far it is dragged, it is one step to undo."""
        self._stroke, self._is_step_open = (cell, symbol), False
        self.drag(cell)

    def drag(self, cell: Point) -> None:
        """Carry the last stroke on to `cell`, with no gap even if the pointer skipped some."""
        if not self._stroke:
            return
        last, symbol = self._stroke
        self._stroke = cell, symbol
        if symbol == START:  # there is only one, so it moves
            self._change(marked([row.replace(START, DOT) for row in self.rows], [cell], START))
        else:
            cells = [image for each in _line(last, cell) for image in self._images(each)]
            self._change(marked(self.rows, cells, symbol))

    def _images(self, cell: Point) -> list[Point]:
        """Return a cell and its reflections. A reflection never paints over the start."""
        x, y = cell
        xs = (x,) if self.mirror == "off" else (x, self.width - 1 - x)
        ys = (y, self.height - 1 - y) if self.mirror == "both" else (y,)
        return [cell, *((x, y) for x in xs for y in ys if self.rows[y][x] != START)]

    def reflect(self) -> None:
        """Make the right half a reflection of the left."""
        half = self.width // 2
        lefts = [row[: self.width - half] for row in self.rows]
        self.replace([left + left[:half][::-1].replace(START, DOT) for left in lefts])

    def resize(self, width: int, height: int) -> None:
        """Add or cut cells just inside the right and bottom edges, so an outer wall stays whole."""
        fillers = [WALL if y in (0, self.height - 1) else DOT for y in range(self.height)]
        rows = [
            row[:-1][: width - 1].ljust(width - 1, filler) + row[-1]
            for row, filler in zip(self.rows, fillers, strict=True)
        ]
        new_row = WALL + DOT * (width - 2) + WALL
        self.replace([*rows[:-1][: height - 1], *[new_row] * (height - len(rows)), rows[-1]])

    def step(self, way: str) -> None:
        """Take one step of `undo` or `redo`, or raise `Refused` if there is none."""
        if not self._steps[way]:
            raise Refused(f"There is nothing to {way}.")
        self._steps["redo" if way == "undo" else "undo"].append(self.rows)
        self._take(self._steps[way].pop())
        self._stroke = None


def _line(start: Point, end: Point) -> list[Point]:
    """Return a nearly straight path with no diagonal step, since a snake can take none."""
    (x, y), (across, down) = start, (end[0] - start[0], end[1] - start[1])
    cells = [start]
    while (x, y) != end:
        if (2 * abs(x - start[0]) + 1) * abs(down) < (2 * abs(y - start[1]) + 1) * abs(across):
            x += 1 if across > 0 else -1
        else:
            y += 1 if down > 0 else -1
        cells.append((x, y))
    return cells


class MazeEditor(Game):
    """Edits a draft through text actions, and checks it on ticks."""

    name = "maze-editor"
    title = "Maze editor"
    how_to_play = (
        "Paint a wall, a dot, bare floor or the start with its key. Drag the mouse for more of the "
        "same, or with the right button for dots. An X marks what stops the maze being cleared."
    )
    actions = (
        "paint X Y #|.|_|@, drag X Y, resize W H, mirror off|across|both, reflect, undo, redo, "
        "level N, random"
    )
    keys = (
        *(Key(way, (way,), "move") for way in STEPS),
        *(Key(f"use {s}", (s.replace(VISIBLE_FLOOR, "space"),), BRUSHES[s]) for s in BRUSHES),
        Key("pen", ("d",), "pen down, pen up"),
        Key("undo", ("u", "z", "<"), "undo"),
        Key("redo", (">",), "redo"),
        Key("next mirror", ("m",), "mirror"),
        Key("reflect", ("c",), "copy left to right"),
        Key("grow -1 0", ("[",), "narrower, wider"),
        Key("grow 1 0", ("]",), "narrower, wider"),
        Key("grow 0 -1", ("-",), "shorter, taller"),
        Key("grow 0 1", ("+", "="), "shorter, taller"),
        Key("next level", ("l",), "take the next level's maze"),
        Key("random", ("*",), "take a new random maze"),
    )

    def __init__(self, rows: Sequence[str], seed: int) -> None:
        super().__init__(Deal({}, seed, {}))
        self.draft = Draft(rows)
        self._cursor = self.draft.nearest(1, 1)
        self._brush, self._level = WALL, 0
        self._is_pen_down = self._is_dragging = False
        self._corners: Corners = {}
        self._start_check()

    def _start_check(self) -> None:
        self.maze = Maze(self.draft.rows, is_typed=True)
        self._check, self._verdict = judge(self.maze, GROW_EVERY), Verdict()
        self._is_checked = False
        self._scene = Scene([row.replace(START, FLOOR) for row in self.draft.rows])

    def _check_a_slice(self) -> None:
        done = 0
        try:
            while done < SLICE and not self._is_checked:
                done += next(self._check)
        except StopIteration as end:
            self._verdict, self._is_checked = end.value, True

    def update(self, action: str) -> None:
        self._carry_out(action)
        if self.draft.rows != self.maze.rows:
            self._cursor = self.draft.nearest(*self._cursor)
            self._start_check()

    def _carry_out(self, action: str) -> None:
        draft = self.draft
        match action.split():
            case ["tick"]:
                self._check_a_slice()
            case ["paint", x, y, symbol] if symbol in BRUSHES:
                cell = cell_in(f"paint {x} {y}", draft.width, draft.height)
                draft.paint(cell, symbol.replace(VISIBLE_FLOOR, FLOOR))
            case ["drag", *_]:
                draft.drag(cell_in(action, draft.width, draft.height))
            case ["mirror", mirror] if mirror in MIRRORS:
                draft.mirror = mirror
            case ["undo" | "redo" as way]:
                draft.step(way)
            case ["resize", *sides] if len(sides) == 2:
                draft.resize(*(_number(side, SMALLEST_SIDE, MAX_SIDE, "A side") for side in sides))
            case ["reflect"]:
                draft.reflect()
            case ["level", number]:
                self._level = _number(number, 1, len(CAMPAIGN), "A level")
                draft.replace(dealing.shipped_level(CAMPAIGN[self._level - 1])["rows"])
            case ["random"]:
                draft.replace(random_rows(self.rng, GROW_EVERY))
            case _:
                raise unknown(action, self.actions)

    @property
    def tick_rate(self) -> int:
        return 0 if self._is_checked else CHECK_RATE

    def active_keys(self) -> Sequence[Key]:
        return [key if key.label in _FOOTER else key._replace(label="") for key in self.keys]

    def interpret(self, command: str) -> str | None:
        draft, (x, y) = self.draft, self._cursor
        match command.split():
            case [way] if way in STEPS:
                x, y = self._cursor = draft.nearest(x + STEPS[way][0], y + STEPS[way][1])
                is_painting = self._is_pen_down
            case ["pen"]:
                is_painting = self._is_pen_down = not self._is_pen_down
            case ["use" | "choose" as verb, brush]:
                self._brush, is_painting = brush, verb == "use"
            case ["paint" | "drag" | "lift" as verb, column, row, *_]:
                # A drag counts only if its press was on the maze.
                self._is_dragging = verb == "paint" or (verb == "drag" and self._is_dragging)
                self._cursor = (int(column), int(row)) if self._is_dragging else self._cursor
                return command if self._is_dragging else None
            case ["grow", across, down]:
                return f"resize {draft.width + int(across)} {draft.height + int(down)}"
            case ["next", "mirror"]:
                return f"mirror {MIRRORS[(MIRRORS.index(draft.mirror) + 1) % len(MIRRORS)]}"
            case ["next", "level"]:
                return f"level {self._level % len(CAMPAIGN) + 1}"
            case _:
                return command
        return f"paint {x} {y} {self._brush}" if is_painting else None

    def _command_for(self, window: Window, pointer: Pointer) -> str | None:
        """Return what the mouse means: the left button paints the brush, the right dots."""
        x, y = self.draft.nearest(*window.cell_at(pointer.x, pointer.y))
        if pointer.kind == "release":
            return f"lift {x} {y}"
        brush = {"left": self._brush, "right": DOT}.get(pointer.button or "")
        return brush and (f"drag {x} {y}" if pointer.kind == "move" else f"paint {x} {y} {brush}")

    def render(self, canvas: Canvas) -> None:
        (x, y), verdict = self._cursor, self._verdict
        colours, room = (Role.BLUE, Role.YELLOW, canvas.look), (canvas.width, canvas.height - 3)
        window = Window(self._scene, colours, room, self._cursor, self._corners, margin=0.06)
        starts = [(row.index(START), n) for n, row in enumerate(self.draft.rows) if START in row]
        window.cover(starts, START, Role.GREEN)
        window.cover(verdict.marks)
        window.cover([self._cursor], self.draft.rows[y][x], Role.ACCENT)
        left, top, maze = window.x, window.y + 1, window.canvas
        canvas.paste(left, top, maze)
        canvas.on_pointer(left, top, maze.width, maze.height, partial(self._command_for, window))
        gap = int(top > 2)
        self._draw_brushes(canvas, top - 1 - gap)
        ink = Role.GOOD if verdict.route else Role.BAD if verdict.marks else Role.MUTED
        lines = wrapped(self._finding, min(canvas.width - 2, 100))
        for y, line in enumerate(lines, min(top + maze.height + gap, canvas.height - len(lines))):
            canvas.centre(y, line, Style(ink))

    def _draw_brushes(self, canvas: Canvas, y: int) -> None:
        notes = "  at {}, {}".format(*self._cursor).ljust(13)
        notes += f"  mirror {self.draft.mirror:<6}  pen {'down' if self._is_pen_down else 'up  '}"
        x = (canvas.width - _PALETTE_WIDTH - len(notes)) // 2
        for brush, name in BRUSHES.items():
            key = brush.replace(VISIBLE_FLOOR, "Space")
            key_style, style = (_CHOSEN, _CHOSEN) if brush == self._brush else (_KEY, Style())
            canvas.on_click(x, y, len(f" {key} {name} "), 1, f"choose {brush}")
            x = canvas.text(x, y, f" {key}", key_style)
            x = canvas.text(x, y, f" {name} ", style)
        canvas.text(x, y, notes, Style(Role.MUTED))

    @property
    def _finding(self) -> str:
        return self._verdict.in_words if self._is_checked else "Checking…"

    def observe(self) -> Json:
        return {"rows": list(self.draft.rows), "check": self._finding}

    def describe(self) -> str:
        return "\n".join([*marked(self.draft.rows, self._verdict.marks, MARK), self._finding])

    @property
    def headline(self) -> str:
        return f"{self.draft.width}x{self.draft.height}"


def _number(text: str, low: int, high: int, what: str) -> int:
    if not (text.isascii() and text.isdigit() and low <= int(text) <= high):
        raise Refused(f"{what} must be from {low} to {high}.")
    return int(text)
