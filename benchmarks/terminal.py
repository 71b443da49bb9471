"""Runs a program on a pseudo-terminal and records its output with the time of each read.

Emulating a screen is slower than the programs are, so it is kept out of everything that is timed.
"""

import os
import re
import select
import shutil
import signal
import termios
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter as now
from time import sleep
from typing import NamedTuple

from benchmarks.program import Program
from benchmarks.screen import Chunk, Frame, Screen, frames

PATIENCE = 20
_PACKET_SECONDS = 0.005
_ANSWERS = {b"\x1b[6n": "\x1b[1;1R", b"\x1b[c": "\x1b[?62;22c"}
_QUESTION = re.compile(b"|".join(map(re.escape, _ANSWERS)))
_LONGEST_QUESTION = max(map(len, _ANSWERS))


class Spoilt(Exception):
    """A program did not do what a trial needs, so the trial does not count."""


class Link(NamedTuple):
    """How the terminal behaves. Unless told otherwise, it reads and answers at once."""

    bytes_a_second: int | None = None
    answers: bool = True


DIRECT = Link()


class Terminal:
    """The player's side of a running program. Times are in seconds."""

    def __init__(self, program: Program, home: Path, link: Link) -> None:
        self.program = program
        self.chunks: list[Chunk] = []
        self._link = link
        self._link_free_at = 0.0
        self._tail = b""
        self._screen = Screen(program.size)
        self._chunks_shown = 0
        self._master, self._slave = os.openpty()
        termios.tcsetwinsize(self._master, program.size[::-1])
        variables = environment(home, program.cache)
        with chdir(home):
            self.launched = now()
            self.pid = _spawn(program.command, os.ttyname(self._slave), variables)

    def close(self) -> None:
        """End the program."""
        os.kill(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)
        os.close(self._master)
        os.close(self._slave)

    def fileno(self) -> int:
        """Let `select` wait on it."""
        return self._master

    def type(self, keys: str) -> float:
        """Send keys, and return when that began."""
        began = now()
        os.write(self._master, keys.encode())
        return began

    def read(self, timeout: float) -> bool:
        """Record one chunk, if one comes in time."""
        rate = self._link.bytes_a_second
        if rate:
            sleep(max(0, self._link_free_at - now()))
        if not select.select([self._master], [], [], max(0, timeout))[0]:
            return False
        data = os.read(self._master, round(rate * _PACKET_SECONDS) if rate else 1 << 16)
        self.chunks.append(Chunk(now(), data))
        if rate:  # a sleep that ran over is made up for, but an idle link saves nothing up
            began = max(self._link_free_at, now() - _PACKET_SECONDS)
            self._link_free_at = began + len(data) / rate
        if self._link.answers:
            self._answer(data)
        return True

    def _answer(self, data: bytes) -> None:
        joined = self._tail + data  # a question may be split between reads
        for question in _QUESTION.finditer(joined):
            if question.end() > len(self._tail):
                self.type(_ANSWERS[question[0]])
        self._tail = joined[-_LONGEST_QUESTION:]

    def read_until(self, time: float) -> None:
        """Record until a time."""
        while (left := time - now()) > 0:
            self.read(left)

    def read_until_quiet(self, seconds: float) -> None:
        """Record until nothing has come for so long."""
        deadline = now() + PATIENCE
        while self.read(seconds):
            if now() > deadline:
                raise self.spoilt("never stopped drawing")

    def await_output(self) -> float:
        """Record one chunk, and return when it came."""
        if not self.read(PATIENCE):
            raise self.spoilt("wrote nothing more")
        return self.chunks[-1].time

    def await_bytes(self, text: str) -> float:
        """Record until `text` has been written in one piece, and return when that was."""
        while text.encode() not in b"".join(chunk.data for chunk in self.chunks):
            self.await_output()
        return self.chunks[-1].time

    def await_text(self, text: str) -> None:
        """Record until the screen shows `text`. Too slow for anything timed."""
        deadline = now() + PATIENCE
        while text not in self.screen().text:
            if not self.read(deadline - now()) or now() > deadline:
                raise self.spoilt(f"never showed {text!r}")

    def screen(self) -> Screen:
        """Return the screen as it is after all that has been recorded."""
        self._screen.feed(b"".join(chunk.data for chunk in self.chunks[self._chunks_shown :]))
        self._chunks_shown = len(self.chunks)
        return self._screen

    def frames(self) -> list[Frame]:
        """Return every change of the screen so far."""
        return list(frames(self.chunks, self.program.size))

    def spoilt(self, what: str) -> Spoilt:
        """Return an error that shows the screen."""
        return Spoilt(f"{self.program.name} {what}.\n```\n{self.screen().text}\n```")


@contextmanager
def launched(program: Program, link: Link = DIRECT) -> Iterator[Terminal]:
    """Start a program in a new home folder, and take it through its steps."""
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory()))
        if program.data:
            shutil.copytree(program.data, home / "data")
        terminal = Terminal(program, home, link)
        stack.callback(terminal.close)
        for text, keys in program.steps:
            terminal.await_text(text)
            terminal.type(keys)
        yield terminal


@contextmanager
def side_by_side(programs: Iterable[Program]) -> Iterator[list[Terminal]]:
    """Start every installed program, for counts that one cannot disturb in another."""
    with ExitStack() as stack:
        yield [stack.enter_context(launched(each)) for each in programs if each.is_installed]


def read_all(terminals: Collection[Terminal], seconds: float) -> None:
    """Record several programs for a while."""
    end = now() + seconds
    while (left := end - now()) > 0:
        for terminal in select.select(terminals, [], [], left)[0]:
            terminal.read(0)


def environment(home: Path, cache: Path | None = None) -> dict[str, str]:
    """Return all that a program inherits. True colour is the costliest to send."""
    return {
        "HOME": str(home),
        "XDG_DATA_HOME": str(home / "data"),
        "XDG_CONFIG_HOME": str(home / "config"),
        "XDG_CACHE_HOME": str(cache or home / "cache"),
        "LANG": "C.UTF-8",
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
    }


def _spawn(command: tuple[str, ...], device: str, variables: dict[str, str]) -> int:
    """Start without forking, which would add the cost of copying this process to every launch."""
    streams = [
        (os.POSIX_SPAWN_OPEN, 0, device, os.O_RDWR, 0),
        (os.POSIX_SPAWN_DUP2, 0, 1),
        (os.POSIX_SPAWN_DUP2, 0, 2),
    ]
    return os.posix_spawn(command[0], command, variables, file_actions=streams, setsid=True)
