"""gamestats.txt."""

import subprocess
import sys

import pytest

from arcade import BadFile
from arcade.games.hangman.files.gamestats import as_cell, record
from tests.games.hangman.helpers import guesses, hangman, seat
from tests.support.terminal import posix_only

WRITER = """
import sys
from arcade import BadFile, Seat
from arcade.games.hangman.files.gamestats import record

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


def test_a_stats_path_from_the_settings_may_start_with_a_tilde(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    hangman("cat", "solve cat").game.keep(seat(stats="~/class.txt"))
    assert (tmp_path / "class.txt").read_text() == "player\t3.0\n"
