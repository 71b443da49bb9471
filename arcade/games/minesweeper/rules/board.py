"""The grid of cells, and the three things that a player can do to it."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property
from typing import Self

from arcade import Refused, Status, counted
from arcade.games.common import Point
from arcade.games.minesweeper.rules.cell import COVERED, FLAG, Cell

MOVES = ("reveal", "flag", "chord")


class Board:
    """A two-dimensional array of cells, `cells[y][x]`. Its mines may be laid after it is made."""

    def __init__(self, width: int, height: int, mine_count: int) -> None:
        self.width = width
        self.height = height
        self.mine_count = mine_count
        self.cells = [[Cell() for _ in range(width)] for _ in range(height)]
        self.rows = [COVERED * width] * height
        """The cells' faces, kept up to date so that looking at a board costs nothing."""
        self.is_laid = False
        self.mines: frozenset[Point] = frozenset()
        self.flags: set[Point] = set()
        self.exploded: list[Point] = []
        self.opened = 0
        self.clicks = 0
        self.last_move: Point = width // 2, height // 2
        self.rows_before_move = self.rows.copy()

    def __deepcopy__(self, memo: object) -> Self:
        """Copy only what a move changes: the replay viewer copies often."""
        twin = copy(self)
        twin.cells = [[cell.copy() for cell in row] for row in self.cells]
        twin.rows, twin.flags, twin.exploded = [*self.rows], {*self.flags}, [*self.exploded]
        return twin

    def __getitem__(self, point: Point) -> Cell:
        x, y = point
        return self.cells[y][x]

    def points(self) -> list[Point]:
        """Return every point, in reading order."""
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def around(self, point: Point) -> list[Point]:
        """Return the eight neighbours of a point, or fewer at an edge."""
        x, y = point
        columns = range(max(x - 1, 0), min(x + 2, self.width))
        rows = range(max(y - 1, 0), min(y + 2, self.height))
        return [(column, row) for row in rows for column in columns if column != x or row != y]

    def lay(self, mines: Iterable[Point]) -> None:
        """Put the mines in, and number the cells round them."""
        self.is_laid = True
        self.mines = frozenset(mines)
        for mine in self.mines:
            self[mine].has_mine = True
            for x, y in self.around(mine):
                self.cells[y][x].mines_around += 1

    # Moves

    def move(self, verb: str, point: Point) -> None:
        """Make a `reveal`, `flag` or `chord`, and count it as a click."""
        before = self.rows.copy()
        {"reveal": self.reveal, "flag": self.flag, "chord": self.chord}[verb](point)
        self.clicks += 1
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
        cell.is_flagged = not cell.is_flagged
        self.flags ^= {point}
        self._refresh(point)

    def chord(self, point: Point) -> None:
        """Open all round a number that has as many flags beside it as it says."""
        if not self[point].is_open:
            raise Refused("That cell is covered. Only an open number can chord.")
        neighbours = self.around(point)
        number, flags = self[point].mines_around, len(self.flags.intersection(neighbours))
        if flags != number:
            raise Refused(
                f"That {number} needs {counted(number, 'flag')} beside it to chord, not {flags}."
            )
        self._flood(neighbours)

    def opened_by(self, verb: str, point: Point) -> list[Point]:
        """Return the covered cells that a `reveal` or a `chord` aims at."""
        aimed_at = {"reveal": [point], "chord": self.around(point)}.get(verb, [])
        return [other for other in aimed_at if self[other].can_open]

    def _flood(self, waiting: list[Point]) -> None:
        """Open cells, and the neighbours of each blank one. The list stands in for recursion."""
        while waiting:
            point = waiting.pop()
            if self[point].can_open:
                self._open(point)
                if self[point].is_blank:
                    waiting += [(x, y) for x, y in self.around(point) if self.cells[y][x].can_open]

    def _open(self, point: Point) -> None:
        cell = self[point]
        cell.is_open = True
        if cell.has_mine:
            self.exploded.append(point)
        else:
            self.opened += 1
        self._refresh(point)

    def _refresh(self, point: Point) -> None:
        x, y = point
        row = self.rows[y]
        self.rows[y] = row[:x] + self.cells[y][x].face + row[x + 1 :]

    def show_mines(self) -> None:
        """Uncover the mines that have no flag, at the end of a round."""
        for point in self.mines - self.flags:
            self[point].is_open = True
            self._refresh(point)

    def restore(self, rows: Sequence[str]) -> None:
        """Open and flag cells until the board shows `rows`."""
        for x, y in self.points():
            if rows[y][x] == FLAG:
                self.flag((x, y))
            elif rows[y][x] != COVERED and not self[x, y].is_open:
                self._open((x, y))

    # How things stand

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

    @cached_property
    def solution(self) -> list[str]:
        """What every cell really holds. Ask only once the mines are laid."""
        return ["".join(cell.content for cell in row) for row in self.cells]
