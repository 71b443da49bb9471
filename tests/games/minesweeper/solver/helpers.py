"""Boards for the solver's tests, with rules of their own so that they judge it from outside."""

from itertools import combinations

from arcade import Rng
from arcade.games.minesweeper.hints import deductions
from arcade.games.minesweeper.no_guess import lay_without_guessing
from arcade.games.minesweeper.rules import Shape, points_of


class Field:
    """Mines and the cells opened so far."""

    def __init__(self, width, height, mines):
        self.width, self.height = width, height
        self.mines = set(mines)
        self.shown = [["#"] * width for _ in range(height)]

    @classmethod
    def random(cls, width, height, count, seed, start=(0, 0), margin=0):
        """Lay mines farther than `margin` from `start`, and open it."""
        x, y = start
        far = [(i, j) for i, j in grid(width, height) if max(abs(i - x), abs(j - y)) > margin]
        field = cls(width, height, Rng(seed).sample(far, count))
        field.open(start)
        return field

    @property
    def rows(self):
        return ["".join(row) for row in self.shown]

    @property
    def won(self):
        return len(covered(self.rows)) == len(self.mines)

    def open(self, cell):
        assert cell not in self.mines
        waiting = [cell]
        while waiting:
            x, y = cell = waiting.pop()
            if 0 <= x < self.width and 0 <= y < self.height and self.shown[y][x] in "#F":
                number = len(around(cell) & self.mines)
                self.shown[y][x] = str(number)
                waiting += [] if number else around(cell)

    def open_what_is_proved(self):
        """Open proved cells until there are no more."""
        while safe := [
            hint.point for hint in deductions(self.rows, len(self.mines)) if hint.kind == "safe"
        ]:
            for cell in safe:
                self.open(cell)


def no_guess_mines(width, height, count, *rest, **named):
    """Return the mines of a board that needs no guess, or None."""
    layout = lay_without_guessing(Shape(width, height, count), *rest, **named)
    return set(points_of("*", layout)) or None


def grid(width, height):
    return [(x, y) for y in range(height) for x in range(width)]


def around(cell):
    x, y = cell
    return {(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1)} - {cell}


def covered(rows):
    return [(x, y) for y, row in enumerate(rows) for x, shown in enumerate(row) if shown in "#F"]


def every_layout(rows, mines):
    """Try every set of covered cells against the numbers."""
    numbers = [
        (around((x, y)), int(shown))
        for y, row in enumerate(rows)
        for x, shown in enumerate(row)
        if shown.isdigit()
    ]
    layouts = map(set, combinations(covered(rows), mines))
    return [laid for laid in layouts if all(len(near & laid) == n for near, n in numbers)]


def small_position(seed):
    """Return the rows and mine count of a board small enough for brute force."""
    rng = Rng(seed)
    width, height, mines = rng.between(3, 5), rng.between(2, 4), rng.between(1, 4)
    field = Field.random(width, height, mines, seed)
    safe = [cell for cell in grid(width, height) if cell not in field.mines]
    for cell in rng.sample(safe, min(rng.below(5), len(safe))):
        field.open(cell)
    return field.rows, mines


def scattered(side, seed=1):
    """Return a field with every other cell of every other row open: one vast, tangled part."""
    lattice = [(x, y) for x, y in grid(side, side) if x % 2 == y % 2 == 1]
    others = [(x, y) for x, y in grid(side, side) if not x % 2 == y % 2 == 1]
    field = Field(side, side, Rng(seed).sample(others, len(others) * 2 // 5))
    for cell in lattice:
        field.open(cell)
    return field
