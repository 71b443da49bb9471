"""Turning a board and its snakes into symbols."""

from collections import defaultdict, deque
from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from itertools import islice
from typing import Self
from weakref import WeakKeyDictionary

from arcade import Role
from arcade.games.common import Point
from arcade.games.nibbler.maze import DOT, FLOOR, WALL, replaced
from arcade.games.nibbler.rules import Board, Life
from arcade.games.nibbler.tiles import ARMS, DOWN, LEFT, LINES, RIGHT, UP, body

Corners = dict[tuple[int, int], Point]
"""How far a window of each size has scrolled, so that one never moves another."""


class Scene:
    """A maze as rows of symbols, which `Tiles` turns into ink. Heads and tails are left bare.

    Where the maze has open edges, a margin shows which of them are tunnels.
    """

    def __init__(self, rows: Sequence[str]) -> None:
        self._cells, self._walls = rows, _framed(rows)
        self.left = int(any(row[0] != WALL or row[-1] != WALL for row in rows))
        self.top = int(bool((rows[0] + rows[-1]).strip(WALL)))
        self.width, self.height = len(rows[0]) + 2 * self.left, len(rows) + 2 * self.top
        self.corners: dict[str, Corners] = defaultdict(dict)
        """Each viewer's."""
        self._rows: dict[int, str] = {}
        self._subject: object = None

    def row(self, y: int) -> str:
        """Return the symbols of row `y` of the maze, with its margins. It is made on first use."""
        if y not in self._rows:
            symbols = _joined(*self._walls[y + 1 : y + 4])
            cells = self._cells[y] if 0 <= y < len(self._cells) else ""
            pairs = zip(f" {cells}".ljust(len(symbols)), symbols, strict=True)
            dotted = "".join(DOT if cell == DOT else symbol for cell, symbol in pairs)
            self._rows[y] = dotted[1 - self.left :][: self.width]
        return self._rows[y]

    def paint(self, cell: Point, symbol: str) -> None:
        """Put a symbol in a cell of the maze."""
        x, y = cell
        self._rows[y] = replaced(self.row(y), x + self.left, symbol)

    def show(self, snakes: dict[Life, Role], moment: int) -> None:
        """Paint the snakes. While they and the `moment` stay the same, only their ends change."""
        if self._subject != (snakes, moment) or any(
            life.moves - self._moves[life] > len(life.snake) for life in snakes
        ):
            self._subject, self._rows = (snakes, moment), {}
            self._bodies = {life: deque[Point]() for life in snakes}
            self._moves: dict[Life, int] = {life: life.moves - len(life.snake) for life in snakes}
        fresh = {life: life.moves - n for life, n in self._moves.items() if life.moves != n}
        for life, count in fresh.items():  # tails first: a head may be where another's tail was
            self._bodies[life].extendleft(reversed([*islice(life.snake, count)]))
            while len(self._bodies[life]) > len(life.snake):
                self.paint(self._bodies[life].pop(), FLOOR)
        for life, count in fresh.items():
            self._paint_front(life, snakes[life], count)
            self._moves[life] = life.moves

    def with_snake(self, life: Life, colour: Role) -> Self:
        """Return a copy, for this moment only, in which one snake has another colour."""
        scene = copy(self)
        scene._rows = dict(self._rows)
        scene._paint_front(life, colour, len(life.snake))
        return scene

    def _paint_front(self, life: Life, colour: Role, count: int) -> None:
        front = [*islice(life.snake, count + 2)]
        for before, cell, after in zip(front, front[1:], front[2:], strict=False):
            exits = life.maze.exits(cell)
            arms = sum(ARMS[way] for way in exits if exits[way] in (before, after))
            self.paint(cell, body(colour, arms))
        self.paint(life.snake.head, FLOOR)
        self.paint(life.snake.tail, FLOOR)


_SCENES: WeakKeyDictionary[Board, Scene] = WeakKeyDictionary()


def scene_of(board: Board, snakes: dict[Life, Role], moment: int = 0) -> Scene:
    """Return a board's scene. It is kept outside the round, so that drawing changes no state."""
    if not (scene := _SCENES.get(board)):
        scene = _SCENES[board] = Scene(board.rows)
    scene.show(snakes, moment)
    return scene


def _framed(rows: Sequence[str]) -> list[str]:
    """Return the walls inside a frame two cells thick, which has an arrow at each tunnel."""
    gaps = "".join(WALL if WALL in ends else "↑" for ends in zip(rows[0], rows[-1], strict=True))
    inside = [
        f"##{row}##" if WALL in (row[0], row[-1]) else f"#←{row}→#"
        for row in (row.replace(DOT, FLOOR) for row in rows)
    ]
    solid = WALL * len(inside[0])
    return [solid, f"##{gaps}##", *inside, f"##{gaps.replace('↑', '↓')}##", solid]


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
