"""The real program on a Windows console and on Windows pipes. `make test-windows` runs these."""

import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager

import pyte
import pytest

from tests.support.console import CLOSE, CTRL_BREAK, CTRL_C, SHIFT, key, mouse
from tests.support.terminal import ARCADE, PATIENCE

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")

RIGHT = key(virtual=0x27)
LINE_INPUT, ECHO, MOUSE_INPUT, QUICK_EDIT, ESCAPE_SEQUENCES = 0x2, 0x4, 0x10, 0x40, 0x4
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


class Console:
    def __init__(self, process):
        self.process = process
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.screen)

    def send(self, *records):
        self.process.stdin.write(b"".join(records))

    def wait_for(self, text):
        while text not in "\n".join(self.screen.display):
            data = self.process.stdout.read(65536)
            assert data, "\n".join([*self.screen.display, self.process.stderr.read().decode()])
            self._stream.feed(data)

    def wait_for_exit(self):
        """Return the exit status, and the console's modes before, during and after the run."""
        self.process.stdout.read()
        return self.process.wait(), json.loads(self.process.stderr.read())


@contextmanager
def arcade(*arguments):
    command = [sys.executable, "-m", "tests.support.console_program", *arguments]
    own_console = subprocess.CREATE_NO_WINDOW
    with subprocess.Popen(command, bufsize=0, creationflags=own_console, **PIPES) as process:
        watchdog = threading.Timer(PATIENCE, process.kill)
        watchdog.start()
        try:
            yield Console(process)
        finally:
            watchdog.cancel()
            process.kill()


@pytest.mark.parametrize("variable", ["TERM", "NO_COLOR", "ANSICON"])
def test_keys_play_and_the_modes_are_set_and_restored(variable, monkeypatch):
    monkeypatch.delenv("TERM", raising=False)
    monkeypatch.setenv(variable, "xterm")
    with arcade("minesweeper") as console:
        console.wait_for("Mines 10")
        console.send(key("f"), RIGHT, key("\N{CYRILLIC SMALL LETTER A}"))
        console.wait_for("Mines 8")
        console.send(key("q"))
        status, modes = console.wait_for_exit()
    assert (status, modes["after"]) == (0, modes["before"])
    assert modes["during"][0] & (LINE_INPUT | ECHO | MOUSE_INPUT | QUICK_EDIT) == MOUSE_INPUT
    assert modes["during"][1] & ESCAPE_SEQUENCES


def test_a_lone_shift_does_not_stop_the_game():
    with arcade("flappy") as console:
        console.wait_for("FLAPPY BOX")
        console.send(key(" "), key(virtual=SHIFT), key(virtual=SHIFT, is_down=False))
        console.wait_for("play again")


@pytest.mark.parametrize(
    ("event", "status"),
    [(CTRL_C, 130), (CTRL_BREAK, 149), (CLOSE, 149)],
    ids=["ctrl-c", "ctrl-break", "close"],
)
def test_a_click_flags_and_a_control_event_saves(event, status):
    with arcade("minesweeper") as console:
        console.wait_for("Mines 10")
        console.send(mouse(40, 12, 2), mouse(40, 12, 0))
        console.wait_for("Mines 9")
        console.send(event)
        ended_with, modes = console.wait_for_exit()
    assert (ended_with, modes["after"]) == (status, modes["before"])
    with arcade("minesweeper") as console:
        console.wait_for("Continue your saved round?")


def test_a_pipe_gets_utf_8(tmp_path):
    (tmp_path / "слова.txt").write_text("кошка\n", encoding="utf-8")
    command = [*ARCADE, "check", "words"]
    found = subprocess.run([*command, tmp_path / "слова.txt"], **PIPES)
    missing = subprocess.run([*command, tmp_path / "нет.txt"], **PIPES)
    assert "кошка" in found.stdout.decode()
    assert "нет" in missing.stderr.decode()


def test_a_closed_pipe_ends_the_run_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run([*ARCADE, "flappy", "--json"], **PIPES | {"stdout": writing})
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (141, b"")
