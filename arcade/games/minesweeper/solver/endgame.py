"""Perfect play when few layouts are left: try every guess against every layout."""

from itertools import combinations

from arcade.games.minesweeper.solver.counting import Tally
from arcade.games.minesweeper.solver.parts import Budget
from arcade.games.minesweeper.solver.position import Index, Position

Layouts = int  # a set of layouts, one bit for each
Move = tuple[Index, Layouts, list[Layouts]]  # where the cell is safe, and that split by its number


def list_layouts(tally: Tally) -> list[tuple[Index, ...]]:
    """List every way to lay the mines that are left."""
    # totals[i] holds the numbers of mines that the inland cells and the first i parts can take.
    totals = [set(range(len(tally.inland) + 1))]
    for part in tally.parts:
        totals.append({total + mines for total in totals[-1] for mines in part.ways})
    layouts: list[tuple[Index, ...]] = [()]
    for part, rest in zip(reversed(tally.parts), reversed(totals[:-1]), strict=True):
        laid_so_far = {len(layout) for layout in layouts}
        options = [
            option
            for mines in part.ways
            if any(tally.mines_left - laid - mines in rest for laid in laid_so_far)
            for option in part.layouts(mines)
        ]
        layouts = [
            layout + option
            for layout in layouts
            for option in options
            if tally.mines_left - len(layout) - len(option) in rest
        ]
    return [
        layout + inland
        for layout in layouts
        for inland in combinations(tally.inland, tally.mines_left - len(layout))
    ]


class Endgame:
    """A search for the guess that wins the most layouts. It may run out of steps."""

    def __init__(self, position: Position, tally: Tally, budget: Budget) -> None:
        layouts = list_layouts(tally)
        self._budget = budget
        self._known: dict[Layouts, int] = {}
        self._all = (1 << len(layouts)) - 1
        mined = dict.fromkeys(sorted(position.unknown), 0)
        for place, layout in enumerate(layouts):
            for cell in layout:
                mined[cell] |= 1 << place
        self._moves: list[Move] = []
        for cell in mined:
            safe = self._all & ~mined[cell]
            by_number = [safe]
            for mine in (mined[other] for other in position.neighbours[cell] if other in mined):
                pairs = zip([*by_number, 0], [0, *by_number], strict=True)
                by_number = [same & ~mine | one_less & mine for same, one_less in pairs]
            self._moves.append((cell, safe, [shown for shown in by_number if shown]))

    def best(self) -> tuple[int, Index]:
        """Return how many layouts the best play wins, and the cell to open first."""
        return self._search(self._all, self._moves)

    def _wins(self, layouts: Layouts, moves: list[Move]) -> int:
        if layouts.bit_count() == 1:
            return 1
        if layouts not in self._known:
            self._known[layouts] = self._search(layouts, moves)[0]
        return self._known[layouts]

    def _search(self, layouts: Layouts, moves: list[Move]) -> tuple[int, Index]:
        self._budget.spend(len(moves))
        telling: list[Move] = []
        for cell, safe, by_number in moves:
            safe &= layouts
            outcomes = [left for shown in by_number if (left := shown & layouts)]
            if len(outcomes) > 1:
                if safe == layouts:  # news without risk is always worth having
                    return sum([self._wins(left, moves) for left in outcomes]), cell
                telling.append((cell, safe, outcomes))
        if not telling:  # nothing more can be learnt, so any one layout is as good as another
            return 1, max(moves, key=lambda move: (move[1] & layouts).bit_count())[0]
        telling.sort(key=lambda move: -move[1].bit_count())
        most, best = 0, telling[0][0]
        for cell, safe, outcomes in telling:
            hope = safe.bit_count()
            for left in outcomes:
                if hope <= most:
                    break
                hope -= left.bit_count() - self._wins(left, telling)
            if hope > most:
                most, best = hope, cell
        return most, best
