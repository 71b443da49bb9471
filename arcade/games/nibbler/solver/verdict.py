"""The solver's answers: a route for a snake, and a verdict on a whole maze."""

import math
from functools import lru_cache
from typing import NamedTuple

from arcade import counted
from arcade.games.common import Point
from arcade.games.nibbler.rules.maze import Direction, Flaw, Maze, named
from arcade.games.nibbler.solver.beam import BeamSearch
from arcade.games.nibbler.solver.dead_ends import dead_ends, last_dots
from arcade.games.nibbler.solver.exhaustive import try_every_route
from arcade.games.nibbler.solver.greedy import GreedySearch
from arcade.games.nibbler.solver.trail import Trail
from arcade.games.nibbler.solver.work import Work, finish

SMALL_MAZE = 2_000
"""The open cells beyond which only the greedy search is worth trying."""
GLANCE_STEPS = 80_000
GREEDY_STEPS = 500_000
BEAM_STEPS = 120_000
EXHAUSTIVE_STEPS = 40_000
HOPELESS_TURNINGS = 60
"""A search that ends in a proof seldom has even 20 turnings waiting to be tried."""


class Verdict(NamedTuple):
    """A winning route, or a proof that there is none, or neither if the search gave up."""

    route: list[Direction] | None = None
    proof: Flaw | None = None

    @property
    def winnable(self) -> bool | None:
        """True with a route, False with a proof, else None."""
        return True if self.route else False if self.proof else None

    @property
    def in_words(self) -> str:
        """The same as a sentence or two."""
        if self.route:
            return f"It can be cleared: the solver did it in {counted(len(self.route), 'move')}."
        if self.proof:
            return f"It can be played, but not cleared: {self.proof.message}"
        return (
            "It can be played. The solver found no way to clear it, nor a proof that there is none."
        )


def judge(maze: Maze, grow_every: int) -> Work[Verdict]:
    """Say whether a maze without flaws can be cleared in one life."""
    if verdict := (yield from _settle_quickly(maze, grow_every)):
        return verdict
    route, wins = yield from best_route(Trail(maze, grow_every))
    return Verdict(route if wins else None)


@lru_cache(maxsize=1)
def why_unwinnable(maze: Maze, grow_every: int) -> Flaw | None:
    """Return the proof that `judge` would, without long searches: a round waits for this."""
    verdict = finish(_settle_quickly(maze, grow_every, HOPELESS_TURNINGS))
    return verdict.proof if verdict else None


def best_route(trail: Trail) -> Work[tuple[list[Direction], bool]]:
    """Return the best route found for a snake, and whether it eats every dot."""
    is_small = len(trail.ways) <= SMALL_MAZE
    route = yield from GreedySearch(trail, GLANCE_STEPS if is_small else GREEDY_STEPS).run()
    if not trail.dots:
        return route, True
    trail.rewind(len(trail.route))
    if is_small and (winning := (yield from BeamSearch(trail, BEAM_STEPS).run())):
        return winning, True
    return route, False


def _settle_quickly(
    maze: Maze, grow_every: int, most_untried: float = math.inf
) -> Work[Verdict | None]:
    if len(last := last_dots(dead_ends(maze.ways, maze.start), set(maze.dots))) > 1:
        return Verdict(proof=_two_dead_ends(last, maze.is_typed))
    yield len(maze.ways)
    if len(maze.ways) > SMALL_MAZE:
        return None
    trail = Trail(maze, grow_every)
    yield from GreedySearch(trail, GLANCE_STEPS).run()
    if trail.dots:
        trail = Trail(maze, grow_every)
        if missed := (yield from try_every_route(trail, EXHAUSTIVE_STEPS, most_untried)):
            return Verdict(proof=_every_route_fails([dot for dot in maze.dots if dot in missed]))
    return None if trail.dots else Verdict(trail.route)


def _two_dead_ends(dots: list[Point], is_typed: bool) -> Flaw:
    cause = f"{len(dots):,} dead ends hold dots, the first at {named(dots[0])}"
    cure = "erase their dots" if is_typed else "paint their dots green"
    return Flaw(f"{cause}. The snake cannot reverse, so open their ends or {cure}.", dots)


def _every_route_fails(missed: list[Point]) -> Flaw:
    cause = f"the best of all routes leaves {counted(len(missed), 'dot')}, from {named(missed[0])}"
    return Flaw(f"{cause}. Add a passage, so that the snake has another way round.", missed)
