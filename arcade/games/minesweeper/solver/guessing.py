"""Choose a guess when nothing is proved safe, looking one move ahead."""

from collections.abc import Sequence
from contextlib import suppress

from arcade.games.minesweeper.solver.counting import STEPS, NoLayout, Tally, weigh
from arcade.games.minesweeper.solver.endgame import Endgame
from arcade.games.minesweeper.solver.parts import Budget, OutOfSteps
from arcade.games.minesweeper.solver.position import Cell, Position, Spot

ENDGAME_LAYOUTS = 600
ENDGAME_STEPS = 60_000
EXTRA_RISK = 0.1  # how much more than the lowest risk a promising guess may run
INLAND_TRIES = 6
PROGRESS_BONUS = 0.05
RUNNER_UP = 0.2  # the weight of the second safest next move, since it is good to have a choice
ROUNDING = 1e-9


def best_guess(rows: Sequence[str], mines: int) -> Cell:
    """Return the most promising of the covered cells that are least likely to be mines."""
    position = Position.from_rows(rows, mines)
    tally = weigh(position)
    if safe := position.safe | tally.safe:
        return position.cell(min(safe))
    if not position.unknown:
        raise ValueError("every safe cell is open already")
    return position.cell(_look_ahead(position, tally, extra_risk=0))


def winning_guess(position: Position, tally: Tally) -> Spot:
    """Return the guess most likely to win the round, which is not always the safest."""
    if tally.exact and tally.layouts() <= ENDGAME_LAYOUTS:
        with suppress(OutOfSteps):
            return Endgame(position, tally, Budget(ENDGAME_STEPS)).best()[1]
    coin_toss = _coin_toss(position)
    return _look_ahead(position, tally, EXTRA_RISK) if coin_toss is None else coin_toss


def _coin_toss(position: Position) -> Spot | None:
    """Find one mine in two spots that nothing can ever tell apart: best faced at once."""
    for spots, need in position.clues.values():
        if need == 1 and len(spots) == 2:
            first, second = sorted(spots)
            witnesses = {*position.neighbours[first]} ^ {*position.neighbours[second]}
            if witnesses - spots <= position.mines:
                return first
    return None


def _look_ahead(position: Position, tally: Tally, extra_risk: float) -> Spot:
    """Return the candidate with the best prospects, trying them safest first while steps last."""
    candidates = _candidates(position, tally, extra_risk)
    best_score, best = 0.0, candidates[0][1]
    budget = Budget(STEPS)
    with suppress(OutOfSteps):
        for risk, spot in candidates if tally.exact and len(candidates) > 1 else ():
            score = _prospects(position, tally, spot, 1 - risk, best_score, budget)
            if score > best_score + ROUNDING:
                best_score, best = score, spot
    return best


def _candidates(position: Position, tally: Tally, extra_risk: float) -> list[tuple[float, Spot]]:
    """List the spots worth a closer look with their risks, safest first."""
    inland = set(tally.inland)
    limit = min(risk for _, risk in tally.chances) + extra_risk + ROUNDING

    def strangers(spot: Spot) -> tuple[int, Spot]:
        """Rank by neighbours that no number touches: with few, a number says more."""
        return len(inland.intersection(position.neighbours[spot])), spot

    ranked = sorted(
        (risk, strangers(spot))
        for group, risk in tally.chances
        if risk <= limit
        for spot in sorted(group, key=strangers)[: INLAND_TRIES if group is tally.inland else None]
    )
    return [(risk, spot) for risk, (_, spot) in ranked]


def _prospects(
    position: Position, tally: Tally, spot: Spot, safety: float, to_beat: float, budget: Budget
) -> float:
    """Score the chance of surviving this guess and the next move; 0 once it cannot be the best."""
    hope = safety * (1 + PROGRESS_BONUS)
    if hope <= to_beat:
        return 0
    unknown = position.unknown - {spot}
    around = frozenset(position.neighbours[spot]) & unknown
    clues = [(spots - {spot}, need) for spots, need in position.clues.values()]
    layouts = tally.layouts()
    unseen = safety
    for need in range(len(around) + 1):
        if hope <= to_beat or unseen < ROUNDING:
            break
        budget.spend(10 * len(clues) + len(unknown))
        try:
            after = Tally(
                [*clues, (around, need)], unknown, tally.mines_left, budget, tally.counted
            )
        except NoLayout:
            continue
        if not after.exact:
            raise OutOfSteps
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
