"""What `--record` may replace."""

from pathlib import Path

import pytest

from tests.support.command import run, store_file

WAYS = [
    "",
    "tally",
    "tally --json",
    "daily tally",
    "daily tally --json",
    "race friend.json",
    "race friend.json --json",
    "replay friend.json",
    "bot tally --games 1",
]


@pytest.fixture(autouse=True)
def _friends_replay(tmp_path, monkeypatch, install):
    monkeypatch.chdir(tmp_path)
    run("tally", "--record", "friend.json", typed="win")


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("content", ["My essay\n", '{"about": "an arcade replay"}'])
def test_a_file_that_is_no_replay_is_refused_before_play(way, content):
    Path("mine").write_text(content)
    status, out, err = run(*way.split(), "--record", "mine", typed="win")
    assert (status, out, Path("mine").read_text()) == (1, "", content)
    assert "something other than a replay" in err


def test_the_store_is_refused():
    assert run("replay", "--round", "last", "--record", store_file()).status == 1
    assert len(run("history", "--json").json) == 1


@pytest.mark.parametrize("way", ["--text", "--json"])
def test_only_a_round_with_an_action_replaces_a_replay(way):
    before = Path("friend.json").read_bytes()
    assert run("tally", way, "--record", "friend.json").status == 0
    assert Path("friend.json").read_bytes() == before
    run("tally", way, "--record", "friend.json", typed="add 2")
    unfinished = run("replay", "friend.json", "--json").json
    assert (unfinished["status"], unfinished["score"]) == ("playing", 2)


def test_an_empty_file_is_written():
    Path("empty").touch()
    run("tally", "--json", "--record", "empty")
    assert run("replay", "empty", "--verify").status == 0
