"""What a round of Minesweeper is dealt, and the check that a replay's copy of it can be played.

The material is empty until the mines are settled. Then it has `layout`, rows of `*` and `.`;
with `file`, the name of the player's file; and for a daily round `start`, the cell opened for them.
"""

from collections.abc import Iterable
from typing import Any

from arcade import BadOption, Json, Options, Rng
from arcade.games.common.grids import checked_rows
from arcade.games.common.labels import checksum, file_name
from arcade.games.minesweeper import laying
from arcade.games.minesweeper.board import Board
from arcade.games.minesweeper.cell import MINE, Place
from arcade.games.minesweeper.options import NOT_WITH_A_FILE, Shape

SAFE = "."


class Unlaid(dict[str, Any]):
    """The empty material of a live round. No replay can hold one, since JSON has no such type."""


def from_file(options: Options) -> Json:
    """Return the material for the player's own board."""
    from arcade.games.minesweeper.board_file import read_board

    for name in NOT_WITH_A_FILE:
        if options[name] is not None and options[name] is not False:
            raise BadOption(f"A board file is played as it is. Leave out either board or {name}.")
    width, height, mines = read_board(options["board"])
    return {"layout": layout_of(width, height, mines), "file": file_name(options["board"])}


def daily(shape: Shape, seed: int) -> Json:
    """Return the material for a board that needs no guess and starts opened."""
    rng = Rng(seed)
    start = rng.between(1, shape.width - 2), rng.between(1, shape.height - 2)
    mines = laying.proved(Board(*shape), start, True, rng, lambda done: None)
    if not mines:
        raise BadOption("Found no daily board free of guesses. Play an ordinary round instead.")
    return {"layout": layout_of(shape.width, shape.height, mines), "start": list(start)}


def layout_of(width: int, height: int, mines: Iterable[Place]) -> list[str]:
    """Return mines as rows of text."""
    rows = [[SAFE] * width for _ in range(height)]
    for x, y in mines:
        rows[y][x] = MINE
    return ["".join(row) for row in rows]


def mines_in(layout: list[str]) -> list[Place]:
    """Return the mines in rows of text."""
    return [(x, y) for y, row in enumerate(layout) for x, mark in enumerate(row) if mark == MINE]


def file_label(material: Json) -> str:
    """Return the mode of a board from a file."""
    return f"{file_name(material['file'])} {checksum(material['layout'])}"


def checked_shape(material: Json) -> Shape:
    """Return the shape of material that may be a stranger's, or raise `ValueError`."""
    layout = checked_rows(material.get("layout"), MINE + SAFE, "board")
    marks = "".join(layout)
    if SAFE not in marks:
        raise ValueError("the board must have a safe cell")
    if not isinstance(material.get("file", ""), str):
        raise ValueError("the board's name must be text")
    shape = Shape(len(layout[0]), len(layout), marks.count(MINE))
    if "start" in material and not _is_safe_place(material["start"], layout):
        raise ValueError("the board must start at one of its safe cells")
    return shape


def _is_safe_place(place: object, layout: list[str]) -> bool:
    match place:
        case [int(x), int(y)] if 0 <= x < len(layout[0]) and 0 <= y < len(layout):
            return layout[y][x] == SAFE
    return False
