"""The real program on a pseudo-terminal, with pyte as the screen."""

import os
import select
import signal
import struct
import subprocess
import sys
import time
from pathlib import Path

import pyte
import pytest

ON_WINDOWS = sys.platform == "win32"
if not ON_WINDOWS:
    import fcntl
    import termios
posix_only = pytest.mark.skipif(ON_WINDOWS, reason="needs POSIX")

# CI sets ARCADE_COMMAND to run these tests on the program as installed from a wheel.
_SCRIPT = os.environ.get("ARCADE_COMMAND") or str(Path(sys.executable).with_name("arcade"))
ARCADE = (sys.executable, "-m", "arcade") if ON_WINDOWS else (_SCRIPT,)
KEYS = {
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "enter": "\r",
    "esc": "\x1b",
    "tab": "\t",
    "space": " ",
}
PATIENCE = 30


def _as_a_login_starts():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # `pytest &` in a script has it ignored


class Terminal:
    """Starts `command` as the terminal's own process. Use it in a `with` block."""

    def __init__(self, *command, size=(80, 24), env=None, cwd=None, answers=True):
        if ON_WINDOWS:
            pytest.skip("needs a pseudo-terminal")
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(*size)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        if answers:
            self.screen.write_process_input = self.send
        self._set_size(*size)
        self.modes_at_start = self.modes()
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env={**os.environ, "TERM": "xterm-256color", **(env or {})},
            cwd=cwd,
            start_new_session=True,
            preexec_fn=_as_a_login_starts,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.slave)
        self.hang_up()

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def modes(self):
        return termios.tcgetattr(self.master)

    def send(self, data):
        data = data.encode() if isinstance(data, str) else data
        while data:
            if select.select([], [self.master], [], 0.01)[1]:
                data = data[os.write(self.master, data[:512]) :]
            else:
                self.read(0)

    def press(self, *keys):
        self.send("".join(KEYS.get(key, key) for key in keys))

    def click(self, x, y, button=0):
        self.send(f"\x1b[<{button};{x + 1};{y + 1}M\x1b[<{button};{x + 1};{y + 1}m")

    def resize(self, width, height):
        self.screen.resize(height, width)
        self._set_size(width, height)

    def _set_size(self, width, height):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", height, width, 0, 0))

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            self.master = None

    def read(self, timeout=0.02):
        if self.master is None:
            time.sleep(timeout)
            return False
        if not select.select([self.master], [], [], timeout)[0]:
            return False
        data = os.read(self.master, 65536)
        self.output += data
        self._stream.feed(data)
        return True

    def wait_until(self, condition, what="a condition"):
        deadline = time.monotonic() + PATIENCE
        while not (self._is_between_frames() and condition()):
            assert time.monotonic() < deadline, f"waited in vain for {what}:\n{self.text}"
            self.read()

    def _is_between_frames(self):
        return self.output.rfind(b"\x1b[?2026h") <= self.output.rfind(b"\x1b[?2026l")

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text, repr(text))

    def wait_for_exit(self):
        self.wait_until(lambda: self.process.poll() is not None, "the exit")
        while self.master is not None and self.read(0):
            pass
        return self.process.returncode

    def is_as_it_was(self):
        """Whether the modes, cursor, screen, mouse and paste settings are all back."""
        pairs = [("25l", "25h"), *((f"{m}h", f"{m}l") for m in (1049, 1000, 1006, 2004))]
        return self.modes() == self.modes_at_start and all(
            0 <= self.output.rfind(f"?{on}".encode()) < self.output.rfind(f"?{off}".encode())
            for on, off in pairs
        )


def arcade(*arguments, **details):
    return Terminal(*ARCADE, *map(str, arguments), **details)
