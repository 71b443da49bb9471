"""The solver's answer for a whole maze."""

from functools import lru_cache
from typing import NamedTuple

from arcade import counted
from arcade.games.nibbler.maze import Direction, Flaw, Maze, named
from arcade.games.nibbler.solver.dead_ends import dead_ends, last_dots
from arcade.games.nibbler.solver.exhaustive import try_every_route
from arcade.games.nibbler.solver.route import RouteSearch
from arcade.games.nibbler.solver.trail import Trail

ROUTE_STEPS = 600_000
GLANCE_STEPS = 20_000
EXHAUSTIVE_STEPS = 40_000
EXHAUSTIVE_CELLS = 1_000


class Verdict(NamedTuple):
    """A winning route, or a proof that there is none, or neither if the search gave up."""

    route: list[Direction] | None = None
    proof: Flaw | None = None

    @property
    def winnable(self) -> bool | None:
        """True with a route, False with a proof, else None."""
        return True if self.route else False if self.proof else None


def judge(maze: Maze, grow_every: int, route_steps: int = ROUTE_STEPS) -> Verdict:
    """Say whether a maze without flaws can be cleared in one life."""
    if len(last := last_dots(dead_ends(maze.ways, maze.start), set(maze.dots))) > 1:
        message = (
            f"{len(last):,} dead ends hold dots, the first at {named(last[0])}, and the snake "
            "cannot reverse out of one. Open their ends, or paint their dots green."
        )
        return Verdict(proof=Flaw(message, last))
    return (
        _by_route(maze, grow_every, GLANCE_STEPS)
        or _by_trying_all(maze, grow_every)
        or _by_route(maze, grow_every, route_steps)
        or Verdict()
    )


@lru_cache(maxsize=1)
def why_unwinnable(maze: Maze, grow_every: int) -> Flaw | None:
    """Return the proof that `judge` would, without the long search that can only find a route."""
    return judge(maze, grow_every, route_steps=0).proof


def _by_route(maze: Maze, grow_every: int, steps: int) -> Verdict | None:
    if steps < len(maze.dots):
        return None
    trail = Trail(maze, grow_every)
    route = RouteSearch(trail, steps).run()
    return None if trail.dots else Verdict(route)


def _by_trying_all(maze: Maze, grow_every: int) -> Verdict | None:
    if len(maze.ways) > EXHAUSTIVE_CELLS:
        return None
    trail = Trail(maze, grow_every)
    missed = try_every_route(trail, EXHAUSTIVE_STEPS)
    if missed is None:
        return None
    if not missed:
        return Verdict(trail.route)
    cells = [dot for dot in maze.dots if dot in missed]
    message = (
        f"every route was tried, and the best leaves {counted(len(cells), 'dot')}, from "
        f"{named(cells[0])}. Add a passage, so that the snake has another way round."
    )
    return Verdict(proof=Flaw(message, cells))
