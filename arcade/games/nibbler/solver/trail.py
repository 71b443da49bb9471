"""A snake for searches, which can take moves back and say when a cell will be free."""

from collections.abc import Iterable, Sequence

from arcade.games.common import Point
from arcade.games.nibbler.rules.maze import OPPOSITE, Direction, Maze

NEVER = -1


class Trail:
    """Everywhere the head has been. The body is simply the most recent part of it."""

    def __init__(
        self,
        maze: Maze,
        grow_every: int,
        body: Sequence[Point] = (),
        heading: Direction | None = None,
        moves: int = 0,
    ) -> None:
        """Start a new life, or carry on from a `body`, head first, that has made `moves` moves."""
        self.ways = maze.ways
        self.grow_every = grow_every
        self.dots = set(maze.dots)
        self.moves = moves
        self.route: list[Direction] = []
        """The moves made since the search began."""
        self.cells = list(reversed(body or [maze.start]))
        self.entered = {cell: moves - age for age, cell in enumerate(reversed(self.cells))}
        """The move on which the head last entered each cell."""
        self._first_heading = heading
        self._undo: list[tuple[int, bool]] = []

    @property
    def head(self) -> Point:
        """Where the snake is now."""
        return self.cells[-1]

    @property
    def heading(self) -> Direction | None:
        """The way it last moved."""
        return self.route[-1] if self.route else self._first_heading

    @property
    def body(self) -> tuple[Point, ...]:
        """The snake's cells, tail first."""
        return tuple(self.cells[self.tail_after(self.moves) - self.moves - 1 :])

    def tail_after(self, move: int) -> int:
        """Return on which move the head entered the cell that holds the tail after `move`."""
        return move - move // self.grow_every if self.grow_every else move

    def safe_moves(self) -> list[tuple[Direction, Point]]:
        """Return each move that is no reversal and no bite, and where it leads."""
        back, tail = OPPOSITE.get(self.heading or ""), self.tail_after(self.moves + 1)
        return [
            (direction, cell)
            for direction, cell in self.ways[self.head].items()
            if direction != back and self.entered.get(cell, NEVER) < tail
        ]

    def advance(self, directions: Iterable[Direction]) -> None:
        """Make moves that are known to be safe."""
        for direction in directions:
            cell = self.ways[self.head][direction]
            self._undo.append((self.entered.get(cell, NEVER), cell in self.dots))
            self.moves += 1
            self.entered[cell] = self.moves
            self.dots.discard(cell)
            self.cells.append(cell)
            self.route.append(direction)

    def rewind(self, count: int) -> None:
        """Take back `count` moves, or all of them if there are fewer."""
        for _ in range(min(count, len(self.route))):
            cell = self.cells.pop()
            self.entered[cell], held_dot = self._undo.pop()
            if held_dot:
                self.dots.add(cell)
            self.moves -= 1
            self.route.pop()
