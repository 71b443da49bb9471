"""Two arcades on one store, each with its writer in the background, as on the full screen."""

import sqlite3
from contextlib import closing

from arcade.cli.system import local_profile
from arcade.store import database
from tests.support.command import run, store_file
from tests.support.tally import Tally


def test_a_window_reads_what_the_other_wrote_without_copying_the_store(mocker):
    copy_of = mocker.spy(database, "copy_of")
    one, other = local_profile(), local_profile()
    other.memory(Tally).shared["theirs"] = 0
    with one.store.in_background():
        memory = one.memory(Tally).shared
        for number in range(1, 4):
            memory["ours"] = other.memory(Tally).shared["theirs"] = number
            assert (memory["ours"], memory["theirs"]) == (number, number)
    assert copy_of.call_count == 0


def test_values_are_stored_again_once_the_store_is_free(monkeypatch):
    monkeypatch.setattr(database, "WAIT_S", 0.01)
    local_profile().memory(Tally).shared["count"] = 0
    memory = local_profile().memory(Tally).shared
    with closing(sqlite3.connect(store_file())) as other:
        other.execute("BEGIN EXCLUSIVE")
        other.execute("DELETE FROM dailies")
        other.execute("UPDATE memory SET value = '9'")
        memory["count"] = 1
    memory["count"] = 2
    assert local_profile().memory(Tally).shared["count"] == 2


def test_a_first_name_that_is_given_to_a_race_takes_over_the_unnamed_rounds(tmp_path):
    run("flappy", "--record", tmp_path / "own.replay", typed="flap\n600\n")
    run("race", tmp_path / "own.replay", "--name", "Ann")
    assert [each["name"] for each in run("history", "--json").json] == ["Ann"]
