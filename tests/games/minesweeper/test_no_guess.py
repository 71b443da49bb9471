from statistics import mean

import ms_toollib
import pytest

from arcade import Rng
from arcade.games.minesweeper import no_guess
from arcade.games.minesweeper.hints import deductions
from tests.games.minesweeper.solver.helpers import Field, around, grid, no_guess_mines


@pytest.mark.parametrize(
    ("width", "height", "count", "start", "boards"),
    [
        (9, 9, 10, (4, 4), 20),
        (5, 5, 9, (0, 0), 20),
        (20, 1, 3, (0, 0), 5),
        (12, 3, 6, (5, 1), 5),
        (4, 4, 7, (1, 1), 1),
        (16, 16, 40, (15, 0), 3),
        (30, 16, 99, (10, 8), 3),
        (30, 16, 170, (0, 7), 2),
    ],
)
def test_logic_alone_clears_the_board(width, height, count, start, boards):
    for seed in range(boards):
        mines = no_guess_mines(width, height, count, start, Rng(seed))
        assert len(mines) == count
        assert mines <= set(grid(width, height)) - around(start) - {start}
        field = Field(width, height, mines)
        field.open(start)
        field.open_what_is_proved()
        assert field.won


@pytest.mark.parametrize("seed", range(10))
def test_one_safe_cell_at_a_time_clears_the_board(seed):
    field = Field(9, 9, no_guess_mines(9, 9, 25, (2, 2), Rng(seed)))
    field.open((2, 2))
    while not field.won:
        field.open(next(hint for hint in deductions(field.rows, 25) if hint.kind == "safe").point)
    assert "".join(field.rows).count("#") == 25


def test_ms_toollib_agrees_that_no_guess_is_needed():
    def solvable(mines):
        board = [
            [-1 if (x, y) in mines else len(around((x, y)) & mines) for x in range(30)]
            for y in range(16)
        ]
        return ms_toollib.is_solvable(board, 3, 3)

    boards = [no_guess_mines(30, 16, 99, (3, 3), Rng(seed)) for seed in range(20)]
    assert all(map(solvable, boards))


def test_boards_look_like_random_ones():
    def looks(boards):
        touching = mean(len(around(mine) & mines) for mines in boards for mine in mines)
        far_side = mean(sum(x >= 20 for x, _ in mines) for mines in boards)
        return touching, far_side

    ours = [no_guess_mines(30, 16, 99, (3, 3), Rng(seed)) for seed in range(40)]
    plain = [Field.random(30, 16, 99, seed, (3, 3), margin=1).mines for seed in range(100, 200)]
    assert looks(ours) == pytest.approx(looks(plain), rel=0.06)


def test_the_seed_decides_the_board():
    first, again, other = (no_guess_mines(16, 16, 60, (3, 3), Rng(n)) for n in (1, 1, 2))
    assert first == again != other


def test_only_a_safe_first_click_may_have_mines_beside_it():
    assert no_guess_mines(3, 3, 8, (1, 1), Rng(1), opening=False) == around((1, 1))
    assert no_guess_mines(3, 3, 8, (1, 1), Rng(1), opening=True) is None


def test_an_impossible_board_is_given_up_with_progress_on_the_way(monkeypatch):
    monkeypatch.setattr(no_guess, "STEPS", 20_000)
    reports = []
    assert no_guess_mines(2, 2, 1, (0, 0), Rng(1), False, reports.append) is None
    assert len(reports) > 10
    assert reports == sorted(reports)
    assert 0 < reports[0] < reports[-1] <= 1


def test_a_hopeless_large_board_is_given_up_long_before_its_steps_are_spent(monkeypatch):
    monkeypatch.setattr(no_guess, "STEPS", 20_000)
    reports = []
    assert no_guess_mines(60, 60, 2000, (30, 30), Rng(1), True, reports.append) is None
    assert reports[-1] < 0.2
