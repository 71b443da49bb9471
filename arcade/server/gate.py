"""What guards either transport: limits on a link's traffic and log-in, and the join code."""

import asyncio
import secrets
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from statistics import mode
from typing import cast

from asyncssh.saslprep import SASLPrepError, saslprep

from arcade import BadOption, quoted
from arcade.server import limits
from arcade.server.host_log import HostLog

_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
"""Without i, l, o, 0 and 1, which look alike on a whiteboard."""
_SHORTEST_SAFE_CODE = 8


class Link(asyncio.Protocol):
    """Limits a TCP connection's traffic, from between its transport and its protocol.

    asyncssh reads all that arrives, and ignores a full send buffer. Limits that are set here hold
    for every kind of packet, before the log-in as well as after it.
    """

    def __init__(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        self.address = str((transport.get_extra_info("peername") or ["unknown"])[0])
        self.is_backed_up = False
        """Whether the visitor has stopped reading what was sent."""
        self.on_drained: Callable[[], None] = lambda: None
        self._protocol = cast(asyncio.Protocol, transport.get_protocol())
        self._paid_until = 0.0
        """When the bytes read so far would have arrived, at the rate allowed."""
        transport.set_protocol(self)
        transport.set_write_buffer_limits(limits.UNREAD_OUTPUT_BYTES)

    def data_received(self, data: bytes) -> None:
        loop, rate = asyncio.get_running_loop(), limits.INPUT_BYTES_A_SECOND
        self._paid_until = max(self._paid_until, loop.time()) + len(data) / rate
        if (resume_at := self._paid_until - limits.INPUT_BURST_BYTES / rate) > loop.time():
            self.transport.pause_reading()
            loop.call_at(resume_at, self.transport.resume_reading)
        self._protocol.data_received(data)
        # Frames stop when the link backs up, but the answers to a client's requests do not.
        if self.transport.get_write_buffer_size() > limits.UNREAD_MESSAGE_BYTES:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._protocol.connection_lost(exc)

    def pause_writing(self) -> None:
        self.is_backed_up = True

    def resume_writing(self) -> None:
        self.is_backed_up = False
        self.on_drained()


class Gate:
    """Checks the join code, if there is one. A log-in has only so long, and only so many fit."""

    def __init__(self, code: str | None, log: HostLog) -> None:
        self.code, self._log = code, log
        self._turn = asyncio.Lock()
        self._deadlines: dict[Link, asyncio.TimerHandle] = {}

    def begin_log_in(self, transport: asyncio.Transport) -> Link:
        """Make room by dropping the oldest of the busiest address, which spares everyone else."""
        if len(self._deadlines) >= limits.MOST_LOGGING_IN:
            busiest = mode(each.address for each in self._deadlines)
            oldest = next(each for each in self._deadlines if each.address == busiest)
            self._drop(oldest, "Too many were logging in at once.")
        link, loop = Link(transport), asyncio.get_running_loop()
        why = f"The log-in took more than {limits.LOG_IN_S} seconds."
        self._deadlines[link] = loop.call_later(limits.LOG_IN_S, self._drop, link, why)
        return link

    def end_log_in(self, link: Link) -> None:
        """Stop counting a link, because its visit has begun or it has closed."""
        if deadline := self._deadlines.pop(link, None):
            deadline.cancel()

    def _drop(self, link: Link, why: str) -> None:
        self.end_log_in(link)
        self._log.refusal(link.address, why)
        link.transport.abort()

    async def accepts(self, typed: str, link: Link, name: str = "") -> bool:
        """Check a code. No address is ever locked out, since a whole class may share one."""
        if self.code is None:
            return True
        # Right codes queue too. Otherwise a guesser need not wait to be told that one is wrong.
        async with self._turn:
            await asyncio.sleep(1 / limits.CODES_A_SECOND)
        if is_same(_plain(self.code), _plain(typed)):
            return True
        await asyncio.sleep(limits.WRONG_CODE_DELAY_S)
        who = quoted(name) if name else link.address
        self._log.refusal(who, f"from {link.address}. The join code was wrong.")
        return False


def join_code(chosen: str, warn: Callable[[str], None]) -> str:
    """Return the host's own code, if every visitor can give it, or else a random one."""
    if not chosen:
        return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(3)) for _ in range(3))
    with suppress(SASLPrepError):
        if length := len(_plain(code := saslprep(chosen))):
            if length < _SHORTEST_SAFE_CODE:
                warn(f"ARCADE_CODE could be guessed. Use {_SHORTEST_SAFE_CODE} characters or more.")
            return code
    raise BadOption("SSH cannot carry that ARCADE_CODE. Use plain letters and digits.")


def _plain(code: str) -> str:
    """Return a code without capitals, spaces or dashes, and in the form that SSH gives it."""
    characters = "".join(unicodedata.normalize("NFKC", code).casefold().split())
    return "".join(each for each in characters if unicodedata.category(each) != "Pd")


def is_same(secret: str, offered: str) -> bool:
    """Whether a secret is set and was offered. The time that this takes gives nothing away."""
    offered_bytes = offered.encode(errors="replace")
    return bool(secret) and secrets.compare_digest(secret.encode(), offered_bytes)
