"""Flow control for a visitor's TCP connection, beneath SSH or a WebSocket.

asyncssh reads all that arrives, and ignores a full send buffer. Limits that are set here hold for
every kind of packet, before the log-in as well as after it.
"""

import asyncio
from collections.abc import Callable
from typing import cast

from arcade.server import limits


class LimitedLink(asyncio.Protocol):
    """Puts itself between a transport and its protocol."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.is_backed_up = False
        """Whether the visitor has stopped reading what was sent."""
        self.on_change: Callable[[], None] = lambda: None
        self._transport = transport
        self._protocol = cast(asyncio.Protocol, transport.get_protocol())
        self._loop = asyncio.get_running_loop()
        self._paid_until = 0.0
        """When the bytes read so far would have arrived, at the rate allowed."""
        transport.set_protocol(self)
        transport.set_write_buffer_limits(limits.UNREAD_OUTPUT_BYTES)

    def data_received(self, data: bytes) -> None:
        now, rate = self._loop.time(), limits.INPUT_BYTES_A_SECOND
        self._paid_until = max(self._paid_until, now) + len(data) / rate
        if (wait := self._paid_until - now - limits.INPUT_BURST_BYTES / rate) > 0:
            self._transport.pause_reading()
            self._loop.call_later(wait, self._transport.resume_reading)
        self._protocol.data_received(data)
        # Frames stop when the link backs up, but the answers to a client's requests do not.
        if self._transport.get_write_buffer_size() > limits.UNREAD_MESSAGE_BYTES:
            self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._protocol.connection_lost(exc)

    def pause_writing(self) -> None:
        self.is_backed_up = True
        self.on_change()

    def resume_writing(self) -> None:
        self.is_backed_up = False
        self.on_change()
