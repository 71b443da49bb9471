from collections import defaultdict

import pytest

from arcade.games.minesweeper.solver.counting import Budget, Tally, odds
from arcade.games.minesweeper.solver.guessing import (
    Endgame,
    look_ahead,
    tosses,
    winning_guess,
)
from arcade.games.minesweeper.solver.position import Position
from tests.games.minesweeper.solver.helpers import (
    Field,
    around,
    covered,
    every_layout,
    scattered,
    small_position,
)


def best_guess(rows, mines):
    position = Position(rows, mines)
    return position.point(look_ahead(position, Tally.of(position), 0, {}))


@pytest.mark.parametrize("seed", [1, 2, 3, 4, 5, 6])
def test_the_best_guess_is_one_of_the_safest(seed):
    field = Field.random(30, 16, 99, seed)
    field.open_what_is_proved()
    chances, *_ = odds(field.rows, 99)
    x, y = best_guess(field.rows, 99)
    assert chances[y][x] == pytest.approx(min(chances[j][i] for i, j in covered(field.rows)))


def test_among_equal_risks_a_corner_is_likeliest_to_open_something():
    assert best_guess(["#" * 9] * 9, 10) in {(0, 0), (8, 0), (0, 8), (8, 8)}


def test_there_is_a_guess_even_where_the_odds_are_estimates():
    field = scattered(31)
    assert best_guess(field.rows, len(field.mines)) in covered(field.rows)


def test_a_toss_that_nothing_can_settle_is_faced_at_once():
    position = Position(["#3" + "#" * 30, "#3" + "#" * 30], 9)
    position.learn(mines={2, 34})
    assert position.point(winning_guess(position, Tally.of(position))) == (0, 0)


def test_a_toss_counts_the_layouts_in_which_its_witnesses_are_mines():
    rows = ["#1###", "#3###", "#####"]
    position = Position(rows, 4)
    found = tosses(position, Tally.of(position), Budget(10**6))
    losses = {
        tuple(map(position.point, sorted(heads | tails))): loss for (heads, tails), _, loss in found
    }
    layouts = every_layout(rows, 4)
    lost = [laid for laid in layouts if {(0, 0), (0, 2), (1, 2)} <= laid and (0, 1) not in laid]
    assert losses[(0, 0), (0, 1)] == len(lost) / len(layouts) > 0


def wins_after(cell, layouts, cells):
    """Count the layouts won by opening this cell and then playing perfectly, with no short cuts."""
    by_number = defaultdict(list)
    for layout in layouts:
        if cell not in layout:
            by_number[len(around(cell) & layout)].append(layout)
    rest = cells - {cell}
    return sum(
        1 if len(alike) == 1 else max(wins_after(other, alike, rest) for other in rest)
        for alike in by_number.values()
    )


def test_the_endgame_lists_every_layout_and_plays_perfectly():
    searched = 0
    for seed in range(400):
        rows, mines = small_position(seed)
        position = Position(rows, mines)
        tally = Tally.of(position)
        if position.safe or not 2 <= len(covered(rows)) <= 7 or len(covered(rows)) == mines:
            continue
        layouts, cells = every_layout(rows, mines), set(covered(rows))
        listed = [
            map(position.point, {*layout, *position.mines}) for layout in tally.list_layouts()
        ]
        assert sorted(map(sorted, listed)) == sorted(map(sorted, layouts))
        assert tally.layouts() == len(layouts)
        wins, spot = Endgame(position, tally, Budget(10**6)).best()
        assert wins == max(wins_after(cell, layouts, cells) for cell in cells)
        assert wins == wins_after(position.point(spot), layouts, cells)
        searched += 1
    assert searched > 30
