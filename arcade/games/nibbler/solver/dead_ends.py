"""Dead ends. The snake cannot reverse, so one that it enters is where its life ends."""

from collections.abc import Collection, Mapping

from arcade.games.common import Point
from arcade.games.nibbler.rules.maze import Exits


def dead_ends(ways: Mapping[Point, Exits], head: Point) -> dict[Point, Point]:
    """Return the cells of no return, deepest first, each with the cell that leads into it.

    A cell with one exit is peeled off, again and again. The head's cell never is: the way out
    of a dead end that the snake starts in stays open.
    """
    exits_left = {cell: len(exits) for cell, exits in ways.items()}
    tips = [cell for cell, count in exits_left.items() if count == 1 and cell != head]
    leads_in: dict[Point, Point] = {}
    while tips:
        tip = tips.pop()
        for cell in ways[tip].values():
            if cell not in leads_in:
                leads_in[tip] = cell
                exits_left[cell] -= 1
                if exits_left[cell] == 1 and cell != head:
                    tips.append(cell)
    return leads_in


def last_dots(leads_in: Mapping[Point, Point], dots: Collection[Point]) -> list[Point]:
    """Return the dots after which no other can be eaten. A route can end on one of them only."""
    before_a_dot: set[Point] = set()
    last = []
    for cell, entrance in leads_in.items():
        if cell in dots and cell not in before_a_dot:
            last.append(cell)
        if cell in dots or cell in before_a_dot:
            before_a_dot.add(entrance)
    return sorted(last, key=lambda cell: cell[::-1])
