"""The maze editor. It is a `Game`: text actions change a draft, and ticks run the check."""

import os
from collections.abc import Sequence
from typing import Self

from arcade import (
    BadOption,
    Canvas,
    Deal,
    Game,
    Json,
    Key,
    Options,
    Refused,
    cell_in,
    unknown,
)
from arcade.files import MAX_SIDE, read_bytes
from arcade.games.common import STEPS
from arcade.games.nibbler.files import dealing
from arcade.games.nibbler.files.random_maze import random_rows
from arcade.games.nibbler.files.reading import MAX_BYTES, maze_in
from arcade.games.nibbler.files.writing import check_format, lost_by_saving, write_maze
from arcade.games.nibbler.rules.campaign import CAMPAIGN, GROW_EVERY
from arcade.games.nibbler.rules.draft import MIRRORS, Draft, Rows
from arcade.games.nibbler.rules.maze import (
    DOT,
    FLOOR,
    MARK,
    START,
    VISIBLE_FLOOR,
    WALL,
    Maze,
    marked,
)
from arcade.games.nibbler.solver.live_check import LiveCheck
from arcade.games.nibbler.view.editor_view import BRUSHES, EditorView, finding, in_action

SMALLEST_SIDE = 3
CHECK_RATE = 100
EMPTY_ROOM = marked([WALL * 29, *[WALL + DOT * 27 + WALL] * 13, WALL * 29], [(14, 13)], START)

_GROWTH = {"narrower": (-1, 0), "wider": (1, 0), "shorter": (0, -1), "taller": (0, 1)}
_FOOTER = ("paint", "undo", "mirror")


class MazeEditor(Game):
    """An `Editor`, as `play/editing.py` describes one."""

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
        *(Key(f"use {in_action(s)}", (s.replace(FLOOR, "space"),), "paint") for s in BRUSHES),
        Key("pen", ("d",), "pen down, pen up"),
        Key("undo", ("u", "z"), "undo"),
        Key("redo", ("y",), "redo"),
        Key("next mirror", ("m",), "mirror"),
        Key("reflect", ("c",), "copy left to right"),
        Key("narrower", ("[",), "narrower, wider"),
        Key("wider", ("]",), "narrower, wider"),
        Key("shorter", ("-",), "shorter, taller"),
        Key("taller", ("+", "="), "shorter, taller"),
        Key("next level", ("l",), "take the next level's maze"),
        Key("random", ("n",), "take a new random maze"),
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
                raise BadOption(f"level must be from 1 to {len(CAMPAIGN)}, not {level}")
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
        return {"rows": list(self.draft.rows), "check": finding(self.check)}

    def describe(self) -> str:
        faults = [cell for fault in self.check.faults for cell in fault.cells]
        return "\n".join([*marked(self.draft.rows, faults, MARK), finding(self.check)])

    @property
    def headline(self) -> str:
        return f"{self.draft.width}x{self.draft.height}"


def _number(text: str, low: int, high: int, what: str) -> int:
    if not (text.isascii() and text.isdigit() and low <= int(text) <= high):
        raise Refused(f"{what} must be from {low} to {high}.")
    return int(text)
