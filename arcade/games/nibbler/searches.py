"""Three searches for a route that eats every dot: greedy, exhaustive and beam.

Each is limited by steps, so its answer is the same on every machine. Each is a generator, so that
the editor can run it a slice at a time between keys.
"""

import math
from collections import Counter
from collections.abc import Container, Generator, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from arcade import Rng
from arcade.games.common import Point
from arcade.games.nibbler.maze import OPPOSITE, Direction, Exits, Maze

Result = TypeVar("Result")

Work = Generator[int, None, Result]
"""Yields how much it has just done, counted in cells looked at, and returns its result."""

NEVER = -1
SHORTEST_REWIND = 8
GREEDY_COST, EXHAUSTIVE_COST, BEAM_COST = 3, 6, 10
"""A move of each search takes about as long as looking at this many cells."""
BEAM_WIDTH = 20
"""How many snakes go on after each move."""
MOST_PER_CELL = 2
"""More than this with their heads in one cell would all meet the same end."""
PATIENCE = 100
SIGHT = 30
DOT_WORTH, LOOSE_END_COST = 2, 2
LOOSE_ENDS = (2, 1, 0, 1, 0)
"""How many trips must start or stop at a dot, by the number of dots beside it."""
Cells = int
"""A set of cells, as one bit for each. Here a cell is just its number."""


def finish(work: Work[Result]) -> Result:
    """Run a search to its end."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: Result = end.value
        return result


class Trail:
    """A snake that can take moves back. The body is the latest part of the head's path."""

    def __init__(
        self,
        maze: Maze,
        grow_every: int,
        body: Sequence[Point] = (),
        heading: Direction | None = None,
        moves: int = 0,
    ) -> None:
        """Start a new life, or carry on from a `body`, head first, that has made `moves` moves."""
        self.ways = maze.ways
        self.grow_every = grow_every
        self.dots = set(maze.dots)
        self.moves = moves
        self.route: list[Direction] = []
        """The moves made since the search began."""
        self.cells = list(reversed(body or [maze.start]))
        self.entered = {cell: moves - age for age, cell in enumerate(reversed(self.cells))}
        """The move on which the head last entered each cell."""
        self._first_heading = heading
        self._undo: list[tuple[int, bool]] = []

    @property
    def head(self) -> Point:
        """Where the snake is now."""
        return self.cells[-1]

    @property
    def heading(self) -> Direction | None:
        """The way it last moved."""
        return self.route[-1] if self.route else self._first_heading

    @property
    def body(self) -> tuple[Point, ...]:
        """The snake's cells, tail first."""
        return tuple(self.cells[self.tail_after(self.moves) - self.moves - 1 :])

    def tail_after(self, move: int) -> int:
        """Return on which move the head entered the cell that holds the tail after `move`."""
        return move - move // self.grow_every if self.grow_every else move

    def safe_moves(self) -> list[tuple[Direction, Point]]:
        """Return each move that is no reversal and no bite, and where it leads."""
        back, tail = OPPOSITE.get(self.heading or ""), self.tail_after(self.moves + 1)
        return [
            (direction, cell)
            for direction, cell in self.ways[self.head].items()
            if direction != back and self.entered.get(cell, NEVER) < tail
        ]

    def advance(self, directions: Iterable[Direction]) -> None:
        """Make moves that are known to be safe."""
        for direction in directions:
            cell = self.ways[self.head][direction]
            self._undo.append((self.entered.get(cell, NEVER), cell in self.dots))
            self.moves += 1
            self.entered[cell] = self.moves
            self.dots.discard(cell)
            self.cells.append(cell)
            self.route.append(direction)

    def rewind(self, count: int) -> None:
        """Take back `count` moves, or all of them if there are fewer."""
        for _ in range(min(count, len(self.route))):
            cell = self.cells.pop()
            self.entered[cell], held_dot = self._undo.pop()
            if held_dot:
                self.dots.add(cell)
            self.moves -= 1
            self.route.pop()


def dead_ends(ways: Mapping[Point, Exits], head: Point) -> dict[Point, Point]:
    """Return the cells in dead ends, deepest first, each with the cell that leads into it.

    A cell with one exit is peeled off, again and again. The head's cell never is: the way out
    of a dead end that the snake starts in stays open.
    """
    exits_left = {cell: len(exits) for cell, exits in ways.items()}
    tips = [cell for cell, count in exits_left.items() if count == 1 and cell != head]
    leads_in: dict[Point, Point] = {}
    while tips:
        tip = tips.pop()
        for cell in ways[tip].values():
            if cell not in leads_in:
                leads_in[tip] = cell
                exits_left[cell] -= 1
                if exits_left[cell] == 1 and cell != head:
                    tips.append(cell)
    return leads_in


class GreedySearch:
    """Goes for the nearest dot, and backs up when stuck. It looks at about `steps` cells."""

    def __init__(self, trail: Trail, steps: int) -> None:
        self.trail = trail
        self.steps_left = steps
        self._rng = Rng(0)
        self._failures = 0
        self._dead_ends = set(dead_ends(trail.ways, trail.head))
        self._dots_for_last = len(self._dead_ends & trail.dots)

    def run(self) -> Work[list[Direction]]:
        """Return a winning route, or else the one that ate most dots."""
        trail = self.trail
        best: list[Direction] = []
        fewest_dots = len(trail.dots) + 1
        while trail.dots and self.steps_left > 0:
            steps_before = self.steps_left
            leg = self._step_to_a_dot() or self._way_to_a_dot() or self._any_move()
            trail.advance(leg)
            self.steps_left -= GREEDY_COST * (len(leg) + 1)
            yield steps_before - self.steps_left
            if leg:
                continue
            if len(trail.dots) < fewest_dots:
                best, fewest_dots = trail.route.copy(), len(trail.dots)
                self.steps_left -= len(best) // 100
            # 1, 2, 1, 4, 1, 2, 1, 8...: mostly a short way back, now and then to the very start.
            self._failures += 1
            trail.rewind(SHORTEST_REWIND * (self._failures & -self._failures))
            trail.advance(self._any_move())
        return trail.route if len(trail.dots) < fewest_dots else best

    def _any_move(self) -> list[Direction]:
        moves = self.trail.safe_moves()
        lasting = [move for move in moves if move[1] not in self._dead_ends] or moves
        return [lasting[self._rng.below(len(lasting))][0]] if lasting else []

    def _barred(self) -> Container[Point]:
        """Return the cells to keep out of: the dead ends, until only their dots are left."""
        return self._dead_ends if len(self.trail.dots) > self._dots_for_last else ()

    def _step_to_a_dot(self) -> list[Direction]:
        """Take a dot beside the head, which needs no search: the snake is never on a dot."""
        trail, barred = self.trail, self._barred()
        turn_to = {
            cell: direction
            for direction, cell in trail.ways[trail.head].items()
            if cell in trail.dots and cell not in barred
        }
        return [turn_to[self._loneliest(list(turn_to))]] if turn_to else []

    def _way_to_a_dot(self) -> list[Direction]:
        """Search breadth first, through cells that the tail will have left by then."""
        trail = self.trail
        ways, entered, move = trail.ways, trail.entered, trail.moves
        barred = self._barred()
        reached_by: dict[Point, tuple[Point, Direction | None]] = {
            trail.head: (trail.head, trail.heading)
        }
        ring = [trail.head]
        while ring:
            self.steps_left -= len(ring)
            move += 1
            inner, ring, tail = ring, [], trail.tail_after(move)
            for cell in inner:
                came = reached_by[cell][1]
                for direction, beyond in ways[cell].items():
                    if beyond in reached_by or beyond in barred or OPPOSITE[direction] == came:
                        continue
                    if entered.get(beyond, NEVER) < tail:
                        reached_by[beyond] = cell, direction
                        ring.append(beyond)
            if dots := [cell for cell in ring if cell in trail.dots]:
                return self._way_back(self._loneliest(dots), reached_by)
        return []

    def _loneliest(self, dots: list[Point]) -> Point:
        """Return a dot with fewest dots beside it: left behind, it would need a trip of its own."""
        if len(dots) == 1:
            return dots[0]
        uneaten, ways = self.trail.dots, self.trail.ways
        company = [len(uneaten.intersection(ways[dot].values())) for dot in dots]
        fewest = min(company)
        if not self._failures:  # Chance would only spoil the tidy rows that clear an open room.
            return dots[company.index(fewest)]
        loneliest = [dot for dot, count in zip(dots, company, strict=True) if count == fewest]
        return loneliest[self._rng.below(len(loneliest))]

    def _way_back(
        self, cell: Point, reached_by: dict[Point, tuple[Point, Direction | None]]
    ) -> list[Direction]:
        way, head = [], self.trail.head
        while cell != head:
            cell, direction = reached_by[cell]
            way.append(direction or "")
        return way[::-1]


def try_every_route(
    trail: Trail, steps: int, most_untried: float = math.inf
) -> Work[set[Point] | None]:
    """Return the dots that the best route leaves, or None if `steps` moves did not settle it.

    If it leaves none, the trail holds that route. It gives up early if more than `most_untried`
    turnings wait to be tried, since the routes multiply with each.
    """
    missed = set(trail.dots)
    seen: set[Hashable] = set()
    bit_of = {dot: 1 << place for place, dot in enumerate(trail.dots)}
    untried = [(0, trail.safe_moves())]
    waiting = len(untried[0][1])
    while untried and missed:
        eaten, moves = untried[-1]
        if not moves:
            untried.pop()
            trail.rewind(1)
            continue
        steps -= 1
        if steps < 0 or waiting > most_untried:
            return None
        yield EXHAUSTIVE_COST
        direction, cell = moves.pop()
        eaten |= bit_of.get(cell, 0)
        trail.advance([direction])
        if len(trail.dots) < len(missed):
            missed = trail.dots.copy()
        onward = trail.safe_moves()
        if len(trail.ways[cell]) > 2:  # Routes can meet only at a junction.
            position = eaten, _posture(trail)
            onward = [] if position in seen else onward
            seen.add(position)
        untried.append((eaten, onward))
        waiting += len(onward) - 1
    return missed


def _posture(trail: Trail) -> Hashable:
    """Return all that the rest of a life depends on, the dots apart."""
    growth = trail.moves % trail.grow_every if trail.grow_every else 0
    return trail.body, trail.heading, growth


class Runner(NamedTuple):
    """A snake of the beam search. The lower its `cost` plus `distance` to a dot, the better."""

    cost: int
    distance: int
    dots: Cells
    body: tuple[int, ...]
    heading: Direction | None
    before: "Runner | None"


class BeamSearch:
    """Moves many snakes in step and keeps the most promising, for about `steps` moves in all.

    Dots that one sweep leaves are worth more in the next. It is slow, but suits tight mazes.
    """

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
            yield BEAM_COST * len(runners)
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
    return (first + spare)[:BEAM_WIDTH]


def _route_of(runner: Runner) -> list[Direction]:
    route = []
    while runner.before and runner.heading:
        route.append(runner.heading)
        runner = runner.before
    return route[::-1]
