import os
import sqlite3
from contextlib import closing

import pytest

from arcade.cli.system import local_profile
from arcade.store import file
from tests.support.command import locked_store, run, store_file
from tests.support.rounds import play, use_sample
from tests.support.terminal import ON_WINDOWS


def change_store(script):
    with closing(sqlite3.connect(store_file())) as store:
        store.executescript(script)


def garble(keep):
    content = store_file().read_bytes()
    store_file().write_bytes(content[:keep].ljust(len(content), b"\xa5"))


def scores():
    return [kept["score"] for kept in run("scores", "--json").json]


DAMAGE = {
    "empty": lambda: store_file().write_bytes(b""),
    "not a store": lambda: garble(0),
    "bad pages": lambda: garble(4096),
    "cut short": lambda: store_file().write_bytes(store_file().read_bytes()[:6000]),
    "table gone": lambda: change_store("DROP TABLE totals"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_set_aside_and_play_goes_on(damage):
    run("tally", typed="add 1\nwin")
    DAMAGE[damage]()
    damaged = store_file().read_bytes()
    status, _, err = run("tally", typed="add 2\nwin\n")
    (aside,) = store_file().parent.glob("*.damaged-*")
    assert (status, err.count("\n"), scores()) == (0, 1, [1, 2] if damage == "table gone" else [2])
    assert str(aside) in err
    assert aside.read_bytes() == damaged


def test_a_second_damaged_store_does_not_replace_the_first():
    for _ in range(2):
        run("tally", typed="win")
        garble(0)
        run("scores")
    assert len(list(store_file().parent.glob("*.damaged-*"))) == 2


def test_a_store_from_a_newer_version_is_left_untouched():
    run("tally", typed="win")
    change_store("PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in store_file().parent.iterdir()}
    status, out, err = run("tally", typed="add 2\nwin\nadd 1")
    assert (status, err.count("\n")) == (0, 1)
    assert "newer arcade" in err
    assert "You win!" in out
    assert {path: path.read_bytes() for path in store_file().parent.iterdir()} == before


def test_a_folder_may_have_any_name(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / ("50%41 #é" if ON_WINDOWS else "50%41 ?#é")))
    assert run("tally", typed="add 3\nwin").err == ""
    assert (store_file().exists(), scores()) == (True, [3])


def test_a_file_system_without_links_will_do(mocker):
    mocker.patch("os.link", side_effect=PermissionError)
    run("tally", typed="add 3\nwin")
    garble(0)
    damaged = store_file().read_bytes()
    run("tally", typed="add 4\nwin")
    assert scores() == [4]
    assert store_file().with_suffix(".db.damaged-1").read_bytes() == damaged


def test_a_drive_that_numbers_every_file_0_will_do(monkeypatch):
    monkeypatch.setattr(file, "_inode_of", lambda path: 0 if os.path.exists(path) else None)
    run("tally", typed="add 3\nwin")
    assert scores() == [3]


def test_the_journal_of_a_deleted_store_does_not_spoil_the_next():
    run("tally", typed="add 3\nwin")
    journal = store_file().with_suffix(".db-journal")
    with closing(sqlite3.connect(store_file())) as store:
        store.execute("PRAGMA synchronous = OFF")  # So that the journal is whole at once.
        store.execute("DELETE FROM rounds")
        content = journal.read_bytes()
    store_file().unlink()
    journal.write_bytes(content)
    assert (run("tally", typed="add 4\nwin").err, scores()) == ("", [4])


def test_looking_creates_nothing():
    assert run("scores").out == "No round has been finished yet.\n"
    assert not store_file().parent.exists()


def test_the_work_of_a_start_and_a_round_does_not_grow_with_the_store(monkeypatch):
    steps = []

    def counting_connect(*arguments, connect=file.connect, **keywords):
        opened = connect(*arguments, **keywords)
        opened.set_progress_handler(lambda: steps.append(1), 1)
        return opened

    def work():
        steps.clear()
        run("tally", typed="add 1\nlose")
        local_profile().store.scores.totals("tally", "standard", "player")
        return len(steps)

    run("tally", typed="add 2\nwin\n" * 10)
    monkeypatch.setattr("arcade.store.history.MOST_REPLAYS", 5)
    work()
    monkeypatch.setattr(file, "connect", counting_connect)
    monkeypatch.setattr("arcade.store.scores._MOST_PLACES", 5)
    small = work()
    columns = "game, mode, name, score, status, play_ms, date, unranked, rank, player"
    change_store(f"INSERT INTO rounds ({columns}) SELECT {columns} FROM rounds;" * 9)
    assert 0 < work() <= small * 1.1


def test_a_run_opens_the_store_once_and_sees_what_others_change(mocker):
    run("tally", typed="win")
    connect = mocker.spy(file, "connect")
    store = play("add 1", "win").profile.store
    change_store("DELETE FROM modes")
    assert (store.scores.modes("tally"), connect.call_count) == ([], 1)


def test_damage_that_comes_during_a_run_is_repaired():
    store = play("win").profile.store
    DAMAGE["table gone"]()
    assert store.scores.totals("tally", "standard", "player").played == 1
    assert len(list(store_file().parent.glob("*.damaged-*"))) == 1


REPORTS = [
    *(["history"], ["history", "--json"], ["history", "--csv"], ["scores"], ["scores", "--json"]),
    *(["marks"], ["replay", "--round", "last"]),
]


@pytest.mark.parametrize("report", REPORTS, ids=" ".join)
def test_a_report_on_a_newer_store_prints_only_the_cause(report):
    run("tally", typed="win")
    change_store("PRAGMA user_version = 99")
    status, out, err = run(*report)
    assert (status, out.strip("\ufeff"), err.count("\n"), "newer arcade" in err) == (1, "", 1, True)


@pytest.mark.skipif(ON_WINDOWS, reason="needs POSIX")
@pytest.mark.parametrize("is_old", [False, True])
def test_the_data_folder_and_its_files_are_the_owners_alone(is_old, monkeypatch, request):
    monkeypatch.setattr("arcade.store.database.WAIT_S", 0)
    umask = os.umask(0)
    request.addfinalizer(lambda: os.umask(umask))
    folder = store_file().parent
    if is_old:
        use_sample("store-2.db")
        store_file().chmod(0o644)
        (folder / "gamestats.txt").write_text("Ada\t1.0\n")
        run("history")
    else:
        run("tally", typed="win")
        garble(0)
        (words := folder.parent / "words.txt").write_text("cat\n")
        run("hangman", "--words", words, typed="cat\n")
        with locked_store():
            play("win")
        assert all(list(folder.glob(name)) for name in ("*.txt", "*.lock", "*-1", "*backlog/*"))
    modes = {(path.is_dir(), path.stat().st_mode & 0o777) for path in [folder, *folder.rglob("*")]}
    assert modes == {(True, 0o700), (False, 0o600)}
