"""Fair starts for two snakes."""

from itertools import combinations
from operator import gt, lt
from typing import NamedTuple

from arcade.games.common import Point
from arcade.games.nibbler.rules.maze import DOT, START, Maze
from arcade.games.nibbler.solver.dead_ends import dead_ends

MOST_CANDIDATES, FEWEST_CANDIDATES = 40, 6
STEPS = 40_000
"""Each candidate costs a walk of the whole maze, so a large maze has few."""


class Starts(NamedTuple):
    """A maze with a dot in place of its own start, and two cells in it, the left one first."""

    rows: list[str]
    cells: list[Point]
    are_twins: bool
    """Whether a symmetry of the maze swaps them, so that each player faces the same game."""


def fair_starts(maze: Maze) -> Starts:
    """Return twins that lie far apart, or else two cells that are each nearer to as many dots."""
    rows = [row.replace(START, DOT) for row in maze.rows]
    region = maze.region(maze.start)
    cells = sorted(region)
    with_room = [cell for cell in cells if len(maze.ways[cell]) > 1]
    no_return = dead_ends(maze.ways, (-1, -1))
    choices = ([cell for cell in with_room if cell not in no_return], with_room, cells)
    usable = next(choice for choice in choices if len(choice) > 1)
    count = max(FEWEST_CANDIDATES, min(STEPS // len(region), MOST_CANDIDATES))
    candidates = usable[:: -(-len(usable) // count)]
    distances = {
        cell: {each: steps for steps, ring in enumerate(maze.rings(cell)) for each in ring}
        for cell in candidates
    }
    twins = [(cell, twin) for cell in candidates for twin in _twins(rows, cell) if twin in region]
    if twins:
        farthest = max(twins, key=lambda pair: distances[pair[0]][pair[1]])
        return Starts(rows, sorted(farthest), True)
    dots = [(x, y) for x, y in cells if rows[y][x] == DOT]
    to_dots = {cell: [distances[cell][dot] for dot in dots] for cell in candidates}

    def unfairness(pair: tuple[Point, Point]) -> tuple[int, int]:
        one, other = (to_dots[cell] for cell in pair)
        lead = sum(map(lt, one, other)) - sum(map(gt, one, other))
        lead -= (0 in one) - (0 in other)  # nobody eats the dot under a start
        return abs(lead), -distances[pair[0]][pair[1]]

    return Starts(rows, sorted(min(combinations(candidates, 2), key=unfairness)), False)


def _twins(rows: list[str], cell: Point) -> list[Point]:
    """Return where else a cell lands in each reflection or half turn that keeps the maze."""
    (x, y), right, bottom = cell, len(rows[0]) - 1, len(rows) - 1
    images = {(-1, 1): (right - x, y), (-1, -1): (right - x, bottom - y), (1, -1): (x, bottom - y)}
    return [
        image
        for (across, down), image in images.items()
        if image != cell and rows == [row[::across] for row in rows[::down]]
    ]
