"""What only a real process shows: its imports, its pipes, its locale and its terminal."""

import os
import subprocess
import sys

import pytest

from tests.support.command import disk_with, finish, spawn
from tests.support.terminal import ARCADE, Terminal

NEVER_FOR_A_BUILT_IN = {"blessed", "importlib.metadata", "PIL", "shtab", "multiprocessing"}
NEVER_FOR_JSON = {
    "sqlite3",
    "platformdirs",
    "traceback",
    "difflib",
    "arcade.screen",
    "arcade.terminal.window",
    "arcade.games.hangman",
}


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["flappy", "--json"], NEVER_FOR_A_BUILT_IN | NEVER_FOR_JSON),
        (["mines", "--json"], NEVER_FOR_A_BUILT_IN | NEVER_FOR_JSON),
        (["flappy", "--text"], NEVER_FOR_A_BUILT_IN | {"tomllib", "arcade.screen"}),
    ],
)
def test_a_start_imports_nothing_slow_that_it_can_do_without(arguments, unwanted):
    script = "import sys, arcade.cli; arcade.cli.main(); print(*sys.modules, file=sys.stderr)"
    command = [sys.executable, "-c", script, *arguments]
    modules = subprocess.run(command, input="", text=True, capture_output=True).stderr.split()
    assert "arcade.catalog" in modules
    assert not unwanted & set(modules)


def test_python_dash_m_runs_the_arcade():
    ran = subprocess.run([sys.executable, "-m", "arcade", "--nonsense"], capture_output=True)
    assert (ran.returncode, ran.stderr[:8]) == (2, b"arcade: ")


def test_a_closed_pipe_ends_the_run_quietly(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reading, writing = os.pipe()
    os.close(reading)
    ran = finish(spawn("flappy", "--json", stdout=writing))
    os.close(writing)
    assert (ran.status, ran.err) == (141, "")


def test_output_to_a_full_disk_is_one_line_of_error(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with open(tmp_path / "scores.json", "w") as output:
        ran = finish(spawn("scores", "--json", stdout=output, preexec_fn=disk_with(0)))
    assert (ran.status, ran.err) == (1, "arcade: Cannot use the output: File too large.\n")


def test_closed_streams_do_no_harm():
    ran = finish(spawn("flappy", preexec_fn=lambda: os.closerange(0, 2)))
    assert (ran.status, ran.err) == (0, "")


def test_an_ascii_locale_loses_only_polish(tmp_path, monkeypatch):
    (tmp_path / "words.txt").write_text("кот\n")
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setenv("PYTHONUTF8", "0")
    status, out, err = finish(spawn("hangman", "--words", tmp_path / "words.txt"), "кот\n")
    assert (status, err, out.isascii()) == (0, "", True)
    assert "1 won" in out


def test_a_dumb_terminal_gets_text_mode():
    with Terminal(*ARCADE, "mines", env={"TERM": "dumb"}) as terminal:
        terminal.wait_for("Mines left: 10")
        terminal.send("quit\r")
        assert terminal.wait_for_exit() == 0
        assert b"\x1b" not in terminal.output
