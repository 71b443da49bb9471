"""A life as rows of symbols, one a cell, that say how walls and the snake join up.

Light lines are walls and heavy ones the snake. `tiles.py` turns the symbols into ink.
"""

from collections import deque
from functools import lru_cache
from itertools import islice

from arcade.games.common.grids import Point
from arcade.games.nibbler.rules.life import Life
from arcade.games.nibbler.rules.maze import FLOOR, WALL, replaced

# A shape's place in these strings is the sum of its arms.
UP, DOWN, LEFT, RIGHT = 1, 2, 4, 8
WALLS = "□╵╷│╴╯╮┤╶╰╭├─┴┬┼"
BODIES = "■╹╻┃╸┛┓┫╺┗┏┣━┻┳╋"
ARMS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}

HEADS = {"up": "▲", "down": "▼", "left": "◀", "right": "▶", None: "◆"}
TUNNELS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
CRASH = "×"


class Scene:
    """Follows a life by repainting only the two ends of the snake, and only rows that are seen.

    Where the maze has open edges, a margin shows which of them are tunnels.
    """

    def __init__(self, life: Life) -> None:
        self.life = life
        rows = life.maze.rows
        self.left = int(any(row[0] != WALL or row[-1] != WALL for row in rows))
        self.top = int(bool((rows[0] + rows[-1]).strip(WALL)))
        self.width = life.maze.width + 2 * self.left
        self.height = life.maze.height + 2 * self.top
        self._rows: dict[int, str] = {}
        self._painted: deque[Point] = deque()
        self._moves = -len(life.snake)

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
        life, painted = self.life, self._painted
        fresh = life.moves - self._moves
        self._moves = life.moves
        if fresh > len(life.snake):
            self._rows.clear()
            painted.clear()
            fresh = len(life.snake)
        while len(painted) + fresh > len(life.snake):
            self.paint(painted.pop(), FLOOR)
        painted.extendleft(reversed([*islice(life.snake, fresh)]))
        front = [*islice(painted, fresh + 2)]
        for place in range(1, min(fresh + 1, len(front))):
            self._paint_body(front[place], front[place - 1], *front[place + 1 : place + 2])
        if len(painted) > 1:
            self._paint_body(painted[-1], painted[-2])
        self.paint(life.snake.head, CRASH if life.has_crashed else HEADS[life.steering.heading])

    def _paint_body(self, cell: Point, *neighbours: Point) -> None:
        exits = self.life.maze.exits(cell)
        self.paint(cell, BODIES[sum(ARMS[way] for way in exits if exits[way] in neighbours)])

    def _framed(self, y: int) -> str:
        """Return row `y` of the maze with two cells more at each end. All outside is wall."""
        maze, rows = self.life.maze, self.life.rows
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
