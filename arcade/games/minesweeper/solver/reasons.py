"""Deductions with their reasons, simplest first, for hints."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from arcade.games.common import Point
from arcade.games.minesweeper.solver.counting import STEPS, Budget, OutOfSteps, Part, Tally, split
from arcade.games.minesweeper.solver.position import (
    Clue,
    Index,
    Position,
    Proof,
    one_number,
    overlap,
)

CLUES_AFTER_SAFE = 50_000  # how many more to look over once a safe cell is known


class Rule(Enum):
    """How a deduction is made. A number's need is its value less the known mines beside it."""

    ONE_NUMBER = "one number"
    """The number needs no more mines, or as many as it has covered cells left."""
    OVERLAP = "overlap"
    """The cells that two numbers share hold exactly `needs[1]` mines: the second allows no more,
    and the first has only `needs[0] - needs[1]` other cells. So the first's other cells are
    mines, and the second's other cells are safe."""
    COUNTING = "counting"
    """Every way to satisfy these numbers together agrees about the cells."""
    MINE_COUNT = "mine count"
    """Every way to satisfy the numbers with exactly `mines_left` more mines agrees."""


class Deduction(NamedTuple):
    """Covered cells that are all mines or all safe, and why."""

    cells: tuple[Point, ...]
    is_mine: bool
    rule: Rule
    numbers: tuple[Point, ...]  # the open cells that prove it
    known_mines: tuple[Point, ...]  # mines beside those numbers that earlier deductions proved
    needs: tuple[int, ...]  # the mines that each number needs besides the known ones
    mines_left: int  # the mines on the whole board that are not yet proved


def deductions(rows: Sequence[str], mines: int) -> Iterator[Deduction]:
    """Yield all that the position proves. Later deductions may rest on mines proved earlier.

    Flags only set the order: mines that the player has found come first, since what follows from
    them is the easiest to see. On a huge board it may stop early, but only after a safe cell.
    """
    position = Position.from_rows(rows, mines)
    flags = {cell for cell, shown in enumerate("".join(rows)) if shown == "F"}
    told_safe: set[Index] = set()
    for_proving, for_trimming = Budget(2 * STEPS), Budget(STEPS)
    looked_over = 0
    while looked_over < CLUES_AFTER_SAFE and (found := _simplest(position, told_safe, for_proving)):
        rule, proofs = found
        flagged = [proof for proof in proofs if proof[1] and proof[0] <= flags]
        told_mines: set[Index] = set()
        for cells, is_mine, numbers in flagged or proofs:
            told = told_mines if is_mine else told_safe
            if not cells <= told:
                told |= cells
                if rule is Rule.COUNTING:
                    numbers = _fewest_numbers(position, cells, numbers, for_trimming)
                yield _explain(position, rule, (cells, is_mine, numbers))
        position.learn(mines=told_mines)
        if told_safe:
            looked_over += len(position.clues)


def _simplest(
    position: Position, told_safe: set[Index], budget: Budget
) -> tuple[Rule, list[Proof]] | None:
    """Return the simplest rule that proves something new and its proofs, safe cells first."""
    for rule, proofs in (
        (Rule.ONE_NUMBER, one_number(position)),
        (Rule.OVERLAP, overlap(position)),
        (Rule.COUNTING, _counting(position, budget)),
        (Rule.MINE_COUNT, _mine_count(position, budget)),
    ):
        if fresh := [proof for proof in proofs if not proof[0] <= told_safe]:
            return rule, sorted(fresh, key=lambda proof: (proof[1], len(proof[2]), proof[2]))
    return None


def _counting(position: Position, budget: Budget) -> Iterator[Proof]:
    """Find what each part of the frontier proves without the total mine count."""
    number_of = {clue: number for number, clue in position.clues.items()}
    for clues in split(number_of):
        numbers = tuple(number_of[clue] for clue in clues)
        for cells, is_mine in _certain(clues, budget):
            yield cells, is_mine, numbers


def _certain(clues: list[Clue], budget: Budget) -> Iterator[tuple[frozenset[Index], bool]]:
    """Yield the cells on which all layouts of one part agree, and whether they are mines."""
    try:
        part = Part(clues, budget)
    except OutOfSteps:
        return
    for group, mined, total in part.shares(dict.fromkeys(part.ways, 1)):
        if mined in (0, total):
            yield frozenset(group), mined > 0


def _fewest_numbers(
    position: Position, cells: frozenset[Index], numbers: tuple[Index, ...], budget: Budget
) -> tuple[Index, ...]:
    """Drop the numbers that a proof can do without, farthest first, while the budget lasts."""
    target = min(cells)
    x, y = position.point(target)

    def distance(number: Index) -> int:
        column, row = position.point(number)
        return (column - x) ** 2 + (row - y) ** 2

    def proves(kept: list[Index]) -> bool:
        return any(
            cells <= certain
            for clues in split(position.clues[number] for number in kept)
            if any(target in clue[0] for clue in clues)
            for certain, _ in _certain(clues, budget)
        )

    kept = sorted(numbers, key=distance)
    for number in kept[::-1]:
        try:
            budget.spend(10 * len(kept))
        except OutOfSteps:
            break
        if proves(fewer := [other for other in kept if other != number]):
            kept = fewer
    return tuple(sorted(kept))


def _mine_count(position: Position, budget: Budget) -> Iterator[Proof]:
    """Find what follows from all the numbers together with the total mine count."""
    if position.unknown and position.mines_left in (0, len(position.unknown)):
        yield frozenset(position.unknown), position.mines_left > 0, ()
        return
    tally = Tally(position.clues.values(), position.unknown, position.mines_left, budget)
    for cells, is_mine in ((tally.safe, False), (tally.mines, True)):
        if cells:
            yield frozenset(cells), is_mine, tuple(position.clues)


def _explain(position: Position, rule: Rule, proof: Proof) -> Deduction:
    cells, is_mine, numbers = proof
    beside = {cell for number in numbers for cell in position.neighbours[number]}
    return Deduction(
        cells=position.points(cells),
        is_mine=is_mine,
        rule=rule,
        numbers=tuple(map(position.point, numbers)),
        known_mines=position.points(beside & position.mines),
        needs=tuple(position.clues[number][1] for number in numbers),
        mines_left=position.mines_left,
    )
