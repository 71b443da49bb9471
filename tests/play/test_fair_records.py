"""No way of playing, saving or restarting may flatter a record."""

import json

import pytest

from arcade import catalog
from arcade.cli.system import local_profile
from arcade.play import daily
from arcade.play.results import shown_totals
from arcade.play.saves import TWO_WINDOWS
from tests.support.command import run
from tests.support.rounds import play, sql
from tests.support.tally import Clock, Tally


class Timed(Tally):
    timed = True


class Endless(Tally):
    can_be_won = False


def saved_scores():
    states = [json.loads(state) for (state,) in sql("SELECT state FROM saves")]
    return sorted(state["snapshot"]["score"] for state in states)


def test_piped_moves_do_not_compete_in_a_timed_game(tmp_path):
    (tmp_path / "board.txt").write_text("*....\n" + ".....\n" * 4)
    run("minesweeper", "--board", tmp_path / "board.txt", typed="reveal 1 1\nreveal 4 4")
    (past,) = run("scores", "--json").json
    assert (past["status"], past["ranked"], past["unranked"]) == ("won", False, "text mode")


def test_seeing_a_timed_daily_starts_its_clock_and_its_try():
    clock = Clock()
    series = play(game_class=Timed, daily=True, clock=clock)
    assert daily.set_of(local_profile(), [Timed]).states[0].progress == "begun"
    clock.now = 9000
    series.close()
    again = play("win", game_class=Timed, daily=True, clock=clock)
    assert (again.outcome.is_record, again.game.play_ms) == (True, 9000)


def test_restarting_a_timed_daily_that_was_only_seen_uses_the_try_up():
    series = play(game_class=Timed, daily=True)
    series.deal()
    assert series.game.unranked == daily.LATER_TRY
    assert daily.set_of(local_profile(), [Timed]).states[0].result == daily.GAVE_UP


def test_a_round_that_is_begun_and_given_up_is_played_and_not_won():
    series = play()
    for action in ["win"] * 5 + ["add 1"] * 6:
        series.act(action)
        series.deal()
    series.deal()  # This one was never begun.
    totals = series.profile.store.scores.totals("tally", "standard", "player")
    assert (shown_totals(totals), totals.best_streak) == (
        "11 rounds played, 5 won (45%)",
        5,
    )
    assert series.best.score == 0


def test_there_is_no_win_rate_where_nothing_can_be_won():
    assert shown_totals(play("lose", game_class=Endless).outcome.totals) == "1 round played"
    assert "0 won (0%)" in shown_totals(play("lose", name="Bob").outcome.totals)


def test_help_in_one_window_unranks_the_round_in_another():
    play("add 1").close()
    other = play()
    play("peek")
    other.act("win")
    assert other.outcome.unranked == "peeking"


def test_help_sticks_though_the_arcade_is_killed_before_its_next_save():
    play("add 1").close()
    play("peek")
    assert play().game.unranked == "peeking"


def test_recording_an_unfinished_round_unranks_it(tmp_path):
    play("add 1", record=str(tmp_path / "round.json")).close()
    assert play("win").outcome.unranked == "recorded"


def test_a_stale_window_keeps_the_newer_progress_and_says_so():
    play("add 1").close()
    stale = play()
    play("add 10").close()
    stale.act("add 2")
    stale.close()
    assert saved_scores() == [3, 11]
    assert "another window" in stale.profile.warnings[0]


def test_a_stale_window_cannot_win_in_less_time_or_give_the_newer_progress_up():
    play("add 1").close()
    restarted, winning = play(), play()
    play("add 10").close()
    restarted.deal()
    assert saved_scores() == [11]
    winning.act("win")
    assert (winning.outcome.unranked, len(winning.profile.warnings)) == (TWO_WINDOWS, 1)


@pytest.mark.parametrize("mode", ["--text", "--json"])
def test_a_record_never_replaces_the_replay_whose_board_is_played(mode, tmp_path):
    path = tmp_path / "round.json"
    run("mines", "--json", "--seed", 1, "--record", path, typed="reveal 4 4")
    assert "reads that file" in run("mines", mode, "--board", path, "--record", path).err


def test_a_round_stays_unranked_when_the_window_that_studied_it_gives_up():
    play("add 1").close()
    quick, studying = play(), play("add 10")
    studying.save()
    quick.act("add 1")
    quick.save()
    studying.deal()
    quick.act("win")
    assert quick.outcome.unranked == TWO_WINDOWS


def test_the_daily_minesweeper_is_begun_by_a_look_in_text_mode():
    run("daily", "minesweeper")
    assert (
        daily.set_of(local_profile(), [catalog.find("minesweeper")]).states[0].progress == "begun"
    )
