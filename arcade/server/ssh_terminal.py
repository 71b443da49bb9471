"""A visitor's terminal over SSH: a port for the full screen, and a stream for text mode."""

import codecs
import io
import re
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import TYPE_CHECKING

import asyncssh

from arcade.core.session import LONGEST_ACTION, Clock
from arcade.core.text import printable, text_width
from arcade.lines.streams import Lines
from arcade.server import limits
from arcade.server.connection import Connection
from arcade.terminal.capabilities import Capabilities, capabilities_for
from arcade.terminal.events import USUAL_SIZE, Notice
from arcade.terminal.signals import HUNG_UP
from arcade.terminal.window import Window

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer, WriteableBuffer

INTERRUPTED = 130
_KEY_SEQUENCES = re.compile(r"\x1b(\[[ -?]*[@-~]|O.)?")
_CURSOR_REPORTS = re.compile(rb"(\x1b\[\d+;\d+R)+")
"""A terminal sends these by itself while a picture moves, so they show nobody to be there."""
_CTRL_C, _CTRL_D, _CTRL_U = "\x03", "\x04", "\x15"
_BYTES_A_TURN = 1024
_LATE_MS = 150
"""A busy server reads an answer late, and must not take that for a slow link."""


class SshConnection(Connection):
    """The bytes of one SSH session, in both directions."""

    def __init__(self, channel: asyncssh.SSHServerChannel[bytes], name: str, key: str) -> None:
        super().__init__(address_of(channel), name=name, key=key)
        self.channel = channel
        self.terminal: str | None = None
        """The type of their terminal, if they have one."""
        self.size = USUAL_SIZE
        self.is_backed_up = False
        self.has_input_ended = False
        self.unread = bytearray()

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

    def receive(self, data: bytes) -> None:
        """Keep what was typed until the visitor's turn."""
        if not _CURSOR_REPORTS.fullmatch(data):
            self.note_activity()
        self.unread += data
        if len(self.unread) > limits.INPUT_BURST_BYTES:
            self.channel.pause_reading()
        self.wake()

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


def address_of(link: asyncssh.SSHServerChannel[bytes] | asyncssh.SSHServerConnection) -> str:
    """Return the address of the other end."""
    return str((link.get_extra_info("peername") or ["unknown"])[0])


class _Window(Window):
    def __init__(self, connection: SshConnection, capabilities: Capabilities, clock: Clock) -> None:
        super().__init__(_Port(connection, capabilities), clock, late_ms=_LATE_MS)
        self._sleeper = connection.sleeper

    def is_ready(self) -> bool:
        return self._sleeper.has_turn and super().is_ready()


class _Port:
    """The `Port` of a visitor. Their ssh has already made their terminal raw."""

    encoding = "utf-8"

    def __init__(self, connection: SshConnection, capabilities: Capabilities) -> None:
        self.capabilities = capabilities
        self._connection = connection
        self._size = connection.size
        self._was_interrupted = self._is_leaving = False

    def size(self) -> tuple[int, int]:
        return self._connection.size

    def signals_caught(self) -> AbstractContextManager[object]:
        return nullcontext()

    def keys_unbuffered(self) -> AbstractContextManager[object]:
        return nullcontext()

    def read(self, timeout: float | None, *, until_writable: bool = False) -> bytes:
        connection = self._connection
        if connection.channel.is_closing():
            raise SystemExit(HUNG_UP)
        has_news = connection.unread or (connection.dismissal and not self._is_leaving)
        connection.sleeper.sleep(0 if has_news else timeout)
        typed = connection.take()
        self._was_interrupted |= _CTRL_C.encode() in typed
        return typed

    def write(self, data: bytes) -> int:
        if self._connection.is_backed_up and not self._is_leaving:
            return 0
        self._connection.send(data)
        return len(data)

    def notices(self) -> list[Notice]:
        if self._was_interrupted or self._connection.dismissal:
            self._is_leaving = True  # The window goes on reading, while it restores their terminal.
            raise SystemExit(INTERRUPTED)
        before, self._size = self._size, self.size()
        return [] if before == self._size else [Notice.RESIZED]

    def stop(self) -> None:
        """A visitor has no shell here to go back to."""


class LineEditor:
    """Does what a terminal's driver would, since ssh has made the visitor's terminal raw."""

    def __init__(self) -> None:
        self.has_ended = False
        self.is_echoing = True
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._line = ""
        self._last_key = ""

    def feed(self, typed: bytes) -> tuple[str, str]:
        """Return the lines that `typed` completes, and what to echo."""
        lines = echo = ""
        for key in _KEY_SEQUENCES.sub("", self._decoder.decode(typed)):
            if key == _CTRL_C:
                raise SystemExit(INTERRUPTED)
            if key == _CTRL_D and not self._line:
                self.has_ended = True
            elif key == "\r" or (key == "\n" and self._last_key != "\r"):
                lines, echo, self._line = f"{lines}{self._line}\n", echo + "\n", ""
            elif key in ("\x7f", "\b", _CTRL_U):
                kept = "" if key == _CTRL_U else self._line[:-1]
                echo += "\b \b" * text_width(self._line[len(kept) :])
                self._line = kept
            elif printable(key) == key and len(self._line) <= LONGEST_ACTION:
                self._line, echo = self._line + key, echo + key
            self._last_key = key
        return lines, echo if self.is_echoing else "\n" * lines.count("\n")


class _Stream(io.RawIOBase):
    """Gives one line a turn, and none while the visitor has yet to read the earlier answers."""

    def __init__(self, connection: SshConnection) -> None:
        self._connection = connection
        self._editor = None if connection.terminal is None else LineEditor()
        self._unread = b""

    def isatty(self) -> bool:
        return self._editor is not None

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        connection = self._connection
        was_let_in = connection.is_let_in
        connection.sleep(0)
        while connection.is_backed_up or not (self._unread or self._has_ended()):
            if connection.is_let_in != was_let_in:  # which answers the question that is open
                self.write(b"\n")
                self._unread, self._editor, was_let_in = b"\n", LineEditor(), True
            elif connection.unread and not connection.is_backed_up:
                self._unread = self._edited(connection.take())
            else:
                connection.sleep(None)
        room = memoryview(buffer)
        size = min(len(room), self._unread.find(b"\n") + 1 or len(self._unread))
        room[:size], self._unread = self._unread[:size], self._unread[size:]
        return size

    def _has_ended(self) -> bool:
        is_closed = self._connection.has_input_ended and not self._connection.unread
        return is_closed or bool(self._editor and self._editor.has_ended)

    def _edited(self, typed: bytes) -> bytes:
        if not self._editor:
            return typed
        lines, echo = self._editor.feed(typed)
        self.write(echo.encode())
        return lines.encode()

    def write(self, data: "ReadableBuffer") -> int:
        text = bytes(data)
        self._connection.send(text.replace(b"\n", b"\r\n") if self._editor else text)
        return len(text)

    def ask_secret(self, lines: Lines, prompt: str) -> str:
        """Ask for a line, and do not echo it."""
        editor = self._editor or LineEditor()
        editor.is_echoing = False
        try:
            return lines.ask(prompt)
        finally:
            editor.is_echoing = True
