"""The chance of a mine in each cell, found by counting the layouts that fit the numbers.

The frontier is split into parts that share no cell. Each is counted alone, and the counts are then
joined with the total of mines. A position that is too big for that is estimated.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from math import comb, fsum, perm
from typing import NamedTuple

from arcade.games.minesweeper.solver.position import Clue, Index, Position

STEPS = 400_000  # a tenth of a second or so
SWEEPS = 12  # of the patterns before counting, which finds whatever they leave

Group = list[Index]  # cells that touch just the same clues, and so are interchangeable
Ways = dict[int, int]  # a weight for each number of mines
Parts = dict[frozenset[Clue], "Part"]

_FIELD = 5  # bits for one clue in a state: four for 0 to 8, and one that a shortfall sets


class OutOfSteps(Exception):
    """The work allowed is used up."""


class Budget:
    """A bound on work, in steps rather than time so that every machine gives the same answer."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int) -> None:
        """Pay for work that is about to be done."""
        if steps > self.steps:
            raise OutOfSteps
        self.steps -= steps


def split(clues: Iterable[Clue]) -> list[list[Clue]]:
    """Gather clues that are linked through shared cells, smallest gathering first."""
    distinct = dict.fromkeys(clues)
    clues_at: dict[Index, list[Clue]] = {}
    for clue in distinct:
        for cell in clue[0]:
            clues_at.setdefault(cell, []).append(clue)
    seen: set[Clue] = set()
    return sorted([_walk(clue, clues_at, seen) for clue in distinct if clue not in seen], key=len)


def _walk(start: Clue, clues_at: dict[Index, list[Clue]], seen: set[Clue]) -> list[Clue]:
    """List the clues linked to `start`, nearest first, using up their entries in `clues_at`."""
    order = [start]
    seen.add(start)
    for cells, _ in order:
        for cell in sorted(cells):
            for clue in clues_at.pop(cell, ()):
                if clue not in seen:
                    seen.add(clue)
                    order.append(clue)
    return order


class Part:
    """The layouts of one part, counted group by group without listing them.

    A state packs into one integer what each clue still needs and, above that, the mines laid so
    far. Layouts that reach the same state have the same future, so they are counted together.
    """

    def __init__(self, clues: list[Clue], budget: Budget) -> None:
        budget.spend(len(clues) * (1 + len(clues) // 100))
        # Working from one end keeps few clues half done at a time, and so keeps states few.
        clues = [clue for part in split(clues[-1:] + clues) for clue in part]
        self._top = _FIELD * len(clues)
        self._stages: list[tuple[Group, list[tuple[int, int, int]], dict[int, int]]] = []
        needs = room = shortfall = 0
        fields_of: dict[Index, int] = {}  # a 1 in the field of each clue that the cell touches
        for place, (cells, need) in enumerate(clues):
            needs |= need << _FIELD * place
            room |= len(cells) << _FIELD * place
            shortfall |= 16 << _FIELD * place
            for cell in sorted(cells):
                fields_of[cell] = fields_of.get(cell, 0) | 1 << _FIELD * place
        groups: dict[int, Group] = {}
        for cell, touched in fields_of.items():
            groups.setdefault(touched, []).append(cell)
        states = {needs: 1}
        for touched, group in groups.items():
            budget.spend(len(states) * (len(group) + 1) * (1 + len(clues) // 100))
            room -= touched * len(group)
            choices = [
                (mines, comb(len(group), mines), mines * ((1 << self._top) - touched))
                for mines in range(len(group) + 1)
            ]
            self._stages.append((group, choices, states))
            following: dict[int, int] = {}
            for state, count in states.items():
                for _, ways, change in choices:
                    after = state + change
                    if not (after | room - after) & shortfall:
                        following[after] = following.get(after, 0) + count * ways
            states = following
        self.ways: Ways = {state >> self._top: count for state, count in states.items()}

    def shares(self, weights: Ways) -> Iterator[tuple[Group, int, int]]:
        """Yield each group and its chance of a mine, as a numerator and a denominator.

        A layout of this part with `n` mines counts `weights[n]` times.
        """
        total = sum(count * weights[mines] for mines, count in self.ways.items())
        futures = {mines << self._top: weight for mines, weight in weights.items()}
        for group, choices, states in reversed(self._stages):
            mined = 0
            earlier = {}
            for state, count in states.items():
                weight = 0
                for mines, ways, change in choices:
                    if future := futures.get(state + change):
                        weight += ways * future
                        mined += count * mines * ways * future
                earlier[state] = weight
            futures = earlier
            yield group, mined, total * len(group)

    def layouts(self, mines: int) -> list[tuple[Index, ...]]:
        """List the layouts that have exactly this many mines."""
        paths: list[tuple[int, tuple[Index, ...]]] = [(mines << self._top, ())]
        for group, choices, states in reversed(self._stages):
            paths = [
                (state - change, layout + cells)
                for state, layout in paths
                for laid, _, change in choices
                if state - change in states
                for cells in combinations(group, laid)
            ]
        return [layout for _, layout in paths]


class Odds(NamedTuple):
    """The chance of a mine in each cell, row by row; None for an open cell."""

    chances: list[list[float | None]]
    exact: bool
    near: list[tuple[float | None, ...]]
    """The same for only the cells beside a number."""
    inland: float | None
    """The chance in each cell that touches no number, if there are any."""


class NoLayout(ValueError):
    """The numbers and the mine count contradict each other."""


def odds(rows: Sequence[str], mines: int) -> Odds:
    """Work out the chance of a mine under every covered cell."""
    position = Position(rows, mines)
    tally = Tally.of(position)
    flat: list[float | None] = [None] * (position.width * position.height)
    for cells, chance in [(list(position.safe), 0.0), (list(position.mines), 1.0), *tally.chances]:
        for cell in cells:
            flat[cell] = chance
    spans = [slice(start, start + position.width) for start in range(0, len(flat), position.width)]
    chances, inland = [flat[span] for span in spans], None
    for cell in tally.inland:
        inland, flat[cell] = flat[cell], None
    return Odds(chances, tally.exact, [tuple(flat[span]) for span in spans], inland)


class Tally:
    """The chances of all unknown cells, among them the `inland` ones that touch no number.

    `safe` and `mines` are certain, even in an estimate.
    """

    def __init__(
        self, clues: list[Clue], unknown: set[Index], mines_left: int, budget: Budget, known: Parts
    ) -> None:
        """Count a position; the `known` parts, from one much the same, are not counted again."""
        self.chances: list[tuple[Group, float]] = []
        self.safe: set[Index] = set()
        self.mines: set[Index] = set()
        self.mines_left = mines_left
        self._counted = dict(known)
        self.parts: list[Part] = []
        self._clues = clues
        self.inland = list(unknown.difference(*[cells for cells, _ in clues]))
        too_hard = [clue for part in split(clues) if not self._count(part, budget) for clue in part]
        self.exact = False
        if not too_hard:
            with suppress(OutOfSteps):
                self._join(budget)
                self.exact = True
        if not self.exact:
            self._estimate(too_hard, len(unknown))

    @classmethod
    def of(cls, position: Position) -> "Tally":
        """Learn what the patterns prove cheaply, then count what is left."""
        for _ in range(SWEEPS):
            if not position.sweep():
                break
        clues = list(position.clues.values())
        return cls(clues, position.unknown, position.mines_left, Budget(STEPS), {})

    def risks(self) -> dict[Index, float]:
        """Return the chance of a mine in each unknown cell."""
        return {cell: risk for group, risk in self.chances for cell in group}

    def layouts(self) -> int:
        """Return how many layouts of mines fit the position, which must be exact."""
        return sum(
            count * comb(len(self.inland), self.mines_left - mines)
            for mines, count in self._frontier_ways.items()
            if mines <= self.mines_left
        )

    def list_layouts(self) -> list[tuple[Index, ...]]:
        """List every way to lay the mines that are left."""
        frontier = Part(self._clues, Budget(STEPS))
        return [
            layout + inland
            for mines in frontier.ways
            if 0 <= self.mines_left - mines <= len(self.inland)
            for layout in frontier.layouts(mines)
            for inland in combinations(self.inland, self.mines_left - mines)
        ]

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
