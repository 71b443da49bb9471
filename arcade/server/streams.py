"""A visitor's input and output in text mode."""

import codecs
import io
import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from arcade.core.deal import Json
from arcade.core.session import LONGEST_ACTION
from arcade.core.text import printable, text_width
from arcade.lines.streams import Lines
from arcade.server import limits
from arcade.server.port import INTERRUPTED, Sockets

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer, WriteableBuffer

_KEY_SEQUENCES = re.compile(r"\x1b(\[[ -?]*[@-~]|O.)?")
_CTRL_C, _CTRL_D, _CTRL_U = "\x03", "\x04", "\x15"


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


class VisitorStream(io.RawIOBase):
    """Blocks as a file would, but a dismissal ends any wait with `SystemExit`."""

    def __init__(self, sockets: Sockets) -> None:
        self.on_message: Callable[[Json], None] = lambda message: None
        self._sockets = sockets
        self._editor = None if sockets.visit["terminal"] is None else LineEditor()
        self._unread = b""

    def isatty(self) -> bool:
        return self._editor is not None

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        self.wait_until(lambda: bool(self._unread) or self._has_ended())
        room = memoryview(buffer)
        data, self._unread = self._unread[: len(room)], self._unread[len(room) :]
        room[: len(data)] = data
        return len(data)

    def wait_until(self, condition: Callable[[], bool]) -> None:
        """Pass on the server's messages meanwhile, and keep what is typed for later."""
        self.wait(0)
        while not condition():
            self.wait(None)

    def wait(self, timeout: float | None) -> None:
        """Take what comes within so many seconds."""
        has_room = len(self._unread) < limits.INPUT_BURST_BYTES
        self._unread += self._edited(
            self._sockets.wait(timeout, for_input=has_room, for_room=False)
        )
        for message in self._sockets.messages():
            self.on_message(message)

    def _has_ended(self) -> bool:
        return self._sockets.has_input_ended or bool(self._editor and self._editor.has_ended)

    def _edited(self, typed: bytes) -> bytes:
        if not self._editor:
            return typed
        lines, echo = self._editor.feed(typed)
        self.write(echo.encode())
        return lines.encode()

    def write(self, data: "ReadableBuffer") -> int:
        unsent = bytes(data).replace(b"\n", b"\r\n") if self._editor else bytes(data)
        while unsent:
            self._sockets.wait(None, for_input=False, for_room=True)
            self._sockets.heed_dismissal()
            unsent = unsent[self._sockets.write(unsent) :]
        return len(bytes(data))

    def lines(self) -> Lines:
        """Return this as text. Complaints share the output, and so keep their place in it."""
        output = io.TextIOWrapper(io.BufferedWriter(self), "utf-8", "replace")
        lines = Lines(io.TextIOWrapper(io.BufferedReader(self), "utf-8"), output, output)
        lines.ask_secret = partial(self._ask_secret, lines)
        return lines

    def _ask_secret(self, lines: Lines, prompt: str) -> str:
        editor = self._editor or LineEditor()
        editor.is_echoing = False
        try:
            return lines.ask(prompt)
        finally:
            editor.is_echoing = True
