import pytest

from tests.support.command import run


@pytest.fixture
def flown():
    for name, ticks in ("Ada", 10), ("Ben", 20):
        run("flappy", "--name", name, "--seed", 1, typed=f"flap\ntick {ticks}\nflap\ntick 999\n")


def test_at_stops_after_so_many_actions_and_a_tick_is_one(flown):
    live = run("flappy", "--json", "--seed", 1, typed="flap\ntick 7\n").replies
    at = [run("replay", "--round", 1, "--at", count, "--json").json for count in (0, 1, 8)]
    assert at == live
    assert run("replay", "--round", 1, "--at", 10**6, "--json").json["status"] == "lost"


def test_last_covers_every_player_unless_one_is_named(flown):
    assert "by Ben" in run("replay", "--round", "last").out
    assert "by Ada" in run("replay", "--round", "last", "--name", "ada").out


def test_a_round_of_the_history_is_written_as_a_file(flown, tmp_path):
    path = tmp_path / "ada.replay"
    assert run("replay", "--round", 1, "--record", path).status == 0
    assert run("replay", path, "--json").json == run("replay", "--round", 1, "--json").json


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ([], 2, "Name one round"),
        (["a.replay", "--round", 1], 2, "Name one round"),
        (["--round", "first"], 2, "round must be an id"),
        (["--round", "9" * 30], 2, "round must be an id"),
        (["--round", 99], 1, "99"),
    ],
)
def test_a_round_that_cannot_be_found_gets_its_cause(flown, arguments, status, cause):
    ran = run("replay", *arguments)
    assert (ran.status, cause in ran.err) == (status, True)


@pytest.mark.parametrize("command", ["replay", "race"])
def test_a_record_never_replaces_the_replay_that_is_read(flown, tmp_path, command):
    path = tmp_path / "ada.replay"
    run("replay", "--round", 1, "--record", path)
    before = path.read_bytes()
    assert run(command, path, "--record", path, "--json").status == 1
    assert path.read_bytes() == before
