import json
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade import BadFile, headless
from arcade.store import replay
from arcade.store.replay import Replay
from tests.support.command import run
from tests.support.tally import Tally
from tests.support.terminal import ON_WINDOWS


def recorded():
    session = headless.start(Tally, seed=5, goal=9)
    for action in ("add 4", "tick 7", "add 5"):
        session.act(action)
    return Replay.of(session).encode()


def forged(**changes):
    """A replay with other content, and the checksum to match."""
    body = json.loads(recorded()) | changes
    del body["checksum"]
    checksum = zlib.crc32(json.dumps(body, sort_keys=True, separators=(",", ":")).encode())
    return json.dumps(body | {"checksum": checksum}).encode()


def played(content):
    return Replay.decode(content, "r.json").verify(Tally)


def test_a_replay_plays_without_its_file_and_does_not_name_it(tmp_path):
    motto, path = tmp_path / "secret-name", tmp_path / "r.json"
    motto.write_text("onwards")
    game = run("tally", "--json", "--motto", motto, "--record", path, typed="tick 9\nno\nwin")
    motto.unlink()
    assert "secret-name" not in path.read_text()
    assert run("replay", path, "--verify", "--json").json == game.replies[-1]
    assert "ends as recorded: Tally (standard) by player, won" in run("replay", path).out


def test_a_replay_survives_an_editor():
    tidied = json.dumps(json.loads(recorded()), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert played(tidied.encode("utf-8-sig")).game.score == 9


REFUSALS = {
    "empty": (b"", "not a replay"),
    "other JSON": (b"[1]", "not a replay"),
    "nested": (b"[" * 100_000, "not a replay"),
    "cut": (recorded()[:-20], "cut short"),
    "edited": (recorded().replace(b"player", b"Player"), "checksum"),
    "newer": (forged(version=3), "newer arcade"),
    "unknown game": (forged(game="os:system"), "Install that game"),
    "seed": (forged(seed="5"), "no proper seed"),
    "option": (forged(options={"goal": 100}), "goal must be"),
    "material": (forged(material={}), "cannot be played"),
    "refused action": (forged(log=[[0, "\x1b[2J"]]), "action 1 cannot be played"),
    "time runs back": (forged(log=[[5, "add 4"], [4, "add 5"]]), "entry 2"),
    "other ending": (forged(log=[[0, "add 4"], [0, "add 5"]]), "does not end as recorded"),
    "no ending": (forged(ending={}), "does not end as recorded"),
    "ticks": (forged(log=[[0, " TICK  3600"]] * 139), "500,000 ticks at most"),
    "values": (b"[" + b"[]," * 500_000, "1,000,000 values at most"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_a_bad_replay_is_refused_in_one_line(tmp_path, case):
    content, cause = REFUSALS[case]
    (tmp_path / "r.json").write_bytes(content)
    status, out, err = run("replay", tmp_path / "r.json", "--verify")
    assert (status, out, err.count("\n"), "\x1b" in err) == (1, "", 1, False)
    assert "r.json" in err
    assert cause in err


def test_an_oversized_replay_is_refused_unread(tmp_path):
    with open(tmp_path / "r.json", "wb") as file:
        file.truncate(replay.MOST_BYTES + 1)
    assert "20 MB" in run("replay", tmp_path / "r.json").err


def test_recording_says_when_a_round_is_too_long_to_play_back(tmp_path, monkeypatch):
    monkeypatch.setattr(replay, "MOST_ENTRIES", 1)
    ran = run("tally", "--record", tmp_path / "r.json", typed="add 1\nwin")
    assert "1 actions at most" in ran.err


def test_a_replay_that_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(replay, "MOST_SECONDS", -1)
    with pytest.raises(BadFile, match="seconds of work"):
        played(recorded())


def test_a_replay_cannot_name_a_file_or_drive_the_terminal():
    game = played(forged(options={"goal": 9, "motto": "any.txt"}, player="\x1b[2J")).game
    assert (game.deal.options["motto"], game.player) == (None, "?[2J")


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["win", "tick 0"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("goal"), inner),
    max_leaves=5,
)
FORGERIES = st.dictionaries(st.sampled_from([*json.loads(recorded())]), VALUES, max_size=2)
SPLICES = st.tuples(st.integers(0, 300), st.binary(max_size=3))


@given(
    FORGERIES.map(lambda changes: forged(**changes))
    | SPLICES.map(lambda splice: recorded()[: splice[0]] + splice[1] + recorded()[splice[0] + 1 :])
)
def test_any_content_ends_as_recorded_or_is_refused(content):
    try:
        ending = str(played(content).game.status)
    except BadFile as error:
        ending = str(error)
    assert ending == "won" or ending.startswith("r.json ")


@pytest.mark.parametrize("place", ["missing/r.json", "."])
def test_a_file_that_cannot_be_recorded_is_refused_before_play(tmp_path, place):
    status, out, err = run("tally", "--record", tmp_path / place, typed="win")
    assert (status, out) == (1, "")
    assert "Cannot record to" in err


@pytest.mark.skipif(ON_WINDOWS, reason="needs POSIX")
def test_recording_follows_a_link(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "r.json")
    run("tally", "--json", "--record", tmp_path / "link")
    assert (tmp_path / "link").is_symlink()
    assert run("replay", tmp_path / "r.json", "--verify").status == 0
