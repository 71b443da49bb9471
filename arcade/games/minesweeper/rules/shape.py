"""A board's size and mine count, and its layout: rows of `*` for a mine and `.` for a safe cell."""

from collections.abc import Iterable
from typing import NamedTuple

from arcade import Json
from arcade.games.common import Point, checked_rows
from arcade.games.minesweeper.rules.cell import MINE, SAFE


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


PRESETS = {
    "beginner": Shape(9, 9, 10),
    "intermediate": Shape(16, 16, 40),
    "expert": Shape(30, 16, 99),
}


def layout_of(width: int, height: int, mines: Iterable[Point]) -> list[str]:
    """Return mines as rows of text."""
    rows = [[SAFE] * width for _ in range(height)]
    for x, y in mines:
        rows[y][x] = MINE
    return ["".join(row) for row in rows]


def mines_in(layout: list[str]) -> list[Point]:
    """Return the mines in rows of text."""
    return [(x, y) for y, row in enumerate(layout) for x, mark in enumerate(row) if mark == MINE]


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
    """Whether a value from a file is the X and Y of a safe cell."""
    match point:
        case [int(x), int(y)] if 0 <= x < len(layout[0]) and 0 <= y < len(layout):
            return layout[y][x] == SAFE
    return False
