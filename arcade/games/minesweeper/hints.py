"""Hints: what a position proves, simplest first, each with its reason in one sentence.

A number's *need* is its value less the proved mines beside it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from math import dist
from typing import NamedTuple

from arcade import counted
from arcade.games.common import Point, percent
from arcade.games.minesweeper.rules import FLAG, points_of
from arcade.games.minesweeper.solver.counting import STEPS, Budget, OutOfSteps, Part, Tally, split
from arcade.games.minesweeper.solver.guessing import look_ahead
from arcade.games.minesweeper.solver.position import Index, Position, Proof, one_number, overlap

CLUES_AFTER_SAFE = 50_000  # how many more to look over once a safe cell is known
_SUPPOSING = {True: "Without a mine here,", False: "With a mine here,"}


class Hint(NamedTuple):
    """A cell, whether it is `safe`, a `mine` or a `guess`, and the cells that show it."""

    point: Point
    kind: str
    why: str
    numbers: Sequence[Point] = ()
    known_mines: Sequence[Point] = ()


def simplest(rows: Sequence[str], mines: int, with_mines: bool = True) -> Hint:
    """Return a flag that is provably wrong, else the simplest deduction, else the best guess."""
    flags = set(points_of(FLAG, rows))
    unproved = set(flags)
    found = None
    for hint in deductions(rows, mines):
        if hint.point in flags:
            if hint.kind == "safe":
                return hint
            unproved.discard(hint.point)
        elif not found and (with_mines or hint.kind == "safe"):
            found = hint
        if found and not unproved:
            break
    return found or _guess(rows, mines)


def _guess(rows: Sequence[str], mines: int) -> Hint:
    position = Position(rows, mines)
    tally = Tally.of(position)
    if safe := position.safe | tally.safe:
        why = "No way to lay the mines that fits the numbers puts one here."
        return Hint(position.point(min(safe)), "safe", why)
    cell = look_ahead(position, tally, extra_risk=0, spared={})
    (x, y), chance = position.point(cell), percent(tally.risks()[cell])
    if tally.exact:
        why = f"Only a guess is left, and this is the best: its chance of a mine is {chance}"
    else:
        why = "This position is too big to count and no safe cell was found, so guess here: "
        why += f"its chance of a mine is about {chance}"
    return Hint((x, y), "guess", why + (", despite its flag." if rows[y][x] == FLAG else "."))


# Proofs


def deductions(rows: Sequence[str], mines: int) -> Iterator[Hint]:
    """Yield each cell that the position proves. Later ones may rest on mines proved earlier.

    Flags only set the order: mines that the player has found come first, since what follows from
    them is the easiest to see. On a huge board it may stop early, but only after a safe cell.
    """
    position = Position(rows, mines)
    flags = {cell for cell, face in enumerate("".join(rows)) if face == FLAG}
    told_safe: set[Index] = set()
    for_proving, for_trimming = Budget(2 * STEPS), Budget(STEPS)
    looked_over = 0
    while looked_over < CLUES_AFTER_SAFE and (rule := _next_rule(position, told_safe, for_proving)):
        explain, proofs = rule
        flagged = [proof for proof in proofs if proof[1] and proof[0] <= flags]
        told_mines: set[Index] = set()
        for cells, is_mine, numbers in flagged or proofs:
            told = told_mines if is_mine else told_safe
            if not cells <= told:
                told |= cells
                if explain is _explain_counting:
                    numbers = _fewest_numbers(position, cells, numbers, for_trimming)
                yield from _hints(position, rows, explain, (cells, is_mine, numbers))
        position.learn(mines=told_mines)
        if told_safe:
            looked_over += len(position.clues)


Explain = Callable[[Position, Proof, list[int]], str]
"""Gives the reason for a proof whose numbers have these values."""


def _next_rule(
    position: Position, told_safe: set[Index], budget: Budget
) -> tuple[Explain, list[Proof]] | None:
    """Return the simplest rule that proves something new and its proofs, safe cells first."""
    for explain, proofs in (
        (_explain_one_number, one_number(position)),
        (_explain_overlap, overlap(position)),
        (_explain_counting, _counting(position, position.clues, budget)),
        (_explain_mine_count, _mine_count(position, budget)),
    ):
        if fresh := [proof for proof in proofs if not proof[0] <= told_safe]:
            return explain, sorted(fresh, key=lambda proof: (proof[1], len(proof[2]), proof[2]))
    return None


def _counting(
    position: Position, numbers: Iterable[Index], budget: Budget, near: Index | None = None
) -> Iterator[Proof]:
    """Find what some numbers prove without the mine count: in each part, or only `near` a cell."""
    number_of = {position.clues[number]: number for number in numbers}
    for clues in split(number_of):
        if near is None or any(near in cells for cells, _ in clues):
            with suppress(OutOfSteps):
                part, used = Part(clues, budget), tuple(number_of[clue] for clue in clues)
                for group, mined, total in part.shares(dict.fromkeys(part.ways, 1)):
                    if mined in (0, total):
                        yield frozenset(group), mined > 0, used


def _fewest_numbers(
    position: Position, cells: frozenset[Index], numbers: tuple[Index, ...], budget: Budget
) -> tuple[Index, ...]:
    """Drop the numbers that a proof can do without, farthest first, while the budget lasts."""
    target = min(cells)
    kept = sorted(numbers, key=lambda number: dist(position.point(number), position.point(target)))
    with suppress(OutOfSteps):
        for number in kept[::-1]:
            budget.spend(10 * len(kept))
            fewer = [other for other in kept if other != number]
            if any(cells <= proof[0] for proof in _counting(position, fewer, budget, target)):
                kept = fewer
    return tuple(sorted(kept))


def _mine_count(position: Position, budget: Budget) -> Iterator[Proof]:
    """Find what follows from all the numbers together with the total mine count."""
    if position.unknown and position.mines_left in (0, len(position.unknown)):
        yield frozenset(position.unknown), position.mines_left > 0, ()
        return
    tally = Tally([*position.clues.values()], position.unknown, position.mines_left, budget, {})
    yield frozenset(tally.safe), False, tuple(position.clues)
    yield frozenset(tally.mines), True, tuple(position.clues)


# Reasons


def _hints(
    position: Position, rows: Sequence[str], explain: Explain, proof: Proof
) -> Iterator[Hint]:
    """Yield a hint for each cell of a proof."""
    cells, is_mine, numbers = proof
    points = [position.point(number) for number in numbers]
    beside = {cell for number in numbers for cell in position.neighbours[number]}
    known_mines = [position.point(mine) for mine in beside & position.mines]
    reason = explain(position, proof, [int(rows[y][x]) for x, y in points])
    for x, y in sorted(map(position.point, cells)):
        safe = "this flag is wrong" if rows[y][x] == FLAG else "this cell is safe"
        kind, ending = ("mine", "this cell is a mine") if is_mine else ("safe", safe)
        yield Hint((x, y), kind, f"{reason}, so {ending}.", points, known_mines)


def _explain_one_number(position: Position, proof: Proof, values: list[int]) -> str:
    (cells, is_mine, _), [value] = proof, values
    if not value:
        return "The blank cell beside it touches no mine"
    if not is_mine:
        return f"The {value} already touches {counted(value, 'known mine')}"
    if value == len(cells):
        return f"The {value} touches just {counted(value, 'covered cell')}"
    known = counted(value - len(cells), "known mine")
    return f"The {value} touches {known} and just {counted(len(cells), 'other covered cell')}"


def _explain_overlap(position: Position, proof: Proof, values: list[int]) -> str:
    """The shared cells hold all the second number's need, as the first has no room elsewhere."""
    _, is_mine, numbers = proof
    need, shared = (position.clues[number][1] for number in numbers)
    first, second = map(str, values)
    if first == second:
        is_level = numbers[0] // position.width == numbers[1] // position.width
        sides = ("left", "right") if is_level else ("upper", "lower")
        first, second = (f"{sides[number == max(numbers)]} {first}" for number in numbers)
    needs = f"The {first} needs {counted(need, 'mine' if need == values[0] else 'more mine')}"
    elsewhere = counted(need - shared, "other cell")
    if is_mine:
        return f"{needs}, can share only {shared} with the {second} and has just {elsewhere}"
    sated = f"the {second}, which needs only {shared}{'' if shared == values[1] else ' more'}"
    if need == shared:
        return f"{needs} in cells that it shares with {sated}"
    return f"{needs} and, with just {elsewhere}, must share {shared} with {sated}"


def _explain_counting(position: Position, proof: Proof, values: list[int]) -> str:
    *most, last = map(str, values)
    numbers = f"the {', '.join(most)} and {last}"
    if len(values) > 5:
        numbers = f"these {len(values)} numbers"
    return f"{_SUPPOSING[proof[1]]} nothing satisfies {numbers} together"


def _explain_mine_count(position: Position, proof: Proof, values: list[int]) -> str:
    cells, is_mine, numbers = proof
    left = counted(position.mines_left, "mine")
    if numbers:
        return f"{_SUPPOSING[is_mine]} the numbers cannot be met with exactly {left} left"
    if is_mine:
        return f"There is room for the last {left} in just {counted(len(cells), 'cell')}"
    return "The numbers already account for every mine on the board"
