"""gamestats.txt."""

import subprocess
import sys

import pytest

from arcade import BadFile
from arcade.games.hangman.stats import as_cell, record
from tests.games.hangman.helpers import dealt, guesses, hangman, seat, word_file
from tests.support.command import run
from tests.support.terminal import posix_only

WRITER = """
import sys
from arcade import BadFile, Seat
from arcade.games.hangman.stats import record

path, name, rounds, room = sys.argv[1:]
if sys.platform != "win32":
    import resource
    resource.setrlimit(resource.RLIMIT_FSIZE, (int(room), int(room)))
print("ready", flush=True)
sys.stdin.read()
try:
    for stat in range(int(rounds)):
        record(Seat({"stats": path}, 0, {}, {}), name, float(stat))
except BadFile as problem:
    print(problem)
"""


def writer(path, name, rounds, room=2**20):
    """Start a process that records rounds as soon as its input is closed."""
    command = [sys.executable, "-B", "-c", WRITER, path, name, str(rounds), str(room)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_each_finished_round_adds_a_line_in_the_data_folder(tmp_path):
    won = hangman("polymorphism", *guesses("pmz"), "solve polymorphism")
    for session in (won, hangman("cat", "guess c"), hangman("cat", "guess z", lives=1)):
        session.game.keep(seat(folder=tmp_path / "new"))
    assert (tmp_path / "new" / "gamestats.txt").read_text() == "player\t4.0\nplayer\t0.0\n"


def test_classic_writes_in_the_current_folder_unless_told_where(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    record(seat(classic=True, folder=tmp_path / "data"), "Ada", 4.0)
    record(seat(classic=True, stats="class.txt"), "Bo", 9.0)
    files = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert files == {"gamestats.txt": "Ada\t4.0\n", "class.txt": "Bo\t9.0\n"}


def test_a_missing_final_newline_is_supplied(tmp_path):
    (tmp_path / "gamestats.txt").write_text("Ada\t4.0")
    record(seat(folder=tmp_path), "Zoë", 2.5)
    assert (tmp_path / "gamestats.txt").read_text("utf-8") == "Ada\t4.0\nZoë\t2.5\n"


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("Mary-Jane O'Neil", "Mary-Jane O'Neil"),
        ("a\tb\r\nc\x1b[0m", "a b c?[0m"),
        ("\t =1+1", "'=1+1"),
        *((f"{start}SUM(A1)", f"'{start}SUM(A1)") for start in '=+-@"＝'),
    ],
)
def test_a_name_stays_text_in_its_column(name, cell):
    assert as_cell(name) == cell


def test_a_file_that_cannot_be_written_is_a_warning(tmp_path):
    with pytest.raises(BadFile, match=r"not saved to .*nowhere.*--stats"):
        record(seat(stats=str(tmp_path / "nowhere" / "stats.txt")), "Ada", 4.0)


@posix_only
@pytest.mark.parametrize("room", [8, 12])
def test_a_full_disk_leaves_the_old_lines_and_no_half_line(tmp_path, room):
    path = tmp_path / "stats.txt"
    path.write_text("Ada\t4.0\n")
    said, _ = writer(path, "Grace", rounds=1, room=room).communicate()
    assert "not saved" in said
    assert path.read_text() == "Ada\t4.0\n"


def test_eight_arcades_at_once_lose_no_line(tmp_path):
    path = tmp_path / "stats.txt"
    writers = [writer(path, name, rounds=200) for name in "ABCDEFGH"]
    for process in writers:
        process.stdout.readline()
    for process in writers:
        process.stdin.close()
    for process in writers:
        with process:
            assert process.stdout.read() == ""
    expected = [f"{name}\t{stat}.0" for name in "ABCDEFGH" for stat in range(200)]
    assert sorted(path.read_text().splitlines()) == sorted(expected)


HOLDER = """
import io, sys
from arcade.games.hangman.stats import _lock

_lock(file := io.FileIO(sys.argv[1], "a+"))
print("locked", flush=True)
sys.stdin.read()
"""


def test_an_arcade_that_is_stopped_or_killed_with_the_lock_keeps_no_stat_out(tmp_path, mocker):
    path, sleep = tmp_path / "stats.txt", mocker.patch("arcade.games.hangman.stats.time").sleep
    command = [sys.executable, "-B", "-c", HOLDER, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        record(seat(stats=str(path)), "Ada", 4.0)
        assert sleep.called
        holder.kill()
    sleep.reset_mock()
    record(seat(stats=str(path)), "Bo", 2.0)
    assert not sleep.called
    assert path.read_text() == "Ada\t4.0\nBo\t2.0\n"


def test_a_stats_path_from_the_settings_may_start_with_a_tilde(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    hangman("cat", "solve cat").game.keep(seat(stats="~/class.txt"))
    assert (tmp_path / "class.txt").read_text() == "player\t3.0\n"


@pytest.mark.parametrize(
    "content",
    [
        b"My essay",
        b"oak\tHas acorns\n",
        b"Ada\t4.0\nand then some notes\n",
        b"SQLite format 3\0\t4.0\n",
        "Ada\t4.0\n".encode("utf-16"),
    ],
)
def test_a_file_that_holds_something_else_is_refused_and_left_whole(tmp_path, content):
    path = tmp_path / "other"
    path.write_bytes(content)
    with pytest.raises(BadFile, match="not a stats file") as refusal:
        dealt(seat(stats=str(path)))
    assert refusal.value.path == str(path)
    with pytest.raises(BadFile, match="not a stats file"):
        record(seat(stats=str(path)), "Ada", 4.0)
    assert path.read_bytes() == content


def test_the_word_list_is_refused_even_if_it_looks_like_stats(tmp_path):
    words = word_file(tmp_path, "oak\t4.25", "yew\t3.1")
    ran = run("hangman", "--text", "--words", words, "--stats", f"{tmp_path}/./list.txt")
    assert (ran.status, ran.out) == (1, "")
    assert "not a stats file" in ran.err


@pytest.mark.parametrize(
    "content",
    [b"", b"\xef\xbb\xbfZo\xc3\xab\t4\r\n\r\nBo\t2,5\r\n", b"Grace\t1.25\n" * 5000],
    ids=len,
)
def test_stats_are_added_to_an_empty_resaved_or_long_file(tmp_path, content):
    path = tmp_path / "class.txt"
    path.write_bytes(content)
    record(seat(stats=str(path)), "Ada", 4.0)
    assert path.read_bytes() == content + b"Ada\t4.0\n"


@posix_only
def test_the_file_in_the_data_folder_is_its_owners_alone(tmp_path):
    record(seat(folder=tmp_path / "data"), "Ada", 4.0)
    assert [path.stat().st_mode & 0o077 for path in tmp_path.rglob("*")] == [0, 0]
