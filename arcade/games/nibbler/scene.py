"""Turning a board and its snakes into symbols."""

from collections import deque
from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from itertools import islice
from typing import Self

from arcade import Role
from arcade.games.common import Point
from arcade.games.nibbler.maze import DOT, FLOOR, WALL, replaced
from arcade.games.nibbler.rules import Board, Life
from arcade.games.nibbler.tiles import ARMS, DOWN, LEFT, LINES, RIGHT, TUNNELS, UP, body


class Scene:
    """A board as rows of symbols, which `Tiles` turns into ink. Heads and tails are left bare.

    It follows play by repainting only the two ends of each snake, and only rows that are seen.
    Where the maze has open edges, a margin shows which of them are tunnels.
    """

    def __init__(self, board: Board, snakes: Sequence[tuple[Life, Role]]) -> None:
        self.board = board
        rows = board.maze.rows
        self.left = int(any(row[0] != WALL or row[-1] != WALL for row in rows))
        self.top = int(bool((rows[0] + rows[-1]).strip(WALL)))
        self.width = board.maze.width + 2 * self.left
        self.height = board.maze.height + 2 * self.top
        self._rows: dict[int, str] = {}
        self._follow(snakes)

    def _follow(self, snakes: Sequence[tuple[Life, Role]]) -> None:
        self.snakes = snakes
        self._painted: list[deque[Point]] = [deque() for _ in snakes]
        self._moves = [life.moves - len(life.snake) for life, _ in snakes]
        self.catch_up()

    def with_snake(self, life: Life, colour: Role) -> Self:
        """Return a copy, for this moment only, in which one snake has another colour."""
        scene = copy(self)
        scene._rows = dict(self._rows)
        scene._follow([(life, colour)])
        return scene

    def row(self, y: int) -> str:
        """Return the symbols of a row. Row 0 is the top margin, if there is one."""
        if y not in self._rows:
            around = [self._framed(y - self.top + offset) for offset in (-1, 0, 1)]
            walls = _joined(*(row.replace(DOT, FLOOR) for row in around))
            symbols = [
                DOT if held == DOT else s for held, s in zip(around[1][1:], walls, strict=False)
            ]
            self._rows[y] = "".join(symbols)[1 - self.left :][: self.width]
        return self._rows[y]

    def paint(self, cell: Point, symbol: str) -> None:
        """Put a symbol in a cell of the maze."""
        x, y = cell[0] + self.left, cell[1] + self.top
        self._rows[y] = replaced(self.row(y), x, symbol)

    def catch_up(self) -> None:
        """Paint the moves made since the last call."""
        lives = [life for life, _ in self.snakes]
        fresh = [life.moves - seen for life, seen in zip(lives, self._moves, strict=True)]
        self._moves = [life.moves for life in lives]
        lengths = [len(life.snake) for life in lives]
        if not any(fresh):
            return
        if any(map(int.__gt__, fresh, lengths)):
            self._rows.clear()
            self._painted, fresh = [deque() for _ in lengths], lengths
        # Tails first, since one snake's head may be where the other's tail was.
        for painted, count, length in zip(self._painted, fresh, lengths, strict=True):
            while len(painted) + count > length:
                self.paint(painted.pop(), FLOOR)
        for player, count in enumerate(fresh):
            self._paint_ends(player, count)

    def _paint_ends(self, player: int, fresh: int) -> None:
        (life, colour), painted = self.snakes[player], self._painted[player]
        painted.extendleft(reversed([*islice(life.snake, fresh)]))
        front, exits = [*islice(painted, fresh + 2)], self.board.maze.exits
        for before, cell, after in zip(front, front[1:], front[2:], strict=False):
            arms = sum(ARMS[way] for way, to in exits(cell).items() if to in (before, after))
            self.paint(cell, body(colour, arms))
        self.paint(life.snake.head, FLOOR)
        self.paint(life.snake.tail, FLOOR)

    def _framed(self, y: int) -> str:
        """Return row `y` of the maze with two cells more at each end. All outside is wall."""
        maze, rows = self.board.maze, self.board.rows
        if 0 <= y < maze.height:
            ends = rows[y][0] + rows[y][-1]
            left, right = (WALL, WALL) if WALL in ends else (TUNNELS["left"], TUNNELS["right"])
            return WALL + left + rows[y] + right + WALL
        if y in (-1, maze.height):
            arrow = TUNNELS["up" if y < 0 else "down"]
            pairs = zip(rows[0], rows[-1], strict=True)
            return WALL * 2 + "".join(WALL if WALL in ends else arrow for ends in pairs) + WALL * 2
        return WALL * (maze.width + 4)


@lru_cache(maxsize=160)
def _joined(above: str, row: str, below: str) -> str:
    """Return `row`, less a cell at each end, with its walls as lines."""
    return "".join(
        _wall(above[x - 1 : x + 2] + row[x - 1 : x + 2] + below[x - 1 : x + 2])
        if row[x] == WALL
        else row[x]
        for x in range(1, len(row) - 1)
    )


@lru_cache(maxsize=2048)
def _wall(square: str) -> str:
    """Return the shape of the wall amid these nine cells. Lines run only beside open cells."""
    nw, n, ne, w, _, e, sw, s, se = (cell == WALL for cell in square)
    arms = (
        UP * (n and not (nw and w and ne and e))
        + DOWN * (s and not (sw and w and se and e))
        + LEFT * (w and not (nw and n and sw and s))
        + RIGHT * (e and not (ne and n and se and s))
    )
    return WALL if square == WALL * 9 else LINES[arms]
