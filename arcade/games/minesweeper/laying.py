"""Where the mines go: at random, proved to need no guess, or as a file or a replay has them.

A deal's material is empty until the mines are settled. Then it has `layout`, rows of `*` and `.`;
with `file`, the name of the player's file; and for a daily round `start`, the cell opened for them.
"""

import os
from collections.abc import Callable, Iterable

from arcade import BadOption, Json, Options, Rng, printable, shortened
from arcade.files import MAX_SIDE
from arcade.games.minesweeper.board import Board
from arcade.games.minesweeper.cell import MINE, Place
from arcade.games.minesweeper.options import NOT_WITH_A_FILE, Shape

SAFE = "."
LONGEST_NAME = 20


def at_random(board: Board, first: Place, opening: bool, rng: Rng) -> set[Place]:
    """Return mines that miss the first click, and its neighbours too if asked and there is room."""
    kept_clear = {first, *board.around(first)}
    if not opening or len(kept_clear) > board.safe_count:
        kept_clear = {first}
    allowed = [place for place in board.places() if place not in kept_clear]
    return set(rng.sample(allowed, board.mine_count))


def proved(
    board: Board, first: Place, opening: bool, rng: Rng, progress: Callable[[float], None]
) -> set[Place]:
    """Return mines that logic alone can find from the first click, or none if the search fails."""
    from arcade.games.minesweeper.no_guess import lay_without_guessing

    spare = Rng(rng.state)  # a refused click must leave the round's own numbers alone
    size = board.width, board.height
    return lay_without_guessing(*size, board.mine_count, first, spare, opening, progress) or set()


def from_file(options: Options) -> Json:
    """Return the material for the player's own board."""
    from arcade.games.minesweeper.board_file import read_board

    for name in NOT_WITH_A_FILE:
        if options[name]:
            raise BadOption(f"A board file is played as it is. Leave out either board or {name}.")
    width, height, mines = read_board(options["board"])
    return {"layout": layout_of(width, height, mines), "file": os.path.basename(options["board"])}


def daily(shape: Shape, seed: int) -> Json:
    """Return the material for a board that needs no guess and starts opened."""
    rng = Rng(seed)
    start = rng.between(1, shape.width - 2), rng.between(1, shape.height - 2)
    mines = proved(Board(*shape), start, True, rng, lambda done: None)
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
    """Return a file's name and a checksum, so that an edited board starts new records."""
    from zlib import crc32

    checksum = crc32("\n".join(material["layout"]).encode())
    return f"{shortened(printable(material['file']), LONGEST_NAME)} {checksum:08x}"


def checked_shape(material: Json) -> Shape:
    """Return the shape of material that may be a stranger's, or raise `ValueError`."""
    layout = material.get("layout")
    if not (
        isinstance(layout, list)
        and 1 <= len(layout) <= MAX_SIDE
        and all(isinstance(row, str) and len(row) == len(layout[0]) for row in layout)
        and 1 <= len(layout[0]) <= MAX_SIDE
    ):
        raise ValueError(f"the board must be a rectangle of at most {MAX_SIDE} cells a side")
    marks = "".join(layout)
    if set(marks) - {MINE} != {SAFE}:
        raise ValueError("the board must hold only mines and at least one safe cell")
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
