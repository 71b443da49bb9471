"""What a round of Minesweeper is dealt.

Once the mines are settled, the material has `layout`. A player's own board adds `file`, its name,
and `first`, where a recorded game began. A daily round or a race adds `start`, the opened cell.
"""

from arcade import BadOption, Json, Options, Rng, Seat
from arcade.games.common import file_name
from arcade.games.minesweeper.options import NOT_WITH_A_FILE, shape_of
from arcade.games.minesweeper.rules import laying
from arcade.games.minesweeper.rules.board import Board
from arcade.games.minesweeper.rules.shape import Shape, layout_of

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
    board = read_board(options["board"])
    material = {"layout": board.layout, "file": file_name(options["board"])}
    return material | ({"first": list(board.first)} if board.first else {})


def _opened(shape: Shape, seed: int) -> Json:
    """Return the material for a board that needs no guess and starts opened."""
    rng = Rng(seed)
    start = rng.between(1, shape.width - 2), rng.between(1, shape.height - 2)
    mines = laying.proved(Board(*shape), start, True, rng, lambda done: None)
    if not mines:
        raise BadOption(f"Found no {shape.name} board free of guesses. Choose fewer mines.")
    return {"layout": layout_of(shape.width, shape.height, mines), "start": list(start)}
