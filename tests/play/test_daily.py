import calendar

import pytest

from arcade import catalog
from arcade.cli.system import local_profile
from arcade.play import daily
from arcade.play.kinds import Daily
from arcade.play.series import RoundSeries
from tests.support.command import write_config
from tests.support.rounds import sql, use_sample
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
    today = daily.set_of(local_profile(**profile), [Tally])
    return today.states[0].result, today.days_in_a_row


def share():
    return daily.latest_share_text(local_profile(), [Tally])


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
    assert share() == "Arcade daily 2026-03-01\nTally: won, score 3"
    assert local_profile().store.scores.modes("tally") == ["daily"]


def test_each_pupil_has_a_first_try():
    play("lose", name="Ann")
    assert state(name="Bob") == (None, 0)
    assert play("win", name="Bob").outcome.is_record


def test_a_first_try_can_be_left_and_continued():
    play("add 2")
    assert state() == ("", 0)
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


def test_the_days_in_a_row_last_until_one_is_missed(march):
    for day in (0, 1, 2):
        march(day)
        play("lose")
    march(3)
    assert state() == (None, 3)
    march(4)
    assert state() == (None, 0)


def test_the_calendar_has_each_first_try_and_asks_no_more_for_more_days(march, mocker):
    for day, ends in ((1, ["win", "lose"]), (3, ["lose", "win"]), (4, ["add 1"])):
        march(day)
        for end in ends:
            profile = play(end).profile
    queries = mocker.spy(profile.store.database, "fetch")
    weeks = daily.calendar(profile, Tally, "2026-03-04", 28)
    assert "".join(day.sign.value for day in weeks) == "·" * 24 + "✓·✗·"
    assert (weeks[-1].progress, queries.call_count) == ("begun", 4)


def test_a_round_that_runs_past_midnight_belongs_to_its_own_day(march):
    play("add 1")
    march(2)
    series = play("win")
    assert series.outcome.is_record
    assert (
        daily.latest_share_text(series.profile, [Tally])
        == "Arcade daily 2026-03-01\nTally: won, score 1"
    )
    assert state() == (None, 1)


def test_any_game_keeps_the_days_in_a_row_going(march):
    class Other(Tally):
        name = "other"

    for day, game_class in ((1, Tally), (2, Other), (3, Tally)):
        march(day)
        RoundSeries(local_profile(), game_class, Daily()).act("lose")
    today = daily.set_of(local_profile(), [Tally, Other])
    assert today.summary == "1 of 2 done, 3 days in a row"
    assert today.share_text.endswith("\nPlayed 3 days in a row")


def test_each_way_that_a_day_can_go_has_its_own_sign(march, mocker):
    mocker.patch.object(Tally, "par", return_value=5)
    days = (["add 5", "win"], ["add 4", "win"], ["lose"], [], ["add 9", "peek", "win"], ["lose"])
    for day, actions in enumerate(days, 1):
        march(day)
        play(*actions)
    play("add 9", "win")  # a second try changes nothing
    signs = daily.calendar(local_profile(), Tally, "2026-03-06", 6)
    assert "".join(day.sign.value for day in signs) == "★✓✗·✓✗"


def test_a_par_is_worked_out_once_for_each_deal_and_is_shared(march, mocker):
    par = mocker.patch.object(Tally, "par", return_value=5)
    short, reached = play("add 4", "win", name="Bob"), play("add 5", "win")
    assert short.standing(short.outcome)[0] == "Short of par 5"
    assert reached.standing(reached.outcome)[0] == "Reached par 5"
    assert share().endswith("Tally: won, score 5 (par 5 reached)")
    par.assert_called_once()
    assert par.call_args.args[0][:3] == reached.game.deal[:3]
    march(2)
    daily.set_of(local_profile(), [Tally])  # as the menu does
    par.assert_called_once()


@pytest.mark.parametrize(
    ("ms", "end", "is_reached"), [(7000, "win", True), (7001, "win", False), (10, "lose", False)]
)
def test_a_timed_par_needs_a_win_within_the_seconds_shown(ms, end, is_reached):
    class Timed(Tally):
        timed = True
        par = classmethod(lambda cls, deal: 6800)

    now = [0]
    series = RoundSeries(local_profile(clock=lambda: now[0]), Timed, Daily())
    now[0] = ms
    series.act(end)
    assert series.standing(series.outcome)[0].endswith(" par 7 s")
    assert series.is_at_par == is_reached


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_daily_round_and_save_that_store_1_gave_no_occasion_keep_their_day(is_damaged):
    use_sample("store-2.db")
    sql("UPDATE rounds SET mode = 'daily', occasion = '', date = '2026-03-01T23:59:00Z'")
    sql("REPLACE INTO dailies VALUES ('hangman', 'daily', 'ada', '2026-03-01', 'Ada', 'won')")
    sql("UPDATE saves SET occasion = '', setup = json_set(setup, '$[2]', '2026-03-01')")
    if is_damaged:
        sql("DROP TRIGGER count_round")
    profile = local_profile()
    (day,) = daily.calendar(profile, catalog.find("hangman"), "2026-03-01", 1)
    assert day.sign is daily.Sign.WON
    assert RoundSeries(profile, catalog.find("nibbler"), Daily()).is_continued
    assert len(profile.warnings) == is_damaged


def test_the_days_that_a_release_stored_still_show():
    use_sample("store-2.db")
    local_profile().scores.modes("hangman")  # upgrades it
    days = sql("SELECT game, name, day FROM dailies WHERE mode = 'daily' AND result NOT NULL")
    assert days
    for game, name, day in days:
        (state,) = daily.calendar(local_profile(name=name), catalog.find(game), day, 1)
        assert state.sign is not daily.Sign.NOT_PLAYED
        assert state.round
