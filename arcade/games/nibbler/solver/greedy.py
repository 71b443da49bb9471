"""A quick search for a route: go for the nearest dot, and when that ends badly, back up."""

from collections.abc import Container

from arcade import Rng
from arcade.games.common import Point
from arcade.games.nibbler.rules.maze import OPPOSITE, Direction
from arcade.games.nibbler.solver.dead_ends import dead_ends
from arcade.games.nibbler.solver.trail import NEVER, Trail
from arcade.games.nibbler.solver.work import Work

SHORTEST_REWIND = 8
MOVE_COST = 3
"""Making a move takes about as long as looking at this many cells."""


class GreedySearch:
    """Looks at about `steps` cells at most. If the trail has no dots left, its route wins."""

    def __init__(self, trail: Trail, steps: int) -> None:
        self.trail = trail
        self.steps_left = steps
        self._rng = Rng(0)
        self._failures = 0
        self._dead_ends = set(dead_ends(trail.ways, trail.head))
        self._dots_for_last = len(self._dead_ends & trail.dots)

    def run(self) -> Work[list[Direction]]:
        """Return a winning route, or else the one that ate most dots."""
        trail = self.trail
        best: list[Direction] = []
        fewest_dots = len(trail.dots) + 1
        while trail.dots and self.steps_left > 0:
            steps_before = self.steps_left
            leg = self._step_to_a_dot() or self._way_to_a_dot() or self._any_move()
            trail.advance(leg)
            self.steps_left -= MOVE_COST * (len(leg) + 1)
            yield steps_before - self.steps_left
            if leg:
                continue
            if len(trail.dots) < fewest_dots:
                best, fewest_dots = trail.route.copy(), len(trail.dots)
                self.steps_left -= len(best) // 100
            # 1, 2, 1, 4, 1, 2, 1, 8...: mostly a short way back, now and then to the very start.
            self._failures += 1
            trail.rewind(SHORTEST_REWIND * (self._failures & -self._failures))
            trail.advance(self._any_move())
        return trail.route if len(trail.dots) < fewest_dots else best

    def _any_move(self) -> list[Direction]:
        moves = self.trail.safe_moves()
        lasting = [move for move in moves if move[1] not in self._dead_ends] or moves
        return [lasting[self._rng.below(len(lasting))][0]] if lasting else []

    def _barred(self) -> Container[Point]:
        """Return the cells to keep out of: the dead ends, until only their dots are left."""
        return self._dead_ends if len(self.trail.dots) > self._dots_for_last else ()

    def _step_to_a_dot(self) -> list[Direction]:
        """Take a dot beside the head, which needs no search: the snake is never on a dot."""
        trail, barred = self.trail, self._barred()
        turn_to = {
            cell: direction
            for direction, cell in trail.ways[trail.head].items()
            if cell in trail.dots and cell not in barred
        }
        return [turn_to[self._loneliest(list(turn_to))]] if turn_to else []

    def _way_to_a_dot(self) -> list[Direction]:
        """Search breadth first, through cells that the tail will have left by then."""
        trail = self.trail
        ways, entered, move = trail.ways, trail.entered, trail.moves
        barred = self._barred()
        reached_by: dict[Point, tuple[Point, Direction | None]] = {
            trail.head: (trail.head, trail.heading)
        }
        ring = [trail.head]
        while ring:
            self.steps_left -= len(ring)
            move += 1
            inner, ring, tail = ring, [], trail.tail_after(move)
            for cell in inner:
                came = reached_by[cell][1]
                for direction, beyond in ways[cell].items():
                    if beyond in reached_by or beyond in barred or OPPOSITE[direction] == came:
                        continue
                    if entered.get(beyond, NEVER) < tail:
                        reached_by[beyond] = cell, direction
                        ring.append(beyond)
            if dots := [cell for cell in ring if cell in trail.dots]:
                return self._way_back(self._loneliest(dots), reached_by)
        return []

    def _loneliest(self, dots: list[Point]) -> Point:
        """Return a dot with fewest dots beside it: left behind, it would need a trip of its own."""
        if len(dots) == 1:
            return dots[0]
        uneaten, ways = self.trail.dots, self.trail.ways
        company = [len(uneaten.intersection(ways[dot].values())) for dot in dots]
        fewest = min(company)
        if not self._failures:  # Chance would only spoil the tidy rows that clear an open room.
            return dots[company.index(fewest)]
        loneliest = [dot for dot, count in zip(dots, company, strict=True) if count == fewest]
        return loneliest[self._rng.below(len(loneliest))]

    def _way_back(
        self, cell: Point, reached_by: dict[Point, tuple[Point, Direction | None]]
    ) -> list[Direction]:
        way, head = [], self.trail.head
        while cell != head:
            cell, direction = reached_by[cell]
            way.append(direction or "")
        return way[::-1]
