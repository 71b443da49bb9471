"""A visitor's terminal over SSH: a port for the full screen, and a stream for text mode."""

import codecs
import io
import re
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from functools import partial
from typing import Any

import asyncssh

from arcade.core.session import LONGEST_ACTION, Clock
from arcade.core.text import printable, text_width
from arcade.lines.streams import Lines
from arcade.server import limits
from arcade.server.connection import DROPPED, Connection, window_size
from arcade.server.gate import Link
from arcade.terminal.capabilities import Capabilities, capabilities_for
from arcade.terminal.events import USUAL_SIZE, Notice
from arcade.terminal.signals import HUNG_UP
from arcade.terminal.window import Window

_INTERRUPTED = 130
_KEY_SEQUENCES = re.compile(r"\x1b(\[[ -?]*[@-~]|O.)?")
_CURSOR_REPORTS = re.compile(rb"(\x1b\[\d+;\d+R)+")
"""A terminal sends these by itself while a picture moves, so they show nobody to be there."""
_CTRL_C, _CTRL_D, _CTRL_U = "\x03", "\x04", "\x15"
_BYTES_A_TURN = 1024
_LATE_MS = 150
"""A busy server reads an answer late, and must not take that for a slow link."""


class SshSession(Connection, asyncssh.SSHServerSession[bytes]):
    """The bytes of one SSH session, in both directions. asyncssh calls most of these methods."""

    def __init__(self, link: Link, key: str, on_start: Callable[["SshSession"], object]) -> None:
        super().__init__(link.address)
        self.key, self._link, self._on_start = key, link, on_start
        link.on_drained = self.wake
        self.terminal: str | None = None
        """The type of their terminal, if they have one."""
        self.size = USUAL_SIZE
        self.unread = bytearray()
        self.has_input_ended = self._is_window_full = False

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self.channel, self.name = chan, chan.get_extra_info("username")
        chan.set_write_buffer_limits(limits.UNREAD_OUTPUT_BYTES)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self.terminal, self.size = term_type, window_size(*term_size[:2])
        return True

    def shell_requested(self) -> bool:
        return True  # which is how ssh asks when it has no command: the menu

    def exec_requested(self, command: str) -> bool:
        self.command = command
        return True

    def session_started(self) -> None:
        self._on_start(self)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if not _CURSOR_REPORTS.fullmatch(data):
            self.note_activity()
        self.unread += data
        if len(self.unread) > limits.INPUT_BURST_BYTES:
            self.channel.pause_reading()
        self.wake()

    def eof_received(self) -> bool:
        self.has_input_ended = True
        self.wake()
        return True  # there is more to write

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.size = window_size(width, height)
        self.wake()

    def pause_writing(self) -> None:
        self._is_window_full = True

    def resume_writing(self) -> None:
        self._is_window_full = False
        self.wake()

    def connection_lost(self, exc: Exception | None) -> None:
        self.dismiss(DROPPED)

    @property
    def is_backed_up(self) -> bool:
        """Whether the visitor has yet to read much of what was sent."""
        return self._is_window_full or self._link.is_backed_up

    def take(self) -> bytes:
        """Return the next of what was typed: no more than is quick to deal with."""
        data = bytes(self.unread[:_BYTES_A_TURN])
        del self.unread[:_BYTES_A_TURN]
        if data and not self.unread:
            self.channel.resume_reading()
        return data

    def send(self, data: bytes) -> None:
        """Send bytes, whether or not the link is backed up."""
        if data and not self.channel.is_closing():
            self.channel.write(data)

    def screen(self, clock: Clock) -> Window | None:
        capabilities = capabilities_for(self.terminal or "")
        return _Window(self, capabilities, clock) if capabilities else None

    def lines(self) -> Lines:
        """Complaints share the output, and so keep their place in it."""
        stream = _Stream(self)
        output = io.TextIOWrapper(io.BufferedWriter(stream), "utf-8", "replace")
        lines = Lines(io.TextIOWrapper(io.BufferedReader(stream), "utf-8"), output, output)
        lines.ask_secret = partial(stream.ask_secret, lines)
        return lines


class _Window(Window):
    def __init__(self, session: SshSession, capabilities: Capabilities, clock: Clock) -> None:
        super().__init__(_Port(session, capabilities), clock, late_ms=_LATE_MS)
        self._sleeper = session.sleeper

    def is_ready(self) -> bool:
        return self._sleeper.has_turn and super().is_ready()


class _Port:
    """The `Port` of a visitor. Their ssh has already made their terminal raw."""

    encoding = "utf-8"
    signals_caught = keys_unbuffered = nullcontext

    def __init__(self, session: SshSession, capabilities: Capabilities) -> None:
        self._session, self.capabilities = session, capabilities
        self._size = session.size
        self._was_interrupted = self._is_leaving = False

    def size(self) -> tuple[int, int]:
        return self._session.size

    def read(self, timeout: float | None, *, until_writable: bool = False) -> bytes:
        session = self._session
        if session.channel.is_closing():
            raise SystemExit(HUNG_UP)
        has_news = session.unread or (session.dismissal and not self._is_leaving)
        session.sleeper.sleep(0 if has_news else timeout)
        typed = session.take()
        self._was_interrupted |= _CTRL_C.encode() in typed
        return typed

    def write(self, data: bytes) -> int:
        if self._session.is_backed_up and not self._is_leaving:
            return 0
        self._session.send(data)
        return len(data)

    def notices(self) -> list[Notice]:
        if self._was_interrupted or self._session.dismissal:
            self._is_leaving = True  # The window goes on reading, while it restores their terminal.
            raise SystemExit(_INTERRUPTED)
        self._session.check_interruption()
        before, self._size = self._size, self.size()
        return [] if before == self._size else [Notice.RESIZED]

    def stop(self) -> None:
        """A visitor has no shell here to go back to."""


class _Stream(io.RawIOBase):
    """Gives one line a turn, and none while the visitor has yet to read the earlier answers.

    It edits lines as a terminal's driver would, since ssh has made the visitor's terminal raw.
    """

    def __init__(self, session: SshSession) -> None:
        self._session = session
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._ready = b""
        self._line = self._last_key = ""
        self._is_secret = False

    def isatty(self) -> bool:
        return self._session.terminal is not None

    def readable(self) -> bool:
        return True

    writable = readable

    def readinto(self, buffer: Any) -> int:
        session = self._session
        session.sleep(0)
        while session.is_backed_up or not self._ready:
            if session.is_backed_up or not (session.unread or session.has_input_ended):
                session.sleep()
            elif not session.unread:
                break
            else:
                self._ready = self._edited(session.take()) if self.isatty() else session.take()
        size = min(len(buffer), self._ready.find(b"\n") + 1 or len(self._ready))
        buffer[:size], self._ready = self._ready[:size], self._ready[size:]
        return size

    def _edited(self, typed: bytes) -> bytes:
        """Echo what was typed, and return the lines that it completes."""
        lines = echo = ""
        for key in _KEY_SEQUENCES.sub("", self._decoder.decode(typed)):
            if key == _CTRL_C:
                raise SystemExit(_INTERRUPTED)
            if key == _CTRL_D and not self._line:
                self._session.has_input_ended = True
            elif key == "\r" or (key == "\n" and self._last_key != "\r"):
                lines, echo, self._line = f"{lines}{self._line}\n", echo + "\n", ""
            elif key in ("\x7f", "\b", _CTRL_U):
                kept = "" if key == _CTRL_U else self._line[:-1]
                echo += "\b \b" * text_width(self._line[len(kept) :])
                self._line = kept
            elif printable(key) == key and len(self._line) <= LONGEST_ACTION:
                self._line, echo = self._line + key, echo + key
            self._last_key = key
        self.write(b"\n" * lines.count("\n") if self._is_secret else echo.encode())
        return lines.encode()

    def write(self, data: Any) -> int:
        self._session.send(bytes(data).replace(b"\n", b"\r\n" if self.isatty() else b"\n"))
        return len(data)

    def ask_secret(self, lines: Lines, prompt: str) -> str:
        """Ask for a line, and do not echo it."""
        self._is_secret = True
        try:
            return lines.ask(prompt)
        finally:
            self._is_secret = False
