"""What the searches can tell: whether a maze can be cleared, a route, and which turn was fatal."""

import math
from collections.abc import Collection, Mapping
from copy import deepcopy
from functools import lru_cache
from typing import NamedTuple

from arcade import counted
from arcade.games.common import Point
from arcade.games.nibbler.maze import Direction, Flaw, Maze, named
from arcade.games.nibbler.rules import Board, Life
from arcade.games.nibbler.searches import (
    BeamSearch,
    GreedySearch,
    Trail,
    Work,
    dead_ends,
    finish,
    try_every_route,
)

SMALL_MAZE = 2_000
"""The open cells beyond which only the greedy search is worth trying."""
GLANCE_STEPS = 80_000
GREEDY_STEPS = 500_000
BEAM_STEPS = 120_000
EXHAUSTIVE_STEPS = 40_000
HOPELESS_TURNINGS = 60
"""A search that ends in a proof seldom has even 20 turnings waiting to be tried."""

HORIZON = 25
"""A snake that can make this many moves has a way out."""
ESCAPE_STEPS = 300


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
        """The verdict as a sentence or two."""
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
    trail = Trail(maze, grow_every)
    if len(maze.ways) <= SMALL_MAZE:  # the greedy search has already failed
        return Verdict((yield from BeamSearch(trail, BEAM_STEPS).run()))
    route = yield from GreedySearch(trail, GREEDY_STEPS).run()
    return Verdict(None if trail.dots else route)


@lru_cache(maxsize=1)
def why_unwinnable(maze: Maze, grow_every: int) -> Flaw | None:
    """Return a proof that a maze cannot be cleared, if one is quick to find: a round waits."""
    verdict = finish(_settle_quickly(maze, grow_every, HOPELESS_TURNINGS))
    return verdict.proof if verdict else None


def best_route(trail: Trail) -> list[Direction]:
    """Return a route that eats every dot, or else the one found that eats most."""
    is_small = len(trail.ways) <= SMALL_MAZE
    route = finish(GreedySearch(trail, GLANCE_STEPS if is_small else GREEDY_STEPS).run())
    if not (trail.dots and is_small):
        return route
    trail.rewind(len(trail.route))
    return finish(BeamSearch(trail, BEAM_STEPS).run()) or route


def _settle_quickly(
    maze: Maze, grow_every: int, most_untried: float = math.inf
) -> Work[Verdict | None]:
    if len(last := _last_dots(dead_ends(maze.ways, maze.start), set(maze.dots))) > 1:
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


def _last_dots(leads_in: Mapping[Point, Point], dots: Collection[Point]) -> list[Point]:
    """Return the dots after which no other can be eaten. A route can end on one of them only."""
    before_a_dot: set[Point] = set()
    last = []
    for cell, entrance in leads_in.items():
        if cell in dots and cell not in before_a_dot:
            last.append(cell)
        if cell in dots or cell in before_a_dot:
            before_a_dot.add(entrance)
    return sorted(last, key=lambda cell: cell[::-1])


def leaves_no_way_out(life: Life, board: Board, turn: Direction) -> bool:
    """Whether `turn`, pressed now and made at its opening, traps a snake that could have lived."""
    if not life.steering.accepts(turn, life.open_ways()):
        return False
    trail = Trail(life.maze, life.grow_every, list(life.snake), life.steering.heading, life.moves)
    trail.dots = {(x, y) for x, y in trail.dots if board.rows[y][x] == life.maze.rows[y][x]}
    ahead = deepcopy(life)
    ahead.turn(turn)
    for _ in range(HORIZON):
        cell, heading = ahead.aim(), ahead.steering.heading
        if not ahead.steering.turns:
            return heading == turn and _is_the_wrong_way(trail, turn)
        if not (cell and heading):
            break
        ahead.move(cell)
        trail.advance([heading])
    return False


def _is_the_wrong_way(trail: Trail, turn: Direction) -> bool:
    ways_out = [way for way, _ in trail.safe_moves() if _may_live(trail, way)]
    return bool(trail.dots and ways_out) and turn not in ways_out


def _may_live(trail: Trail, first: Direction) -> bool:
    """Whether the snake can last or win after this move. A search that gives up says yes."""
    start, untried = len(trail.route), [[first]]
    for _ in range(ESCAPE_STEPS):
        if not untried[-1]:
            untried.pop()
            if not untried:
                return False
            trail.rewind(1)
            continue
        trail.advance([untried[-1].pop()])
        if not trail.dots or len(untried) == HORIZON:
            break
        untried.append([way for way, _ in trail.safe_moves()])
    trail.rewind(len(trail.route) - start)
    return True
