"""What the searches can tell: whether a maze can be cleared, a route, and which turn was fatal."""

from collections import Counter
from collections.abc import Hashable, Sequence
from copy import deepcopy
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

from arcade import counted
from arcade.games.common import Point
from arcade.games.nibbler.maze import DOT, Direction, Flaw, Maze, named
from arcade.games.nibbler.rules import Board, Life
from arcade.games.nibbler.searches import GreedySearch, Sweep, Trail, Work, dead_ends, finish

SMALL_MAZE = 2_000
"""The open cells beyond which only the greedy search is worth trying."""
GLANCE_STEPS, GREEDY_STEPS = 80_000, 500_000
BEAM_STEPS, BEAM_WIDTH = 100_000, 40
PATIENCE = 100
"""A sweep of the beam ends after so many moves with no new dot eaten."""
EXHAUSTIVE_STEPS, MOST_ROUTES = 40_000, 1000
HORIZON, PLENTY_OF_ROUTES = 25, 50
"""A snake that can make this many moves, or go by this many routes, has a way out."""


class Verdict(NamedTuple):
    """A maze's flaws, a winning route, a proof that there is none, or else nothing."""

    route: list[Direction] | None = None
    proof: Flaw | None = None
    flaws: Sequence[Flaw] = ()
    winnable: bool | None = None

    @property
    def marks(self) -> list[Point]:
        """The cells at fault."""
        faults = [self.proof] if self.proof else self.flaws
        return [cell for fault in faults for cell in fault.cells]

    @property
    def in_words(self) -> str:
        """The verdict as a sentence or two."""
        if self.flaws:
            return f"It cannot be played: {self.flaws[0].message}"
        if self.route:
            return f"It can be cleared: the solver did it in {counted(len(self.route), 'move')}."
        if self.proof:
            return f"It can be played, but not cleared: {self.proof.message}"
        return "It can be played. The solver found no way to clear it, nor proof that none exists."


def judge(maze: Maze, grow_every: int) -> Work[Verdict]:
    """Say whether a maze can be played, and whether it can be cleared in one life."""
    yield from maze.survey()
    for cell in maze.ways:
        yield 1
        yield from maze.explore(cell)
    yield len(maze.dots)  # which finds the start too
    if flaws := maze.flaws():
        has_walled_in_dot = any(flaw.cells[0] in maze.dots for flaw in flaws if flaw.cells)
        return Verdict(flaws=flaws, winnable=False if has_walled_in_dot else None)
    yield len(maze.ways)
    if verdict := (yield from _settle(maze, grow_every)):
        return verdict
    trail = Trail(maze, grow_every)
    is_small = len(maze.ways) <= SMALL_MAZE  # if so, the greedy search has already failed
    yield from _beam_search(trail) if is_small else GreedySearch(trail, GREEDY_STEPS).run()
    return Verdict() if trail.dots else Verdict(trail.route, winnable=True)


@lru_cache(maxsize=1)
def why_unwinnable(maze: Maze, grow_every: int) -> Flaw | None:
    """Return a proof that a maze cannot be cleared, if there is a quick one."""
    verdict = finish(_settle(maze, grow_every))
    return verdict.proof if verdict else None


def find_route(trail: Trail) -> Work[None]:
    """Take the trail along a route that eats every dot, or else the one found that eats most."""
    is_small = len(trail.ways) <= SMALL_MAZE
    yield from GreedySearch(trail, GLANCE_STEPS if is_small else GREEDY_STEPS).run()
    if trail.dots and is_small:
        yield from _beam_search(trail)


def _beam_search(trail: Trail) -> Work[None]:
    """Follow the best few routes at once. Dots that one sweep leaves are worth more in the next."""
    route = trail.route.copy()
    trail.rewind(len(route))
    worth, steps = Counter(dict.fromkeys(trail.dots, 2)), 0
    while steps < BEAM_STEPS:
        sweep = Sweep(trail)
        while not sweep.is_over and sweep.moves < len(sweep.best.route.split()) + PATIENCE:
            yield sweep.move(worth)
            # Two with one head and heading would meet the same end, so only the better goes on.
            runners = sorted(sweep.runners, key=lambda runner: runner.worth)
            unlike = {(runner.body[0], runner.heading): runner for runner in runners}
            sweep.runners = nlargest(BEAM_WIDTH, unlike.values(), key=lambda runner: runner.worth)
        if not sweep.best.dots_left:
            route = sweep.best.route.split()
            break
        worth.update(sweep.missed())
        steps += sweep.steps + len(worth)
    trail.advance(route)


def _settle(maze: Maze, grow_every: int) -> Work[Verdict | None]:
    """Return a verdict if there is a quick one."""
    if len(last := _last_dots(maze)) > 1:
        cause = f"{len(last):,} dead ends hold dots, the first at {named(last[0])}"
        removal = "erase their dots" if maze.is_typed else "paint their dots green"
        cure = f"The snake cannot reverse, so open their ends or {removal}."
        return Verdict(proof=Flaw(f"{cause}. {cure}", last), winnable=False)
    yield len(maze.ways)
    if len(maze.ways) > SMALL_MAZE:
        return None
    trail = Trail(maze, grow_every)
    yield from GreedySearch(trail, GLANCE_STEPS).run()
    if not trail.dots:
        return Verdict(trail.route, winnable=True)
    return (yield from _try_every_route(Trail(maze, grow_every)))


def _try_every_route(trail: Trail) -> Work[Verdict | None]:
    sweep, seen = Sweep(trail), set[Hashable]()
    while not sweep.is_over:
        if sweep.steps > EXHAUSTIVE_STEPS or len(sweep.runners) > MOST_ROUTES:
            return None
        yield sweep.move({})
        positions = {(each.body, each.heading, each.eaten): each for each in sweep.runners}
        sweep.runners = [each for position, each in positions.items() if position not in seen]
        if not trail.grow_every:  # only then can a snake come back to where it was
            seen.update(positions)
    if not (missed := sweep.missed()):
        return Verdict(sweep.best.route.split(), winnable=True)
    cause = f"the best of all routes leaves {counted(len(missed), 'dot')}, from {named(missed[0])}"
    cure = "Add a passage, so that the snake has another way round."
    return Verdict(proof=Flaw(f"{cause}. {cure}", missed), winnable=False)


def _last_dots(maze: Maze) -> list[Point]:
    """Return the dots after which no other can be eaten. A route can end on one of them only."""
    before_a_dot: set[Point] = set()
    dots, last = set(maze.dots), []
    for cell, entrance in dead_ends(maze.ways, maze.start).items():
        if cell in dots and cell not in before_a_dot:
            last.append(cell)
        if cell in dots or cell in before_a_dot:
            before_a_dot.add(entrance)
    return sorted(last, key=lambda cell: cell[::-1])


def leaves_no_way_out(life: Life, board: Board, turn: Direction) -> bool:
    """Whether `turn`, pressed now and made at its opening, traps a snake that could have lived."""
    if not life.steering.accepts(turn, life.open_ways()):
        return False
    trail = Trail(life.maze, life.grow_every, life)
    trail.dots = {(x, y) for x, y in trail.dots if board.rows[y][x] == DOT}
    ahead = deepcopy(life)
    ahead.turn(turn)
    for _ in range(HORIZON):
        cell, heading = ahead.aim(), ahead.steering.heading
        if not ahead.steering.turns:
            ways_out = [way for way, _ in trail.safe_moves() if _may_live(trail, way)]
            return heading == turn and bool(trail.dots and ways_out) and turn not in ways_out
        if not (cell and heading):
            break
        ahead.move(cell)
        trail.advance([heading])
    return False


def _may_live(trail: Trail, first: Direction) -> bool:
    """Whether the snake can last or win after this move."""
    trail.advance([first])
    sweep = Sweep(trail)
    while not sweep.is_over and sweep.moves < HORIZON - 1 and len(sweep.runners) < PLENTY_OF_ROUTES:
        sweep.move({})
    trail.rewind(1)
    return bool(sweep.runners)
