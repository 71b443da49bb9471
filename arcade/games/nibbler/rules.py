"""Nibbler's rules: how a snake grows, moves, steers, eats and crashes.

The growth rule is `Life.grows_in` and `Life.move`. `contest.py` makes a round of these rules for
one player or two, and `arena.py` for a crowd.
"""

from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from arcade import Json, Role, shortened
from arcade.games.common import Point
from arcade.games.nibbler.maze import DOT, FLOOR, OPPOSITE, Direction, Exits, Maze, marked, replaced

GROW_EVERY = 5
"""The snake grows on every so many moves. The shipped mazes are made to be cleared at this rate."""
DOT_POINTS = 10
LONGEST_NAME = 12
MOST_TURNS = 2
"""How many turns can wait in the queue."""


class Crash(StrEnum):
    """How a life is lost, in the words that the player reads."""

    BITTEN = "bit itself"
    TRAPPED = "had no way out"
    RAN_INTO_RIVAL = "ran into the other snake"
    HEAD_ON = "met head on"


class Life:
    """A snake from start to crash. A step is `aim` and then, if that gave a cell, `move`."""

    def __init__(self, maze: Maze, start: Point, grow_every: int) -> None:
        self.maze = maze
        self.grow_every = grow_every
        self.snake = Snake([start])
        self.steering = Steering()
        self.moves = 0
        self.crash: Crash | None = None
        self.is_moving = False
        """Whether the last step moved it."""
        self.vacated: Point | None = None
        """The cell that the tail last left."""
        self.dots_in_a_row = 0

    @property
    def grows_in(self) -> int | None:
        """In how many moves the snake grows: 1 is the next, and None is never."""
        return self.grow_every - self.moves % self.grow_every if self.grow_every else None

    def move(self, head: Point) -> None:
        """Move the head to a cell. The snake grows by keeping its tail, whether it eats or not."""
        if self.grows_in != 1:
            self.vacated = self.snake.drop_tail()
        self.snake.add_head(head)
        self.moves += 1
        self.is_moving = True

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

    def open_ways(self) -> Exits:
        """Return the ways that the walls leave open. The snake cannot reverse."""
        ways = self.maze.exits(self.snake.head)
        if self.steering.heading:
            ways.pop(OPPOSITE[self.steering.heading], None)
        return ways

    def turn(self, direction: Direction) -> None:
        """Queue a turn. No time passes."""
        self.steering.press(direction, self.open_ways())

    def aim(self) -> Point | None:
        """Steer, and return the cell to move to. A snake that waits or crashes has none."""
        ways, self.is_moving = self.open_ways(), False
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


def collision(
    life: Life, cell: Point | None, rival: Life, rivals_cell: Point | None
) -> Crash | None:
    """Return how a snake that aims at `cell` hits its rival. With no cell, a snake stays put."""
    if cell is None:
        return None
    if cell == rivals_cell or (cell, rivals_cell) == (rival.snake.head, life.snake.head):
        return Crash.HEAD_ON
    is_taken = rival.still_covers(cell) if rivals_cell else cell in rival.snake
    return Crash.RAN_INTO_RIVAL if is_taken else None


class Snake:
    """Cells from head to tail. A step takes the same time however long the snake is.

    The deque keeps their order and is quick at both ends; the set says at once if a cell is one.
    """

    def __init__(self, cells: Iterable[Point]) -> None:
        self._order = deque(cells)
        self._cells = set(self._order)

    def __contains__(self, cell: Point) -> bool:
        return cell in self._cells

    def __iter__(self) -> Iterator[Point]:
        return iter(self._order)

    def __reversed__(self) -> Iterator[Point]:
        return reversed(self._order)

    def __len__(self) -> int:
        return len(self._order)

    @property
    def head(self) -> Point:
        """The cell that leads."""
        return self._order[0]

    @property
    def tail(self) -> Point:
        """The last cell."""
        return self._order[-1]

    def add_head(self, cell: Point) -> None:
        """Grow forwards into `cell`."""
        self._order.appendleft(cell)
        self._cells.add(cell)

    def drop_tail(self) -> Point:
        """Give up the last cell, and return it."""
        self._cells.remove(cell := self._order.pop())
        return cell


class Steering:
    """The way that a snake is heading, which is None at first, and the turns still to be made."""

    def __init__(self, heading: Direction | None = None) -> None:
        self.heading = heading
        self.turns: list[Direction] = []
        self.has_waited = False
        """Whether a tick has found the first queued turn impossible."""

    def accepts(self, turn: Direction, open_ways: Collection[Direction]) -> bool:
        """Whether `turn` would be queued rather than ignored."""
        fresh = self._fresh_turns()
        if (fresh[-1] if fresh else self.heading) in (turn, OPPOSITE[turn]):
            return False
        if self.turns[-1:] == [turn] or len(fresh) == MOST_TURNS:
            return False
        is_standing = not fresh and self.heading not in open_ways
        return turn in open_ways or not is_standing

    def press(self, turn: Direction, open_ways: Collection[Direction]) -> None:
        """Queue a turn. It takes the place of any that have already waited a tick."""
        if self.accepts(turn, open_ways):
            self.turns, self.has_waited = [*self._fresh_turns(), turn], False

    def _fresh_turns(self) -> list[Direction]:
        return [] if self.has_waited else self.turns

    def steer(self, open_ways: Sequence[Direction]) -> Direction | None:
        """Return the way to go on this tick, or None to wait for the player to choose."""
        if self.turns and self.turns[0] in open_ways:
            self.heading, self.has_waited = self.turns.pop(0), False
        elif self.heading in open_ways:
            self.has_waited = bool(self.turns)
        elif len(open_ways) == 1:
            # A turn still queued here points into the wall, so it would now be a reversal.
            self.heading, self.turns, self.has_waited = open_ways[0], [], False
        else:
            return None
        return self.heading


class Level(NamedTuple):
    """One maze of a round, with a start for each player."""

    title: str
    maze: Maze
    starts: tuple[Point, ...]
    speed: int
    walls: Role
    dots: Role


class Board:
    """The dots that are left in a level. `rows` shows them and the walls; a start is bare floor."""

    def __init__(self, level: Level) -> None:
        self.maze = level.maze
        self.rows = marked(level.maze.rows, level.starts, FLOOR)
        self.dots_left = self.all_dots = "".join(self.rows).count(DOT)

    def put(self, cell: Point, symbol: str) -> bool:
        """Put a dot or bare floor in a cell, and return whether it held a dot."""
        x, y = cell
        held_dot = self.rows[y][x] == DOT
        self.rows[y] = replaced(self.rows[y], x, symbol)
        self.dots_left += (symbol == DOT) - held_dot
        return held_dot


class Player:
    """Someone who steers a snake. `lives` counts the `life` that is in play too."""

    life: Life

    def __init__(self, name: str, lives: int = 1) -> None:
        self.name, self.short_name = name, shortened(name, LONGEST_NAME)
        self.lives = self.all_lives = lives
        self.score = 0

    def move(self, cell: Point, board: Board) -> None:
        """Move the snake to a cell, and eat any dot there."""
        has_eaten = board.put(cell, FLOOR)
        self.life.move(cell)
        self.life.dots_in_a_row = self.life.dots_in_a_row + 1 if has_eaten else 0
        self.score += DOT_POINTS * has_eaten

    def observe(self) -> Json:
        """Return what anyone can see of this player's snake."""
        return {
            "snake": [[x, y] for x, y in self.life.snake],
            "lives": self.lives,
            "heading": self.life.steering.heading,
            "grows_in": self.life.grows_in,
        }
