"""Exact odds: join the parts of the frontier with the total mine count, or else estimate."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import comb, fsum, perm
from typing import NamedTuple

from arcade.games.minesweeper.solver.parts import Budget, Group, OutOfSteps, Part, Ways, split
from arcade.games.minesweeper.solver.patterns import apply, one_number, overlap
from arcade.games.minesweeper.solver.position import Clue, Index, Position

STEPS = 400_000  # a tenth of a second or so
SWEEPS = 12  # of the patterns before counting, which finds whatever they leave


class Odds(NamedTuple):
    """The chance of a mine in each cell, row by row; None for an open cell."""

    chances: list[list[float | None]]
    exact: bool
    inland: float | None = None
    """The chance in each cell that touches no number, if there are any."""


class NoLayout(ValueError):
    """The numbers and the mine count contradict each other."""


def odds(rows: Sequence[str], mines: int) -> Odds:
    """Work out the chance of a mine under every covered cell."""
    position = Position.from_rows(rows, mines)
    tally = weigh(position)
    flat: list[float | None] = [None] * (position.width * position.height)
    groups: list[tuple[Iterable[Index], float]] = [(position.safe, 0.0), (position.mines, 1.0)]
    for cells, chance in groups + list(tally.chances):
        for cell in cells:
            flat[cell] = chance
    starts = range(0, len(flat), position.width)
    inland = flat[tally.inland[0]] if tally.inland else None
    return Odds([flat[start : start + position.width] for start in starts], tally.exact, inland)


def weigh(position: Position) -> "Tally":
    """Learn what the patterns prove cheaply, then count what is left."""
    for _ in range(SWEEPS):
        if not (apply(one_number, position) or apply(overlap, position)):
            break
    return Tally(position.clues.values(), position.unknown, position.mines_left, Budget(STEPS))


class Tally:
    """The chances of all unknown cells, among them the `inland` ones that touch no number.

    `safe` and `mines` are certain, even in an estimate.
    """

    def __init__(
        self,
        clues: Iterable[Clue],
        unknown: set[Index],
        mines_left: int,
        budget: Budget,
        counted: dict[frozenset[Clue], Part] | None = None,
    ) -> None:
        """Count a position; `counted` carries parts over from one that is much the same."""
        self.chances: list[tuple[Group, float]] = []
        self.safe: set[Index] = set()
        self.mines: set[Index] = set()
        self.mines_left = mines_left
        self._counted = dict(counted or {})
        self.parts: list[Part] = []
        clues = list(clues)
        self.inland = list(unknown.difference(*[cells for cells, _ in clues]))
        too_hard = [clue for part in split(clues) if not self._count(part, budget) for clue in part]
        self.exact = False
        if not too_hard:
            with suppress(OutOfSteps):
                self._join(budget)
                self.exact = True
        if not self.exact:
            self._estimate(too_hard, len(unknown))

    def layouts(self) -> int:
        """Return how many layouts of mines fit the position, which must be exact."""
        return sum(
            count * comb(len(self.inland), self.mines_left - mines)
            for mines, count in self._frontier_ways.items()
            if mines <= self.mines_left
        )

    def given(self, clues: list[Clue], unknown: set[Index], budget: Budget) -> "Tally":
        """Count a variation on this position exactly, or run out of steps."""
        budget.spend(10 * len(clues) + len(unknown))
        tally = Tally(clues, unknown, self.mines_left, budget, self._counted)
        if not tally.exact:
            raise OutOfSteps
        return tally

    def _count(self, clues: list[Clue], budget: Budget) -> bool:
        key = frozenset(clues)
        if key not in self._counted:
            try:
                self._counted[key] = Part(clues, budget)
            except OutOfSteps:
                return False
        if not self._counted[key].ways:
            raise NoLayout("no layout of mines fits these numbers")
        self.parts.append(self._counted[key])
        return True

    def _join(self, budget: Budget) -> None:
        """Weigh each part's layouts by the ways to lay all other mines in the rest of the board."""
        spread = sum(max(part.ways) - min(part.ways) for part in self.parts)
        budget.spend(spread * (spread + len(self.parts)) * (2 + spread // 25))
        before = [{0: 1}]
        for part in self.parts:
            before.append(_product(before[-1], part.ways))
        self._frontier_ways = ways = before.pop()
        after = _inland_ways(ways, len(self.inland), self.mines_left)
        total = sum(count * after[mines] for mines, count in ways.items())
        if not total:
            raise NoLayout("no layout of this many mines fits these numbers")
        if self.inland:
            mined = sum(n * after[mines] * (self.mines_left - mines) for mines, n in ways.items())
            self._record([(self.inland, mined, total * len(self.inland))])
        for part, earlier in zip(reversed(self.parts), reversed(before), strict=True):
            if len(part.ways) == 1:  # the rest of the board cannot sway a part of fixed size
                [fixed] = part.ways
                self._record(part.shares({fixed: 1}))
                after = {mines: after[mines + fixed] for mines in earlier}
            else:
                self._record(part.shares(_sum_over(earlier, after, part.ways)))
                after = _sum_over(part.ways, after, earlier)

    def _estimate(self, too_hard: list[Clue], unknown: int) -> None:
        """Treat the parts as independent, each extra mine as likely as the density suggests."""
        mined, clear = max(self.mines_left, 1), max(unknown - self.mines_left, 1)
        for part in self.parts:
            fewest, most = min(part.ways), max(part.ways)
            weights = {n: mined ** (n - fewest) * clear ** (most - n) for n in part.ways}
            self._record(part.shares(weights))
        self.chances += [([cell], _hedge(chance)) for cell, chance in _fit(too_hard).items()]
        if self.inland:
            expected = fsum(len(group) * chance for group, chance in self.chances)
            share = (self.mines_left - expected) / len(self.inland)
            self.chances.append((self.inland, _hedge(share)))

    def _record(self, shares: Iterable[tuple[Group, int, int]]) -> None:
        for group, mined, total in shares:
            self.chances.append((group, mined / total))
            if mined == 0:
                self.safe.update(group)
            elif mined == total:
                self.mines.update(group)


def _product(first: Ways, second: Ways) -> Ways:
    """Count the layouts of two separate areas together."""
    both: Ways = {}
    for mines, count in first.items():
        for more, other_count in second.items():
            both[mines + more] = both.get(mines + more, 0) + count * other_count
    return both


def _sum_over(ways: Ways, after: Ways, totals: Iterable[int]) -> Ways:
    """For each total, add every layout in `ways` to it and sum the weights `after` that."""
    return {
        total: sum([count * after[total + mines] for mines, count in ways.items()])
        for total in totals
    }


def _inland_ways(frontier: Ways, inland: int, mines_left: int) -> Ways:
    """For each frontier total, the ways to lay the other mines inland, less a common factor."""
    most, fewest = min(mines_left - min(frontier), inland), max(mines_left - max(frontier), 0)
    return {
        mines: perm(most, most - rest) * perm(inland - fewest, rest - fewest)
        if fewest <= (rest := mines_left - mines) <= most
        else 0
        for mines in frontier
    }


def _fit(clues: list[Clue]) -> dict[Index, float]:
    """Scale the chances round each clue in turn, so that they roughly add up to it."""
    chances = {cell: 0.5 for cells, _ in clues for cell in cells}
    for _ in range(min(10, 1 + 20_000 // (len(clues) + 1))):
        for cells, need in clues:
            # `sum` rounds one way in Python 3.11 and another in 3.12; `fsum` is the same in all.
            scale = need / fsum([chances[cell] for cell in cells])
            for cell in cells:
                chances[cell] = _hedge(chances[cell] * scale)
    return chances


def _hedge(chance: float) -> float:
    """Keep an estimate from passing for a certainty."""
    return 0.01 if chance < 0.01 else 0.99 if chance > 0.99 else chance
