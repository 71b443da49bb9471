"""Coin tosses in the making: mines that could change places without any number noticing."""

from collections.abc import Iterator

from arcade.games.minesweeper.solver.counting import NoLayout, Tally
from arcade.games.minesweeper.solver.parts import Budget
from arcade.games.minesweeper.solver.position import Index, Position

Swap = tuple[frozenset[Index], frozenset[Index]]  # either side may hold the mines

MOST_WITNESSES = 2  # a toss that needs more unknown cells to be mines is too unlikely to matter


def tosses(
    position: Position, tally: Tally, budget: Budget
) -> Iterator[tuple[Swap, set[Index], float]]:
    """Yield each swap, its witnesses, and the chance that it ends as a toss and the toss is lost.

    Witnesses are the cells whose number would tell the sides apart. If all are mines, none can.
    """
    for heads, tails in _swaps(position, tally):
        witnesses = _witnesses(position, heads, tails) - position.mines
        if len(witnesses) <= MOST_WITNESSES and witnesses <= position.unknown:
            mined = heads | witnesses
            clues = [*position.clues.values(), (mined, len(mined)), (tails, 0)]
            try:
                layouts = tally.given(clues, position.unknown, budget).layouts()
            except NoLayout:
                continue
            yield (heads, tails), witnesses, layouts / tally.layouts()


def _swaps(position: Position, tally: Tally) -> list[Swap]:
    """List pairs side by side, the diagonals of squares, and parts with just two layouts."""
    width = position.width
    frontier = position.frontier()
    sides: list[tuple[set[Index], set[Index]]] = []
    for cell in sorted(position.unknown):
        if not frontier.isdisjoint((cell, cell + 1, cell + width, cell + width + 1)):
            sides.append(({cell}, {cell + width}))
            if (cell + 1) % width:
                sides.append(({cell}, {cell + 1}))
                sides.append(({cell, cell + width + 1}, {cell + 1, cell + width}))
    for part in tally.parts:
        if list(part.ways.values()) == [2]:
            first, second = map(set, part.layouts(min(part.ways)))
            sides.append((first - second, second - first))
    swaps = {
        frozenset(heads | tails): (frozenset(heads), frozenset(tails))
        for heads, tails in sides
        if heads | tails <= position.unknown
    }
    return list(swaps.values())


def _witnesses(position: Position, heads: frozenset[Index], tails: frozenset[Index]) -> set[Index]:
    difference: dict[Index, int] = {}
    for side, sign in ((heads, 1), (tails, -1)):
        for cell in side:
            for other in position.neighbours[cell]:
                difference[other] = difference.get(other, 0) + sign
    return {cell for cell, change in difference.items() if change} - heads - tails
