"""The arena's maze: districts laid side by side, with two lanes in every street and no dead end."""

from arcade import Rng
from arcade.games.nibbler.maze import DOT, WALL, Maze

_CORNERS = (
    ("####..###..#", "#####..#####", "##..#####..."),
    ("##....###..#", "##.........#", "##..#####..."),
    ("##.........#", "##.........#", "............"),
    ("............", "....###.....", "............"),
    ("............", "....###.....", "####..##..##"),
    ("..####...###", "##..........", "..##..##...."),
    ("..####...###", "##..........", "......##...."),
)
"""The top left corners of three districts, one in each column. The rest of each is mirrored."""
_STREET = 2
_SIZES = ((7, 1, 1), (14, 2, 1), (24, 2, 2), (30, 3, 2))
"""The most snakes for a maze of so many districts across and down."""


def maze_for(snakes: int, seed: int) -> Maze:
    """Return a maze with room for the snakes. A larger one of the same seed only adds to it."""
    across, down = next((across, down) for most, across, down in _SIZES if snakes <= most)
    first, street = Rng(seed).below(len(_CORNERS[0])), DOT * _STREET
    rows: list[str] = []
    for y in range(down):
        districts = [_district(first + x + 2 * y) for x in range(across)]
        band = [street + street.join(parts) + street for parts in zip(*districts, strict=True)]
        rows += [DOT * len(band[0])] * _STREET + band
    edge = WALL * (len(rows[0]) + 2)
    return Maze([edge, *(WALL + row + WALL for row in rows + rows[:_STREET]), edge])


def _district(number: int) -> list[str]:
    corner = [row[number % len(row)] for row in _CORNERS]
    top = [row + row[-2::-1] for row in corner]
    return top + top[::-1]
