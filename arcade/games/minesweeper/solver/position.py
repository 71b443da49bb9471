"""What is known about a board, and the two patterns that a player sees in it at a glance.

A position keeps one clue for each number that still says something.
"""

from collections.abc import Iterator, Sequence, Set
from functools import lru_cache

from arcade.games.common import Point

Index = int  # a cell as y * width + x, which is quicker to hash
Clue = tuple[frozenset[Index], int]  # these unknown cells hold exactly this many mines
Proof = tuple[frozenset[Index], bool, tuple[Index, ...]]  # cells, whether mines, the numbers used

DIGITS = {str(number): number for number in range(9)}


@lru_cache(maxsize=4)
def neighbour_table(width: int, height: int) -> list[tuple[Index, ...]]:
    """List the neighbours of every cell."""
    columns = [range(max(x - 1, 0), min(x + 2, width)) for x in range(width)]
    rows = [range(max(y - 1, 0), min(y + 2, height)) for y in range(height)]
    return [
        tuple([j * width + i for j in rows[y] for i in columns[x] if i != x or j != y])
        for y in range(height)
        for x in range(width)
    ]


class Position:
    """Every cell is open, proved `safe`, a proved mine or `unknown`."""

    def __init__(self, rows: Sequence[str], mines: int) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        self.neighbours = neighbour_table(self.width, self.height)
        self.mines_left = mines
        self.unknown = set(range(self.width * self.height))
        self.safe: set[Index] = set()
        self.mines: set[Index] = set()
        self.clues: dict[Index, Clue] = {}
        self._rows = [""] * self.height
        self.look(rows)

    def point(self, cell: Index) -> Point:
        """Return a cell's x and y."""
        return cell % self.width, cell // self.width

    def look(self, rows: Sequence[str]) -> None:
        """Take in the numbers that have appeared since the last look."""
        numbers = {
            cell: DIGITS[face]
            for y, row in enumerate(rows)
            if row != self._rows[y]
            for cell, face in enumerate(row, y * self.width)
            if face in DIGITS and (cell in self.unknown or cell in self.safe)
        }
        self.show(numbers)
        self._rows = list(rows)

    def show(self, numbers: dict[Index, int]) -> None:
        """Take in the numbers on newly opened cells."""
        self.learn(safe=numbers.keys() & self.unknown)
        self.safe.difference_update(numbers)
        for cell, number in numbers.items():
            if not self.unknown.isdisjoint(self.neighbours[cell]):
                around = frozenset(self.neighbours[cell])
                self.clues[cell] = around & self.unknown, number - len(around & self.mines)

    def learn(self, safe: Set[Index] = frozenset(), mines: Set[Index] = frozenset()) -> None:
        """Record unknown cells as proved, and take them out of the clues."""
        proved = {*safe, *mines}
        if not proved:
            return
        self.unknown -= proved
        self.safe |= safe
        self.mines |= mines
        self.mines_left -= len(mines)
        clues = {}
        for number, clue in self.clues.items():
            cells, need = clue
            if cells.isdisjoint(proved):
                clues[number] = clue
            elif not cells <= proved:
                clues[number] = cells - proved, need - len(cells & mines)
        self.clues = clues

    def frontier(self) -> set[Index]:
        """Return the unknown cells that touch a number."""
        return {cell for cells, _ in self.clues.values() for cell in cells}

    def sweep(self) -> bool:
        """Learn all that the simpler pattern proves, or else the other. Say if there was any."""
        for pattern in (one_number, overlap):
            safe: set[Index] = set()
            mines: set[Index] = set()
            for cells, is_mine, _ in pattern(self):
                (mines if is_mine else safe).update(cells)
            if safe or mines:
                self.learn(safe, mines)
                return True
        return False

    def find_safe(self) -> bool:
        """Sweep until a cell is safe to open, and say whether one is."""
        while not self.safe and self.sweep():
            pass
        return bool(self.safe)


def one_number(position: Position) -> Iterator[Proof]:
    """Find numbers that have all their mines, or only just room for them."""
    for number, (cells, need) in position.clues.items():
        if need == 0 or need == len(cells):
            yield cells, need > 0, (number,)


def overlap(position: Position) -> Iterator[Proof]:
    """Find a number that can only be met by filling its own cells and using up another number."""
    clues = position.clues
    numbers_at: dict[Index, list[Index]] = {}
    for number, (cells, _) in clues.items():
        for cell in cells:
            numbers_at.setdefault(cell, []).append(number)
    for first, (cells, need) in clues.items():
        for second in {number for cell in cells for number in numbers_at[cell]}:
            other_cells, other_need = clues[second]
            if need >= other_need and need - other_need == len(own := cells - other_cells):
                if own:
                    yield own, True, (first, second)
                if rest := other_cells - cells:
                    yield rest, False, (first, second)
