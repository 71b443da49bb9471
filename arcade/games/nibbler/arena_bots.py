"""The arena's own bots. They are part of its rules, so they use whole numbers and its `Rng`."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from arcade import Rng
from arcade.games.common import Point
from arcade.games.nibbler.maze import DOT, Direction, Maze
from arcade.games.nibbler.rules import Life

NAMES = (
    "Adder Boa Cobra Mamba Viper Krait Asp Python Racer Taipan Rattler Garter Coral Dugite Habu "
    "Indigo King Milk Naja Olive Puff Queen Ribbon Sidney Tiger Urutu Vine Whip Yarara Zebra"
)

_DOT_WORTH = 60
"""A dot one step away is worth this to a bot, one two steps away a quarter of it, and so on."""
_STRAIGHT_ON = 12
_DEAD_END = 1000


class Temper(NamedTuple):
    """How a bot plays."""

    sight: int
    """How many steps it looks ahead."""
    daring: int
    """What a cell beside a rival's head is worth to it. A careful bot avoids one."""
    hunting: int
    """What it is worth to cut across a rival's path."""
    dozing: int
    """On how many steps in a hundred it only avoids what is right in front of it."""


TEMPERS = (
    Temper(sight=4, daring=-200, hunting=0, dozing=65),
    Temper(sight=3, daring=-200, hunting=60, dozing=75),
    Temper(sight=2, daring=0, hunting=0, dozing=80),
    Temper(sight=3, daring=-30, hunting=20, dozing=88),
    Temper(sight=2, daring=-200, hunting=0, dozing=95),
)


class Traffic:
    """What every bot sees before a step. No bot knows which way another is about to turn."""

    def __init__(self, rows: Sequence[str], lives: Iterable[Life], taken: Container[Point]) -> None:
        self.rows, self.taken = rows, taken
        self.beside_heads: Counter[Point] = Counter()
        """How many heads could move to each cell."""
        self.paths: dict[Point, Life] = {}
        """The cells that a snake will reach in two or three steps, if it goes straight on."""
        for life in lives:
            ways, cell = life.maze.ways, life.snake.head
            self.beside_heads.update(ways[cell].values())
            for distance in (1, 2, 3):
                cell = ways[cell].get(life.steering.heading or "", cell)
                if distance > 1:
                    self.paths[cell] = life


def choose_turn(temper: Temper, life: Life, traffic: Traffic, rng: Rng) -> Direction | None:
    """Return the way that a bot steers, or None to leave the snake alone."""
    free = {way: cell for way, cell in life.open_ways().items() if cell not in traffic.taken}
    heading = life.steering.heading
    if not free or (heading in free and rng.below(100) < temper.dozing):
        return None

    def worth(way: Direction) -> int:
        cell = free[way]
        return (
            _prospects(life.maze, cell, temper.sight, traffic)
            + temper.daring * (traffic.beside_heads[cell] > 1)
            + temper.hunting * (traffic.paths.get(cell, life) is not life)
            + _STRAIGHT_ON * (way == heading)
            + rng.below(4)
        )

    return max(free, key=worth)


def _prospects(maze: Maze, start: Point, sight: int, traffic: Traffic) -> int:
    """Return what the dots in sight of a cell are worth, less a lot if it leads nowhere."""
    worth = room = 0
    for distance, ring in enumerate(maze.rings(start, traffic.taken), 1):
        if distance > sight:
            return worth
        worth += _DOT_WORTH * [traffic.rows[y][x] for x, y in ring].count(DOT) // distance**2
        room += len(ring)
    return worth + room - _DEAD_END
