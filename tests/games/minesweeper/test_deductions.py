from itertools import product

from arcade.games.minesweeper import hints
from arcade.games.minesweeper.hints import deductions
from tests.games.minesweeper.solver.helpers import (
    Field,
    around,
    covered,
    every_layout,
    scattered,
    small_position,
)


def test_one_number_finds_a_mine_and_the_next_leans_on_it():
    mine, safe = deductions(["1#1#"], 1)
    assert (mine.point, mine.kind, mine.numbers, mine.known_mines) == ((1, 0), "mine", [(0, 0)], [])
    assert (safe.point, safe.numbers, safe.known_mines) == ((3, 0), [(2, 0)], [(1, 0)])


def test_overlapping_numbers_name_the_needier_first():
    assert next(deductions(["####", "1221"], 2)).numbers == [(1, 1), (0, 1)]


def test_the_mine_count_clears_cells_that_no_number_touches():
    proved = [hint[:2] for hint in deductions(["1##", "###"], 1)]
    assert proved == [((2, 0), "safe"), ((2, 1), "safe")]


def test_what_follows_from_a_right_flag_comes_before_other_mines():
    assert [hint.point for hint in deductions(["#1001F1#"], 2)] == [(5, 0), (7, 0), (0, 0)]


def test_deductions_find_just_what_brute_force_finds():
    for seed in range(200):
        rows, mines = small_position(seed)
        layouts = every_layout(rows, mines)
        verdicts = {cell: {cell in layout for layout in layouts} for cell in covered(rows)}
        certain = {(cell, *verdict) for cell, verdict in verdicts.items() if len(verdict) == 1}
        assert {(hint.point, hint.kind == "mine") for hint in deductions(rows, mines)} == certain


def follows_from(numbers, deduction, rows):
    """Say whether these numbers and the known mines force the deduction, by trying everything."""
    known = set(deduction.known_mines)
    cells = sorted(set(covered(rows)) & set().union(*map(around, numbers)) - known)
    for laid in product((False, True), repeat=len(cells)):
        mines = known | {cell for cell, mined in zip(cells, laid, strict=True) if mined}
        fits = all(len(around((x, y)) & mines) == int(rows[y][x]) for x, y in numbers)
        if fits and (deduction.point in mines) != (deduction.kind == "mine"):
            return False
    return deduction.point in cells


def test_the_numbers_named_are_enough_and_none_is_spare():
    sizes = set()
    for seed in range(40):
        field = scattered(5, seed) if seed % 2 else Field.random(5, 4, 6, seed)
        for cell in {(1, 2), (2, 1), (3, 2), (2, 3)} - field.mines:
            field.open(cell)
        for deduction in deductions(field.rows, len(field.mines)):
            numbers = set(deduction.numbers)
            near = set(covered(field.rows)) & set().union(*map(around, numbers))
            if "he numbers" not in deduction.why and 0 < len(near) <= 12:
                sizes.add(len(numbers))
                assert follows_from(numbers, deduction, field.rows)
                assert not any(follows_from(numbers - {n}, deduction, field.rows) for n in numbers)
    assert sizes >= {1, 2, 3}


def test_deductions_stay_true_where_counting_runs_out_of_steps():
    field = scattered(31)
    found = list(deductions(field.rows, len(field.mines)))
    assert found
    assert all((hint.point in field.mines) == (hint.kind == "mine") for hint in found)


def test_a_long_chain_is_cut_short_but_only_after_a_safe_cell(monkeypatch):
    rows = ["1" * 31, "#" * 31]
    whole = list(deductions(rows, 11))
    monkeypatch.setattr(hints, "CLUES_AFTER_SAFE", 1)
    start = list(deductions(rows, 11))
    assert start == whole[: len(start)] != whole
    assert start[-1].kind == "safe"
