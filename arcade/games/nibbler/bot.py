"""A player that sees only observations. It plans a whole life at once, then follows the plan."""

from collections import deque

from arcade import Json
from arcade.games.nibbler.rules.maze import START, Direction, Maze, marked
from arcade.games.nibbler.solver.trail import Trail
from arcade.games.nibbler.solver.verdict import best_route
from arcade.games.nibbler.solver.work import finish


class RouteBot:
    """Plays one round."""

    def __init__(self, grow_every: int) -> None:
        self._grow_every = grow_every
        self._actions: deque[str] = deque()

    def __call__(self, observation: Json) -> str:
        """Return the next action."""
        if not self._actions:
            heading = observation["heading"]
            for direction in self._route(observation):
                self._actions += ["tick"] if direction == heading else [direction, "tick"]
                heading = direction
        return self._actions.popleft() if self._actions else "tick"

    def _route(self, observation: Json) -> list[Direction]:
        body = [(x, y) for x, y in observation["snake"]]
        maze = Maze(marked(observation["rows"], body[:1], START))
        moves = len(body) * self._grow_every - (observation["grows_in"] or 0)
        trail = Trail(maze, self._grow_every, body, observation["heading"], moves)
        route, _ = finish(best_route(trail))
        return route
