"""What is known about a board, kept as one clue for each number that still says something."""

from collections.abc import Iterable, Sequence, Set
from functools import lru_cache

Cell = tuple[int, int]
Spot = int  # a cell as y * width + x, which is quicker to hash
Clue = tuple[frozenset[Spot], int]  # these unknown spots hold exactly this many mines

DIGITS = {str(number): number for number in range(9)}


@lru_cache(maxsize=4)
def neighbour_table(width: int, height: int) -> list[tuple[Spot, ...]]:
    """List the neighbours of every spot."""
    columns = [range(max(x - 1, 0), min(x + 2, width)) for x in range(width)]
    rows = [range(max(y - 1, 0), min(y + 2, height)) for y in range(height)]
    return [
        tuple([j * width + i for j in rows[y] for i in columns[x] if i != x or j != y])
        for y in range(height)
        for x in range(width)
    ]


class Position:
    """Every spot is open, proved `safe`, a proved mine or `unknown`."""

    def __init__(self, width: int, height: int, mines: int) -> None:
        self.width = width
        self.height = height
        self.neighbours = neighbour_table(width, height)
        self.mines_left = mines
        self.unknown = set(range(width * height))
        self.safe: set[Spot] = set()
        self.mines: set[Spot] = set()
        self.clues: dict[Spot, Clue] = {}

    @classmethod
    def from_rows(cls, rows: Sequence[str], mines: int) -> "Position":
        """Read a position as the player sees it."""
        position = cls(len(rows[0]), len(rows), mines)
        position.show({spot: DIGITS[c] for spot, c in enumerate("".join(rows)) if c in DIGITS})
        return position

    def cell(self, spot: Spot) -> Cell:
        """Return a spot's x and y."""
        return spot % self.width, spot // self.width

    def cells(self, spots: Iterable[Spot]) -> tuple[Cell, ...]:
        """Return the spots as cells, in reading order."""
        return tuple(map(self.cell, sorted(spots)))

    def show(self, numbers: dict[Spot, int]) -> None:
        """Take in the numbers on newly opened spots."""
        self.learn(safe=numbers.keys() & self.unknown)
        self.safe.difference_update(numbers)
        for spot, number in numbers.items():
            if not self.unknown.isdisjoint(self.neighbours[spot]):
                self.clues[spot] = self.clue(spot, number)

    def clue(self, spot: Spot, number: int) -> Clue:
        """Return what a number on this spot says about the unknown spots round it."""
        around = frozenset(self.neighbours[spot])
        return around & self.unknown, number - len(around & self.mines)

    def learn(self, safe: Set[Spot] = frozenset(), mines: Set[Spot] = frozenset()) -> None:
        """Record unknown spots as proved, and take them out of the clues."""
        proved = {*safe, *mines}
        if not proved:
            return
        self.unknown -= proved
        self.safe |= safe
        self.mines |= mines
        self.mines_left -= len(mines)
        clues = {}
        for number, clue in self.clues.items():
            spots, need = clue
            if spots.isdisjoint(proved):
                clues[number] = clue
            elif not spots <= proved:
                clues[number] = spots - proved, need - len(spots & mines)
        self.clues = clues

    def frontier(self) -> set[Spot]:
        """Return the unknown spots that touch a number."""
        return {spot for spots, _ in self.clues.values() for spot in spots}
