from arcade import Rng
from arcade.games.minesweeper.bot import MinesweeperBot
from tests.games.minesweeper.solver.helpers import Field, no_guess_mines


def bot_wins(field):
    bot = MinesweeperBot()
    while not field.won:
        verb, x, y = bot({"rows": field.rows, "mines_left": len(field.mines)}).split()
        cell = int(x), int(y)
        assert (verb, field.rows[cell[1]][cell[0]]) == ("reveal", "#")
        if cell in field.mines:
            return False
        field.open(cell)
    return True


def test_the_first_click_suits_the_rule_for_it():
    observation = {"rows": ["#" * 30] * 16, "mines_left": 99}
    assert MinesweeperBot()({**observation, "first_click": "opening"}) == "reveal 3 3"
    assert MinesweeperBot()({**observation, "first_click": "safe"}) == "reveal 0 0"


def test_the_bot_wins_every_board_that_needs_no_guess():
    for seed in range(5):
        field = Field(16, 16, no_guess_mines(16, 16, 60, (8, 8), Rng(seed)))
        field.open((8, 8))
        assert bot_wins(field)


def test_the_bot_wins_most_beginner_boards():
    assert sum(bot_wins(Field.random(9, 9, 10, seed)) for seed in range(100)) >= 85


def test_the_bot_lifts_a_wrong_flag_before_opening_the_cell():
    bot = MinesweeperBot()
    assert bot({"rows": ["1#1F"], "mines_left": 0}) == "flag 3 0"
    assert bot({"rows": ["1#1#"], "mines_left": 1}) == "reveal 3 0"
