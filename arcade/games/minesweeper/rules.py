"""The rules: the board and its cells, the three moves, where the mines go, and 3BV.

A *layout* is a board's mines as text: rows of `*` for a mine and `.` for a safe cell.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arcade import Json, Refused, Rng, Status, counted
from arcade.games.common import Point, checked_rows

COVERED = "#"
FLAG = "F"
MINE = "*"
SAFE = "."
BLANK = "0"
"""A cell that touches no mine, so that opening it opens its neighbours."""
NUMBERS = "012345678"
MOVES = ("reveal", "flag", "chord")
_AROUND = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))


class Shape(NamedTuple):
    """How large a board is, and how many mines it holds."""

    width: int
    height: int
    mines: int

    @classmethod
    def of(cls, layout: list[str]) -> "Shape":
        """Return the shape of a layout."""
        return cls(len(layout[0]), len(layout), "".join(layout).count(MINE))

    @property
    def name(self) -> str:
        """The preset that has this shape, or else its figures."""
        presets = {preset: name for name, preset in PRESETS.items()}
        return presets.get(self, f"{self.width}x{self.height}/{self.mines}")

    def layout(self, mines: Iterable[Point]) -> list[str]:
        """Return mines as rows of text."""
        rows = [[SAFE] * self.width for _ in range(self.height)]
        for x, y in mines:
            rows[y][x] = MINE
        return ["".join(row) for row in rows]


PRESETS = {
    "beginner": Shape(9, 9, 10),
    "intermediate": Shape(16, 16, 40),
    "expert": Shape(30, 16, 99),
}


class Cell(NamedTuple):
    """One square of the board."""

    content: str
    """What is really there: a mine, or the number of mines round it."""
    face: str
    """What the player sees: a cover, a flag or the content."""

    @property
    def is_open(self) -> bool:
        """Whether the content shows."""
        return self.face == self.content


class Board:
    """A two-dimensional array of cells, `board[x, y]`. Its mines may be laid after it is made."""

    def __init__(self, width: int, height: int, mine_count: int) -> None:
        self.width = width
        self.height = height
        self.mine_count = mine_count
        self.safe_count = width * height - mine_count
        self.rows = [COVERED * width] * height
        """The cells' faces, as `rows[y][x]`."""
        self.solution = [BLANK * width] * height
        """The cells' contents, likewise."""
        self.is_laid = False
        self.status = Status.PLAYING
        self.exploded: list[Point] = []
        self.wrong_flags: list[Point] = []
        """The flags on safe cells, once the round is over."""
        self.opened = 0
        self.mines_left = mine_count
        """The mine counter, which believes every flag."""
        self.clicks = 0
        self.idle_chords = 0
        """How many of the clicks were chords that had nothing to open."""
        self.last_move: Point = width // 2, height // 2
        self.rows_before_move = self.rows.copy()

    @classmethod
    def of(cls, layout: list[str]) -> "Board":
        """Return a board with the mines of a layout."""
        board = cls(*Shape.of(layout))
        board.lay(points_of(MINE, layout))
        return board

    def __getitem__(self, point: Point) -> Cell:
        x, y = point
        return Cell(self.solution[y][x], self.rows[y][x])

    def contains(self, point: Point) -> bool:
        """Return whether a point is on the board."""
        return 0 <= point[0] < self.width and 0 <= point[1] < self.height

    def around(self, point: Point) -> list[Point]:
        """Return the eight neighbours of a point, or fewer at an edge."""
        x, y = point
        near = [(x + across, y + down) for across, down in _AROUND]
        is_inland = 0 < x < self.width - 1 and 0 < y < self.height - 1
        return near if is_inland else [other for other in near if self.contains(other)]

    def lay(self, mines: Sequence[Point]) -> None:
        """Put the mines in, and number the cells round them."""
        numbers = [[0] * self.width for _ in range(self.height)]
        for mine in mines:
            for x, y in self.around(mine):
                numbers[y][x] += 1
        contents = [list(map(str, row)) for row in numbers]
        for x, y in mines:
            contents[y][x] = MINE
        self.solution, self.is_laid = list(map("".join, contents)), True

    def _show(self, point: Point, face: str) -> None:
        """Change what the player sees of one cell."""
        x, y = point
        self.rows[y] = self.rows[y][:x] + face + self.rows[y][x + 1 :]

    # Moves

    def move(self, verb: str, point: Point) -> None:
        """Make a `reveal`, `flag` or `chord`, and count it as a click."""
        before = self.rows.copy()
        {"reveal": self.reveal, "flag": self.flag, "chord": self.chord}[verb](point)
        self.clicks += 1
        self.idle_chords += self.rows == before
        self.last_move, self.rows_before_move = point, before

    def reveal(self, point: Point) -> None:
        """Open a covered cell."""
        if self[point].is_open:
            raise Refused("That cell is open already.")
        if self[point].face == FLAG:
            raise Refused("That cell is flagged. Take the flag off first.")
        self._flood([point])

    def flag(self, point: Point) -> None:
        """Put a flag on a covered cell, or take it off."""
        if self[point].is_open:
            raise Refused("That cell is open. Only a covered cell can take a flag.")
        had_flag = self[point].face == FLAG
        self.mines_left += 1 if had_flag else -1
        self._show(point, COVERED if had_flag else FLAG)

    def chord(self, point: Point) -> None:
        """Open all round a number that has as many flags beside it as it says."""
        if not self[point].is_open:
            raise Refused("That cell is covered. Only an open number can chord.")
        number = int(self[point].content)
        flags = sum(self[other].face == FLAG for other in self.around(point))
        if flags != number:
            needed = counted(number, "flag")
            raise Refused(f"That {number} needs {needed} beside it to chord, not {flags}.")
        self._flood(self.around(point))

    def _flood(self, waiting: list[Point]) -> None:
        """Open cells, and the neighbours of each blank one. The list stands in for recursion."""
        while waiting:
            x, y = waiting.pop()
            if self.rows[y][x] != COVERED:
                continue
            content = self.solution[y][x]
            self._show((x, y), content)
            if content == MINE:
                self.exploded.append((x, y))
            else:
                self.opened += 1
            if content == BLANK:
                waiting += self.around((x, y))
        if self.exploded or self.opened == self.safe_count:
            self._end()

    def _end(self) -> None:
        """Lose by a mine, or else win, flags or none. Uncover the mines that have no flag."""
        self.status = Status.LOST if self.exploded else Status.WON
        mines, flags = set(points_of(MINE, self.solution)), set(points_of(FLAG, self.rows))
        self.wrong_flags = sorted(flags - mines)
        for point in mines - flags:
            self._show(point, MINE)

    def restore(self, rows: object) -> None:
        """Show the faces of a saved round, or raise `ValueError` if they cannot be this board's."""
        self.rows = list(checked_rows(rows, COVERED + FLAG + NUMBERS, "saved board"))
        if (len(self.rows[0]), len(self.rows)) != (self.width, self.height):
            raise ValueError("the saved board is of another size")
        faces, contents = "".join(self.rows), "".join(self.solution)
        opened = [cell for cell in map(Cell, contents, faces) if cell.face in NUMBERS]
        self.opened, self.mines_left = len(opened), self.mine_count - faces.count(FLAG)
        if not all(self.is_laid and cell.is_open for cell in opened):
            raise ValueError("the saved board's numbers do not fit its mines")
        if self.opened == self.safe_count:
            raise ValueError("the saved board has nothing left to open")

    # Questions

    def opened_by(self, verb: str, point: Point) -> list[Point]:
        """Return the covered cells that a `reveal` or a `chord` aims at."""
        aimed_at = {"reveal": [point], "chord": self.around(point)}.get(verb, [])
        return [other for other in aimed_at if self[other].face == COVERED]

    def is_fatal(self, verb: str, point: Point) -> bool:
        """Return whether a move aims at a mine."""
        return any(self[other].content == MINE for other in self.opened_by(verb, point))


def random_mines(board: Board, first: Point, opening: bool, rng: Rng) -> list[Point]:
    """Return mines that miss the first click, and its neighbours too if asked and there is room."""
    kept_clear = {first, *board.around(first)}
    if not opening or len(kept_clear) > board.safe_count:
        kept_clear = {first}
    points = [(x, y) for y in range(board.height) for x in range(board.width)]
    return rng.sample([point for point in points if point not in kept_clear], board.mine_count)


def needed_reveals(board: Board) -> list[Point]:
    """Return the fewest reveals that clear a board. Players call their number its 3BV.

    They are one cell of each blank region, and then each number that no region has opened.
    """
    trial = Board(board.width, board.height, board.mine_count)
    trial.solution = board.solution
    reveals = []
    for x, y in points_of(BLANK, board.solution):
        if trial.rows[y][x] == COVERED:
            reveals.append((x, y))
            trial.reveal((x, y))
    covered = points_of(COVERED, trial.rows)
    return reveals + [(x, y) for x, y in covered if board.solution[y][x] != MINE]


def points_of(symbol: str, rows: Sequence[str]) -> list[Point]:
    """Return where a symbol is in rows of text, such as the mines in a layout."""
    return [(x, y) for y, row in enumerate(rows) for x, each in enumerate(row) if each == symbol]


def checked_shape(material: Json) -> Shape:
    """Return the shape of material that may be a stranger's, or raise `ValueError`."""
    layout = checked_rows(material.get("layout"), MINE + SAFE, "board")
    if SAFE not in "".join(layout):
        raise ValueError("the board must have a safe cell")
    if not isinstance(material.get("file", ""), str):
        raise ValueError("the board's name must be text")
    if not all(
        is_safe_point(material[key], layout) for key in material.keys() & {"start", "first"}
    ):
        raise ValueError("the board must start at one of its safe cells")
    return Shape.of(layout)


def is_safe_point(point: object, layout: list[str]) -> bool:
    """Return whether a value from a file is the X and Y of a safe cell."""
    match point:
        case [int(x), int(y)] if 0 <= x < len(layout[0]) and 0 <= y < len(layout):
            return layout[y][x] == SAFE
    return False
