"""What each player has of their own, and what a visitor may not see."""

import pytest

from arcade import BadFile, BadOption, Refused
from arcade.cli.system import local_profile
from arcade.core.errors import ArcadeError
from arcade.core.session import Session
from arcade.play import daily, results, review
from arcade.play.kinds import FreePlay, Retry
from arcade.play.series import RoundSeries
from tests.support.command import store_file, write_config
from tests.support.rounds import play, visitor
from tests.support.tally import Clock, Tally
from tests.support.terminal import posix_only


class Counted(Tally):
    def round_facts(self):
        return {"word": "otter", "double": self.score * 2, "rate": float("inf")}

    def match_points(self):
        return {"Ann": 1, "Bob": 0}


def score_of(replay):
    return replay.verify(Tally).game.score


def test_ben_is_one_player_however_he_is_spelt():
    play("win", name="Ben")
    play("lose", name="Cy")
    play("add 2", name="BEN").close()
    series = play("win", name="ben")
    assert (series.game.score, series.outcome.totals.streak) == (2, 2)
    assert series.profile.players.names() == ["BEN", "Cy"]


def test_choices_and_theme_belong_to_a_player():
    profile = local_profile()
    profile.rename("Ann")
    profile.choose("theme", "light")
    profile.options.remember(Tally, {"goal": 7})
    profile.rename("Bob")
    assert (profile.theme, profile.options.of(Tally)["goal"]) == ("default", None)
    profile.play_as("ANN")
    assert (profile.theme, profile.options.of(Tally)["goal"]) == ("light", 7)
    assert local_profile().player == "Bob"


def test_own_memory_falls_back_on_the_shared():
    ann, bob = (local_profile(name=name).memory(Tally) for name in ("Ann", "Bob"))
    ann.shared["level"], ann.own["level"] = 2, 5
    assert (ann.own["level"], bob.own["level"], bob.shared["level"]) == (5, 2, 2)


def test_progress_leaves_out_rounds_that_had_help_or_were_given_up():
    for actions in (["add 1", "win"], ["add 9", "peek", "win"], ["add 4", "lose"]):
        play(*actions, game_class=Counted)
    play("add 7").deal()
    play("add 8", "win", name="Bob")
    assert [past.score for past in results.charted(local_profile(), Tally, "standard")] == [1, 4]


def test_progress_in_a_timed_game_is_the_seconds_of_each_win():
    class Timed(Tally):
        timed = True

    for ms, end in ((2500, "win"), (100, "lose"), (1500, "win")):
        series = play("add 1", game_class=Timed, clock=(clock := Clock()))
        clock.now = ms
        series.act(end)
    assert [past.play_ms for past in results.charted(local_profile(), Timed, "standard")] == [
        2500,
        1500,
    ]


def test_the_newest_replays_of_each_player_are_kept_and_every_best(monkeypatch):
    monkeypatch.setattr("arcade.store.history.MOST_REPLAYS", 2)
    play("lose", name="Bob")
    for score in (5, 1, 8, 2, 3, 4):
        play(f"add {score}", "win")
    profile = local_profile()
    assert [past.score for past in profile.store.history.all() if past.has_replay] == [
        0,
        5,
        8,
        3,
        4,
    ]
    assert score_of(review.replay_of(profile, "last")) == 4
    assert score_of(review.replay_of(profile, "last", "bob")) == 0
    assert score_of(review.record_replay(profile, Tally, "standard")) == 8
    with pytest.raises(Refused, match="Round 3 has no replay"):
        review.replay_of(profile, 3)
    with pytest.raises(BadFile, match="no round"):
        review.replay_of(profile, 10**30)


def test_an_occasion_keeps_its_rounds_together_and_its_saves_to_itself():
    play("win", occasion="lesson:1", name="Ann")
    play("win", occasion="lesson:2", name="Ann")
    play("add 2", occasion="lesson:1", name="Bob").close()
    assert not play(name="Bob").is_continued
    play(occasion="lesson:1", name="Bob", new=True).give_up()
    rounds = local_profile().store.history.of_occasion("lesson:1")
    assert [(past.name, past.status) for past in rounds] == [("Ann", "won"), ("Bob", "abandoned")]


def test_a_race_is_in_the_totals_and_a_retry_is_not():
    play("add 1", occasion="race:7").give_up()
    series = RoundSeries(local_profile(), Tally, Retry(lambda: Session.deal_alone(Tally, {}, 1)))
    series.act("win")
    race, retry = local_profile().store.history.all()
    assert (race.occasion, race.status, retry.has_replay) == ("race:7", "abandoned", True)
    assert series.outcome.totals[:4] == (1, 0, 0, 0)


def test_helped_rounds_do_not_push_the_others_off_the_chart(monkeypatch):
    monkeypatch.setattr(results, "ROUNDS_CHARTED", 2)
    for actions in (["add 3"], ["peek"], ["peek"]):
        play(*actions, "win")
    assert [past.score for past in results.charted(local_profile(), Tally, "standard")] == [3]


def test_a_match_score_is_saved_with_its_round():
    series = play("win", game_class=Counted)
    series.deal()
    series.act("add 1")
    series.close()
    assert play(game_class=Counted).match_line == "Ann 1 - 0 Bob"


def test_the_calendar_and_the_others_results():
    play("add 2", "win", daily=True, name="Ann")
    play("lose", daily=True, name="Bob")
    play("add 1", daily=True, name="Cy")
    ann = local_profile(name="ann")
    assert [day.result for day in daily.calendar(ann, Tally, daily.utc_day(), 3)] == [
        None,
        None,
        "won, score 2",
    ]
    assert daily.others_today(ann, Tally) == [("Bob", "lost, score 0")]


def visit(*actions, name="Ann", **details):
    return play(*actions, name=name, by=visitor, **details)


@posix_only  # It deletes a store that is open.
def test_visitors_share_a_daily_that_is_not_the_one_at_home():
    at_home = play("add 1", daily=True, name="Ann")
    at_home.close()
    ann, bob = visit("win", daily=True), visit(daily=True, name="Bob")
    assert ann.game.deal.seed == bob.game.deal.seed != at_home.game.deal.seed
    assert (ann.outcome.is_record, ann.game.score, ann.mode) == (True, 0, "server daily")
    store_file().unlink()
    assert visit(daily=True).game.deal.seed != ann.game.deal.seed


def test_a_visitor_sees_a_daily_replay_only_after_their_own_try():
    visit("add 5", "win", daily=True)
    bob = visit("add 1", daily=True, name="Bob")
    with pytest.raises(Refused, match="your own try"):
        review.record_replay(bob.profile, Tally, bob.mode)
    bob.act("lose")
    assert score_of(review.record_replay(bob.profile, Tally, bob.mode)) == 5
    with pytest.raises(BadFile):
        review.replay_of(bob.profile, 1)


def test_a_visitor_gets_no_file_folder_or_other_name(tmp_path):
    (tmp_path / "motto").write_text("private")
    write_config(f"[tally]\nmotto = '{tmp_path / 'motto'}'\ngoal = 9")
    series = visit()
    assert (series.game.material, series.game.deal.options["goal"]) == ({"motto": ""}, None)
    with pytest.raises(BadOption):
        series.profile.rename("Bob")
    series.game.player = "Bob"
    series.act("win")
    assert not list(series.profile.store.history.all())


def test_a_visitor_sees_no_round_or_save_of_the_hosts_own_files(tmp_path):
    class Named(Tally):
        mode = property(lambda self: self.material["motto"] or "plain")

    (tmp_path / "motto").write_text("week 3")
    play("win", game_class=Named, name="Ann")
    series = RoundSeries(
        local_profile(name="Ann"), Named, FreePlay({"motto": str(tmp_path / "motto")})
    )
    series.act("win")
    series.deal()
    series.act("add 1")
    series.close()
    ann = visit(game_class=Named)
    assert not ann.is_continued
    assert results.modes(series.profile, Named, 9) == ["week 3", "plain"]
    assert results.modes(ann.profile, Named, 9) == ["plain"]
    with pytest.raises(Refused):
        review.replay_of(ann.profile, 2)


@posix_only  # It deletes a store that is open.
def test_a_name_belongs_to_the_first_key_and_a_failure_gives_none_away():
    play("win", name="Old")
    players = local_profile().store.players
    for name, key in (("Ann", "one"), ("ANN", "two"), ("old", "two")):
        players.claim(name, key)
    assert [claim.key for claim in players.claims()] == ["one", "two"]
    store_file().unlink()
    store_file().mkdir()
    for ask in (players.claims, lambda: players.claim("Ann")):
        with pytest.raises(ArcadeError):
            ask()


def test_a_result_says_where_it_stands_among_the_players_own():
    def standing(*actions, name="Ann"):
        series = play(*actions, name=name)
        return series.standing(series.outcome)

    assert standing("add 9", "win", name="Bob") == ["New record!"]
    assert standing("add 3", "win") == ["Your first score", "the record is 9"]
    assert standing("add 5", "win") == ["Your best of 2 rounds!", "it was 3", "the record is 9"]
    assert standing("add 5", "lose") == ["Equal to your best of 3 rounds"]
    assert standing("add 4", "win") == ["Your 3rd best of 4", "your best is 5"]
    assert standing("lose") == ["5 rounds played, 3 won (60%)", "your best is 5"]
    assert standing("add 8", "peek", "win") == ["Not ranked: peeking", "your best is 5"]
    assert standing("add 9", "add 1", "win") == ["New record!", "your best of 7 rounds", "it was 9"]
