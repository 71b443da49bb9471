"""Boards that logic alone can clear: lay mines at random, then move a few where the solver sticks.

The proof uses only the solver's two patterns. They never run out of steps and never lose a
deduction as more is opened, so hints finish the board in any order of play.
"""

from collections.abc import Callable, Iterable

from arcade import Rng
from arcade.games.minesweeper.solver.parts import Budget, OutOfSteps
from arcade.games.minesweeper.solver.patterns import find_safe
from arcade.games.minesweeper.solver.position import Cell, Position, Spot, neighbour_table

STEPS = 2_000_000  # a second or two
STEPS_PER_CELL = 300  # more for each cell solved, so a hopeless large board is soon given up
PASSES = 12  # over one layout before starting afresh


def lay_without_guessing(
    width: int,
    height: int,
    mines: int,
    start: Cell,
    rng: Rng,
    opening: bool = True,
    progress: Callable[[float], None] = lambda done: None,
) -> set[Cell] | None:
    """Return mines that can all be found from `start` without a guess; None if none were found.

    A lone number proves next to nothing, so `start` is an opening wherever there is room for one.
    """
    first = start[1] * width + start[0]
    kept_clear = {first, *neighbour_table(width, height)[first]}
    if not opening and mines > width * height - len(kept_clear):
        kept_clear = {first}
    allowed = [spot for spot in range(width * height) if spot not in kept_clear]
    if mines > len(allowed):
        return None
    meter = _Meter(width * height, progress)
    try:
        while True:
            draft = _Draft(width, height, allowed, rng.sample(allowed, mines), rng)
            if any(draft.play(first, meter) for _ in range(PASSES)):
                return {(spot % width, spot // width) for spot in draft.mines}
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
        self, width: int, height: int, allowed: list[Spot], mines: list[Spot], rng: Rng
    ) -> None:
        self.mines = set(mines)
        self._size = width, height
        self._allowed = allowed
        self._rng = rng

    def play(self, first: Spot, budget: _Meter) -> bool:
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

    def _numbers(self, position: Position, spots: Iterable[Spot]) -> dict[Spot, int]:
        return {spot: len(self.mines.intersection(position.neighbours[spot])) for spot in spots}

    def _mend(self, position: Position) -> bool:
        """Move as few mines as will settle one clue; say whether play can go on from here."""
        if not position.clues:
            self._breach(position)
            return False
        inland = position.unknown - position.frontier()
        mined, clear = sorted(inland & self.mines), sorted(inland - self.mines)
        # Mines go inland while it is sparse and come from it while it is dense, so none pile up.
        crowded = len(mined) * len(self._allowed) > len(self.mines) * len(inland)
        repairs = [spots & self.mines for spots, _ in position.clues.values()]
        if crowded:
            repairs += [spots - self.mines for spots, _ in position.clues.values()]

        def cost(spots: frozenset[Spot]) -> int:
            return 2 * len(spots) + (crowded and spots <= self.mines)

        cheapest = min(map(cost, repairs))
        [spots] = self._rng.sample([spots for spots in repairs if cost(spots) == cheapest], 1)
        emptying = spots <= self.mines
        partners = clear if emptying else mined
        if len(partners) < len(spots):
            partners = self._elsewhere(spots, mined=not emptying)
        if len(partners) < len(spots):
            return False
        self._flip(position, {*spots, *self._rng.sample(partners, len(spots))})
        return True

    def _breach(self, position: Position) -> None:
        """Move one mine out of a wall that hides the remaining spots from every number."""
        beside = {other for spot in position.unknown for other in position.neighbours[spot]}
        wall = sorted(beside & position.mines)
        clear = self._elsewhere(frozenset(), mined=False)
        if wall and clear:
            self.mines ^= {*self._rng.sample(wall, 1), *self._rng.sample(clear, 1)}

    def _elsewhere(self, spots: frozenset[Spot], mined: bool) -> list[Spot]:
        return [s for s in self._allowed if (s in self.mines) == mined and s not in spots]

    def _flip(self, position: Position, spots: set[Spot]) -> None:
        """Add or remove a mine on each spot, and bring the position into line."""
        self.mines ^= spots
        settled = spots - position.unknown
        position.mines ^= settled
        position.safe |= settled - self.mines
        position.mines_left = len(self.mines) - len(position.mines)
        position.clues = {
            number: (around, len(around & self.mines))
            for number, (around, _) in position.clues.items()
            if number not in settled
        }
