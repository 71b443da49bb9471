"""The dots that are left in a maze."""

from collections.abc import Sequence

from arcade.games.common import Point
from arcade.games.nibbler.rules.maze import DOT, FLOOR, Maze, marked, replaced


class Board:
    """A maze in play. Its `rows` show the walls and the uneaten dots; a start is bare floor."""

    def __init__(self, maze: Maze, starts: Sequence[Point], rows: Sequence[str] = ()) -> None:
        self.maze = maze
        self.rows = marked(rows or maze.rows, starts, FLOOR)
        self.all_dots = _dots_in(marked(maze.rows, starts, FLOOR))
        self.dots_left = _dots_in(self.rows)

    def eat(self, cell: Point) -> bool:
        """Take the dot from a cell, and return whether it held one."""
        x, y = cell
        if self.rows[y][x] != DOT:
            return False
        self.rows[y] = replaced(self.rows[y], x, FLOOR)
        self.dots_left -= 1
        return True


def _dots_in(rows: Sequence[str]) -> int:
    return sum(row.count(DOT) for row in rows)
