"""The grid of cells, and the three things that a player can do to it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from arcade import Refused, counted
from arcade.games.minesweeper.cell import COVERED, FLAG, Cell, Place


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
        self.mines: frozenset[Place] = frozenset()
        self.flags: set[Place] = set()
        self.exploded: list[Place] = []
        self.opened = 0

    def __getitem__(self, place: Place) -> Cell:
        x, y = place
        return self.cells[y][x]

    def places(self) -> Iterator[Place]:
        """Yield every place, in reading order."""
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def around(self, place: Place) -> list[Place]:
        """Return the eight neighbours of a place, or fewer at an edge."""
        x, y = place
        columns = range(max(x - 1, 0), min(x + 2, self.width))
        rows = range(max(y - 1, 0), min(y + 2, self.height))
        return [(column, row) for row in rows for column in columns if column != x or row != y]

    def lay(self, mines: Iterable[Place]) -> None:
        """Put the mines in, and number the cells round them."""
        self.is_laid = True
        self.mines = frozenset(mines)
        for mine in self.mines:
            self[mine].has_mine = True
            for x, y in self.around(mine):
                self.cells[y][x].mines_around += 1

    # Moves

    def check_can_reveal(self, place: Place) -> None:
        """Refuse a cell that is open or flagged."""
        if self[place].is_open:
            raise Refused("That cell is open already.")
        if self[place].is_flagged:
            raise Refused("That cell is flagged. Take the flag off first.")

    def reveal(self, place: Place) -> None:
        """Open a covered cell."""
        self.check_can_reveal(place)
        self._flood([place])

    def flag(self, place: Place) -> None:
        """Put a flag on a covered cell, or take it off."""
        cell = self[place]
        if cell.is_open:
            raise Refused("That cell is open. Only a covered cell can take a flag.")
        cell.is_flagged = not cell.is_flagged
        self.flags ^= {place}
        self._refresh(place)

    def chord(self, place: Place) -> None:
        """Open all round a number that has as many flags beside it as it says."""
        if not self[place].is_open:
            raise Refused("That cell is covered. Only an open number can chord.")
        neighbours = self.around(place)
        number, flags = self[place].mines_around, len(self.flags.intersection(neighbours))
        if flags != number:
            raise Refused(
                f"That {number} needs {counted(number, 'flag')} beside it to chord, not {flags}."
            )
        self._flood(neighbours)

    def _flood(self, waiting: list[Place]) -> None:
        """Open cells, and the neighbours of each blank one. The list stands in for recursion."""
        while waiting:
            place = waiting.pop()
            if self[place].can_open:
                self._open(place)
                if self[place].is_blank:
                    waiting += [(x, y) for x, y in self.around(place) if self.cells[y][x].can_open]

    def _open(self, place: Place) -> None:
        cell = self[place]
        cell.is_open = True
        if cell.has_mine:
            self.exploded.append(place)
        else:
            self.opened += 1
        self._refresh(place)

    def _refresh(self, place: Place) -> None:
        x, y = place
        row = self.rows[y]
        self.rows[y] = row[:x] + self.cells[y][x].face + row[x + 1 :]

    def show_mines(self) -> None:
        """Uncover the mines that have no flag, at the end of a round."""
        for place in self.mines - self.flags:
            self[place].is_open = True
            self._refresh(place)

    def restore(self, rows: Sequence[str]) -> None:
        """Open and flag cells until the board shows `rows`."""
        for x, y in self.places():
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

    @cached_property
    def wrong_flags(self) -> frozenset[Place]:
        """The flags on safe cells. Ask only once the round is over."""
        return frozenset(self.flags - self.mines)

    @cached_property
    def solution(self) -> list[str]:
        """What every cell really holds. Ask only once the mines are laid."""
        return ["".join(cell.content for cell in row) for row in self.cells]
