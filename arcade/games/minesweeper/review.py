"""The review of a move by what could be known before it: was it a guess, and was one needed?"""

from collections.abc import Sequence
from typing import NamedTuple

from arcade import Remark, counted
from arcade.games.common import Point
from arcade.games.minesweeper.solver import Odds


def percent(chance: float) -> str:
    """Return a chance as a whole percentage. Only a certainty is 0% or 100%."""
    whole = round(100 * chance)
    return f"{whole if chance in (0, 1) else min(max(whole, 1), 99)}%"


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

    def on_the_loss(self) -> str:
        """Return one line for the result, on the move that lost."""
        if self.safe:
            return "No need to guess: the marked cell was known to be safe."
        if self.risk == 1:
            lowest = percent(self.lowest_risk)
            return f"That was a known mine. A guess was forced, at {lowest} risk at best."
        if self.exact and self._is_safest():
            return f"Bad luck: a forced guess, and at {percent(self.risk)} risk none was safer."
        return self._forced_guess()

    def on_a_move(self, *, is_fatal: bool) -> Remark:
        """Return what the viewer says when this move is next."""
        if self.risk == 1:
            text = "It opens a known mine."
        elif self.safe:
            text = f"A needless guess, at {percent(self.risk)} risk."
        else:
            text = self._forced_guess()
        if self.safe:
            text += f" {counted(len(self.safe), 'cell was', 'cells were')} known to be safe."
        if is_fatal:
            text = f"Fatal: {text[0].lower()}{text[1:]}"
        return Remark(text, self.is_mistake, is_fatal, "look {} {}".format(*self.point))

    def _is_safest(self) -> bool:
        return percent(self.risk) == percent(self.lowest_risk)

    def _forced_guess(self) -> str:
        taken, lowest = percent(self.risk), percent(self.lowest_risk)
        if not self.exact:
            return f"Probably a forced guess, at about {taken} risk: too big to count exactly."
        best = "none was safer" if self._is_safest() else f"the safest was {lowest}"
        return f"A forced guess, at {taken} risk; {best}."
