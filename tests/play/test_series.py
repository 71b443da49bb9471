import sqlite3
from contextlib import closing

import pytest

from arcade import BadFile, Refused
from arcade.cli.system import local_profile
from arcade.play.kinds import FreePlay
from arcade.play.review import read_replay, record_replay
from arcade.play.saves import FINISHED_ELSEWHERE, SAVE_AFTER_MS
from arcade.play.series import RoundSeries
from tests.support.command import locked_store, store_file
from tests.support.driver import Driver
from tests.support.tally import Clock, Race, Tally


def sit(*actions, game_class=Tally, flags=None, text_mode=False, **profile):
    series = RoundSeries(
        local_profile(new=True, **profile), game_class, FreePlay(flags), text_mode=text_mode
    )
    for action in actions:
        series.act(action)
    return series


def offered(flags=None, game_class=Tally, **profile):
    """The score of the saved round that a new run is offered, or None."""
    series = RoundSeries(local_profile(**profile), game_class, FreePlay(flags))
    return series.game.score if series.is_continued else None


def resumed(**profile):
    series = RoundSeries(local_profile(**profile), Tally)
    assert series.is_continued
    return series


def race(ms, end="win"):
    clock = Clock()
    series = sit("add 1", game_class=Race, clock=clock)
    clock.now = ms
    series.act(end)
    return series.outcome


def test_only_a_better_score_is_a_record():
    outcomes = [sit(f"add {score}", "lose").outcome for score in (0, 5, 5, 4, 6)]
    assert [outcome.is_record for outcome in outcomes] == [False, True, False, False, True]
    assert outcomes[-1].best.score == 5


def test_a_timed_game_ranks_its_fastest_win():
    outcomes = [race(900), race(100, "lose"), race(1200), race(500)]
    assert [outcome.is_record for outcome in outcomes] == [True, False, False, True]
    assert [best.play_ms for best in local_profile().store.scores.best("dash", "standard")] == [
        500,
        900,
        1200,
    ]


def test_modes_do_not_compete_and_the_latest_is_listed_first():
    sit("add 9", "win")
    assert sit("add 1", "win", flags={"level": "hard"}).outcome.is_record
    assert local_profile().store.scores.modes("tally") == [
        "level hard",
        "standard",
    ]


def test_totals_count_rounds_wins_and_the_streak():
    outcome = [sit(end).outcome for end in ("win", "lose", "win", "win")][-1]
    totals = local_profile().store.scores.totals("tally", "standard", "player")
    assert outcome.totals == totals == (4, 3, 2, 2, True)


def test_the_table_holds_the_best_ten_and_a_tie_stays_behind():
    for number, score in enumerate([*range(1, 12), 11]):
        sit(f"add {score}", "lose", name=f"pupil {number}")
    best = local_profile().store.scores.best("tally", "standard")
    assert [ranked.score for ranked in best] == [11, *range(11, 2, -1)]
    assert best[0].name == "pupil 10"


@pytest.mark.parametrize(
    ("action", "how", "reason"),
    [
        ("peek", {}, "peeking"),
        ("peek", {"game_class": Race, "text_mode": True}, "peeking"),
        ("add 1", {"seed": 0}, "chosen seed"),
        ("add 1", {"game_class": Race, "text_mode": True}, "text mode"),
    ],
)
def test_an_unranked_round_is_kept_and_marked(action, how, reason):
    series = sit("add 5", action, "win", **how)
    assert (series.outcome.is_record, series.outcome.unranked) == (False, reason)
    assert series.best is None
    assert [kept.unranked for kept in local_profile().store.history.all()] == [reason]


def test_a_turn_based_game_is_ranked_in_text_mode():
    assert sit("win", text_mode=True).outcome.is_record


def test_the_best_round_is_kept_as_a_replay():
    for score in (3, 8, 5):
        series = sit(f"add {score}", "win")
    assert series.best.score == 8
    assert series.best.has_replay
    assert record_replay(local_profile(), Tally, "standard").verify(Tally).game.score == 8
    with pytest.raises(Refused, match="no replay"):
        record_replay(local_profile(), Tally, "level hard")


def test_a_saved_round_goes_on_paused_from_where_it_was():
    clock = Clock()
    first = sit("add 2", "tick 3", "peek", clock=clock)
    clock.now = 700
    first.close()
    clock.now = 9000
    second = RoundSeries(local_profile(clock=clock), Tally)
    assert second.is_continued
    assert not second.session.is_running
    assert second.session.snapshot() == first.session.snapshot()
    assert (second.session.stamp(), second.session.game.unranked) == (700, "peeking")
    second.act("win")
    assert offered() is None


def test_a_save_falls_due_once_after_the_first_unsaved_action():
    clock = Clock()
    series = sit(clock=clock)
    with pytest.raises(Refused):
        series.act("nonsense")
    assert series.save_due_ms is None
    series.act("add 1")
    clock.now = 1000
    series.act("add 1")
    assert series.save_due_ms == SAVE_AFTER_MS
    series.save()
    assert (series.save_due_ms, offered(), local_profile().memory(Tally).shared["highest"]) == (
        None,
        2,
        2,
    )


@pytest.mark.parametrize(("earlier", "highest"), [(1, 4), (9, 9)])
def test_a_save_that_meets_a_lock_is_put_off(earlier, highest, monkeypatch):
    monkeypatch.setattr("arcade.store.database.WAIT_S", 0)
    sit(f"add {earlier}", "win")
    series = sit("add 4")
    with locked_store():
        series.save()
    assert (
        len(series.profile.warnings),
        offered(),
        local_profile().memory(Tally).shared["highest"],
    ) == (
        1,
        4,
        highest,
    )


def test_unbegun_rounds_and_demos_leave_nothing():
    sit().close()
    sit("add 1", flags={"demo": True}).close()
    sit("win", flags={"demo": True}).close()
    assert not store_file().exists()


def test_a_save_is_offered_only_if_it_agrees_with_what_was_given():
    sit("add 2", flags={"goal": 9}, seed=4, name="Ann").close()
    agreeing = [{}, {"flags": {"goal": 9}}, {"seed": 4}, {"name": "Ann"}]
    others = [{"flags": {"goal": 8}}, {"flags": {"level": "easy"}}, {"seed": 5}, {"name": "Bob"}]
    assert [offered(**given) for given in agreeing] == [2] * 4
    assert [offered(**given) for given in [*others, {"new": True}, {"game_class": Race}]] == [
        None
    ] * 6


def test_a_file_agrees_however_its_path_is_spelt(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "motto").write_text("!")
    sit("add 2", flags={"motto": "motto"}).close()
    (tmp_path / "motto").unlink()
    assert offered({"motto": str(tmp_path / "motto")}) == 2


def test_other_modes_seeds_and_pupils_leave_a_save_alone():
    sit("add 2", name="Ann").close()
    sit("add 3", "win", name="Bob").close()
    sit("add 4", "win", name="Ann", flags={"level": "hard"}).close()
    sit("add 5", "win", name="Ann", seed=1).close()
    assert offered(name="Ann") == 2


@pytest.mark.parametrize("new_round", [RoundSeries.deal, RoundSeries.decline])
@pytest.mark.parametrize(("name", "left"), [("Ann", None), (None, 2)])
def test_only_its_own_player_gives_a_save_up(name, left, new_round):
    sit("add 2", name="Ann").close()
    new_round(resumed(name=name))
    assert offered() == left


def test_two_rounds_of_one_mode_are_both_saved():
    for series in [sit("add 2"), sit("add 3")]:
        series.close()
    assert offered() == 3
    resumed().act("win")
    assert offered() == 2


def test_declining_a_save_of_another_mode_deals_what_was_asked_for_and_keeps_it():
    sit("add 2", flags={"level": "hard"}).close()
    series = resumed()
    series.decline()
    series.deal()
    assert (series.mode, offered()) == ("standard", 2)


def test_the_rounds_after_a_continued_one_keep_its_options():
    sit("add 2", flags={"level": "hard"}).close()
    series = resumed()
    series.deal()
    assert (series.mode, offered()) == ("level hard", None)
    series.act("win")
    series.deal()
    assert series.mode == "level hard"


def test_a_continued_round_whose_file_has_gone_is_followed_by_one_without_it(tmp_path):
    motto = tmp_path / "motto"
    motto.write_text("!")
    sit("add 2", flags={"level": "hard", "motto": str(motto)}).close()
    motto.unlink()
    series = resumed()
    series.deal()
    assert (series.mode, series.session.observe()["motto"]) == ("level hard", "")
    assert series.profile.warnings[0].startswith("The saved round's choice of motto is ignored")


@pytest.mark.parametrize("is_a_race", [False, True])
def test_a_save_continued_in_two_windows_is_scored_once(mocker, is_a_race):
    sit("add 2").close()
    one, other = resumed(), resumed()
    one.act("win")
    other.act("add 5")
    other.save()
    assert offered() is None
    if is_a_race:
        mocker.patch("arcade.store.history.History.id_of", return_value=None)
    other.act("win")
    assert other.outcome.unranked == ("" if is_a_race else FINISHED_ELSEWHERE)
    store = local_profile().store
    assert (len([*store.history.all()]), store.scores.totals("tally", "standard", "player")[0]) == (
        1,
        1,
    )
    assert record_replay(local_profile(), Tally, "standard").verify(Tally).game.score == 2


def test_a_window_that_only_looked_at_a_save_leaves_it_alone():
    sit("add 2").close()
    looking, playing = resumed(), resumed()
    playing.act("add 5")
    playing.close()
    looking.close()
    assert offered() == 7


def test_a_player_keeps_only_so_many_saves(monkeypatch):
    monkeypatch.setattr("arcade.play.saves.MOST_SAVES", 3)
    for seed in range(4):
        sit("add 1", seed=seed).close()
    assert (offered(seed=0), offered(seed=1)) == (None, 1)
    assert [past.status for past in local_profile().store.history.all()] == ["abandoned"]


def test_a_damaged_save_costs_one_warning():
    sit("add 2").close()
    with closing(sqlite3.connect(store_file())) as store, store:
        store.execute("UPDATE saves SET state = '{}'")
    series = RoundSeries(local_profile(), Tally)
    assert not series.is_continued
    assert series.profile.warnings == ["A saved round of Tally does not load, and is set aside."]


def test_a_save_whose_moves_end_the_round_under_changed_rules_is_set_aside(monkeypatch):
    monkeypatch.setattr(Tally, "snapshot", lambda game: None)  # So its moves are played again.
    sit("add 4").close()
    update = Tally.update
    monkeypatch.setattr(Tally, "update", lambda game, action: update(game, "lose"))
    series = RoundSeries(local_profile(), Tally)
    assert (series.is_continued, len(series.profile.warnings)) == (False, 1)


def test_dealing_reads_files_again_and_an_error_keeps_the_round(tmp_path):
    motto = tmp_path / "motto"
    motto.write_text("old")
    series = sit(flags={"motto": str(motto)})
    motto.write_text("new")
    series.deal()
    motto.unlink()
    with pytest.raises(BadFile):
        series.deal()
    assert series.session.observe()["motto"] == "new"


def test_an_unfinished_round_is_recorded_unless_it_would_replace_a_finished_one(tmp_path):
    path = str(tmp_path / "round.json")
    sit("add 1", record=path).close()
    assert read_replay(path).verify(Tally).game.score == 1
    path = str(tmp_path / "other.json")
    series = sit("add 2", "win", record=path)
    series.deal()
    series.act("add 3")
    series.close()
    assert read_replay(path).verify(Tally).game.score == 2


@pytest.mark.parametrize(("keys", "mode"), [(["r"], "standard"), (["enter", "r"], "level hard")])
def test_the_full_screen_tells_declining_a_save_from_restarting_it(keys, mode):
    sit("add 2", flags={"level": "hard"}, name="Ada").close()
    driver = Driver(Tally)
    driver.press(*keys)
    assert (driver.game.mode, driver.game.score) == (mode, 0)
