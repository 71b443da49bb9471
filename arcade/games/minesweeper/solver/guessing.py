"""Choose a guess when nothing is proved safe, looking one move ahead."""

from collections.abc import Sequence
from contextlib import suppress

from arcade.games.common import Point
from arcade.games.minesweeper.solver.counting import STEPS, NoLayout, Tally, weigh
from arcade.games.minesweeper.solver.endgame import Endgame
from arcade.games.minesweeper.solver.parts import Budget, OutOfSteps
from arcade.games.minesweeper.solver.position import Index, Position
from arcade.games.minesweeper.solver.tosses import tosses

ENDGAME_LAYOUTS = 3_000
ENDGAME_CELLS = 200  # the search recurses once for each cell that it opens
ENDGAME_STEPS = 400_000
EXTRA_RISK = 0.15  # how much more than the lowest risk a promising guess may run
INLAND_TRIES = 16
PROGRESS_BONUS = 0.05  # for a guess that proves another cell safe
RUNNER_UP = 0.2  # the weight of the second safest next move, since it is good to have a choice
TOSS_BONUS = 0.9  # for a guess that heads off a coin toss, times the chance of losing that toss
ROUNDING = 1e-9


def best_guess(rows: Sequence[str], mines: int) -> Point:
    """Return the most promising of the covered cells that are least likely to be mines."""
    position = Position.from_rows(rows, mines)
    tally = weigh(position)
    if safe := position.safe | tally.safe:
        return position.point(min(safe))
    if len(position.unknown) == position.mines_left:
        raise ValueError("every safe cell is open already")
    return position.point(_look_ahead(position, tally, extra_risk=0, spared={}))


def winning_guess(position: Position, tally: Tally) -> Index:
    """Return the guess most likely to win the round, which is not always the safest."""
    spared: dict[Index, float] = {}  # the chance of a lost toss that opening a cell removes
    if tally.exact:
        with suppress(OutOfSteps):
            if len(position.unknown) <= ENDGAME_CELLS and tally.layouts() <= ENDGAME_LAYOUTS:
                return Endgame(position, tally, Budget(ENDGAME_STEPS)).best()[1]
        risks = {cell: risk for group, risk in tally.chances for cell in group}
        with suppress(OutOfSteps):
            for (heads, tails), witnesses, loss in tosses(position, tally, Budget(STEPS)):
                for cell in sorted(heads | tails):
                    if risks[cell] < loss + ROUNDING:  # it is safe, or a toss that must be faced
                        return cell
                for cell in heads | tails | witnesses:
                    spared[cell] = max(spared.get(cell, 0), loss)
    return _look_ahead(position, tally, EXTRA_RISK, spared)


def _look_ahead(
    position: Position, tally: Tally, extra_risk: float, spared: dict[Index, float]
) -> Index:
    """Return the candidate with the best prospects, trying them safest first while steps last."""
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
