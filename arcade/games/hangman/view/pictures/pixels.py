"""Painting with shapes at any size, in square pixels that are half a cell each."""

from collections.abc import Callable
from functools import cache
from itertools import pairwise
from math import ceil, floor, hypot

from arcade import Ink, Role, Style, inked

# Pictures are drawn in these units, which are pixels in the smallest window.
WIDTH, HEIGHT = 36, 28

Point = tuple[float, float]

_BACKDROP = {Role.SKY, Role.CLOUD, Role.PLANT_SHADE}


class Painting:
    """A grid of pixels. What is painted later covers what was there."""

    def __init__(self, columns: int, rows: int, in_colour: bool) -> None:
        self.in_colour = in_colour
        self.scale = 2 * rows / HEIGHT
        self.pixels = [[Role.SKY] * columns for _ in range(2 * rows)]

    def box(self, colour: Role, left: float, top: float, width: float, height: float) -> None:
        """Paint a rectangle."""
        self._paint(colour, (left, top), (left + width, top + height), lambda x, y: True)

    def oval(self, colour: Role, centre: Point, across: float, down: float = 0) -> None:
        """Paint an ellipse with these two radii, or a circle with one."""
        (mid_x, mid_y), down = centre, down or across
        self._paint(
            colour,
            (mid_x - across, mid_y - down),
            (mid_x + across, mid_y + down),
            lambda x, y: hypot((x - mid_x) / across, (y - mid_y) / down) < 0.999,
        )

    def stroke(self, colour: Role, thickness: float, *points: Point) -> None:
        """Paint a line with round ends through the points."""
        reach = max(thickness, 1.01 / self.scale) / 2
        xs, ys = zip(*points, strict=True)
        self._paint(
            colour,
            (min(xs) - reach, min(ys) - reach),
            (max(xs) + reach, max(ys) + reach),
            lambda x, y: any(_distance((x, y), *leg) <= reach for leg in pairwise(points)),
        )

    def mouth(self, centre: Point, mood: int) -> None:
        """Paint a smile (1), a straight mouth (0) or a frown (-1)."""
        x, y = centre
        corners, middle = (y - mood / 2, y + mood / 2) if mood else (y - 0.5, y - 0.5)
        lips = (x - 1.5, corners), (x - 0.6, middle), (x + 0.6, middle), (x + 1.5, corners)
        self.stroke(Role.BLACK, 0.55, *lips)

    def _paint(
        self, colour: Role, first: Point, last: Point, covers: Callable[[float, float], bool]
    ) -> None:
        """Paint each pixel between two corners whose middle the shape covers."""
        columns = self._between(first[0], last[0], len(self.pixels[0]))
        for row in self._between(first[1], last[1], len(self.pixels)):
            for column in columns:
                if covers((column + 0.5) / self.scale, (row + 0.5) / self.scale):
                    line = self.pixels[row]
                    line[column] = (
                        colour if self.in_colour else _in_monochrome(colour, line[column])
                    )

    def _between(self, low: float, high: float, count: int) -> range:
        first, last = ceil(low * self.scale - 0.5), floor(high * self.scale - 0.5)
        return range(max(0, first), min(count, last + 1))

    def cells(self) -> list[list[Ink]]:
        """Return the rows of cells that show the painting."""
        cell = _cell if self.in_colour else _plain_cell
        return [
            list(map(cell, upper, lower))
            for upper, lower in zip(self.pixels[::2], self.pixels[1::2], strict=True)
        ]


def _distance(point: Point, start: Point, end: Point) -> float:
    """Return how far a point is from the straight line between two others."""
    across, down = end[0] - start[0], end[1] - start[1]
    x, y = point[0] - start[0], point[1] - start[1]
    along = max(0, min(1, (x * across + y * down) / (across * across + down * down)))
    return hypot(x - along * across, y - along * down)


def _in_monochrome(colour: Role, under: Role) -> Role:
    """Leave the backdrop out, and let a detail stand out from whatever it is on."""
    is_lit = under is not Role.TEXT if colour is Role.BLACK else colour not in _BACKDROP
    return Role.TEXT if is_lit else Role.PAPER


@cache
def _cell(upper: Role, lower: Role) -> Ink:
    return inked(" " if upper is lower else "▄", Style(lower, upper))[0]


@cache
def _plain_cell(upper: Role, lower: Role) -> Ink:
    return inked(" ▀▄█"[(upper is Role.TEXT) + 2 * (lower is Role.TEXT)])[0]
