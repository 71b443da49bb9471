"""One life in one maze: how the snake moves, grows, eats and dies."""

from collections.abc import Sequence
from enum import StrEnum

from arcade import Json
from arcade.games.common.grids import Point
from arcade.games.nibbler.rules.maze import DOT, FLOOR, OPPOSITE, Direction, Exits, Maze, marked
from arcade.games.nibbler.rules.snake import Snake
from arcade.games.nibbler.rules.steering import Steering


class Fate(StrEnum):
    """How a life ends, in the words that the player reads."""

    CLEARED = "Every dot eaten"
    BITTEN = "The snake bit itself"
    TRAPPED = "The snake had no way out"


class Life:
    """A snake, one cell long at first, in a maze whose remaining dots `rows` shows."""

    def __init__(self, maze: Maze, rows: Sequence[str], grow_every: int) -> None:
        self.maze = maze
        self.rows = marked(rows, [maze.start], FLOOR)
        self.dots_left = sum(row.count(DOT) for row in self.rows)
        self.grow_every = grow_every
        self.snake = Snake([maze.start])
        self.steering = Steering()
        self.moves = 0
        self.fate: Fate | None = None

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
    def has_crashed(self) -> bool:
        """Whether the life has ended badly."""
        return self.fate in (Fate.BITTEN, Fate.TRAPPED)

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

    def tick(self) -> None:
        """Move one cell, wait at a wall, or die."""
        ways = self.open_ways()
        if self._is_blocked(ways):
            self.fate = Fate.TRAPPED
        elif direction := self.steering.steer(list(ways)):
            self._step(ways[direction])

    def _is_blocked(self, ways: Exits) -> bool:
        return all(map(self._bites, ways.values()))

    def _bites(self, cell: Point) -> bool:
        """Whether moving to `cell` is a bite. The cell that the tail is just leaving is safe."""
        tail_leaves = cell == self.snake.tail and self.grows_in != 1
        return cell in self.snake and not tail_leaves

    def _step(self, head: Point) -> None:
        """Add a head; drop the tail unless this move makes the snake grow."""
        if self._bites(head):
            self.fate = Fate.BITTEN
            return
        if self.grows_in != 1:
            self.snake.drop_tail()
        self.snake.add_head(head)
        self.moves += 1
        self._eat(head)

    def _eat(self, cell: Point) -> None:
        x, y = cell
        if self.rows[y][x] == DOT:
            self.rows = marked(self.rows, [cell], FLOOR)
            self.dots_left -= 1
            if not self.dots_left:
                self.fate = Fate.CLEARED

    def snapshot(self) -> Json:
        """Return the state for a save."""
        return {
            "rows": list(self.rows),
            "snake": [list(cell) for cell in self.snake],
            "moves": self.moves,
            "heading": self.steering.heading,
            "turns": list(self.steering.turns),
            "has_waited": self.steering.has_waited,
        }

    @classmethod
    def restored(cls, maze: Maze, snapshot: Json, grow_every: int) -> "Life":
        """Return the life that `snapshot` saved."""
        life = cls(maze, snapshot["rows"], grow_every)
        life.snake = Snake((x, y) for x, y in snapshot["snake"])
        life.moves = snapshot["moves"]
        life.steering = Steering(snapshot["heading"], snapshot["turns"], snapshot["has_waited"])
        return life
