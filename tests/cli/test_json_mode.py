import json

import pytest

from tests.support.command import finish, run, spawn, store_file, write_config


def test_each_line_gets_one_observation():
    ran = run("tally", "--json", typed="\ufeffadd 2\r\n  ADD   3 \nwin")
    seen = [(reply["status"], reply["score"]) for reply in ran.replies]
    assert seen == [("playing", 0), ("playing", 2), ("playing", 5), ("won", 5)]
    assert (ran.status, ran.err) == (0, "")


@pytest.mark.parametrize(
    "line",
    [b"", b"jump", b"\xff\xfe\0", b"tick 3601", b"add " + b"0" * 997, b"x" * 300_000],
    ids=len,
)
def test_a_refused_line_changes_nothing(line):
    first, refused, after = run("tally", "--json", typed=line + b"\nadd 1\n").replies
    assert refused.pop("error")
    assert (refused, after["score"]) == (first, 1)


def test_it_plays_a_single_round():
    assert run("tally", "--json", typed="lose\nadd 1").replies[-1]["error"] == "The round is over."


def test_a_seed_gives_the_same_round():
    same = {run("tally", "--json", "--seed", -7, typed="tick 5").out for _ in range(2)}
    assert len(same) == 1
    assert run("tally", "--json", "--seed", 8, typed="tick 5").out not in same


def test_it_reads_no_settings_and_stores_nothing():
    write_config("[tally]\ngoal = 1\nmistake")
    ran = run("tally", "--json", typed="add 1\nwin")
    assert (ran.replies[1]["status"], ran.err) == ("playing", "")
    assert not store_file().parent.exists()


def test_a_program_gets_each_reply_before_it_sends_the_next_action(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    process = spawn("mines", "--json")
    assert json.loads(process.stdout.readline())["mines_left"] == 10
    print("flag 0 0", file=process.stdin, flush=True)
    assert json.loads(process.stdout.readline())["mines_left"] == 9
    assert finish(process) == (0, "", "")
