"""Two ways to search for a route that eats every dot: one greedy snake, or many in step.

Each is limited by steps, so its answer is the same on every machine. Each is a generator, so that
the editor can run it a slice at a time between keys.
"""

from collections.abc import Container, Generator, Iterable, Mapping
from operator import attrgetter
from typing import NamedTuple, TypeVar

from arcade import Rng
from arcade.games.common import Point
from arcade.games.nibbler.maze import OPPOSITE, Direction, Exits, Maze
from arcade.games.nibbler.rules import Life

Result = TypeVar("Result")

Work = Generator[int, None, Result]
"""Yields how much it has just done, counted in cells looked at, and returns its result."""

NEVER = -1
SHORTEST_REWIND = 8
MOVE_COST = 3
"""A move takes about as long as looking at this many cells."""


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

    def __init__(self, maze: Maze, grow_every: int, life: Life | None = None) -> None:
        """Carry on from where a life has got to, or else start a new one."""
        life = life or Life(maze, maze.start, grow_every)
        self.ways, self._width = maze.ways, maze.width
        self.grow_every = grow_every
        self.dots = set(maze.dots)
        self.moves = life.moves
        self.route: list[Direction] = []
        """The moves made since the search began."""
        self.cells = list(reversed(life.snake))
        self.entered = {cell: life.moves - age for age, cell in enumerate(life.snake)}
        """The move on which the head last entered each cell."""
        self._first_heading = life.steering.heading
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
        """The snake's cells, head first."""
        length = self.moves - self.tail_after(self.moves) + 1
        return tuple(reversed(self.cells[-length:]))

    def bit(self, cell: Point) -> int:
        """Return the bit that stands for a cell."""
        return 1 << cell[1] * self._width + cell[0]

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


def dead_ends(ways: Mapping[Point, Exits], head: Point | None = None) -> dict[Point, Point]:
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

    def run(self) -> Work[None]:
        """Leave the trail at the end of a winning route, or else of the one that ate most dots."""
        trail = self.trail
        best: list[Direction] = []
        fewest_dots = len(trail.dots) + 1
        while trail.dots and self.steps_left > 0:
            steps_before = self.steps_left
            leg = self._step_to_a_dot() or self._way_to_a_dot() or self._any_move()
            trail.advance(leg)
            self.steps_left -= MOVE_COST * (len(leg) + 1)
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
        if len(trail.dots) >= fewest_dots:
            trail.rewind(len(trail.route))
            trail.advance(best)

    def _any_move(self) -> list[Direction]:
        moves = self.trail.safe_moves()
        lasting = [move for move in moves if move[1] not in self._dead_ends] or moves
        return [self._rng.choice(lasting)[0]] if lasting else []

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
        ways, entered, move, barred = trail.ways, trail.entered, trail.moves, self._barred()
        came, ring = {trail.head: trail.heading or ""}, [trail.head]
        while ring and trail.dots.isdisjoint(ring):
            self.steps_left -= len(ring)
            move += 1
            inner, ring, tail = ring, [], trail.tail_after(move)
            for cell in inner:
                for direction, beyond in ways[cell].items():
                    if beyond in came or beyond in barred or OPPOSITE[direction] == came[cell]:
                        continue
                    if entered.get(beyond, NEVER) < tail:
                        came[beyond] = direction
                        ring.append(beyond)
        dots, way = [cell for cell in ring if cell in trail.dots], []
        cell = self._loneliest(dots) if dots else trail.head
        while cell != trail.head:
            way.append(came[cell])
            cell = ways[cell][OPPOSITE[came[cell]]]
        return way[::-1]

    def _loneliest(self, dots: list[Point]) -> Point:
        """Return a dot with fewest dots beside it: left behind, it would need a trip of its own."""
        if len(dots) == 1:
            return dots[0]
        uneaten, ways = self.trail.dots, self.trail.ways
        company = [len(uneaten.intersection(ways[dot].values())) for dot in dots]
        fewest = min(company)
        if not self._failures:  # Chance would only spoil the tidy rows that clear an open room.
            return dots[company.index(fewest)]
        return self._rng.choice([dot for dot, n in zip(dots, company, strict=True) if n == fewest])


class Runner(NamedTuple):
    """One of many snakes that move in step. `eaten` has a bit for each cell of the maze."""

    dots_left: int
    body: tuple[Point, ...]
    heading: Direction | None
    eaten: int = 0
    route: str = ""
    worth: int = 0


class Sweep:
    """Sends snakes every safe way from a trail's head, all in step, and remembers the best."""

    def __init__(self, trail: Trail) -> None:
        self._trail, self.moves, self.steps = trail, 0, 0
        self.best = Runner(len(trail.dots), trail.body, trail.heading)
        """The first to have eaten most."""
        self.runners = [self.best]
        """Those that are alive. A search drops any that it has no use for."""

    @property
    def is_over(self) -> bool:
        """Whether one has eaten every dot, or none is alive."""
        return not (self.best.dots_left and self.runners)

    def move(self, worth: Mapping[Point, int]) -> int:
        """Move every runner, adding up the `worth` of the dots that it eats. Return the work."""
        self.moves, self.steps = self.moves + 1, self.steps + len(self.runners)
        trail, before, self.runners = self._trail, self.runners, []
        move = trail.moves + self.moves
        behind_head = move - trail.tail_after(move)
        for left, body, heading, eaten, route, total in before:
            behind = body[:behind_head]
            for way, cell in trail.ways[body[0]].items():
                if OPPOSITE[way] != heading and cell not in behind:
                    meal = trail.bit(cell) & ~eaten if cell in trail.dots else 0
                    gain = worth.get(cell, 0) if meal else 0
                    after = (cell, *behind), way, eaten | meal, f"{route} {way}", total + gain
                    self.runners.append(Runner(left - bool(meal), *after))
        self.best = min([self.best, *self.runners], key=attrgetter("dots_left"))
        return 2 * MOVE_COST * len(self.runners)

    def missed(self) -> list[Point]:
        """Return the dots that the best runner has left, in reading order."""
        bit = self._trail.bit
        return sorted((dot for dot in self._trail.dots if not self.best.eaten & bit(dot)), key=bit)
