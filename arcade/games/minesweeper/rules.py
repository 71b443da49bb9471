"""The rules: the board and its cells, the three moves, where the mines go, and 3BV."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache, cached_property
from typing import NamedTuple, Self

from arcade import Json, Refused, Rng, Status, counted
from arcade.games.common import Point, checked_rows

COVERED = "#"
FLAG = "F"
MINE = "*"
SAFE = "."
BLANK = "0"
"""A cell that touches no mine, so that opening it opens its neighbours."""
MOVES = ("reveal", "flag", "chord")
_AROUND = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))


class Cell(NamedTuple):
    """One square of the board. A move replaces a cell, and never changes one."""

    content: str
    """What is really there: a mine, or the number of mines round it."""
    face: str
    """What the player sees: a cover, a flag or the content."""

    @property
    def is_open(self) -> bool:
        """Whether the content shows."""
        return self.face not in (COVERED, FLAG)

    @property
    def is_flagged(self) -> bool:
        """Whether the player has put a flag here."""
        return self.face == FLAG

    @property
    def can_open(self) -> bool:
        """Whether the cell is covered and has no flag to protect it."""
        return self.face == COVERED


# Equal cells are one object, which makes a large board quick to copy and to pickle.
_shared_cell = cache(Cell)


class Board:
    """A two-dimensional array of cells, `cells[y][x]`. Its mines may be laid after it is made."""

    def __init__(self, width: int, height: int, mine_count: int) -> None:
        self.width = width
        self.height = height
        self.mine_count = mine_count
        self.cells = [[Cell("0", COVERED)] * width for _ in range(height)]
        self.rows = [COVERED * width] * height
        """The cells' faces, kept up to date so that looking at a board costs nothing."""
        self.solution: list[str] = []
        """The cells' contents, once the mines are laid."""
        self.mines: frozenset[Point] = frozenset()
        self.flags: set[Point] = set()
        self.exploded: list[Point] = []
        self.opened = 0
        self.clicks = 0
        self.idle_chords = 0
        """How many of the clicks were chords that had nothing to open."""
        self.last_move: Point = width // 2, height // 2
        self.rows_before_move = self.rows.copy()

    def __deepcopy__(self, memo: object) -> Self:
        """Return a copy that shares all that a move cannot change. The viewer copies often."""
        twin = copy(self)
        twin.cells = [[*row] for row in self.cells]
        twin.rows, twin.flags, twin.exploded = [*self.rows], {*self.flags}, [*self.exploded]
        return twin

    def __getitem__(self, point: Point) -> Cell:
        x, y = point
        return self.cells[y][x]

    def contains(self, point: Point) -> bool:
        """Return whether a point is on the board."""
        return 0 <= point[0] < self.width and 0 <= point[1] < self.height

    def points(self) -> list[Point]:
        """Return every point, in reading order."""
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def around(self, point: Point) -> list[Point]:
        """Return the eight neighbours of a point, or fewer at an edge."""
        x, y = point
        near = [(x + across, y + down) for across, down in _AROUND]
        is_inland = 0 < x < self.width - 1 and 0 < y < self.height - 1
        return near if is_inland else [other for other in near if self.contains(other)]

    def lay(self, mines: Iterable[Point]) -> None:
        """Put the mines in, and number the cells round them."""
        self.mines = frozenset(mines)
        numbers = [[0] * self.width for _ in range(self.height)]
        for mine in self.mines:
            for x, y in self.around(mine):
                numbers[y][x] += 1
        contents = [list(map(str, row)) for row in numbers]
        for x, y in self.mines:
            contents[y][x] = MINE
        self.solution = list(map("".join, contents))
        self._make_cells()

    def _make_cells(self) -> None:
        rows = zip(self.solution or ["0" * self.width] * self.height, self.rows, strict=True)
        self.cells = [list(map(_shared_cell, contents, faces)) for contents, faces in rows]

    def _show(self, point: Point, face: str) -> None:
        """Change what the player sees of one cell."""
        x, y = point
        self.cells[y][x] = _shared_cell(self.cells[y][x].content, face)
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
        if self[point].is_flagged:
            raise Refused("That cell is flagged. Take the flag off first.")
        self._flood([point])

    def flag(self, point: Point) -> None:
        """Put a flag on a covered cell, or take it off."""
        cell = self[point]
        if cell.is_open:
            raise Refused("That cell is open. Only a covered cell can take a flag.")
        self.flags ^= {point}
        self._show(point, COVERED if cell.is_flagged else FLAG)

    def chord(self, point: Point) -> None:
        """Open all round a number that has as many flags beside it as it says."""
        if not self[point].is_open:
            raise Refused("That cell is covered. Only an open number can chord.")
        neighbours = self.around(point)
        number, flags = int(self[point].content), len(self.flags.intersection(neighbours))
        if flags != number:
            raise Refused(
                f"That {number} needs {counted(number, 'flag')} beside it to chord, not {flags}."
            )
        self._flood(neighbours)

    def opened_by(self, verb: str, point: Point) -> list[Point]:
        """Return the covered cells that a `reveal` or a `chord` aims at."""
        aimed_at = {"reveal": [point], "chord": self.around(point)}.get(verb, [])
        return [other for other in aimed_at if self[other].can_open]

    def is_fatal(self, verb: str, point: Point) -> bool:
        """Return whether a move aims at a mine."""
        return not self.mines.isdisjoint(self.opened_by(verb, point))

    def _flood(self, waiting: list[Point]) -> None:
        """Open cells, and the neighbours of each blank one. The list stands in for recursion."""
        rows = self.rows
        while waiting:
            x, y = point = waiting.pop()
            if rows[y][x] != COVERED:
                continue
            content = self.solution[y][x]
            self._show(point, content)
            if content == MINE:
                self.exploded.append(point)
            else:
                self.opened += 1
            if content == BLANK:
                waiting += [(x, y) for x, y in self.around(point) if rows[y][x] == COVERED]

    def show_mines(self) -> None:
        """Uncover the mines that have no flag, at the end of a round."""
        for point in self.mines - self.flags:
            self._show(point, MINE)

    def restore(self, rows: object) -> None:
        """Show the faces of a saved round, or raise `ValueError` if they cannot be this board's."""
        self.rows = list(checked_rows(rows, COVERED + FLAG + "012345678", "saved board"))
        if (len(self.rows[0]), len(self.rows)) != (self.width, self.height):
            raise ValueError("the saved board is of another size")
        self._make_cells()
        opened = [cell for row in self.cells for cell in row if cell.is_open]
        if any(not self.is_laid or cell.face != cell.content for cell in opened):
            raise ValueError("the saved board's numbers do not fit its mines")
        self.opened, self.flags = len(opened), set(points_of(FLAG, self.rows))

    # How things stand

    @property
    def is_laid(self) -> bool:
        """Whether the mines have been put in."""
        return bool(self.solution)

    @property
    def mines_left(self) -> int:
        """The mine counter, which believes every flag."""
        return self.mine_count - len(self.flags)

    @property
    def safe_count(self) -> int:
        """How many cells must be opened to win."""
        return self.width * self.height - self.mine_count

    @property
    def is_cleared(self) -> bool:
        """Whether every safe cell is open and no mine went off."""
        return self.opened == self.safe_count and not self.exploded

    @property
    def is_over(self) -> bool:
        """Whether the board is cleared or a mine went off."""
        return self.status is not Status.PLAYING

    @property
    def status(self) -> Status:
        """A mine loses. Opening every safe cell wins, flags or none."""
        return Status.LOST if self.exploded else Status.WON if self.is_cleared else Status.PLAYING

    @cached_property
    def wrong_flags(self) -> frozenset[Point]:
        """The flags on safe cells. Ask only once the round is over."""
        return frozenset(self.flags - self.mines)


def random_mines(board: Board, first: Point, opening: bool, rng: Rng) -> set[Point]:
    """Return mines that miss the first click, and its neighbours too if asked and there is room."""
    kept_clear = {first, *board.around(first)}
    if not opening or len(kept_clear) > board.safe_count:
        kept_clear = {first}
    allowed = [point for point in board.points() if point not in kept_clear]
    return set(rng.sample(allowed, board.mine_count))


def needed_reveals(board: Board) -> list[Point]:
    """Return the fewest reveals that clear a board. Players call their number its 3BV.

    They are one cell of each blank region, and each number that no region opens.
    """
    blanks = points_of(BLANK, board.solution)
    unopened, spreading, reveals = set(board.points()) - board.mines, set(blanks), []
    for first in blanks:
        if first in unopened:
            reveals.append(first)
            region = [first]
            for blank in region:  # it grows meanwhile
                opened = unopened.intersection(board.around(blank))
                unopened -= opened
                region += opened & spreading
            unopened.discard(first)
    return reveals + sorted(unopened, key=lambda point: point[::-1])


def three_bv_facts(board: Board, reveals: list[Point], clicks: int, play_ms: int) -> Json:
    """Return how well a board that needs these `reveals` has been played."""
    solved = sum(board[point].is_open for point in reveals)
    return {
        "three_bv_per_second": 1000 * solved / play_ms if play_ms else 0.0,
        "three_bv": len(reveals),
        "three_bv_solved": solved,
        "clicks": clicks,
        "efficiency": solved / max(clicks, 1),
    }


# A layout is a board's mines as text: rows of `*` for a mine and `.` for a safe cell.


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
        presets = [name for name, preset in PRESETS.items() if preset == self]
        return presets[0] if presets else f"{self.width}x{self.height}/{self.mines}"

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
    points = [material[key] for key in ("start", "first") if key in material]
    if not all(is_safe_point(point, layout) for point in points):
        raise ValueError("the board must start at one of its safe cells")
    return Shape.of(layout)


def is_safe_point(point: object, layout: list[str]) -> bool:
    """Return whether a value from a file is the X and Y of a safe cell."""
    match point:
        case [int(x), int(y)] if 0 <= x < len(layout[0]) and 0 <= y < len(layout):
            return layout[y][x] == SAFE
    return False
