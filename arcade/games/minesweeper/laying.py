"""Where the mines go at the first click: at random, or proved to need no guess."""

from collections.abc import Callable

from arcade import Rng
from arcade.games.minesweeper.board import Board
from arcade.games.minesweeper.cell import Place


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
