"""A new maze from a seed: a symmetrical grid of streets, thinned out, and proved winnable."""

from collections import Counter
from itertools import pairwise

from arcade import Rng
from arcade.games.common import Point
from arcade.games.nibbler.maze import DOT, FLOOR, START, WALL, Maze, marked
from arcade.games.nibbler.searches import GreedySearch, Trail, finish

WIDTH, HEIGHT = 37, 19
"""With the marks of a tunnel, this fills the smallest window."""
SIZES = (200, 200, 190, 190, 180, 170, 160, 150)
"""The fewest open cells at each try. Fewer make a shorter snake, and so an easier maze."""
STEPS_A_TRY = 6_000

Street = tuple[Point, Point]
"""From one crossing to the next, on its right or below it."""


def random_rows(rng: Rng, grow_every: int) -> list[str]:
    """Return a maze that the solver has cleared. The work is counted in steps, never in time."""
    for size in SIZES:
        rows = _drawn(rng, size)
        trail = Trail(Maze(rows), grow_every)
        finish(GreedySearch(trail, STEPS_A_TRY).run())
        if not trail.dots:
            break
    # A snake that grows very fast can clear no such maze, so keep only the dots that it ate.
    return marked(rows, trail.dots, FLOOR)


def _drawn(rng: Rng, size: int) -> list[str]:
    xs, ys = _street_lines(rng, WIDTH), _street_lines(rng, HEIGHT)
    streets = {((a, y), (b, y)) for y in ys for a, b in pairwise(xs)}
    streets |= {((x, a), (x, b)) for x in xs for a, b in pairwise(ys)}
    is_even = rng.below(2) == 0  # whether the bottom half mirrors the top
    for street in rng.sample(sorted(streets), len(streets)):
        if street in streets and street == min(images := _images(street, is_even)):
            fewer = _without_dead_ends(streets - images)
            streets = fewer if _is_well_spread(fewer, size) else streets
    cells = _cells(streets)
    gates = [y for y in ys[1:-1] if (1, y) in cells]
    if gates and rng.below(2):
        y = rng.choice(gates)
        cells |= {(x, row) for x in (0, WIDTH - 1) for row in (y, HEIGHT - 1 - y)[: 1 + is_even]}
    start = max(cell for cell in cells if cell[0] == WIDTH // 2)
    return marked(marked([WALL * WIDTH] * HEIGHT, cells, DOT), [start], START)


def _street_lines(rng: Rng, size: int) -> list[int]:
    """Return where streets may run, alike on both sides, with walls two cells thick or more."""
    middle, half = size // 2, [1]
    while half[-1] + 3 <= middle:
        place = half[-1] + rng.between(3, 5)
        half.append(place if place <= middle - 2 else middle)
    return sorted({*half, *(size - 1 - place for place in half)})


def _images(street: Street, is_even: bool) -> set[Street]:
    """Return a street with its reflections."""
    (left, top), (right, bottom) = street
    spans_across = [(left, right), (WIDTH - 1 - right, WIDTH - 1 - left)]
    spans_down = [(top, bottom), (HEIGHT - 1 - bottom, HEIGHT - 1 - top)][: 1 + is_even]
    return {((x1, y1), (x2, y2)) for x1, x2 in spans_across for y1, y2 in spans_down}


def _without_dead_ends(streets: set[Street]) -> set[Street]:
    meeting = Counter(end for street in streets for end in street)
    through = {(one, other) for one, other in streets if meeting[one] > 1 and meeting[other] > 1}
    return streets if through == streets else _without_dead_ends(through)


def _cells(streets: set[Street]) -> set[Point]:
    return {
        (x, y)
        for (left, top), (right, bottom) in streets
        for x in range(left, right + 1)
        for y in range(top, bottom + 1)
    }


def _is_well_spread(streets: set[Street], size: int) -> bool:
    """Whether the streets are enough, all joined, reach each side and link the halves thrice."""
    crossings = set[Point]().union(*streets)
    cells = len(crossings) + sum(x2 - x1 + y2 - y1 - 1 for (x1, y1), (x2, y2) in streets)
    xs, ys = {x for x, _ in crossings}, {y for _, y in crossings}
    if cells < size or 1 not in xs or not {1, HEIGHT - 2} <= ys:
        return False
    if sum(left < WIDTH // 2 <= right for (left, _), (right, _) in streets) < 3:
        return False
    reached, unreached = set(min(streets)), streets
    while joined := {street for street in unreached if not reached.isdisjoint(street)}:
        reached, unreached = reached.union(*joined), unreached - joined
    return not unreached
