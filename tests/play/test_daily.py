import calendar

import pytest

from arcade.cli.system import local_profile
from arcade.play import daily
from arcade.play.kinds import Daily
from arcade.play.series import RoundSeries
from tests.support.command import write_config
from tests.support.tally import Tally


@pytest.fixture(autouse=True)
def march(mocker):
    """Set the date to a day of March 2026, a minute before midnight in UTC."""
    clock = mocker.patch("time.time")

    def set_day(day):
        clock.return_value = calendar.timegm((2026, 3, day, 23, 59, 0))

    set_day(1)
    return set_day


def play(*actions, **profile):
    series = RoundSeries(local_profile(**profile), Tally, Daily())
    for action in actions:
        series.act(action)
    series.close()
    return series


def state(**profile):
    return daily.today(local_profile(**profile), [Tally])[0][1:3]


def test_everyone_gets_the_same_round_on_one_day(march):
    first = play().session.game.deal
    write_config("[tally]\ngoal = 5")
    assert play(name="Bob", seed=7).session.game.deal[:3] == first[:3]
    assert (first.options["level"], first.seed) == ("hard", daily.seed_of(Tally, "2026-03-01"))
    march(2)
    assert play().session.game.deal.seed != first.seed


def test_only_the_first_try_counts():
    first, second = play("add 3", "win").outcome, play("add 9", "win").outcome
    assert (first.is_record, second.is_record, second.unranked) == (True, False, daily.LATER_TRY)
    assert first.share == "Arcade daily 2026-03-01\nTally: won, score 3 (streak: 1 day)"
    assert second.share == first.share
    assert local_profile().store.scores.modes("tally") == ["daily"]


def test_each_pupil_has_a_first_try():
    play("lose", name="Ann")
    assert state(name="Bob") == (None, 0)
    assert play("win", name="Bob").outcome.is_record


def test_a_first_try_can_be_left_and_continued():
    play("add 2")
    assert state() == (None, 0)
    assert not RoundSeries(local_profile(), Tally).is_continued
    play("win")
    assert state() == ("won, score 2", 1)


def test_restarting_uses_a_try_up_only_once_it_has_begun():
    series = play()
    series.deal()
    assert not series.game.unranked
    series.act("add 1")
    series.deal()
    series.act("win")
    assert state() == (daily.GAVE_UP, 1)


def test_a_later_try_leaves_a_saved_first_try_to_be_continued_unranked():
    play("add 2")
    play("add 9", "win", new=True)
    assert play("win").outcome.unranked == daily.TRIED_TWICE
    assert state() == ("won, score 2 [tried again before the end]", 1)


def test_two_windows_share_one_first_try():
    one, other = play(), play()
    one.act("lose")
    other.act("win")
    assert (other.outcome.unranked, state()) == (daily.LATER_TRY, ("lost, score 0", 1))


def test_help_shows_in_the_shared_result():
    play("peek", "win")
    assert state() == ("won, score 0 [peeking]", 1)


def test_a_streak_lasts_until_a_day_is_missed(march):
    for day in (0, 1, 2):
        march(day)
        play("lose")
    march(3)
    assert state() == (None, 3)
    march(4)
    assert state() == (None, 0)


def test_a_round_that_runs_past_midnight_belongs_to_its_own_day(march):
    play("add 1")
    march(2)
    series = play("win")
    assert series.outcome.is_record
    assert series.outcome.share == "Arcade daily 2026-03-01\nTally: won, score 1 (streak: 1 day)"
    assert daily.latest_share_text(series.profile, [Tally]) == series.outcome.share
    assert state() == (None, 1)
