import ms_toollib
import pytest

from arcade.games.minesweeper.solver import counting
from arcade.games.minesweeper.solver.counting import odds
from tests.games.minesweeper.solver.helpers import (
    Field,
    covered,
    every_layout,
    scattered,
    small_position,
)


def test_odds_agree_with_brute_force():
    for seed in range(200):
        rows, mines = small_position(seed)
        layouts = every_layout(rows, mines)
        chances, exact, *_ = odds(rows, mines)
        assert exact
        for x, y in covered(rows):
            assert chances[y][x] == sum((x, y) in layout for layout in layouts) / len(layouts)


@pytest.mark.parametrize("seed", range(5))
def test_odds_agree_with_ms_toollib_all_through_an_expert_round(seed):
    field = Field.random(30, 16, 99, seed, start=(3, 3), margin=1)
    while not field.won:
        chances, exact, *_ = odds(field.rows, 99)
        view = [[10 if shown == "#" else int(shown) for shown in row] for row in field.rows]
        theirs, _ = ms_toollib.cal_probability_onboard(view, 99)
        cells = covered(field.rows)
        assert exact
        assert max(abs(chances[y][x] - theirs[y][x]) for x, y in cells) < 1e-6
        safe = sorted((chances[y][x], (x, y)) for x, y in cells if (x, y) not in field.mines)
        for cell in [cell for chance, cell in safe if chance == 0] or [safe[0][1]]:
            field.open(cell)


def test_open_cells_have_no_odds_and_flags_are_not_trusted():
    assert odds(["1F", "##"], 1).chances == [[None, 1 / 3], [1 / 3, 1 / 3]]


def test_the_worked_position_in_the_manual():
    chances, *_ = odds(["######", "#2#1##", "######"], 4)
    assert chances[0] == [345 / 975, 345 / 975, 45 / 585, 150 / 975, 150 / 975, 240 / 585]


def test_an_untouched_board_of_the_largest_size_is_exact():
    chances, exact, *_ = odds(["#" * 255] * 255, 13_005)
    assert exact
    assert {chance for row in chances for chance in row} == {0.2}


def test_a_position_too_tangled_to_count_is_an_estimate_that_claims_nothing_false():
    field = scattered(41)
    chances, exact, *_ = odds(field.rows, len(field.mines))
    found = {(x, y): chances[y][x] for x, y in covered(field.rows)}
    assert not exact
    assert sum(found.values()) == pytest.approx(len(field.mines), rel=0.05)
    assert all((cell in field.mines) == chance for cell, chance in found.items() if chance % 1 == 0)


def test_parts_too_many_to_join_are_estimated_closely(monkeypatch):
    field = Field.random(40, 40, 400, seed=1)
    for x in range(2, 38, 5):
        for y in range(2, 38, 5):
            for cell in {(x, y), (x + 1, y + 1)} - field.mines:
                field.open(cell)
    truth = odds(field.rows, 400)
    monkeypatch.setattr(counting, "STEPS", 10_000)
    estimate = odds(field.rows, 400)
    errors = [abs(truth.chances[y][x] - estimate.chances[y][x]) for x, y in covered(field.rows)]
    assert (truth.exact, estimate.exact) == (True, False)
    assert max(errors) < 0.03


@pytest.mark.parametrize(("rows", "mines"), [(["1#", "##"], 2), (["2#1#2", "#####"], 1)])
def test_an_impossible_position_is_an_error(rows, mines):
    with pytest.raises(ValueError, match="no layout"):
        odds(rows, mines)


def test_an_estimate_does_not_depend_on_how_this_python_rounds_a_sum(monkeypatch):
    field = scattered(41)
    estimate = odds(field.rows, len(field.mines))
    monkeypatch.setattr(counting, "sum", lambda terms: sum([*terms][::-1]), raising=False)
    assert odds(field.rows, len(field.mines)) == estimate
