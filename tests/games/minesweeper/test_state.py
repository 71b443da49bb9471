"""A round's state: saved, copied, sent to another process, and looked at by many."""

import copy
import pickle

import pytest

from arcade import BadOption
from arcade.games.minesweeper import game, hints, no_guess
from arcade.games.minesweeper.solver import counting
from arcade.headless import Session
from tests.games.minesweeper.helpers import (
    board,
    dealt_again,
    drawn,
    last_mine,
    mines,
    picture,
    play,
    press,
    replayed,
)


def reveal_of_a_mine(session):
    return "reveal {} {}".format(*last_mine(session))


def look_at(session):
    round_ = session.game
    ending = round_.results() if round_.is_over else None
    return picture(session), session.observe(), round_.describe(), round_.headline, ending


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_made_at_any_point_plays_on_alike_and_alone(copied):
    session = mines(difficulty="expert", no_guess=True)
    session.game.on_progress = lambda done: None
    for action in ("flag 0 0", "reveal 9 9", "hint", "odds", "debug", "flag 0 0", None):
        action = action or reveal_of_a_mine(session)
        before, twin = look_at(session), Session(copied(session.game))
        twin.act(action)
        assert look_at(session) == before
        session.act(action)
        assert look_at(twin) == look_at(session)


def test_the_solver_runs_only_in_an_update_that_was_said_to_be_slow(mocker):
    searches = [mocker.spy(counting, "odds"), mocker.spy(hints, "simplest")]
    searches.append(mocker.spy(no_guess, "lay_without_guessing"))
    session, bot = mines(difficulty="expert", no_guess=True), game.Minesweeper.bot({})

    def is_slow(action):
        said = session.game.is_slow(action)
        before = sum(spy.call_count for spy in searches)
        session.act(action)
        after = sum(spy.call_count for spy in searches)
        look_at(session)
        assert sum(spy.call_count for spy in searches) == after
        assert said == (after > before)
        return said

    assert not is_slow("flag 0 0")
    assert is_slow("reveal 9 9")
    assert is_slow("hint")
    assert not is_slow(bot(session.observe()))
    assert is_slow("odds")
    assert is_slow(bot(session.observe()))
    press(session, "odds")
    assert not is_slow(bot(session.observe()))
    assert is_slow(reveal_of_a_mine(session))


@pytest.mark.parametrize("action", ["reveal", "reveal 99 99", "chord a b", "dance"])
def test_nonsense_is_not_slow(action):
    assert not mines(no_guess=True).game.is_slow(action)


def test_a_replay_works_out_only_the_advice_that_is_looked_at(mocker):
    session = mines(difficulty="expert", no_guess=True)
    bot = game.Minesweeper.bot({})
    for _ in range(5):
        play(session, bot(session.observe()), "odds", "hint")
    searches = [mocker.spy(counting, "odds"), mocker.spy(hints, "simplest")]
    assert replayed(session).observe() == session.observe()
    assert [spy.call_count for spy in searches] == [0, 1]


def test_a_look_at_another_size_does_not_scroll_the_picture():
    alone, watched = mines(size="99x99"), mines(size="99x99")
    for _ in range(40):
        press(alone, "right", "down")
        press(watched, "right", "down")
        drawn(watched, 120, 40)
        drawn(watched, 250, 110)
        assert picture(watched) == picture(alone)
        assert watched.game.active_keys() == alone.game.active_keys()


def test_a_lost_round_has_come_as_far_as_the_safe_cells_that_it_opened():
    session = board("*.*.* .....")
    play(session, "reveal 1 0", "reveal 3 0", "reveal 0 0")
    assert (session.game.is_over, session.game.fraction_done) == (True, 2 / 7)


@pytest.mark.parametrize(
    "damage",
    [
        {"rows": "#1###"},
        {"rows": ["#1##"]},
        {"rows": ["#1###", "#####"]},
        {"rows": ["#2###"]},
        {"rows": ["*1###"]},
        {"rows": ["11###"]},
        {"rows": ["#1000"]},
        {"clicks": "1"},
        {"clicks": -1},
        {"last_move": [5, 0]},
        {"last_move": [-1, 0]},
        {"last_move": None},
        {"debug": "no"},
        {"shows_odds": None},
    ],
)
def test_a_snapshot_that_makes_no_sense_is_refused(damage):
    session = board("*....")
    play(session, "reveal 1 0")
    dealt_again(session).game.restore(session.game.snapshot())
    with pytest.raises(ValueError, match="the saved"):
        dealt_again(session).game.restore(session.game.snapshot() | damage)


def test_a_snapshot_cannot_open_a_board_that_has_no_mines_yet():
    session = mines(size="3x1", mines=1)
    with pytest.raises(ValueError, match="do not fit"):
        session.game.restore(session.game.snapshot() | {"rows": ["0##"]})


def test_a_save_that_holds_a_cursor_opens_with_it():
    session = mines()
    snapshot = session.game.snapshot() | {"cursor": [1, 2]}
    del snapshot["last_move"]
    session.game.restore(snapshot)
    assert session.game.interpret("flag") == "flag 1 2"


@pytest.mark.parametrize(
    ("options", "likeliest"), [({"mines": 81}, "mines"), ({"board": "b", "size": "3x3"}, "board")]
)
def test_a_refused_deal_names_the_option_at_fault(options, likeliest):
    with pytest.raises(BadOption) as refusal:
        mines(**options)
    assert refusal.value.about[0] == likeliest


def test_the_opening_of_a_race_is_no_progress():
    deal = mines().game.deal._replace(material={"layout": ["..*.."], "start": [0, 0]})
    race = game.Minesweeper(deal)
    assert race.fraction_done == 0
    race.update("reveal 3 0")
    assert race.fraction_done == 0.5
