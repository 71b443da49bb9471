"""Turning a board and its snakes into symbols. The menu's picture is made of them too."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from arcade import Canvas, Role
from arcade.games.common import Point
from arcade.games.nibbler.maze import DIRECTIONS, FLOOR, WALL, replaced
from arcade.games.nibbler.rules import Board, Life
from arcade.games.nibbler.tiles import (
    ARMS,
    DOWN,
    LEFT,
    RIGHT,
    SNAKES,
    TUNNELS,
    UP,
    WALLS,
    Paint,
    Shapes,
    tiles_in,
)

_SMALL_ICON = ("╭─────╮", "│┏━▶..│", "│┃╶─╴.│", "│┗━╸..│", "╰─────╯")
_LARGE_ICON = (
    "╭─────────────╮",
    "│┏━━━━┓.......│",
    "│┃╭──╮┃╭─╮.╭╮.│",
    "│┃╰──╯┃╰─╯.││.│",
    "│┗━┓  ┗━▶..││.│",
    "╰─╮┃╭────╮.╰╯.│",
    "╭─╯┃╰────╯....│",
    "│ ╺┛.......╭──╯",
    "╰──────────╯###",
)


class Scene:
    """A board as rows of symbols, which `Tiles` turns into ink.

    It follows play by repainting only the two ends of each snake, and only rows that are seen.
    Where the maze has open edges, a margin shows which of them are tunnels.
    """

    def __init__(self, board: Board, in_play: Sequence[Life]) -> None:
        self.board, self.in_play = board, in_play
        rows = board.maze.rows
        self.left = int(any(row[0] != WALL or row[-1] != WALL for row in rows))
        self.top = int(bool((rows[0] + rows[-1]).strip(WALL)))
        self.width = board.maze.width + 2 * self.left
        self.height = board.maze.height + 2 * self.top
        self._rows: dict[int, str] = {}
        self._painted: list[deque[Point]] = [deque() for _ in in_play]
        self._moves = [-len(life.snake) for life in in_play]

    def row(self, y: int) -> str:
        """Return the symbols of a row. Row 0 is the top margin, if there is one."""
        if y not in self._rows:
            around = [self._framed(y - self.top + offset) for offset in (-1, 0, 1)]
            self._rows[y] = _joined(*around)[1 - self.left :][: self.width]
        return self._rows[y]

    def paint(self, cell: Point, symbol: str) -> None:
        """Put a symbol in a cell of the maze."""
        x, y = cell[0] + self.left, cell[1] + self.top
        self._rows[y] = replaced(self.row(y), x, symbol)

    def catch_up(self) -> None:
        """Paint the moves made since the last call."""
        fresh = [life.moves - seen for life, seen in zip(self.in_play, self._moves, strict=True)]
        self._moves = [life.moves for life in self.in_play]
        lengths = [len(life.snake) for life in self.in_play]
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
        life, painted, shapes = self.in_play[player], self._painted[player], SNAKES[player]
        painted.extendleft(reversed([*islice(life.snake, fresh)]))
        front = [*islice(painted, fresh + 2)]
        for place in range(1, min(fresh + 1, len(front))):
            self._paint_body(shapes, front[place], front[place - 1], *front[place + 1 : place + 2])
        if len(painted) > 1:
            self._paint_body(shapes, painted[-1], painted[-2])
        self.paint(life.snake.head, _head_of(life, shapes))

    def _paint_body(self, shapes: Shapes, cell: Point, *neighbours: Point) -> None:
        exits = self.board.maze.exits(cell)
        self.paint(cell, shapes.bodies[sum(ARMS[way] for way in exits if exits[way] in neighbours)])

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
    return WALL if square == WALL * 9 else WALLS[arms]


def _head_of(life: Life, shapes: Shapes) -> str:
    return shapes.heads[-1 if life.crash else (*DIRECTIONS, None).index(life.steering.heading)]


def draw_icon(canvas: Canvas) -> None:
    """Draw the menu's picture on a canvas of 16 by 5, or of 32 by 10."""
    rows = _LARGE_ICON if canvas.width >= 32 else _SMALL_ICON
    tiles = tiles_in(Paint(Role.BLUE, Role.YELLOW, ascii=canvas.look.ascii))
    for y, symbols in enumerate(rows, canvas.height - len(rows)):
        canvas.put(0, y, tiles.line(symbols))
