"""Another program holds the store."""

import sqlite3
import threading
from contextlib import closing, contextmanager

import pytest

from arcade import catalog
from arcade.cli.system import local_profile
from arcade.play.lesson import open_lesson, reopened
from arcade.store import connection, database
from tests.support.command import run, store_file
from tests.support.driver import Driver
from tests.support.rounds import play, sql
from tests.support.tally import Tally

HOLDS = {
    "exclusive": ["BEGIN EXCLUSIVE"],
    "reading": ["BEGIN", "SELECT * FROM rounds"],
    "writing": ["BEGIN EXCLUSIVE", "DELETE FROM rounds"],
}


@contextmanager
def held(how="exclusive"):
    with closing(sqlite3.connect(store_file(), isolation_level=None)) as other:
        for statement in HOLDS[how]:
            other.execute(statement)
        yield


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr("arcade.store.store.PATIENT_WAIT_S", 0)
    play("add 1", "win")


@pytest.fixture
def no_waits(monkeypatch):
    monkeypatch.setattr(database, "SCREEN_WAIT_S", 0)


def scores():
    return [past["score"] for past in run("scores", "--json").json]


def backlog():
    return sorted(store_file().parent.glob("*.backlog/*"))


@pytest.mark.parametrize("how", HOLDS)
def test_the_screen_waits_once_and_the_next_run_stores_the_round(how, mocker):
    waits, connect = [], connection.connect

    def note_a_wait(path, wait_s, *access):
        opened = connect(path, 0, *access)
        waits.append(wait_s)
        return opened

    mocker.patch.object(connection, "connect", note_a_wait)
    with held(how):
        driver = Driver(Tally)
        if how == "reading":  # Until the first write, nothing has had to wait.
            waits[:] = [database.SCREEN_WAIT_S]
        driver.press("space", "space", "w")
        assert driver.game.is_over
        assert how == "reading" or sum(waits) <= 0.3
        assert waits[-1] == 0
    assert (scores(), backlog()) == ([1, 2], [])


@pytest.mark.usefixtures("no_waits")
@pytest.mark.parametrize("how", HOLDS)
def test_a_round_left_during_a_lock_is_offered_afterwards(how):
    with held(how):
        series = play("add 4")
        series.close()
    assert len(series.profile.warnings) == 1
    assert play().game.score == 4


@pytest.mark.usefixtures("no_waits")
def test_a_store_that_is_only_held_still_gives_the_name_and_the_record():
    local_profile().rename("Ann")
    with held():
        series = play()
        assert (series.game.player, series.best.score) == ("Ann", 1)


@pytest.mark.usefixtures("no_waits")
def test_a_store_that_is_being_changed_is_not_read_and_no_record_is_claimed():
    with held("writing"):
        assert not play("win").outcome.is_record
        assert run("history", "--json").status == 1


@pytest.mark.usefixtures("no_waits")
def test_a_waiting_change_is_applied_once_though_its_file_stays(mocker):
    with held():
        local_profile().memory(Tally).shared["count"] = 1
    mocker.patch("os.remove", side_effect=PermissionError)
    local_profile().memory(Tally).shared["count"] += 1
    assert (local_profile().memory(Tally).shared["count"], len(backlog())) == (2, 1)
    mocker.stopall()
    play("win")
    assert (backlog(), sql("SELECT * FROM applied")) == ([], [])


@pytest.mark.usefixtures("no_waits")
@pytest.mark.parametrize("content", ["", "[5]", '[["end round", {}]]', '[["DROP TABLE x", {}]]'])
def test_a_damaged_file_in_the_backlog_is_kept_and_holds_nothing_up(content):
    with held():
        play("add 2", "win")
    (backlog()[0].parent / "0.json").write_text(content)
    ran = run("scores", "--json")
    assert (len(ran.json), ran.err.count("\n")) == (2, 1)
    assert [path.name for path in backlog()] == ["0.json.damaged"]


def test_a_save_in_mid_play_does_not_wait_for_the_disk(mocker):
    series, may_commit, connect = play("add 4"), threading.Event(), connection.connect
    series.profile.store.database.writes_in_background = True

    def slow_disk(*arguments):
        opened = connect(*arguments)
        opened.set_trace_callback(lambda statement: statement == "COMMIT" and may_commit.wait(30))
        return opened

    mocker.patch.object(connection, "connect", slow_disk)
    series.save()
    assert series.profile.store.database.is_behind
    may_commit.set()
    series.act("win")
    assert (scores(), sql("SELECT * FROM saves")) == ([1, 4], [])


@pytest.mark.usefixtures("no_waits")
def test_a_lock_grants_no_second_ranked_daily():
    play("lose", daily=True)
    with held("writing"):
        play("add 9", "win", daily=True)
    assert local_profile().store.scores.record("tally", "daily") is None


@pytest.mark.usefixtures("no_waits")
def test_a_lock_does_not_start_a_lesson_again(tmp_path):
    (tmp_path / "week.txt").write_text("otter\nowl\n")
    hangman, flags = catalog.find("hangman"), {"words": str(tmp_path / "week.txt"), "lesson": True}
    for _ in range(2):
        lesson = open_lesson(local_profile(new=True), hangman, flags)
    with held("writing"):
        assert reopened(local_profile(), lesson).number == 2
        with pytest.raises(database.Unavailable):
            open_lesson(local_profile(), hangman, flags)
