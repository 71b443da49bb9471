"""The first name given at the keyboard takes over what was played with none."""

import pytest

from arcade.cli.system import local_profile
from arcade.play import daily
from arcade.play.profile import Profile, WarningLog
from tests.support.command import run
from tests.support.rounds import play, sql, use_sample
from tests.support.tally import Tally


def names():
    return [past["name"] for past in run("history", "--json").json]


def test_it_gets_the_rounds_saves_dailies_memory_and_totals():
    play("add 3", "win")
    play("win", daily=True)
    play("add 2").close()
    local_profile().memory(Tally).own["level"] = 4
    local_profile().rename("Ada")
    profile = local_profile()
    assert (profile.memory(Tally).own["level"], profile.players.names()) == (4, ["Ada"])
    assert daily.set_of(profile, [Tally]).states[0].result
    assert profile.store.scores.modes("tally", name="Ada") == ["daily", "standard"]
    outcome = play("win").outcome
    assert (outcome.totals[:3], outcome.best.name, names()) == ((2, 2, 2), "Ada", ["Ada"] * 3)


@pytest.mark.parametrize("command", [[], ["tally"], ["daily"]])
def test_a_name_given_as_a_flag_is_the_first_and_a_second_gets_nothing(command):
    play("win")
    run(*command, "--name", "Ada")
    play("win")
    local_profile().rename("Bob")
    assert names() == ["Ada", "player"]


def test_a_pupil_a_visitor_and_a_filter_get_nothing_and_leave_the_chance_open(tmp_path):
    play("win")
    (tmp_path / "week.txt").write_text("cat\n")
    run("hangman", "--words", tmp_path / "week.txt", "--lesson", "--name", "Ada", typed="cat\n")
    Profile(local_profile().store, WarningLog(), name="Bob").rename("Bob")
    for report in ("history", "scores"):
        run(report, "--name", "Cy")
    assert names() == ["player", "Ada"]
    local_profile().rename("Ada")
    assert names() == ["Ada", "Ada"]


def test_a_store_that_had_a_name_before_its_upgrade_gives_nothing_away():
    use_sample("store-2.db")
    play("win", name="player")
    local_profile().rename("Bob")
    assert names()[-1] == "player"


@pytest.mark.parametrize(
    ("occasion", "owner"), [("daily:2026-03-14", "player"), ("lesson:1f:1", "Bob")]
)
def test_a_name_in_a_daily_round_before_the_upgrade_was_the_first_but_a_pupils_was_not(
    occasion, owner
):
    use_sample("store-2.db")
    sql("UPDATE rounds SET occasion = ?", occasion)
    play("win", name="player")
    local_profile().rename("Bob")
    assert names()[-1] == owner
