"""A maze that is being edited, and the check that runs on it between keys."""

from collections import deque
from collections.abc import Sequence

from arcade.games.common import Point
from arcade.games.nibbler.maze import DOT, START, WALL, Flaw, Maze, marked
from arcade.games.nibbler.rules import GROW_EVERY
from arcade.games.nibbler.searches import Work
from arcade.games.nibbler.solver import Verdict, judge

MOST_UNDOS = 500
MIRRORS = ("off", "across", "both")

Rows = tuple[str, ...]

SLICE = 1500
"""The cells looked at in one slice: a few milliseconds' worth."""


class Draft:
    """Rows that can be painted and resized, with undo. `mirror` paints reflections too."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.rows: Rows = tuple(rows)
        self.mirror = "off"
        self._past: deque[Rows] = deque(maxlen=MOST_UNDOS)
        self._future: list[Rows] = []
        self._stroke: tuple[Point, str] | None = None
        """Where the last stroke has got to, and what it paints."""
        self._is_step_open = False

    @property
    def width(self) -> int:
        """The number of cells in a row."""
        return len(self.rows[0])

    @property
    def height(self) -> int:
        """The number of rows."""
        return len(self.rows)

    def replace(self, rows: Sequence[str]) -> None:
        """Change the whole maze, as one step to undo."""
        self._stroke, self._is_step_open = None, False
        self._change(rows)

    def _change(self, rows: Sequence[str]) -> None:
        if tuple(rows) != self.rows:
            if not self._is_step_open:
                self._past.append(self.rows)
            self.rows, self._future, self._is_step_open = tuple(rows), [], True

    def paint(self, cell: Point, symbol: str) -> None:
        """Begin a stroke. However far it is dragged, it is one step to undo."""
        self._stroke, self._is_step_open = (cell, symbol), False
        self.drag(cell)

    def drag(self, cell: Point) -> None:
        """Carry the last stroke on to `cell`, with no gap even if the pointer skipped some."""
        if not self._stroke:
            return
        last, symbol = self._stroke
        self._stroke = cell, symbol
        if symbol == START:  # there is only one, so it moves
            self._change(marked([row.replace(START, DOT) for row in self.rows], [cell], START))
        else:
            cells = [image for each in _line(last, cell) for image in self._images(each)]
            self._change(marked(self.rows, cells, symbol))

    def _images(self, cell: Point) -> list[Point]:
        """Return a cell and its reflections. A reflection never paints over the start."""
        x, y = cell
        xs = (x,) if self.mirror == "off" else (x, self.width - 1 - x)
        ys = (y, self.height - 1 - y) if self.mirror == "both" else (y,)
        return [cell, *((x, y) for x in xs for y in ys if self.rows[y][x] != START)]

    def reflect(self) -> None:
        """Make the right half a reflection of the left."""
        half = self.width // 2
        lefts = [row[: self.width - half] for row in self.rows]
        self.replace([left + left[:half][::-1].replace(START, DOT) for left in lefts])

    def resize(self, width: int, height: int) -> None:
        """Add or cut cells just inside the right and bottom edges, so an outer wall stays whole."""
        fillers = [WALL if y in (0, self.height - 1) else DOT for y in range(self.height)]
        rows = [
            row[:-1][: width - 1].ljust(width - 1, filler) + row[-1]
            for row, filler in zip(self.rows, fillers, strict=True)
        ]
        new_row = WALL + DOT * (width - 2) + WALL
        self.replace([*rows[:-1][: height - 1], *[new_row] * (height - len(rows)), rows[-1]])

    def undo(self) -> bool:
        """Take back a step, and return whether there was one."""
        if not self._past:
            return False
        self._future.append(self.rows)
        self.rows, self._stroke = self._past.pop(), None
        return True

    def redo(self) -> bool:
        """Make again the step last taken back, and return whether there was one."""
        if not self._future:
            return False
        self._past.append(self.rows)
        self.rows, self._stroke = self._future.pop(), None
        return True


def _line(start: Point, end: Point) -> list[Point]:
    """Return a nearly straight path with no diagonal step, since a snake can take none."""
    (x, y), (across, down) = start, (end[0] - start[0], end[1] - start[1])
    cells = [start]
    while (x, y) != end:
        if (2 * abs(x - start[0]) + 1) * abs(down) < (2 * abs(y - start[1]) + 1) * abs(across):
            x += 1 if across > 0 else -1
        else:
            y += 1 if down > 0 else -1
        cells.append((x, y))
    return cells


class LiveCheck:
    """Checks a maze a slice at a time, so no key waits. It ends with `flaws` or a `verdict`."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.maze = Maze(rows, is_typed=True)
        self.flaws: list[Flaw] = []
        self.verdict = Verdict()
        self.is_done = False
        self._work = self._check()

    def _check(self) -> Work[None]:
        yield from self.maze.survey()
        for cell in self.maze.ways:
            yield 1
            yield from self.maze.explore(cell)
        yield len(self.maze.dots)  # which finds the start too
        self.flaws = self.maze.flaws()
        yield len(self.maze.ways)
        if not self.flaws:
            self.verdict = yield from judge(self.maze, GROW_EVERY)

    def advance(self) -> None:
        """Do the next slice."""
        done = 0
        for cells in self._work:
            done += cells
            if done >= SLICE:
                return
        self.is_done = True

    @property
    def faults(self) -> list[Flaw]:
        """Why the maze cannot be played, or else why it cannot be cleared."""
        return [self.verdict.proof] if self.verdict.proof else self.flaws

    @property
    def finding(self) -> str:
        """What the check has to say so far."""
        if not self.is_done:
            return "Checking…"
        if self.flaws:
            return f"It cannot be played: {self.flaws[0].message}"
        return self.verdict.in_words
