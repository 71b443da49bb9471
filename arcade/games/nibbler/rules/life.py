"""One life in one maze: how the snake moves, grows, eats and dies."""

from enum import StrEnum

from arcade import Json
from arcade.games.common import Point
from arcade.games.nibbler.rules.maze import OPPOSITE, Direction, Exits, Maze
from arcade.games.nibbler.rules.snake import Snake
from arcade.games.nibbler.rules.steering import Steering


class Crash(StrEnum):
    """How a life is lost, in the words that the player reads."""

    BITTEN = "bit itself"
    TRAPPED = "had no way out"
    RAN_INTO_RIVAL = "ran into the other snake"
    HEAD_ON = "met head on"


class Life:
    """A snake, one cell long at first. A step is `aim` and then, unless it crashed, `move`."""

    def __init__(self, maze: Maze, start: Point, grow_every: int) -> None:
        self.maze = maze
        self.grow_every = grow_every
        self.snake = Snake([start])
        self.steering = Steering()
        self.moves = 0
        self.crash: Crash | None = None

    @property
    def is_holding(self) -> bool:
        """Whether the snake still waits for its first turn."""
        return not (self.moves or self.steering.turns)

    @property
    def is_waiting(self) -> bool:
        """Whether a tick would change nothing: it faces a wall, with a choice still to make."""
        ways = self.open_ways()
        is_at_fork = len(ways) > 1 and self.steering.heading not in ways
        return is_at_fork and not self.steering.turns and not self._is_blocked(ways)

    @property
    def grows_in(self) -> int | None:
        """In how many moves the snake grows: 1 is the next, and None is never."""
        return self.grow_every - self.moves % self.grow_every if self.grow_every else None

    def open_ways(self) -> Exits:
        """Return the ways that the walls leave open. The snake cannot reverse."""
        ways = self.maze.exits(self.snake.head)
        if self.steering.heading:
            ways.pop(OPPOSITE[self.steering.heading], None)
        return ways

    def turn(self, direction: Direction) -> None:
        """Ask for a turn. No time passes."""
        self.steering.press(direction, self.open_ways())

    def aim(self) -> Point | None:
        """Steer, and return the cell to move to. A snake that waits or crashes has none."""
        ways = self.open_ways()
        if self.is_holding:
            return None
        if self._is_blocked(ways):
            self.crash = Crash.TRAPPED
        elif direction := self.steering.steer(list(ways)):
            if not self.still_covers(ways[direction]):
                return ways[direction]
            self.crash = Crash.BITTEN
        return None

    def _is_blocked(self, ways: Exits) -> bool:
        return all(map(self.still_covers, ways.values()))

    def still_covers(self, cell: Point) -> bool:
        """Whether the body lies on `cell` after its next move: the tail may be just leaving it."""
        tail_leaves = cell == self.snake.tail and self.grows_in != 1
        return cell in self.snake and not tail_leaves

    def move(self, head: Point) -> None:
        """Add a head; drop the tail unless this move makes the snake grow."""
        if self.grows_in != 1:
            self.snake.drop_tail()
        self.snake.add_head(head)
        self.moves += 1

    def snapshot(self) -> Json:
        """Return the state for a save."""
        return {
            "snake": [list(cell) for cell in self.snake],
            "moves": self.moves,
            "heading": self.steering.heading,
            "turns": list(self.steering.turns),
            "has_waited": self.steering.has_waited,
        }

    @classmethod
    def restored(cls, maze: Maze, snapshot: Json, grow_every: int) -> "Life":
        """Return the life that `snapshot` saved."""
        cells = [(x, y) for x, y in snapshot["snake"]]
        life = cls(maze, cells[0], grow_every)
        life.snake, life.moves = Snake(cells), snapshot["moves"]
        life.steering = Steering(snapshot["heading"], snapshot["turns"], snapshot["has_waited"])
        return life
