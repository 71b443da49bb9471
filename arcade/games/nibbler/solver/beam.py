"""A slower search for tight mazes: many snakes move in step, and the most promising go on."""

from collections import Counter
from typing import NamedTuple

from arcade.games.nibbler.rules.maze import OPPOSITE, Direction
from arcade.games.nibbler.solver.dead_ends import dead_ends
from arcade.games.nibbler.solver.trail import Trail
from arcade.games.nibbler.solver.work import Work

WIDTH = 20
"""How many snakes go on after each move."""
MOST_PER_CELL = 2
"""More than this with their heads in one cell would all meet the same end."""
PATIENCE = 100
SIGHT = 30
MOVE_COST = 10
DOT_WORTH, LOOSE_END_COST = 2, 2
LOOSE_ENDS = (2, 1, 0, 1, 0)
"""How many trips must start or stop at a dot, by the number of dots beside it."""

Cells = int
"""A set of cells, as one bit for each. Here a cell is just its number."""


class Runner(NamedTuple):
    """One snake. The lower its `cost` plus its `distance` from a dot, the more promising it is."""

    cost: int
    distance: int
    dots: Cells
    body: tuple[int, ...]
    heading: Direction | None
    before: "Runner | None"


class BeamSearch:
    """Makes about `steps` moves at most. Dots that one sweep leaves are worth more in the next."""

    def __init__(self, trail: Trail, steps: int) -> None:
        self._trail = trail
        self._steps_left = steps
        number = {cell: place for place, cell in enumerate(trail.ways)}
        self._ways = [
            [(direction, number[cell]) for direction, cell in exits.items()]
            for exits in trail.ways.values()
        ]
        self._beside = [sum({1 << cell for _, cell in exits}) for exits in self._ways]
        self._within = [[1 << cell for cell in number.values()]]
        self._worth = [DOT_WORTH] * len(number)
        self._dead_ends = sum(1 << number[cell] for cell in dead_ends(trail.ways, trail.head))
        dots = sum(1 << number[dot] for dot in trail.dots)
        body = tuple(number[cell] for cell in reversed(trail.body))
        self._first = Runner(0, 0, dots, body, trail.heading, None)

    def _widened(self, reach: list[Cells]) -> list[Cells]:
        wider = reach.copy()
        for cell, exits in enumerate(self._ways):
            for _, neighbour in exits:
                wider[cell] |= reach[neighbour]
        return wider

    def run(self) -> Work[list[Direction] | None]:
        """Return a winning route, or None if none was found."""
        while len(self._within) < SIGHT:
            self._within.append(self._widened(self._within[-1]))
            yield len(self._ways)
        while self._steps_left > 0:
            best = yield from self._sweep()
            if not best.dots:
                return _route_of(best)
            self._worth = [
                worth + (best.dots >> cell & 1) for cell, worth in enumerate(self._worth)
            ]
            self._steps_left -= len(self._worth)
        return None

    def _sweep(self) -> Work[Runner]:
        """Run until all are stuck or none has eaten for long, and return the one that ate most."""
        best, runners = self._first, [self._first]
        move = last_meal = self._trail.moves
        while runners and best.dots and move < last_meal + PATIENCE:
            move += 1
            runners = _most_promising(self._moved(runners, move - self._trail.tail_after(move)))
            yield MOVE_COST * len(runners)
            for runner in runners:
                if runner.dots.bit_count() < best.dots.bit_count():
                    best, last_meal = runner, move
        return best

    def _moved(self, runners: list[Runner], cells_behind_head: int) -> list[Runner]:
        moved: dict[tuple[int, Direction, Cells], Runner] = {}
        for runner in runners:
            behind = runner.body[:cells_behind_head]
            barred = self._dead_ends if runner.dots & ~self._dead_ends else 0
            for direction, cell in self._ways[runner.body[0]]:
                if OPPOSITE[direction] == runner.heading or cell in behind or barred >> cell & 1:
                    continue
                cost, dots, distance = runner.cost, runner.dots, max(1, runner.distance - 1)
                if dots >> cell & 1:
                    dots ^= 1 << cell
                    cost += LOOSE_END_COST * self._ends_added(cell, dots) - self._worth[cell]
                while distance < SIGHT and not self._within[distance][cell] & dots:
                    distance += 1
                after = Runner(cost, distance, dots, (cell, *behind), direction, runner)
                moved.setdefault((cell, direction, dots), after)
        self._steps_left -= len(moved)
        return list(moved.values())

    def _ends_added(self, eaten: int, dots: Cells) -> int:
        """Return how many more loose ends the rows of `dots` have, now that one is eaten."""
        added = -LOOSE_ENDS[(dots & self._beside[eaten]).bit_count()]
        for _, cell in self._ways[eaten]:
            if dots >> cell & 1:
                company = (dots & self._beside[cell]).bit_count()
                added += LOOSE_ENDS[company] - LOOSE_ENDS[company + 1]
        return added


def _most_promising(runners: list[Runner]) -> list[Runner]:
    crowd: Counter[int] = Counter()
    first: list[Runner] = []
    spare: list[Runner] = []
    for runner in sorted(runners, key=lambda runner: runner.cost + runner.distance):
        crowd[runner.body[0]] += 1
        (first if crowd[runner.body[0]] <= MOST_PER_CELL else spare).append(runner)
    return (first + spare)[:WIDTH]


def _route_of(runner: Runner) -> list[Direction]:
    route = []
    while runner.before and runner.heading:
        route.append(runner.heading)
        runner = runner.before
    return route[::-1]
