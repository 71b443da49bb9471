"""A maze as it was drawn: its walls, dots and start, and where each step leads."""

import math
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from arcade.games.common import Point

Direction = str
Exits = dict[Direction, Point]

WALL, DOT, FLOOR, START = "#", ".", " ", "@"
MARK = "X"
"""Drawn on the cells that are at fault."""

DIRECTIONS = ("up", "down", "left", "right")
OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}


class Flaw(NamedTuple):
    """Something wrong with a maze, and the cells to mark."""

    message: str
    cells: Sequence[Point] = ()


def named(cell: Point) -> str:
    """Return a cell as a message names it. A paint program counts from zero too."""
    return f"column {cell[0]}, row {cell[1]}"


def replaced(row: str, x: int, symbol: str) -> str:
    """Return `row` with `symbol` in column `x`."""
    return row[:x] + symbol + row[x + 1 :]


def marked(rows: Sequence[str], cells: Iterable[Point], symbol: str) -> list[str]:
    """Return `rows` with `symbol` in each of `cells`."""
    result = list(rows)
    for x, y in cells:
        result[y] = replaced(result[y], x, symbol)
    return result


def mirrored(rows: Sequence[str], across: int, down: int) -> list[str]:
    """Return `rows` reversed each way that is given as -1, and kept each way that is 1."""
    return [row[::across] for row in rows[::down]]


class Maze:
    """Rows of `#` for a wall, `.` for a dot, a space for floor and `@` for the start.

    Advice on a maze that `is_typed` speaks of characters, and on any other of paint.
    """

    def __init__(self, rows: Sequence[str], is_typed: bool = False) -> None:
        self.rows, self.is_typed = tuple(rows), is_typed
        self.width, self.height = len(rows[0]), len(rows)
        self.advice_if_enlarged = ""
        """How to mend the picture that it was read from."""
        self._regions: dict[Point, frozenset[Point]] = {}

    def __deepcopy__(self, memo: object) -> "Maze":
        return self  # it never changes

    def exits(self, cell: Point) -> Exits:
        """Return where each way without a wall leads. An open edge leads to the opposite side."""
        (x, y), grid, exits = cell, self._grid, {}
        if above := grid[y - 1][x]:
            exits["up"] = above
        if below := grid[(y + 1) % self.height][x]:
            exits["down"] = below
        if left := grid[y][x - 1]:
            exits["left"] = left
        if right := grid[y][(x + 1) % self.width]:
            exits["right"] = right
        return exits

    @cached_property
    def _grid(self) -> list[list[Point | None]]:
        """Each open cell, made once and shared, which matters in a large maze."""
        return [
            [None if symbol == WALL else (x, y) for x, symbol in enumerate(row)]
            for y, row in enumerate(self.rows)
        ]

    @cached_property
    def ways(self) -> dict[Point, Exits]:
        """The exits of every open cell, for searches."""
        for _ in self.survey():
            pass
        return self.ways

    def survey(self) -> Iterator[int]:
        """Work out `ways` a row at a time, and yield the number of cells in each."""
        ways = {}
        for row in self._grid:
            ways.update({cell: self.exits(cell) for cell in row if cell})
            yield len(row)
        self.ways = ways

    def find(self, symbol: str) -> list[Point]:
        """Return the cells that hold `symbol`, in reading order."""
        return [
            cell
            for row, cells in zip(self.rows, self._grid, strict=True)
            if symbol in row
            for held, cell in zip(row, cells, strict=True)
            if cell and held == symbol
        ]

    def rings(self, cell: Point, barred: Container[Point] = ()) -> Iterator[list[Point]]:
        """Yield `cell`, then the open cells one step from it, then those two steps away..."""
        ways, seen, ring = self.ways, {cell}, [cell]
        while ring:
            yield ring
            inner, ring = ring, []
            for each in inner:
                for neighbour in ways[each].values():
                    if neighbour not in seen and neighbour not in barred:
                        seen.add(neighbour)
                        ring.append(neighbour)

    def region(self, cell: Point) -> frozenset[Point]:
        """Return all the open cells that are joined to `cell`."""
        for _ in self.explore(cell):
            pass
        return self._regions[cell]

    def explore(self, cell: Point) -> Iterator[int]:
        """Work out a region a ring at a time, unless it is known, and yield the size of each."""
        if cell not in self._regions:
            region: list[Point] = []
            for ring in self.rings(cell):
                region += ring
                yield len(ring)
            self._regions.update(dict.fromkeys(region, frozenset(region)))

    @cached_property
    def start(self) -> Point:
        """The marked start, or else a cell among the dots, chosen from the maze alone."""
        if marks := self.find(START):
            return marks[0]

        def drawbacks(cell: Point) -> tuple[bool, bool, int, int]:
            # Bare floor costs no dot, and a dead end does no harm to a snake that starts in it.
            x, y = cell
            return self.rows[y][x] == DOT, len(self.ways[cell]) != 1, y, x

        dots_in = Counter(map(self.region, self.find(DOT)))
        richest = max(dots_in, key=dots_in.__getitem__, default=self.ways)
        return min(richest, key=drawbacks, default=(0, 0))

    @cached_property
    def dots(self) -> list[Point]:
        """The dots to eat. The start never holds one."""
        start = self.start
        return [cell for cell in self.find(DOT) if cell != start]

    def flaws(self) -> list[Flaw]:
        """Return the reasons why the maze cannot be played at all."""
        flaws = []
        if len(starts := self.find(START)) > 1:
            flaws.append(Flaw(self._about_several(starts), starts))
        if not self.dots:
            cure = "Type . for each dot." if self.is_typed else "Paint some cells white."
            return [*flaws, Flaw(f"there is no dot to eat. {cure}")]
        reachable = self.region(self.start)
        if lost := [dot for dot in self.dots if dot not in reachable]:
            others = f", nor can {len(lost) - 1:,} more" if len(lost) > 1 else ""
            message = f"the dot at {named(lost[0])} cannot be reached from the start{others}."
            cure = "erase the dot" if self.is_typed else "paint the dot out"
            flaws.append(Flaw(f"{message} Open a wall, or {cure}.", lost))
        return flaws

    def _about_several(self, starts: Sequence[Point]) -> str:
        """Say what to do about several starts. In a picture, those that touch are one, enlarged."""
        if self.advice_if_enlarged and any(math.dist(starts[0], each) < 2 for each in starts[1:]):
            cause = f"the start at {named(starts[0])} is more than one pixel, as if enlarged"
            return f"{cause}. {self.advice_if_enlarged}"
        where = f"the first two at {named(starts[0])} and {named(starts[1])}"
        cure = "Keep one @." if self.is_typed else "Keep one red pixel."
        return f"there are {len(starts):,} starts, {where}. {cure}"
