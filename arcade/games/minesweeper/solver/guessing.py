"""Choose a guess when nothing is proved safe, looking one move ahead."""

from collections.abc import Sequence
from contextlib import suppress

from arcade.games.minesweeper.solver.counting import STEPS, NoLayout, Tally, weigh
from arcade.games.minesweeper.solver.endgame import Endgame
from arcade.games.minesweeper.solver.parts import Budget, OutOfSteps
from arcade.games.minesweeper.solver.position import Cell, Position, Spot
from arcade.games.minesweeper.solver.tosses import tosses

ENDGAME_LAYOUTS = 3_000
ENDGAME_SPOTS = 200  # the search recurses once for each spot that it opens
ENDGAME_STEPS = 400_000
EXTRA_RISK = 0.15  # how much more than the lowest risk a promising guess may run
INLAND_TRIES = 16
PROGRESS_BONUS = 0.05  # for a guess that proves another spot safe
RUNNER_UP = 0.2  # the weight of the second safest next move, since it is good to have a choice
TOSS_BONUS = 0.9  # for a guess that heads off a coin toss, times the chance of losing that toss
ROUNDING = 1e-9


def best_guess(rows: Sequence[str], mines: int) -> Cell:
    """Return the most promising of the covered cells that are least likely to be mines."""
    position = Position.from_rows(rows, mines)
    tally = weigh(position)
    if safe := position.safe | tally.safe:
        return position.cell(min(safe))
    if len(position.unknown) == position.mines_left:
        raise ValueError("every safe cell is open already")
    return position.cell(_look_ahead(position, tally, extra_risk=0, spared={}))


def winning_guess(position: Position, tally: Tally) -> Spot:
    """Return the guess most likely to win the round, which is not always the safest."""
    spared: dict[Spot, float] = {}  # the chance of a lost toss that opening a spot removes
    if tally.exact:
        with suppress(OutOfSteps):
            if len(position.unknown) <= ENDGAME_SPOTS and tally.layouts() <= ENDGAME_LAYOUTS:
                return Endgame(position, tally, Budget(ENDGAME_STEPS)).best()[1]
        risks = {spot: risk for group, risk in tally.chances for spot in group}
        with suppress(OutOfSteps):
            for (heads, tails), witnesses, loss in tosses(position, tally, Budget(STEPS)):
                for spot in sorted(heads | tails):
                    if risks[spot] < loss + ROUNDING:  # it is safe, or a toss that must be faced
                        return spot
                for spot in heads | tails | witnesses:
                    spared[spot] = max(spared.get(spot, 0), loss)
    return _look_ahead(position, tally, EXTRA_RISK, spared)


def _look_ahead(
    position: Position, tally: Tally, extra_risk: float, spared: dict[Spot, float]
) -> Spot:
    """Return the candidate with the best prospects, trying them safest first while steps last."""
    candidates = _candidates(position, tally, extra_risk)
    best_score, best = 0.0, candidates[0][1]
    if not tally.exact or len(candidates) == 1:
        return best
    budget = Budget(STEPS)
    with suppress(OutOfSteps):
        for risk, spot in candidates:
            bonus = 1 + TOSS_BONUS * spared.get(spot, 0)
            score = bonus * _prospects(position, tally, spot, 1 - risk, best_score / bonus, budget)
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
