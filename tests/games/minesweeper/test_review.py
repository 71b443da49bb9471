"""What the replay viewer and a race ask of a round."""

import copy

import pytest

from arcade import Remark, Seat
from arcade.games.minesweeper.game import Minesweeper
from arcade.games.minesweeper.solver import counting
from arcade.headless import Session
from tests.games.minesweeper.helpers import board, last_mine, mines, picture, play
from tests.support.driver import Driver


@pytest.mark.parametrize(
    ("layout", "before", "action", "remark"),
    [
        ("*. ..", ["reveal 1 1"], "reveal 1 0", ["A forced guess, at 33% risk; none was safer."]),
        (
            "*.... ...*.",
            ["reveal 0 1"],
            "reveal 0 0",
            ["Fatal: a forced guess, at 33% risk; the safest was 17%.", False, True],
        ),
        (
            "*....",
            ["reveal 1 0"],
            "reveal 2 0",
            ["A needless guess, at 50% risk. 2 cells were known to be safe.", True],
        ),
        (
            "*....",
            ["reveal 1 0", "flag 2 0"],
            "chord 1 0",
            ["Fatal: a needless guess, at 50% risk. 2 cells were known to be safe.", True, True],
        ),
        (
            "*.*.*",
            ["reveal 1 0"],
            "reveal 0 0",
            ["Fatal: a known mine. A guess was forced, at 50% risk at best.", True, True],
        ),
        ("*...", [], "reveal 0 0", ["Fatal: a forced guess, at 25% risk; none was safer.", 0, 1]),
        ("*...", [], "reveal 1 0", None),
        ("*....", ["reveal 1 0"], "reveal 4 0", None),
        ("*....", ["reveal 1 0"], "flag 0 0", None),
        ("*....", ["reveal 1 0"], "hint", None),
    ],
)
def test_only_a_guess_gets_a_remark(layout, before, action, remark):
    session = board(layout)
    play(session, *before)
    state = session.snapshot(), session.observe()
    said = session.game.remark_on(action)
    assert (said and said._replace(pointer="")) == (remark and Remark(*remark))
    assert (session.snapshot(), session.observe()) == state


def test_a_round_of_proved_moves_has_no_remarks_and_seldom_needs_the_solver(mocker):
    session, player = mines(difficulty="expert", no_guess=True), Minesweeper.bot({})
    search = mocker.spy(counting, "odds")
    while not session.game.is_over:
        action = player(session.observe())
        assert session.game.remark_on(action) is None
        session.act(action)
    assert 0 < search.call_count < len(session.log) / 2


def test_a_copy_shows_the_odds_and_plays_on_without_touching_the_round():
    session = board("*.... ...*.")
    play(session, "reveal 0 1")
    before = session.snapshot(), picture(session)
    twin = Session(copy.deepcopy(session.game))
    play(twin, Minesweeper.review_keys[0].command, "flag 4 1")
    assert "33%" in "".join(picture(twin))
    assert play(twin, "reveal 0 0")["status"] == "lost"
    assert (session.snapshot(), picture(session)) == before
    assert play(session, "reveal 4 1")["status"] == "playing"


def test_the_first_reveal_completes_the_deal():
    session = mines()
    play(session, "flag 0 0")
    assert (session.game.awaits_setup, session.game.fraction_done) == (True, 0)
    score = play(session, "reveal 4 4")["score"]
    assert (session.game.awaits_setup, session.game.fraction_done) == (False, score / 71)


@pytest.mark.parametrize("flags", [{}, {"difficulty": "expert"}, {"size": "2x9", "mines": 2}])
def test_a_race_is_dealt_one_opened_board_that_needs_no_guess(flags):
    seat = Seat(mines(**flags).game.deal.options, 5, {}, {}, daily=True)
    session, rival = Session.deal(Minesweeper, seat), Session.deal(Minesweeper, seat)
    assert session.observe() == rival.observe()
    assert not session.game.awaits_setup
    player = Minesweeper.bot({})
    while not session.game.is_over:
        action = player(session.observe())
        assert session.game.remark_on(action) is None
        session.act(action)


def test_the_viewer_puts_the_cursor_on_the_cell_of_a_remark():
    driver = Driver("minesweeper", seed=1, difficulty="expert")
    driver.press("space")
    (x, y), (mine_x, mine_y) = driver.game.board.last_move, last_mine(driver)
    driver.press(*["right"] * (mine_x - x), *["down"] * (mine_y - y), *["up"] * (y - mine_y))
    on_the_mine = driver.find("▸")
    driver.press("space")
    driver.wait(5)
    driver.press("v")
    assert "Fatal" in driver.screen
    assert driver.find("▸") == on_the_mine
