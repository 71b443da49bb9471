"""Split the frontier into parts that share no cell, and count the ways to lay mines in each."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from math import comb

from arcade.games.minesweeper.solver.position import Clue, Index

Group = list[Index]  # cells that touch just the same clues, and so are interchangeable
Ways = dict[int, int]  # a weight for each number of mines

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
    clues_at = _clues_at(distinct)
    parts = []
    seen: set[Clue] = set()
    for clue in distinct:
        if clue not in seen:
            parts.append(_walk(clue, clues_at))
            seen.update(parts[-1])
    return sorted(parts, key=len)


def _clues_at(clues: Iterable[Clue]) -> dict[Index, list[Clue]]:
    clues_at: dict[Index, list[Clue]] = {}
    for clue in clues:
        for cell in clue[0]:
            clues_at.setdefault(cell, []).append(clue)
    return clues_at


def _walk(start: Clue, clues_at: dict[Index, list[Clue]]) -> list[Clue]:
    """List the clues linked to `start`, nearest first, using up their entries in `clues_at`."""
    order = [start]
    seen = {start}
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
        clues = _walk(clues[-1], _clues_at(clues))
        self._top = _FIELD * len(clues)
        self._stages: list[tuple[Group, list[tuple[int, int, int]], dict[int, int]]] = []
        needs = room = shortfall = 0
        for place, (cells, need) in enumerate(clues):
            needs |= need << _FIELD * place
            room |= len(cells) << _FIELD * place
            shortfall |= 16 << _FIELD * place
        states = {needs: 1}
        for touched, group in _groups(clues).items():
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


def _groups(clues: list[Clue]) -> dict[int, Group]:
    """Group the cells, each group under a key with a 1 in the field of every clue it touches."""
    touched: dict[Index, int] = {}
    for place, (cells, _) in enumerate(clues):
        for cell in sorted(cells):
            touched[cell] = touched.get(cell, 0) | 1 << _FIELD * place
    groups: dict[int, Group] = {}
    for cell, key in touched.items():
        groups.setdefault(key, []).append(cell)
    return groups
