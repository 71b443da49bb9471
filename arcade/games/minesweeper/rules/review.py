"""Judging a move by what could be known before it: was it a guess, and was one needed?"""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.games.common import Point
from arcade.games.minesweeper.solver import Odds


class Review(NamedTuple):
    """The riskiest cell that a move opens, and what else there was to choose."""

    point: Point
    risk: float
    lowest_risk: float
    exact: bool
    safe: frozenset[Point]
    """The cells that were known to be safe."""
    nearest_safe: Point | None

    @classmethod
    def of(cls, opened: Sequence[Point], odds: Odds) -> "Review":
        """Judge opening some cells, from the odds before it."""
        risks = {
            (x, y): chance
            for y, row in enumerate(odds.chances)
            for x, chance in enumerate(row)
            if chance is not None
        }
        x, y = point = max(opened, key=risks.__getitem__)
        safe = [other for other, risk in risks.items() if risk == 0]
        nearest = min(safe, key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2, default=None)
        return cls(point, risks[point], min(risks.values()), odds.exact, frozenset(safe), nearest)

    @property
    def is_mistake(self) -> bool:
        """Whether it opens a known mine, or guesses while some cell is known to be safe."""
        return bool(self.safe) or self.risk == 1
