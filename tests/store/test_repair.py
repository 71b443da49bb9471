"""A damaged store keeps all that can be read."""

import os
import subprocess
import sys

import pytest

from arcade.store.file import uri_of
from tests.support.command import run, store_file
from tests.support.rounds import play, sql, use_sample

PAGE = 4096
DIES_AT_A_RENAME = """
import os, sys
from arcade.store.store import Store

def die(event, arguments):
    if event in ("os.link", "os.rename") and arguments[0].endswith(sys.argv[2]):
        os._exit(9)

sys.addaudithook(die)
Store(sys.argv[1], print).scores.best("tally", "standard")
"""


def spoil_page(number):
    content = bytearray(store_file().read_bytes())
    content[(number - 1) * PAGE] = 0xFF  # The byte that says what kind of page it is.
    store_file().write_bytes(content)


def root_of(name):
    return sql("SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0][0]


def test_a_damaged_index_costs_nothing():
    play("add 3", "win", name="Ann")
    play("add 5", name="Ann").close()
    play(name="Bob").profile.store.players.claim("Cy", "SHA256:cy")
    before = run("history", "--json").json, run("scores").out
    spoil_page(root_of("ranking"))
    assert "All that could be read" in run("scores").err
    assert (run("history", "--json").json, run("scores").out) == before
    series = play(name="Ann")
    assert (series.game.score, series.profile.store.players.claim("cy").key) == (5, "SHA256:cy")
    assert run("scores").err == ""


def test_a_column_that_has_gone_costs_no_round():
    play("add 3", "win")
    sql("ALTER TABLE rounds DROP COLUMN facts")
    assert [past["score"] for past in run("history", "--json").json] == [3]


def test_a_damaged_page_costs_only_its_own_rows():
    play("win")
    columns = "game, mode, name, score, status, play_ms, date, unranked, rank, player"
    for _ in range(10):
        sql(f"INSERT INTO rounds ({columns}) SELECT {columns} FROM rounds")
    content = store_file().read_bytes()
    pages = [content[start : start + PAGE] for start in range(0, len(content), PAGE)]
    full = [n for n, page in enumerate(pages, 1) if page[0] == 13 and page.count(b"won") > 30]
    spoil_page(lost := full[len(full) // 2])
    ids = [past["id"] for past in run("history", "--json").json]
    assert (ids[0], ids[-1], len(ids)) == (1, 1024, 1024 - pages[lost - 1].count(b"won"))


def test_a_damaged_store_of_version_1_is_repaired_and_upgraded():
    use_sample("store-1.db")
    spoil_page(root_of("ranking"))
    rounds = run("history", "--json").json
    assert [past["has_replay"] for past in rounds] == [True] * 4
    assert sql("SELECT count(*) FROM saves") == [(4,)]


@pytest.mark.parametrize("name", [b"indexranking", b"indexsqlite_autoindex_memory"])
def test_a_store_of_version_1_that_is_too_garbled_to_upgrade_is_repaired(name):
    use_sample("store-1.db")
    store_file().write_bytes(store_file().read_bytes().replace(name, name[:-1] + b"x"))
    assert len(run("history", "--json").json) == 4


def test_a_store_that_cannot_be_replaced_now_is_repaired_by_a_later_run(mocker):
    def replace(source, target, replace=os.replace):  # as on Windows, if another window is open
        if target.endswith(".db"):
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    play("add 3", "win")
    spoil_page(root_of("ranking"))
    mocker.patch("os.replace", replace)
    assert run("tally", typed="add 4\nwin").err.count("\n") == 1
    assert not list(store_file().parent.glob("*damaged*"))
    mocker.stopall()
    assert [past["score"] for past in run("history", "--json").json] == [3, 4]


@pytest.mark.parametrize("source", [".db", ".new"])
def test_a_kill_during_a_repair_loses_nothing_and_leaves_no_draft(source):
    run("tally", typed="add 3\nwin")
    spoil_page(root_of("ranking"))
    command = [sys.executable, "-c", DIES_AT_A_RENAME, store_file().parent, source]
    assert subprocess.run(command).returncode == 9
    ran = run("scores")
    assert ("1. player" in ran.out, "All that could be read" in ran.err) == (True, True)
    assert not list(store_file().parent.glob("*.new*"))


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        ("/home/ann/a.db", "file:///home/ann/a.db"),
        ("C:/Users/50%?#/a.db", "file:///C:/Users/50%25%3f%23/a.db"),
        ("//server/share/a.db", "file:////server/share/a.db"),
    ],
)
def test_a_path_of_any_kind_becomes_a_uri(path, uri):
    assert uri_of(path) == uri
