"""A visitor's process, as the server sees it."""

import asyncio
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from arcade.core.deal import Json
from arcade.server import limits
from arcade.server.fork_server import ForkServer
from arcade.server.messages import MessageReader, encode


class _Socket(asyncio.Protocol):
    """Hands on what arrives, and keeps what is written before it is connected."""

    def __init__(self, on_data: Callable[[bytes], None]) -> None:
        self.transport: asyncio.Transport | None = None
        self.closed = asyncio.Event()
        self.early = bytearray()
        self._on_data = on_data
        self._has_ended = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.write(bytes(self.early))
        if self._has_ended:
            self.transport.write_eof()

    def data_received(self, data: bytes) -> None:
        self._on_data(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed.set()

    def write(self, data: bytes) -> int:
        """Send `data`, and return how many bytes wait to be read."""
        if self.transport is None:
            self.early += data
            return len(self.early)
        if not self.transport.is_closing():
            self.transport.write(data)
        return self.transport.get_write_buffer_size()

    def end(self) -> None:
        """Write no more."""
        self._has_ended = True
        if self.transport:
            self.transport.write_eof()


class VisitorProcess:
    """Takes keys and messages from the moment that it is made; `run` starts it."""

    def __init__(self, on_output: Callable[[bytes], None]) -> None:
        self._terminal = _Socket(on_output)
        self._messages = _Socket(self._read_messages)
        self._reader = MessageReader()
        self._pid: int | None = None
        self._is_dismissed = False
        self._exit: Json | None = None

    async def run(
        self, fork_server: ForkServer, visit: Json, on_message: Callable[[Json], None]
    ) -> Json | None:
        """Wait for its end. Return its `exit` message, or None if it died without one."""
        self._on_message = on_message
        self._messages.early[:0] = encode(visit)
        loop = asyncio.get_running_loop()
        terminal, messages = fork_server.start()
        await loop.create_unix_connection(lambda: self._terminal, sock=terminal)
        await loop.create_unix_connection(lambda: self._messages, sock=messages)
        await self._messages.closed.wait()
        self.hold_output(False)
        await self._terminal.closed.wait()
        return self._exit

    def type(self, data: bytes) -> None:
        """Pass on what the visitor typed."""
        self._write(self._terminal, data)

    def end_input(self) -> None:
        """Pass on the end of the visitor's input."""
        self._terminal.end()

    def send(self, message: Json) -> None:
        """Pass on a message."""
        self._write(self._messages, encode(message))

    def hold_output(self, is_held: bool) -> None:
        """Stop reading its output, or go on. It notices, and drops frames."""
        if transport := self._terminal.transport:
            if is_held and not self._messages.closed.is_set():
                transport.pause_reading()
            else:
                transport.resume_reading()

    def dismiss(self) -> None:
        """Ask it to save and end, and see that it does."""
        self._is_dismissed = True
        self.send({"type": "dismiss"})
        self._kill_if_late()

    def _kill_if_late(self) -> None:
        if self._is_dismissed and self._pid and not self._messages.closed.is_set():
            asyncio.get_running_loop().call_later(limits.LEAVING_S, self._kill)

    def _write(self, socket: _Socket, data: bytes) -> None:
        if socket.write(data) > limits.UNREAD_MESSAGE_BYTES:  # it has been stuck for minutes
            self._kill()

    def _kill(self) -> None:
        if self._pid and not self._messages.closed.is_set():
            with suppress(ProcessLookupError):
                os.kill(self._pid, signal.SIGKILL)

    def _read_messages(self, data: bytes) -> None:
        for message in self._reader.feed(data):
            if message["type"] == "started":
                self._pid = message["pid"]
                self._kill_if_late()
            elif message["type"] == "exit":
                self._exit = message
            else:
                self._on_message(message)
