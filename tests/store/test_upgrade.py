"""From each released schema to the present one."""

import json
import subprocess
import sys
from functools import partial

import pytest

from arcade import catalog
from arcade.cli.system import local_profile
from arcade.play import daily
from arcade.store import file
from arcade.store.schema import VERSION
from tests.support.command import disk_with, finish, run, spawn, store_file
from tests.support.rounds import sql, use_sample

DIES_AT_A_STATEMENT = """
import os, sys
from arcade.store.file import connect
from arcade.store.schema import upgrade

connection = connect(sys.argv[1])
connection.execute("PRAGMA cache_size = 1")  # So that the file itself is half changed.
connection.set_trace_callback(lambda sql: sql.startswith(sys.argv[2]) and os._exit(9))
connection.execute("BEGIN")
upgrade(connection)
connection.execute("COMMIT")
"""


@pytest.fixture(autouse=True)
def old_store():
    use_sample("store-1.db")


def remember(owner, key, value):
    sql("INSERT INTO memory VALUES (?, ?, ?)", owner, json.dumps(key), json.dumps(value))


def test_it_prints_nothing_and_keeps_rounds_saves_and_memory():
    queries = (
        "SELECT id, game, mode, name, score, status, play_ms, date, rank FROM rounds",
        "SELECT round_id, name, setup, state FROM saves",
        "SELECT owner, key, value FROM memory WHERE key NOT LIKE '%first name%'",
    )
    before = [sorted(sql(query)) for query in queries]
    ran = run("history", "--json")
    assert (ran.err, [past["facts"] for past in ran.json]) == ("", [{}] * 4)
    assert [sorted(sql(query)) for query in queries] == before
    assert sql("PRAGMA user_version") == [(VERSION,)]


@pytest.mark.parametrize("statement", ["INSERT OR IGNORE INTO saves", "DROP TABLE old_m", "COMMIT"])
def test_a_kill_half_way_loses_nothing(statement):
    before = store_file().read_bytes()
    command = [sys.executable, "-c", DIES_AT_A_STATEMENT, store_file(), statement]
    assert subprocess.run(command).returncode == 9
    assert store_file().read_bytes() != before
    ran = run("history", "--json")
    assert (ran.err, [past["has_replay"] for past in ran.json]) == ("", [True] * 4)
    assert sql("SELECT count(*) FROM saves") == [(4,)]


@pytest.mark.parametrize("statement", ["CREATE TRIGGER", "COMMIT"])
def test_a_kill_half_way_up_from_version_2_loses_nothing(statement):
    use_sample("store-2.db")
    whole = run("history", "--json").json
    use_sample("store-2.db")
    command = [sys.executable, "-c", DIES_AT_A_STATEMENT, store_file(), statement]
    assert subprocess.run(command).returncode == 9
    ran = run("history", "--json")
    assert (ran.err, ran.json) == ("", whole)


def test_totals_are_counted_again_for_each_player_and_rounds_keep_their_spelling():
    for name, status in [("Ben", "won"), ("Cy", "lost"), ("ben", "won"), ("BEN", "lost")]:
        values = "NULL, 'hangman', 'food', ?, 1, ?, 5, '2026-01-01T00:00:00Z', '', NULL, NULL"
        sql(f"INSERT INTO rounds VALUES ({values})", name, status)
    store = local_profile().store
    assert store.scores.totals("hangman", "food", "bEn") == (3, 2, 0, 2, True)
    assert [past.name for past in store.history.all(name="ben")] == ["Ben", "ben", "BEN"]
    assert store.players.names() == ["BEN", "Cy", "Ada"]


def test_names_that_merge_keep_all_saves_and_missed_words_and_the_first_daily_try():
    sql("INSERT INTO saves SELECT NULL, 'other', game, 'ADA', setup, state FROM saves WHERE id = 1")
    remember("hangman", "missed:Ada", [["otter", "swims"], ["owl", ""]])
    remember("hangman", "missed:ada", [["owl", "hoots"], ["yak", ""]])
    for name, result in [("ada", "first"), ("Ada", "second")]:
        sql("INSERT INTO dailies VALUES ('hangman', ?, ?, ?)", name, daily.utc_day(), result)
    profile, hangman = local_profile(name="Ada"), catalog.find("hangman")
    assert len(profile.store.saves.slots("hangman", "Ada")) == 2
    assert profile.memory(hangman).own["missed"] == [
        ["otter", "swims"],
        ["owl", "hoots"],
        ["yak", ""],
    ]
    assert "missed" not in profile.memory(hangman, "Bob").own
    assert daily.set_of(profile, [hangman]).states[0].result == "first"


def test_what_was_shared_becomes_everyones_default():
    remember("", "options hangman", {"lives": 9})
    remember("nibbler", "reached", 4)
    newcomer = local_profile(name="Zed")
    assert (newcomer.theme, newcomer.options.of(catalog.find("hangman"))["lives"]) == ("light", 9)
    assert newcomer.memory(catalog.find("nibbler")).own["reached"] == 4


def test_a_read_only_store_shows_its_scores_and_is_left_as_it_is(monkeypatch):
    before = store_file().read_bytes()
    with monkeypatch.context() as patch:  # No folder is read-only for root.
        patch.setattr(file, "connect", partial(file.connect, access="mode=ro"))
        shown = run("scores", "--json")
        played = run("flappy", typed="flap\ntick 500\n")
    assert store_file().read_bytes() == before
    assert (shown.err, len(shown.json)) == ("", 4)
    assert played.err.count("not being saved") == 1
    assert shown.json == run("scores", "--json").json


@pytest.mark.parametrize("sample", ["store-1.db", "store-2.db"])
def test_an_old_store_on_a_full_disk_gives_its_rounds(sample):
    use_sample(sample)
    before = store_file().read_bytes()
    ran = finish(spawn("history", "--json", preexec_fn=disk_with(0)))
    assert (ran.status, ran.err, store_file().read_bytes()) == (0, "", before)
    assert ran.json == run("history", "--json").json
    assert {(past["place"], past["racers"]) for past in ran.json} == {(None, None)}


def test_the_replay_of_an_old_record_is_kept_for_good(monkeypatch):
    monkeypatch.setattr("arcade.store.history.MOST_REPLAYS", 1)
    run("flappy", "--name", "Ada", "--new", typed="flap\ntick 500\n" * 2)
    rounds = run("history", "flappy", "--json").json
    assert [past["has_replay"] for past in rounds] == [True, False, True]
