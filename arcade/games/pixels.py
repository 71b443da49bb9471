"""Pixel art: rows of characters, each of which stands for a square of half a cell."""

from collections.abc import Sequence
from itertools import cycle

from arcade import Role, block_letters

Pixels = Sequence[str]

COLOURS = {
    ".": Role.SKY,
    "b": Role.SKYLINE,
    "c": Role.CLOUD,
    "e": Role.EARTH,
    "E": Role.EARTH_SHADE,
    "g": Role.PLANT,
    "G": Role.PLANT_SHADE,
    "k": Role.BLACK,
    "l": Role.PLANT_LIGHT,
    "o": Role.ORANGE,
    "p": Role.PURPLE,
    "r": Role.RED,
    "w": Role.WHITE,
    "y": Role.HERO,
}
"""What each character stands for in a picture of many colours."""
_HALVES = {(True, True): "█", (True, False): "▀", (False, True): "▄", (False, False): " "}


def spelt(text: str) -> list[str]:
    """Return the five rows of the arcade's block letters, with `#` for ink and `.` for none."""
    halves = [(line, lit) for line in block_letters(text) for lit in ("▀█", "▄█")]
    return ["".join("#" if cell in lit else "." for cell in line) for line, lit in halves[1:]]


def laid_on(backdrop: Pixels, figure: Pixels, left: int, top: int, clear: str = " ") -> list[str]:
    """Return a backdrop with as much of a figure as fits. Its `clear` pixels are see-through."""
    rows = [list(row) for row in backdrop]
    for y, line in enumerate(figure, top):
        for x, pixel in enumerate(line, left):
            if pixel != clear and 0 <= y < len(rows) and 0 <= x < len(rows[y]):
                rows[y][x] = pixel
    return ["".join(row) for row in rows]


def stretched(rows: Pixels, widths: Sequence[int], heights: Sequence[int]) -> list[str]:
    """Repeat each column and each row so many times. The numbers are taken in turn, and again."""
    wide = ["".join(map(str.__mul__, row, cycle(widths))) for row in rows]
    return [row for row, height in zip(wide, cycle(heights)) for _ in range(height)]


def half_blocks(rows: Pixels) -> list[str]:
    """Return the lines of text that show an even number of rows, with ink for each `#`."""
    return [
        "".join(_HALVES[upper == "#", lower == "#"] for upper, lower in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    ]
