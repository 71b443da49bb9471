"""Boards that logic alone can clear: lay mines at random, then move a few where the solver sticks.

The proof uses only the solver's two patterns. They never run out of steps and never lose a
deduction as more is opened, so hints finish the board in any order of play.
"""

from collections.abc import Callable, Iterable

from arcade import Rng
from arcade.games.common import Point
from arcade.games.minesweeper.solver.counting import Budget, OutOfSteps
from arcade.games.minesweeper.solver.position import Index, Position, find_safe, neighbour_table

STEPS = 2_000_000  # a second or two
STEPS_PER_CELL = 300  # more for each cell solved, so a hopeless large board is soon given up
PASSES = 12  # over one layout before starting afresh


def lay_without_guessing(
    width: int,
    height: int,
    mines: int,
    start: Point,
    rng: Rng,
    opening: bool = True,
    progress: Callable[[float], None] = lambda done: None,
) -> set[Point] | None:
    """Return mines that can all be found from `start` without a guess; None if none were found.

    A lone number proves next to nothing, so `start` is an opening wherever there is room for one.
    """
    first = start[1] * width + start[0]
    kept_clear = {first, *neighbour_table(width, height)[first]}
    if not opening and mines > width * height - len(kept_clear):
        kept_clear = {first}
    allowed = [cell for cell in range(width * height) if cell not in kept_clear]
    if mines > len(allowed):
        return None
    meter = _Meter(width * height, progress)
    try:
        while True:
            draft = _Draft(width, height, allowed, rng.sample(allowed, mines), rng)
            if any(draft.play(first, meter) for _ in range(PASSES)):
                return {(cell % width, cell // width) for cell in draft.mines}
    except OutOfSteps:
        return None


class _Meter(Budget):
    """A budget that reports now and then how much of it is gone."""

    def __init__(self, cells: int, progress: Callable[[float], None]) -> None:
        super().__init__(STEPS + STEPS_PER_CELL * cells)
        self._total = self._reported_at = self.steps
        self._fewest_unknown = cells
        self._progress = progress

    def keep_pace(self, unknown: int) -> None:
        """Give up rather than spend the steps of cells that no play has yet solved."""
        self._fewest_unknown = min(self._fewest_unknown, unknown)
        if self.steps < STEPS_PER_CELL * self._fewest_unknown:
            raise OutOfSteps

    def spend(self, steps: int) -> None:
        super().spend(steps)
        if self._reported_at - self.steps > STEPS // 50:
            self._reported_at = self.steps
            self._progress(1 - self.steps / self._total)


class _Draft:
    """A layout of mines that is mended as it is played."""

    def __init__(
        self, width: int, height: int, allowed: list[Index], mines: list[Index], rng: Rng
    ) -> None:
        self.mines = set(mines)
        self._size = width, height
        self._allowed = allowed
        self._rng = rng

    def play(self, first: Index, budget: _Meter) -> bool:
        """Play from the first click, mending where stuck; say whether it was won untouched."""
        position = Position(*self._size, len(self.mines))
        position.learn(safe={first})
        untouched = True
        while True:
            budget.spend(10 + len(position.clues) + 4 * len(position.safe))
            position.show(self._numbers(position, sorted(position.safe)))
            if len(position.unknown) == position.mines_left:
                return untouched
            if not find_safe(position):
                untouched = False
                budget.keep_pace(len(position.unknown))
                budget.spend(8 * len(position.clues) + len(self._allowed) // 4)
                if not self._mend(position):
                    return False

    def _numbers(self, position: Position, cells: Iterable[Index]) -> dict[Index, int]:
        return {cell: len(self.mines.intersection(position.neighbours[cell])) for cell in cells}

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
        return [s for s in self._allowed if (s in self.mines) == mined and s not in cells]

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
