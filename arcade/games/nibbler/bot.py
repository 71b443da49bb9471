"""The built-in bot."""

from collections import deque

from arcade import Json
from arcade.games.nibbler.maze import START, Direction, Maze, marked
from arcade.games.nibbler.searches import Trail
from arcade.games.nibbler.solver import best_route


class RouteBot:
    """Plays one round from observations alone. It plans a whole life, then follows the plan."""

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
        return best_route(Trail(maze, self._grow_every, body, observation["heading"], moves))
