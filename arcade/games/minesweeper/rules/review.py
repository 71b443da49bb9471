"""After a loss: was the fatal move a forced guess, or was a safe cell known?"""

from typing import NamedTuple

from arcade.games.common.grids import Point
from arcade.games.minesweeper.rules.board import Board
from arcade.games.minesweeper.rules.cell import percent
from arcade.games.minesweeper.solver import odds


class Review(NamedTuple):
    """One line on the fatal move, and the nearest cell that was known to be safe, if any was."""

    verdict: str
    safe_point: Point | None = None


def review_loss(board: Board) -> Review:
    """Judge the move that lost, from what the player saw before it."""
    chances, exact = odds(board.rows_before_move, board.mine_count)
    risks = {
        (x, y): chance
        for y, row in enumerate(chances)
        for x, chance in enumerate(row)
        if chance is not None
    }
    fatal_x, fatal_y = fatal = max(board.exploded, key=risks.__getitem__)
    if safe := [point for point, risk in risks.items() if risk == 0]:
        nearest = min(safe, key=lambda point: (point[0] - fatal_x) ** 2 + (point[1] - fatal_y) ** 2)
        return Review("No need to guess: the marked cell was known to be safe.", nearest)
    taken, lowest = percent(risks[fatal]), percent(min(risks.values()))
    if risks[fatal] == 1:
        return Review(f"That was a known mine. A guess was forced, at {lowest} risk at best.")
    if not exact:
        return Review(f"Probably a forced guess, at about {taken} risk: too big to count exactly.")
    if taken == lowest:
        return Review(f"Bad luck: a forced guess, and at {taken} risk none was safer.")
    return Review(f"A forced guess, at {taken} risk; the safest was {lowest}.")
