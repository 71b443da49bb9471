"""Boards that logic alone can clear: lay mines at random, then move a few where the solver sticks.

The proof uses only the solver's two patterns. They never run out of steps and never lose a
deduction as more is opened, so hints finish the board in any order of play.
"""

from collections.abc import Callable

from arcade import Rng
from arcade.games.common import Point
from arcade.games.minesweeper.rules import COVERED, Shape
from arcade.games.minesweeper.solver.position import Index, Position, neighbour_table

STEPS = 2_000_000  # a second or two
STEPS_PER_CELL = 300  # more for each cell solved, so a hopeless large board is soon given up
PASSES = 12  # over one layout before starting afresh

Progress = Callable[[float], None]


def lay_without_guessing(
    shape: Shape, start: Point, rng: Rng, opening: bool = True, progress: Progress = lambda _: None
) -> list[str]:
    """Return a layout that can be cleared from `start` without a guess, or none if none was found.

    A lone number proves next to nothing, so `start` is an opening wherever there is room for one.
    """
    width, height, mines = shape
    first = start[1] * width + start[0]
    kept_clear = {first, *neighbour_table(width, height)[first]}
    if not opening and mines > width * height - len(kept_clear):
        kept_clear = {first}
    allowed = [cell for cell in range(width * height) if cell not in kept_clear]
    search = _Search(shape, allowed, rng, progress)
    while mines <= len(allowed) and not search.is_hopeless:
        search.mines = set(rng.sample(allowed, mines))
        if any(search.play(first) for _ in range(PASSES)):
            return shape.layout((cell % width, cell // width) for cell in search.mines)
    return []


class _Search:
    """A layout of mines that is mended as it is played. Work is counted in steps, not time."""

    def __init__(self, shape: Shape, allowed: list[Index], rng: Rng, progress: Progress) -> None:
        self.mines: set[Index] = set()
        self.is_hopeless = False
        self._covered = [COVERED * shape.width] * shape.height
        self._cells = shape.width * shape.height
        self._allowed, self._rng, self._progress = allowed, rng, progress
        self._steps = self._reported_steps = self._most_solved = 0

    def play(self, first: Index) -> bool:
        """Play from the first click, mending where stuck; say whether it was won untouched."""
        position = Position(self._covered, len(self.mines))
        position.learn(safe={first})
        untouched = True
        while not self.is_hopeless:
            self._spend(10 + len(position.clues) + 4 * len(position.safe))
            opened, around = sorted(position.safe), position.neighbours
            position.show({cell: len(self.mines.intersection(around[cell])) for cell in opened})
            if len(position.unknown) == position.mines_left:
                return untouched
            if not position.find_safe():
                untouched = False
                self._most_solved = max(self._most_solved, self._cells - len(position.unknown))
                self.is_hopeless = self._steps > STEPS + STEPS_PER_CELL * self._most_solved
                self._spend(8 * len(position.clues) + len(self._allowed) // 4)
                if not self._mend(position):
                    break
        return False

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps - self._reported_steps > STEPS // 50:
            self._reported_steps = self._steps
            self._progress(min(1, self._steps / (STEPS + STEPS_PER_CELL * self._cells)))

    def _mend(self, position: Position) -> bool:
        """Move as few mines as will settle one clue; say whether play can go on from here."""
        if not position.clues:
            self._breach(position)
            return False
        inland = position.unknown - position.frontier()
        mined, clear = sorted(inland & self.mines), sorted(inland - self.mines)
        # Mines go inland while it is sparse and come from it while it is dense, so none pile up.
        crowded = len(mined) * len(self._allowed) > len(self.mines) * len(inland)
        repairs = [cells & self.mines for cells, _ in position.clues.values()]
        if crowded:
            repairs += [cells - self.mines for cells, _ in position.clues.values()]

        def cost(cells: frozenset[Index]) -> int:
            return 2 * len(cells) + (crowded and cells <= self.mines)

        cheapest = min(map(cost, repairs))
        [cells] = self._rng.sample([cells for cells in repairs if cost(cells) == cheapest], 1)
        emptying = cells <= self.mines
        partners = clear if emptying else mined
        if len(partners) < len(cells):
            partners = self._elsewhere(cells, mined=not emptying)
        if len(partners) < len(cells):
            return False
        self._flip(position, {*cells, *self._rng.sample(partners, len(cells))})
        return True

    def _breach(self, position: Position) -> None:
        """Move one mine out of a wall that hides the remaining cells from every number."""
        beside = {other for cell in position.unknown for other in position.neighbours[cell]}
        wall = sorted(beside & position.mines)
        clear = self._elsewhere(frozenset(), mined=False)
        if wall and clear:
            self.mines ^= {*self._rng.sample(wall, 1), *self._rng.sample(clear, 1)}

    def _elsewhere(self, cells: frozenset[Index], mined: bool) -> list[Index]:
        return [at for at in self._allowed if (at in self.mines) == mined and at not in cells]

    def _flip(self, position: Position, cells: set[Index]) -> None:
        """Add or remove a mine on each cell, and bring the position into line."""
        self.mines ^= cells
        settled = cells - position.unknown
        position.mines ^= settled
        position.safe |= settled - self.mines
        position.mines_left = len(self.mines) - len(position.mines)
        position.clues = {
            number: (around, len(around & self.mines))
            for number, (around, _) in position.clues.items()
            if number not in settled
        }
