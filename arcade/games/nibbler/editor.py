"""The maze editor: its actions and keys, then its cursor and picture."""

import os
from collections.abc import Sequence
from functools import partial
from typing import Self

from arcade import (
    BadOption,
    Canvas,
    Deal,
    Game,
    Json,
    Key,
    Look,
    Options,
    Pointer,
    Refused,
    Role,
    Style,
    cell_in,
    inked,
    scrolled,
    unknown,
    wrapped,
)
from arcade.files import MAX_SIDE, read_bytes
from arcade.games.common import STEPS, Point
from arcade.games.nibbler import dealing
from arcade.games.nibbler.campaign import CAMPAIGN
from arcade.games.nibbler.draft import MIRRORS, Draft, LiveCheck, Rows
from arcade.games.nibbler.maze import DOT, FLOOR, MARK, START, VISIBLE_FLOOR, WALL, Maze, marked
from arcade.games.nibbler.maze_files import (
    MAX_BYTES,
    check_format,
    lost_by_saving,
    maze_in,
    write_maze,
)
from arcade.games.nibbler.random_maze import random_rows
from arcade.games.nibbler.rules import GROW_EVERY

SMALLEST_SIDE = 3
CHECK_RATE = 100
EMPTY_ROOM = marked([WALL * 29, *[WALL + DOT * 27 + WALL] * 13, WALL * 29], [(14, 13)], START)

_GROWTH = {"narrower": (-1, 0), "wider": (1, 0), "shorter": (0, -1), "taller": (0, 1)}
_FOOTER = ("paint", "undo", "mirror")

BRUSHES = {WALL: "wall", DOT: "dot", FLOOR: "floor", START: "start"}
FINDING_LINES = 2
_STYLES = {
    WALL: Style(Role.BLUE, Role.TILE),
    DOT: Style(Role.YELLOW, Role.PANEL),
    FLOOR: Style(Role.TEXT, Role.PANEL),
    START: Style(Role.GREEN, Role.PANEL, bold=True),
    MARK: Style(Role.PAPER, Role.BAD, bold=True),
}
_CHOSEN = Style(Role.PAPER, Role.ACCENT, bold=True)


def _in_action(symbol: str) -> str:
    """Return a symbol as an action spells it."""
    return symbol.replace(FLOOR, VISIBLE_FLOOR)


class MazeEditor(Game):
    """Edits a draft through text actions, and checks it on ticks. It is an `Editor` too."""

    name = "maze-editor"
    title = "Maze editor"
    how_to_play = (
        "Type # for a wall, . for a dot, Space for bare floor and @ for the start. Drag the mouse "
        "to paint more of the last of these, or with the right button for dots. An X marks each "
        "cell that stops the maze from being cleared."
    )
    actions = (
        "paint X Y #|.|_|@, drag X Y, resize W H, mirror off|across|both, reflect, undo, redo, "
        "level N, random"
    )
    keys = (
        *(Key(way, (way,), "move") for way in STEPS),
        *(Key(f"use {_in_action(s)}", (s.replace(FLOOR, "space"),), "paint") for s in BRUSHES),
        Key("pen", ("d",), "pen down, pen up"),
        Key("undo", ("u", "z", "<"), "undo"),
        Key("redo", (">",), "redo"),
        Key("next mirror", ("m",), "mirror"),
        Key("reflect", ("c",), "copy left to right"),
        Key("narrower", ("[",), "narrower, wider"),
        Key("wider", ("]",), "narrower, wider"),
        Key("shorter", ("-",), "shorter, taller"),
        Key("taller", ("+", "="), "shorter, taller"),
        Key("next level", ("l",), "take the next level's maze"),
        Key("random", ("*",), "take a new random maze"),
    )

    @classmethod
    def opened(cls, path: str, start: Options) -> Self:
        """Open a file, or an empty room for a new one. `start` may ask for another maze."""
        check_format(path)
        source = os.path.expanduser(path)
        has_content = os.path.exists(source) and (os.path.getsize(source) or os.path.isdir(source))
        data = read_bytes(path, MAX_BYTES, "maze") if has_content else b""
        maze = maze_in(data, path) if data else Maze(EMPTY_ROOM)
        editor = cls(Deal({}, start.get("seed", 0), {"rows": list(maze.rows)}))
        if data:
            editor.bytes_read, editor.loss = data, lost_by_saving(data, path, maze)
        if start.get("random"):
            editor.update("random")
        elif level := start.get("level"):
            if level > len(CAMPAIGN):
                problem = f"level must be from 1 to {len(CAMPAIGN)}, not {level}"
                raise BadOption(problem, about=["level"])
            editor.update(f"level {level}")
        return editor

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self.draft = Draft(deal.material["rows"])
        self.content_read, self.bytes_read, self.loss = self.draft.rows, b"", ""
        self.check = LiveCheck(self.draft.rows)
        self._level = 0
        self._view = EditorView()

    def update(self, action: str) -> None:
        draft = self.draft
        match action.split():
            case ["tick"]:
                self.check.advance()
            case ["paint", x, y, symbol] if symbol in (WALL, DOT, VISIBLE_FLOOR, START):
                cell = cell_in(f"paint {x} {y}", draft.width, draft.height)
                draft.paint(cell, symbol.replace(VISIBLE_FLOOR, FLOOR))
            case ["drag", *_]:
                draft.drag(cell_in(action, draft.width, draft.height))
            case ["mirror", mirror] if mirror in MIRRORS:
                draft.mirror = mirror
            case ["undo" | "redo"]:
                if not (draft.undo() if action == "undo" else draft.redo()):
                    raise Refused(f"There is nothing to {action}.")
            case _:
                self._change_whole_maze(action)
        if draft.rows != self.check.maze.rows:
            self.check = LiveCheck(draft.rows)

    def _change_whole_maze(self, action: str) -> None:
        match action.split():
            case ["resize", *sides] if len(sides) == 2:
                self.draft.resize(*(_number(n, SMALLEST_SIDE, MAX_SIDE, "A side") for n in sides))
            case ["reflect"]:
                self.draft.reflect()
            case ["level", number]:
                self._level = _number(number, 1, len(CAMPAIGN), "A level")
                self.draft.replace(dealing.shipped_rows(self._level))
            case ["random"]:
                self.draft.replace(random_rows(self.rng, GROW_EVERY))
            case _:
                raise unknown(action, self.actions)

    @property
    def tick_rate(self) -> int:
        return 0 if self.check.is_done else CHECK_RATE

    @property
    def content(self) -> Rows:
        """The maze as it stands."""
        return self.draft.rows

    def save(self, path: str) -> bytes:
        """Write the maze, and return the bytes written."""
        return write_maze(path, self.draft.rows)

    def as_material(self, path: str) -> Json:
        """Return the material of a round in this maze, or raise `Refused`."""
        maze = Maze(self.draft.rows, is_typed=True)
        if flaws := maze.flaws():
            raise Refused(f"It cannot be played yet: {flaws[0].message}")
        return dealing.own_maze(path, maze)

    # What the player sees

    def active_keys(self) -> Sequence[Key]:
        return [key if key.label in _FOOTER else key._replace(label="") for key in self.keys]

    def interpret(self, command: str) -> str | None:
        draft = self.draft
        if command in _GROWTH:
            across, down = _GROWTH[command]
            return f"resize {draft.width + across} {draft.height + down}"
        if command == "next mirror":
            return f"mirror {MIRRORS[(MIRRORS.index(draft.mirror) + 1) % len(MIRRORS)]}"
        if command == "next level":
            return f"level {self._level % len(CAMPAIGN) + 1}"
        return self._view.interpret(command, draft)

    def render(self, canvas: Canvas) -> None:
        self._view.render(canvas, self.draft, self.check)

    def observe(self) -> Json:
        return {"rows": list(self.draft.rows), "check": self.check.finding}

    def describe(self) -> str:
        faults = [cell for fault in self.check.faults for cell in fault.cells]
        return "\n".join([*marked(self.draft.rows, faults, MARK), self.check.finding])

    @property
    def headline(self) -> str:
        return f"{self.draft.width}x{self.draft.height}"


def _number(text: str, low: int, high: int, what: str) -> int:
    if not (text.isascii() and text.isdigit() and low <= int(text) <= high):
        raise Refused(f"{what} must be from {low} to {high}.")
    return int(text)


class EditorView:
    """The cursor, the brush that the mouse paints with, and the part of the maze in view."""

    def __init__(self) -> None:
        self.cursor: Point = (1, 1)
        self.brush = WALL
        self.is_pen_down = False
        """Whether the cursor paints as it moves."""
        self._is_dragging = False
        self._corners: dict[tuple[int, int], Point] = {}
        """How far a window of each size has scrolled, so that one never moves another."""

    def interpret(self, command: str, draft: Draft) -> str | None:
        """Follow a command with the cursor and the brush, and return any action that it means."""
        x, y = _within(draft, *self.cursor)
        match command.split():
            case [way] if way in STEPS:
                x, y = self.cursor = _within(draft, x + STEPS[way][0], y + STEPS[way][1])
                is_painting = self.is_pen_down
            case ["pen"]:
                is_painting = self.is_pen_down = not self.is_pen_down
            case ["use" | "choose" as verb, symbol]:
                self.brush, is_painting = symbol.replace(VISIBLE_FLOOR, FLOOR), verb == "use"
            case ["paint" | "drag" | "lift" as verb, column, row, *_]:
                self._is_dragging = verb == "paint" or (verb == "drag" and self._is_dragging)
                if not self._is_dragging:  # the press was on something else
                    return None
                self.cursor = int(column), int(row)
                return command
            case _:
                return command
        return f"paint {x} {y} {_in_action(self.brush)}" if is_painting else None

    def render(self, canvas: Canvas, draft: Draft, check: LiveCheck) -> None:
        """Draw the cells as large as the window allows, and scroll to the cursor."""
        cursor = _within(draft, *self.cursor)  # the maze may have shrunk from under it
        room = canvas.height - 1 - FINDING_LINES
        zoom = 2 if draft.width * 4 <= canvas.width and draft.height * 2 <= room else 1
        columns, rows = min(draft.width, canvas.width // 2), min(draft.height, room)
        first_x, first_y = self._corners.get((columns, rows), (0, 0))
        first_x = scrolled(first_x, cursor[0], columns, draft.width, 1)
        first_y = scrolled(first_y, cursor[1], rows, draft.height, 1)
        self._corners[columns, rows] = first_x, first_y
        left, top = (canvas.width - columns * 2 * zoom) // 2, 1 + (room - rows * zoom) // 2

        tiles = {
            symbol: [inked(part, _STYLES[symbol]) for part in _glyphs(symbol, canvas.look, zoom)]
            for symbol in BRUSHES
        }
        for line in range(rows * zoom):
            symbols = draft.rows[first_y + line // zoom][first_x : first_x + columns]
            inks = [ink for symbol in symbols for ink in tiles[symbol][line % zoom]]
            canvas.put(left, top + line, inks)

        def cover(cell: Point, symbol: str, style: Style) -> None:
            x, y = cell[0] - first_x, cell[1] - first_y
            if 0 <= x < columns and 0 <= y < rows:
                for line, glyphs in enumerate(
                    _glyphs(symbol, Look(canvas.look.ascii or symbol == WALL), zoom)
                ):
                    canvas.text(left + x * 2 * zoom, top + y * zoom + line, glyphs, style)

        for fault in check.faults if check.is_done else ():
            for cell in fault.cells:
                cover(cell, MARK, _STYLES[MARK])
        cover(cursor, draft.rows[cursor[1]][cursor[0]], _CHOSEN)
        stroke = partial(_stroke, self.brush, (first_x, first_y), zoom, draft)
        canvas.on_pointer(left, top, columns * 2 * zoom, rows * zoom, stroke)
        gap = int(top > 2)
        self._draw_brushes(canvas, top - 1 - gap, draft)
        _draw_finding(canvas, top + rows * zoom + gap, check)

    def _draw_brushes(self, canvas: Canvas, y: int, draft: Draft) -> None:
        labels = {symbol: f" {f'{symbol} {name}'.strip()} " for symbol, name in BRUSHES.items()}
        notes = "  at {}, {}".format(*_within(draft, *self.cursor)).ljust(13)
        notes += f"  mirror {draft.mirror:<6}  pen {'down' if self.is_pen_down else 'up  '}"
        x = (canvas.width - len("".join(labels.values()) + notes)) // 2
        for symbol, label in labels.items():
            canvas.on_click(x, y, len(label), 1, f"choose {_in_action(symbol)}")
            x = canvas.text(x, y, label, _CHOSEN if symbol == self.brush else Style())
        canvas.text(x, y, notes, Style(Role.MUTED))


def _within(draft: Draft, x: int, y: int) -> Point:
    return max(0, min(x, draft.width - 1)), max(0, min(y, draft.height - 1))


def _glyphs(symbol: str, look: Look, zoom: int) -> list[str]:
    """Return the lines of one cell. Without colour, a solid wall would look like the cursor."""
    if symbol == WALL:
        return [(WALL if look.ascii else "█" if look.colours else "▒") * 2 * zoom] * zoom
    if symbol == DOT and not look.ascii:
        return ["• "] if zoom == 1 else [" ▗▖ ", " ▝▘ "]
    return [f"{symbol} "] if zoom == 1 else [f" {symbol * 2} "] * 2


def _draw_finding(canvas: Canvas, top: int, check: LiveCheck) -> None:
    is_good = check.is_done and check.verdict.route
    role = Role.BAD if check.is_done and check.faults else Role.GOOD if is_good else Role.MUTED
    lines = wrapped(check.finding, min(canvas.width - 2, 100))
    for y, line in enumerate(lines, min(top, canvas.height - len(lines))):
        canvas.centre(y, line, Style(role))


def _stroke(brush: str, corner: Point, zoom: int, draft: Draft, pointer: Pointer) -> str | None:
    """Return the command for the mouse: the left button paints the brush, the right dots."""
    if pointer.kind != "release" and pointer.button not in ("left", "right"):
        return None
    x, y = _within(draft, corner[0] + pointer.x // (2 * zoom), corner[1] + pointer.y // zoom)
    if pointer.kind != "press":
        return f"{'drag' if pointer.kind == 'move' else 'lift'} {x} {y}"
    return f"paint {x} {y} {_in_action(brush if pointer.button == 'left' else DOT)}"
