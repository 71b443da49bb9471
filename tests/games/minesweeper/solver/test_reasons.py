from itertools import product

from arcade.games.minesweeper.solver import Deduction, Rule, deductions, reasons
from tests.games.minesweeper.solver.helpers import (
    Field,
    around,
    covered,
    every_layout,
    scattered,
    small_position,
)


def test_one_number_finds_a_mine_and_the_next_leans_on_it():
    assert list(deductions(["1#1#"], 1)) == [
        Deduction(((1, 0),), True, Rule.ONE_NUMBER, ((0, 0),), (), needs=(1,), mines_left=1),
        Deduction(((3, 0),), False, Rule.ONE_NUMBER, ((2, 0),), ((1, 0),), (0,), mines_left=0),
    ]


def test_overlapping_numbers_name_the_needier_first():
    first = next(deductions(["####", "1221"], 2))
    assert first == Deduction(((2, 0),), True, Rule.OVERLAP, ((1, 1), (0, 1)), (), (2, 1), 2)


def test_the_mine_count_clears_cells_that_no_number_touches():
    [deduction] = deductions(["1##", "###"], 1)
    assert (deduction.rule, deduction.is_mine) == (Rule.MINE_COUNT, False)
    assert deduction.cells == ((2, 0), (2, 1))


def test_a_wrong_flag_is_proved_safe():
    assert [d.cells for d in deductions(["1#1F"], 1) if not d.is_mine] == [((3, 0),)]


def test_what_follows_from_a_right_flag_comes_before_other_mines():
    first, second, third = deductions(["#1001F1#"], 2)
    assert [first.cells, second.cells, third.cells] == [((5, 0),), ((7, 0),), ((0, 0),)]


def test_deductions_find_just_what_brute_force_finds():
    for seed in range(200):
        rows, mines = small_position(seed)
        layouts = every_layout(rows, mines)
        verdicts = {cell: {cell in layout for layout in layouts} for cell in covered(rows)}
        certain = {(cell, *verdict) for cell, verdict in verdicts.items() if len(verdict) == 1}
        assert {(cell, d.is_mine) for d in deductions(rows, mines) for cell in d.cells} == certain


def follows_from(numbers, deduction, rows):
    """Say whether these numbers and the known mines force the deduction, by trying everything."""
    known = set(deduction.known_mines)
    cells = sorted(set(covered(rows)) & set().union(*map(around, numbers)) - known)
    for laid in product((False, True), repeat=len(cells)):
        mines = known | {cell for cell, mined in zip(cells, laid, strict=True) if mined}
        fits = all(len(around((x, y)) & mines) == int(rows[y][x]) for x, y in numbers)
        if fits and any((cell in mines) != deduction.is_mine for cell in deduction.cells):
            return False
    return set(deduction.cells) <= set(cells)


def test_the_numbers_named_are_enough_and_none_is_spare():
    rules = set()
    for seed in range(40):
        field = scattered(5, seed) if seed % 2 else Field.random(5, 4, 6, seed)
        for cell in {(1, 2), (2, 1), (3, 2), (2, 3)} - field.mines:
            field.open(cell)
        for deduction in deductions(field.rows, len(field.mines)):
            numbers = set(deduction.numbers)
            near = set(covered(field.rows)) & set().union(*map(around, numbers))
            if deduction.rule is not Rule.MINE_COUNT and len(near) <= 12:
                rules.add(deduction.rule)
                assert follows_from(numbers, deduction, field.rows)
                assert not any(follows_from(numbers - {n}, deduction, field.rows) for n in numbers)
    assert rules == {Rule.ONE_NUMBER, Rule.OVERLAP, Rule.COUNTING}


def test_deductions_stay_true_where_counting_runs_out_of_steps():
    field = scattered(31)
    found = list(deductions(field.rows, len(field.mines)))
    assert found
    assert all((cell in field.mines) == d.is_mine for d in found for cell in d.cells)


def test_a_long_chain_is_cut_short_but_only_after_a_safe_cell(monkeypatch):
    rows = ["1" * 31, "#" * 31]
    whole = list(deductions(rows, 11))
    monkeypatch.setattr(reasons, "CLUES_AFTER_SAFE", 1)
    start = list(deductions(rows, 11))
    assert start == whole[: len(start)] != whole
    assert not start[-1].is_mine
