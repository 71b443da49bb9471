"""Where the mines go at the first click: at random, or proved to need no guess."""

from collections.abc import Callable

from arcade import Rng
from arcade.games.common import Point
from arcade.games.minesweeper.rules.board import Board


def at_random(board: Board, first: Point, opening: bool, rng: Rng) -> set[Point]:
    """Return mines that miss the first click, and its neighbours too if asked and there is room."""
    kept_clear = {first, *board.around(first)}
    if not opening or len(kept_clear) > board.safe_count:
        kept_clear = {first}
    allowed = [point for point in board.points() if point not in kept_clear]
    return set(rng.sample(allowed, board.mine_count))


def proved(
    board: Board, first: Point, opening: bool, rng: Rng, progress: Callable[[float], None]
) -> set[Point]:
    """Return mines that logic alone can find from the first click, or none if the search fails."""
    from arcade.games.minesweeper.rules.no_guess import lay_without_guessing

    spare = Rng(rng.state)  # a refused click must leave the round's own numbers alone
    size = board.width, board.height
    return lay_without_guessing(*size, board.mine_count, first, spare, opening, progress) or set()
