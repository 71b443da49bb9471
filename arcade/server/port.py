"""A visitor's terminal and the server's messages, as the visitor's process sees them."""

import select
import socket
from contextlib import AbstractContextManager, nullcontext, suppress

from arcade.core.deal import Json
from arcade.server import limits
from arcade.server.messages import MessageReader, encode
from arcade.terminal.capabilities import Capabilities
from arcade.terminal.events import Message, Notice

CTRL_C = b"\x03"
INTERRUPTED = 130
_CHUNK = 65536


class Sockets:
    """The process's two sockets. It is made once the `visit` message has come."""

    def __init__(self, terminal: socket.socket, messages: socket.socket) -> None:
        self.has_input_ended = False
        self._terminal, self._messages = terminal, messages
        self._reader = MessageReader()
        self._unread: list[Json] = []
        self._is_dismissed = False
        terminal.setblocking(False)
        terminal.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, limits.UNREAD_OUTPUT_BYTES)
        while not self._unread:
            self._receive()
        self.visit = self._unread.pop(0)

    def wait(self, timeout: float | None, *, for_input: bool, for_room: bool) -> bytes:
        """Sleep until a message, the timeout or what is asked for. Return the bytes typed."""
        wants_input = for_input and not self.has_input_ended
        sources = [self._messages, self._terminal] if wants_input else [self._messages]
        if self._is_dismissed or (self._unread and not for_room):
            timeout = 0
        ready, _, _ = select.select(sources, [self._terminal] if for_room else [], [], timeout)
        if self._messages in ready:
            self._receive()
        if self._terminal not in ready:
            return b""
        typed = _read(self._terminal)
        self.has_input_ended = not typed
        return typed

    def _receive(self) -> None:
        if not (data := _read(self._messages)):
            raise SystemExit(1)  # the server has died
        for message in self._reader.feed(data):
            if message["type"] == "dismiss":
                self._is_dismissed = True
            else:
                self._unread.append(message)

    def heed_dismissal(self) -> None:
        """Raise `SystemExit` if the server has asked for that: once, so that we can tidy up."""
        if self._is_dismissed:
            self._is_dismissed = False
            raise SystemExit(0)

    def messages(self) -> list[Json]:
        """Return those that have come."""
        self.heed_dismissal()
        unread, self._unread = self._unread, []
        return unread

    def write(self, data: bytes) -> int:
        """Send the terminal as many bytes as there is room for, and return how many."""
        try:
            return self._terminal.send(data)
        except BlockingIOError:
            return 0
        except OSError:
            raise SystemExit(1) from None

    def send(self, message: Json) -> None:
        """Tell the server something."""
        with suppress(OSError):
            self._messages.sendall(encode(message))

    def close(self) -> None:
        """Wait until the server has read everything. A failed write would make it stop reading."""
        with suppress(OSError):
            for each in (self._messages, self._terminal):
                each.setblocking(True)
                each.shutdown(socket.SHUT_WR)
                while each.recv(_CHUNK):
                    pass


def _read(source: socket.socket) -> bytes:
    try:
        return source.recv(_CHUNK)
    except ConnectionError:
        return b""


class SocketPort:
    """The `Port` of a visitor. Their ssh has already made their terminal raw."""

    encoding = "utf-8"

    def __init__(self, sockets: Sockets, capabilities: Capabilities) -> None:
        self.capabilities = capabilities
        self._sockets = sockets
        self._size: tuple[int, int] = tuple(sockets.visit["size"])
        self.frame_gap_ms: int = sockets.visit["frame_gap_ms"]
        self._was_interrupted = False

    def size(self) -> tuple[int, int]:
        return self._size

    def signals_caught(self) -> AbstractContextManager[object]:
        return nullcontext()

    def keys_unbuffered(self) -> AbstractContextManager[object]:
        return nullcontext()

    def read(self, timeout: float | None, *, until_writable: bool = False) -> bytes:
        typed = self._sockets.wait(timeout, for_input=True, for_room=until_writable)
        self._was_interrupted |= CTRL_C in typed
        return typed

    def write(self, data: bytes) -> int:
        return self._sockets.write(data)

    def notices(self) -> list[Notice | Message]:
        if self._was_interrupted:
            self._was_interrupted = False
            raise SystemExit(INTERRUPTED)
        notices: list[Notice | Message] = []
        for message in self._sockets.messages():
            if message["type"] == "resize":
                self._size = tuple(message["size"])
                notices.append(Notice.RESIZED)
            elif message["type"] == "pace":
                self.frame_gap_ms = message["frame_gap_ms"]
            else:
                notices.append(Message(message))
        return notices

    def stop(self) -> None:
        """A visitor has no shell here to go back to."""
