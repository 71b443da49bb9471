"""Other programs' recordings, and our own replays as boards."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade import BadFile
from arcade.games.minesweeper.board_files import as_replay, check_board, read_board
from arcade.store.replay import Replay
from tests.games.minesweeper.helpers import board, mines, picture, play

LAYOUT = ["*...", "....", "...*"]
# A flag, an opening, a wasted click, a click off the board, and a chord that wins.
EVENTS = [
    (0, "rc", 0, 0),
    (50, "rr", 0, 0),
    (100, "lc", 3, 0),
    (200, "lr", 3, 0),
    (500, "lc", 1, 0),
    (550, "lr", 1, 0),
    (600, "lc", 1, 2),
    (650, "lr", 4, 3),
    (900, "rc", 1, 1),
    (950, "lc", 1, 1),
    (1450, "lr", 1, 1),
    (1500, "rr", 1, 1),
]
LOG = [(0, "flag 0 0"), (0, "reveal 3 0"), (1250, "chord 1 1")]


def rawvf(events=EVENTS, header="", size=16):
    lines = [f"{ms / 1000:.3f} {name} ({x * size + 3} {y * size + 3})" for ms, name, x, y in events]
    grid = "\n".join(LAYOUT).replace(".", "0")
    text = f"RawVF_Version: Rev5\nPlayer: Zoë\n{header}Board:\n{grid}\nEvents:\n0.000 start\n"
    return (text + "\n".join(lines)).encode()


def evf(events=EVENTS, play_ms=1250):
    """Return version 0.1 of the format."""
    codes = {"lc": 2, "lr": 3, "rc": 4, "rr": 5, "pf": 8, "cc": 9}
    head = bytes([0, 0x80, 3, 4, 0, 2, 16, 0, 0, 0, 2]) + play_ms.to_bytes(3)
    names = f"test\0Zoë\0\0\0{1_700_000_000_000_000}\0{1_700_000_000_000_000}\0\0".encode()
    body = b"".join(
        bytes([codes[name]]) + ms.to_bytes(3) + (16 * x).to_bytes(2) + (16 * y).to_bytes(2)
        for ms, name, x, y in events
    )
    return head + names + bytes([0b10000000, 0b00010000]) + body + b"\xff"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.evf", evf()),
        ("no suffix", evf()),
        ("a.evf", evf([(0, "pf", 0, 0), *EVENTS[2:9], (950, "cc", 1, 1), *EVENTS[10:]])),
        ("a.rawvf", rawvf()),
        ("a.rawvf", rawvf(header="SquareSize: 64\n", size=64)),
        ("a.rawvf", rawvf().replace(b"Events:\n", b"").replace(b" (", b" 9 9 (")),
        ("a.rawvf", rawvf().decode().replace("\n", "\r\n").encode("utf-16")),
        ("a.rawvf", rawvf(EVENTS[:2] + EVENTS[3:])),
        ("a.rawvf", rawvf([*EVENTS[:8], (950, "sc", 1, 1), EVENTS[10]])),
        ("a.rawvf", rawvf([*EVENTS[:8], (950, "mc", 1, 1), (1450, "mr", 1, 1)])),
    ],
    ids=len,
)
def test_every_form_gives_the_same_game(name, content):
    recording = as_replay(name, content)
    assert (recording.material, recording.log) == ({"layout": LAYOUT}, LOG)
    assert (recording.player, recording.wasted_actions) == ("Zoë", 1)


def test_a_recorded_name_is_only_ever_text():
    assert as_replay("a", rawvf().replace(b"Zo", b"\x1b[2J")).player == "?[2Jë"


def test_a_left_click_chords_only_if_the_recording_says_so():
    events = [*EVENTS[:4], (950, "lc", 1, 1), EVENTS[10]]
    assert as_replay("a", rawvf(events)).log == LOG[:2]
    assert as_replay("a", rawvf(events, "SuperClick: On\n")).log == LOG


def test_taking_off_a_question_mark_plants_no_flag():
    events = [*EVENTS[:4], *[(300, "rc", 0, 2), (300, "rr", 0, 2)] * 3, *EVENTS[8:]]
    log = [*LOG[:2], (100, "flag 0 2"), (100, "flag 0 2"), LOG[2]]
    assert as_replay("a", rawvf(events, "Marks: On\n")).log == log
    assert as_replay("a.evf", evf(events)).log == log


def test_check_says_how_the_game_went_and_the_board_shows_where_it_began(tmp_path):
    (path := tmp_path / "a.rawvf").write_bytes(rawvf())
    report = check_board(str(path))
    assert report.data.items() >= {"status": "won", "play_ms": 1250, "clicks": 4}.items()
    assert "Recorded: won after 1.25 s and 4 clicks" in report.text
    session = mines(board=path)
    assert session.game.interpret("reveal") == "reveal 3 0"
    assert "began at the marked cell" in " ".join(picture(session))
    play(session, "reveal 0 0")
    assert "Marked" not in session.game.describe()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.evf", evf()[:60], "EVF recording cannot be read: it is cut short or damaged"),
        ("a.mvf", b"\0\1" * 99, "Minesweeper Clone other than 0.97"),
        ("a.bin", b"*rmv\0\1\0\0", "RMV recording cannot be read"),
        ("a.rawvf", rawvf([]), "holds no moves. Play its board with"),
        ("a.rawvf", rawvf([]) + b"0.1 rr (1 1)\n" * 100_001, "over 100,000 presses"),
    ],
    ids=len,
)
def test_a_recording_that_cannot_be_read_says_why(name, content, message, tmp_path, monkeypatch):
    (here := tmp_path / "here").mkdir()
    monkeypatch.chdir(here)
    with pytest.raises(BadFile, match=message):
        as_replay(name, content)
    assert not list(here.iterdir())


@pytest.mark.parametrize("content", [b"", b"*..\n...\n", b"{}", b"\x89PNG\0\0", b"words"])
def test_other_files_are_no_recordings_whatever_their_name(content):
    assert as_replay("a.avf", content) is None


def test_without_the_extra_one_line_says_how_to_add_it(tmp_path, monkeypatch):
    (tmp_path / "ms_toollib.py").write_text("raise ImportError")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(BadFile, match=r"^a.evf: [^\n]*\[recordings\][^\n]*$"):
        as_replay("a.evf", evf())


def test_a_recording_over_the_limit_is_refused(tmp_path):
    with (tmp_path / "a.avf").open("wb") as file:
        file.truncate(20 * 2**20 + 1)
    with pytest.raises(BadFile, match="limit of 20 MB"):
        read_board(str(tmp_path / "a.avf"))


NAMES = st.sampled_from(["lc", "lr", "rc", "rr", "mc", "mr", "sc", "mt"])


@settings(max_examples=100)
@given(st.lists(st.tuples(st.integers(-99, 999), NAMES, st.integers(-1, 4), st.integers(-1, 3))))
def test_any_events_give_a_log_that_plays(events):
    log = as_replay("a", rawvf([*EVENTS[:4], *events])).log
    assert log == sorted(log, key=lambda entry: entry[0])
    play(board(" ".join(LAYOUT)), *(action for _, action in log))


def test_our_own_replay_is_a_board(tmp_path):
    session, path = mines(), tmp_path / "a.json"
    path.write_bytes(Replay.of(session).encode())
    with pytest.raises(BadFile, match="before its mines were laid"):
        read_board(str(path))
    seen = play(session, "flag 0 0", "flag 0 0", "reveal 2 7")
    content = Replay.of(session).encode()
    path.write_bytes(content)
    again = mines(seed=2, board=path)
    assert play(again, again.game.interpret("reveal")) == seen
    for broken, message in [
        (content[:-40], "damaged"),
        (content.replace(b"*", b"?"), "damaged"),
        (content.replace(b"minesweeper", b"nibbler"), "not of Minesweeper"),
    ]:
        path.write_bytes(broken)
        with pytest.raises(BadFile, match=message):
            read_board(str(path))


def test_the_sample_recordings(shared_cases):
    folder = shared_cases / "recordings"
    for name, case in json.loads((folder / "expected.json").read_bytes()).items():
        assert check_board(str(folder / name)).data == case
        recording = as_replay("renamed", (folder / name).read_bytes())
        session = board(" ".join(recording.material["layout"]))
        assert play(session, *(action for _, action in recording.log))["status"] == case["status"]


def test_the_reported_boards(shared_cases):
    folder = shared_cases / "reported"
    for name, case in json.loads((folder / "expected.json").read_bytes())["board"].items():
        assert check_board(str(folder / name)).data.items() >= case.items()
