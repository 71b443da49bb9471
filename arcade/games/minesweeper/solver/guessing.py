"""The best guess when nothing is proved safe: by looking ahead, by coin tosses, or by search."""

from collections.abc import Iterator
from contextlib import suppress

from arcade.games.minesweeper.solver.counting import STEPS, Budget, NoLayout, OutOfSteps, Tally
from arcade.games.minesweeper.solver.position import Index, Position

ENDGAME_LAYOUTS = 3_000
ENDGAME_CELLS = 200  # the search recurses once for each cell that it opens
ENDGAME_STEPS = 400_000
EXTRA_RISK = 0.15  # how much more than the lowest risk a promising guess may run
INLAND_TRIES = 16
PROGRESS_BONUS = 0.05  # for a guess that proves another cell safe
RUNNER_UP = 0.2  # the weight of the second safest next move, since it is good to have a choice
TOSS_BONUS = 0.9  # for a guess that heads off a coin toss, times the chance of losing that toss
ROUNDING = 1e-9


def winning_guess(position: Position, tally: Tally) -> Index:
    """Return the guess most likely to win the round, which is not always the safest."""
    spared: dict[Index, float] = {}  # the chance of a lost toss that opening a cell removes
    if tally.exact:
        with suppress(OutOfSteps):
            if len(position.unknown) <= ENDGAME_CELLS and tally.layouts() <= ENDGAME_LAYOUTS:
                return Endgame(position, tally, Budget(ENDGAME_STEPS)).best()[1]
        risks = tally.risks()
        with suppress(OutOfSteps):
            for (heads, tails), witnesses, loss in tosses(position, tally, Budget(STEPS)):
                for cell in sorted(heads | tails):
                    if risks[cell] < loss + ROUNDING:  # it is safe, or a toss that must be faced
                        return cell
                for cell in heads | tails | witnesses:
                    spared[cell] = max(spared.get(cell, 0), loss)
    return look_ahead(position, tally, EXTRA_RISK, spared)


def look_ahead(
    position: Position, tally: Tally, extra_risk: float, spared: dict[Index, float]
) -> Index:
    """Return the guess with the best prospects, of those within `extra_risk` of the safest."""
    candidates = _candidates(position, tally, extra_risk)
    best_score, best = 0.0, candidates[0][1]
    if not tally.exact or len(candidates) == 1:
        return best
    budget = Budget(STEPS)
    with suppress(OutOfSteps):
        for risk, cell in candidates:
            bonus = 1 + TOSS_BONUS * spared.get(cell, 0)
            score = bonus * _prospects(position, tally, cell, 1 - risk, best_score / bonus, budget)
            if score > best_score + ROUNDING:
                best_score, best = score, cell
    return best


def _candidates(position: Position, tally: Tally, extra_risk: float) -> list[tuple[float, Index]]:
    """List the cells worth a closer look with their risks, safest first."""
    inland = set(tally.inland)
    limit = min(risk for _, risk in tally.chances) + extra_risk + ROUNDING

    def strangers(cell: Index) -> tuple[int, Index]:
        """Rank by neighbours that no number touches: with few, a number says more."""
        return len(inland.intersection(position.neighbours[cell])), cell

    ranked = sorted(
        (risk, strangers(cell))
        for group, risk in tally.chances
        if risk <= limit
        for cell in sorted(group, key=strangers)[: INLAND_TRIES if group is tally.inland else None]
    )
    return [(risk, cell) for risk, (_, cell) in ranked]


def _prospects(
    position: Position, tally: Tally, cell: Index, safety: float, to_beat: float, budget: Budget
) -> float:
    """Score the chance of surviving this guess and the next move; 0 once it cannot be the best."""
    hope = safety * (1 + PROGRESS_BONUS)
    if hope <= to_beat:
        return 0
    unknown = position.unknown - {cell}
    around = frozenset(position.neighbours[cell]) & unknown
    clues = [(cells - {cell}, need) for cells, need in position.clues.values()]
    layouts = tally.layouts()
    unseen = safety
    for need in range(len(around) + 1):
        if hope <= to_beat or unseen < ROUNDING:
            break
        try:
            after = tally.given([*clues, (around, need)], unknown, budget)
        except NoLayout:
            continue
        chance = after.layouts() / layouts
        if chance > safety - ROUNDING:  # its number is known already, so it would teach nothing
            return ROUNDING * 2 * safety
        unseen -= chance
        hope -= chance * (1 + PROGRESS_BONUS - _next_move(after))
    return hope if hope > to_beat else 0


def _next_move(tally: Tally) -> float:
    """Score a position by how safe its safest moves are."""
    if tally.safe:
        return 1 + PROGRESS_BONUS
    risks = sorted(risk for group, risk in tally.chances for _ in group[:2])
    return 1 - (1 - RUNNER_UP) * risks[0] - RUNNER_UP * risks[:2][-1]


# Coin tosses: mines that could change places without any number noticing.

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


# The endgame: with few layouts left, every guess is tried against every layout.

Layouts = int  # a set of layouts, one bit for each
Move = tuple[Index, Layouts, list[Layouts]]  # where the cell is safe, and that split by its number


class Endgame:
    """A search for the guess that wins the most layouts. It may run out of steps."""

    def __init__(self, position: Position, tally: Tally, budget: Budget) -> None:
        layouts = tally.list_layouts()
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
