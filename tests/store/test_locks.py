"""Another program holds the store."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from arcade import catalog
from arcade.cli.system import local_profile
from arcade.lessons.draft import lesson_asked_for
from arcade.store import database, file
from tests.support.command import run, store_file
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
    monkeypatch.setattr(database, "WAIT_S", 0)
    play("add 1", "win")


def scores():
    return [past["score"] for past in run("scores", "--json").json]


def backlog():
    return sorted(store_file().parent.glob("*.backlog/*"))


@pytest.mark.parametrize("how", HOLDS)
def test_a_lock_is_waited_for_once_and_the_next_run_stores_the_round(how, monkeypatch):
    waits, connect = [], file.connect

    def without_waiting(*arguments, **keywords):
        opened = connect(*arguments, **keywords)
        opened.set_authorizer(lambda _, name, *rest: name == "busy_timeout" and note(rest[0]))
        return opened

    def note(wait_ms):
        waits.append(int(wait_ms))
        return sqlite3.SQLITE_IGNORE

    monkeypatch.setattr(database, "WAIT_S", 3)
    monkeypatch.setattr(file, "connect", without_waiting)
    with held(how):
        assert play("add 2", "win").game.is_over
        assert (waits[0], waits[-1]) == (3000, 0)
        assert how == "reading" or sum(waits) == 3000
    assert (scores(), backlog()) == ([1, 2], [])


@pytest.mark.parametrize("how", HOLDS)
def test_a_round_left_during_a_lock_is_offered_afterwards(how):
    with held(how):
        series = play("add 4")
        series.close()
    assert len(series.profile.warnings) == 1
    assert play().game.score == 4


def test_a_store_that_is_only_held_still_gives_the_name_and_the_record():
    local_profile().rename("Ann")
    with held():
        series = play()
        assert (series.game.player, series.best.score) == ("Ann", 1)


def test_a_store_that_is_being_changed_is_not_read_and_no_record_is_claimed():
    with held("writing"):
        assert not play("win").outcome.is_record
        assert run("history", "--json").status == 1


def test_a_waiting_change_is_applied_once_though_its_file_stays(mocker):
    with held():
        local_profile().memory(Tally).shared["count"] = 1
    mocker.patch("os.remove", side_effect=PermissionError)
    local_profile().memory(Tally).shared["count"] += 1
    assert (local_profile().memory(Tally).shared["count"], len(backlog())) == (2, 1)
    mocker.stopall()
    play("win")
    assert (backlog(), sql("SELECT * FROM applied")) == ([], [])


@pytest.mark.parametrize("content", ["", "[5]", '[["end round", {}]]', '[["DROP TABLE x", {}]]'])
def test_a_damaged_file_in_the_backlog_is_kept_and_holds_nothing_up(content):
    with held():
        play("add 2", "win")
    (backlog()[0].parent / "0.json").write_text(content)
    ran = run("scores", "--json")
    assert (len(ran.json), ran.err.count("\n")) == (2, 1)
    assert [path.name for path in backlog()] == ["0.json.damaged"]


def test_a_lock_grants_no_second_ranked_daily():
    play("lose", daily=True)
    with held("writing"):
        play("add 9", "win", daily=True)
    assert local_profile().store.scores.record("tally", "daily") is None


def test_a_lock_does_not_start_a_lesson_again(tmp_path):
    (tmp_path / "week.txt").write_text("otter\nowl\n")
    hangman, flags = catalog.find("hangman"), {"words": str(tmp_path / "week.txt"), "lesson": True}
    for _ in range(2):
        lesson_asked_for(local_profile(new=True), hangman, flags).begin()
    with held("writing"), pytest.raises(file.Unavailable):
        lesson_asked_for(local_profile(), hangman, flags)


def test_rounds_that_wait_for_a_lock_count_at_once():
    with held():
        series = play("add 5", "win")
        assert (series.outcome.is_record, series.outcome.totals.played) == (True, 2)
        assert scores() == [1, 5]


def test_a_round_waits_where_the_system_refuses_every_lock(mocker):
    refusal = sqlite3.OperationalError("disk I/O error")
    refusal.sqlite_errorname = "SQLITE_IOERR_LOCK"
    mocker.patch.object(file, "version_of", side_effect=refusal)
    assert "cannot lock files" in run("tally", typed="add 2\nwin").err
    mocker.stopall()
    assert scores() == [1, 2]


def test_a_folder_with_no_locks_is_named_as_the_cause(monkeypatch):
    holders, connect = [], file.connect

    def always_busy(path, *arguments, **keywords):
        if path and path != str(store_file()):
            holders.append(connect(path))
            holders[-1].execute("BEGIN EXCLUSIVE")
        return connect(path, *arguments, **keywords)

    with held(), monkeypatch.context() as patch:
        patch.setattr(file, "connect", always_busy)
        err = run("tally", typed="add 2\nwin").err
    for holder in holders:
        holder.close()
    assert (err.count("\n"), "cannot lock files" in err, "XDG_DATA_HOME" in err) == (1, True, True)
    assert scores() == [1, 2]
