"""A search of every route there is, which settles small mazes one way or the other."""

import math
from collections.abc import Hashable

from arcade.games.common import Point
from arcade.games.nibbler.solver.trail import Trail
from arcade.games.nibbler.solver.work import Work

MOVE_COST = 6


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
        yield MOVE_COST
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
