"""What a round of Minesweeper is dealt, and the check that a replay's copy of it can be played.

Once the mines are settled, the material has `layout`, rows of `*` and `.`;
with `file`, the name of the player's file; and for a daily round `start`, the cell opened for them.
"""

from arcade import BadOption, Json, Options, Rng, Seat
from arcade.games.common.grids import checked_rows
from arcade.games.common.labels import file_name
from arcade.games.minesweeper.options import NOT_WITH_A_FILE, Shape, shape_of
from arcade.games.minesweeper.rules import laying
from arcade.games.minesweeper.rules.board import Board
from arcade.games.minesweeper.rules.cell import MINE, SAFE

UNSETTLED = "unsettled"
"""Lets a no-guess round search for its board. Replays drop it, since a forged one could hang."""


def dealt(seat: Seat) -> Json:
    """Return the material of a new round."""
    if seat.options["board"]:
        return _from_file(seat.options)
    shape = shape_of(seat.options)
    if seat.daily:
        return _opened(shape, seat.seed)
    return {UNSETTLED: True} if seat.options["no-guess"] else {}


def _from_file(options: Options) -> Json:
    """Return the material for the player's own board."""
    from arcade.games.minesweeper.files.board_file import read_board

    for name in NOT_WITH_A_FILE:
        if options[name] is not None and options[name] is not False:
            raise BadOption(f"A board file is played as it is. Leave out either board or {name}.")
    return {"layout": read_board(options["board"]), "file": file_name(options["board"])}


def _opened(shape: Shape, seed: int) -> Json:
    """Return the material for a board that needs no guess and starts opened."""
    rng = Rng(seed)
    start = rng.between(1, shape.width - 2), rng.between(1, shape.height - 2)
    mines = laying.proved(Board(*shape), start, True, rng, lambda done: None)
    if not mines:
        raise BadOption("Found no daily board free of guesses. Play an ordinary round instead.")
    return {"layout": laying.layout_of(shape.width, shape.height, mines), "start": list(start)}


def checked_shape(material: Json) -> Shape:
    """Return the shape of material that may be a stranger's, or raise `ValueError`."""
    layout = checked_rows(material.get("layout"), MINE + SAFE, "board")
    marks = "".join(layout)
    if SAFE not in marks:
        raise ValueError("the board must have a safe cell")
    if not isinstance(material.get("file", ""), str):
        raise ValueError("the board's name must be text")
    shape = Shape(len(layout[0]), len(layout), marks.count(MINE))
    if "start" in material and not _is_safe_point(material["start"], layout):
        raise ValueError("the board must start at one of its safe cells")
    return shape


def _is_safe_point(point: object, layout: list[str]) -> bool:
    match point:
        case [int(x), int(y)] if 0 <= x < len(layout[0]) and 0 <= y < len(layout):
            return layout[y][x] == SAFE
    return False
