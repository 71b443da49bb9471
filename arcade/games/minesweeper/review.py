"""After a loss: was the fatal move a forced guess, or was a safe cell known?"""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.games.minesweeper.cell import Place
from arcade.games.minesweeper.solver import odds
from arcade.games.minesweeper.wording import percent


class Review(NamedTuple):
    """One line on the fatal move, and the nearest cell that was known to be safe, if any was."""

    verdict: str
    safe_place: Place | None = None


def review_loss(rows: Sequence[str], mines: int, exploded: Sequence[Place]) -> Review:
    """Judge the move that set off `exploded`, from the `rows` that the player saw before it."""
    chances, exact = odds(rows, mines)
    risks = {
        (x, y): chance
        for y, row in enumerate(chances)
        for x, chance in enumerate(row)
        if chance is not None
    }
    fatal_x, fatal_y = fatal = max(exploded, key=risks.__getitem__)
    if safe := [place for place, risk in risks.items() if risk == 0]:
        nearest = min(safe, key=lambda place: (place[0] - fatal_x) ** 2 + (place[1] - fatal_y) ** 2)
        return Review("No need to guess: the marked cell was known to be safe.", nearest)
    taken, lowest = percent(risks[fatal]), percent(min(risks.values()))
    if risks[fatal] == 1:
        return Review(f"That was a known mine. A guess was forced, at {lowest} risk at best.")
    if not exact:
        return Review(f"Probably a forced guess, at about {taken} risk: too big to count exactly.")
    if taken == lowest:
        return Review(f"Bad luck: a forced guess, and at {taken} risk none was safer.")
    return Review(f"A forced guess, at {taken} risk; the safest was {lowest}.")
