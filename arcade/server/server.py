"""Listens for SSH until the host ends it."""

import asyncio
import os
import signal
import socket
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import asyncssh

from arcade.core.errors import ArcadeError
from arcade.core.text import quoted
from arcade.server import limits
from arcade.server.connection import Arrivals, Connection
from arcade.server.fork_server import ForkServer
from arcade.server.host_key import host_key
from arcade.server.host_log import HostLog
from arcade.server.join_code import JoinCode
from arcade.server.names import Names
from arcade.server.visitors import Visitors
from arcade.store.store import Store
from arcade.terminal.signals import ENDING

_CIPHERS = ("aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr")
"""Without ChaCha20, which clients would choose, and which costs asyncssh most for each frame."""


class Listening(NamedTuple):
    """What a visitor needs to know."""

    address: str
    port: int
    code: str | None
    fingerprint: str


class Settings(NamedTuple):
    """What the host has chosen."""

    address: str
    port: int
    most: int
    code: str | None
    """None for an open server, and "" for a random code."""
    data_folder: str
    enrolled: Callable[[str], str]


async def serve(
    settings: Settings, fork_server: ForkServer, log: HostLog, announce: Callable[[Listening], None]
) -> int:
    """Take visitors until a signal comes, then see them out and return the signal's number."""
    listener = _listen_on(settings.address, settings.port)
    key = host_key(settings.data_folder)
    code = None if settings.code is None else JoinCode(settings.code)
    store = Store(settings.data_folder, partial(log.error, "the store"))
    names = Names(store, is_open=code is None, enrolled=settings.enrolled)
    visitors = Visitors(names, settings.most, fork_server, log)
    heard: asyncio.Queue[int] = asyncio.Queue()
    for number in ENDING:
        if signal.getsignal(number) != signal.SIG_IGN:  # as nohup leaves SIGHUP
            asyncio.get_running_loop().add_signal_handler(number, heard.put_nowait, number)
    arrivals = Arrivals()
    acceptor = await asyncssh.listen(
        sock=listener,
        server_factory=lambda: Connection(visitors, arrivals, code),
        server_host_keys=[key],
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        gss_host=None,
        x509_trusted_certs=None,
        compression_algs=None,  # the limit on input counts bytes as they arrive
        encryption_algs=_CIPHERS,
        max_startups=None,  # it would turn away part of a class; `Arrivals` keeps the limit
        keepalive_interval=limits.KEEPALIVE_S,
    )
    address, port = listener.getsockname()[:2]
    announce(Listening(address, port, code.text if code else None, key.get_fingerprint()))
    ending = await heard.get()
    acceptor.close()
    await visitors.dismiss_all()
    return ending


def _listen_on(address: str, port: int) -> socket.socket:
    try:
        family, *_, place = socket.getaddrinfo(address, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(place, family=family)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "there is no such address"
        raise ArcadeError(
            f"Cannot listen on {quoted(address)}, port {port}: {cause.lower()}."
            " Choose another --listen or --port."
        ) from None
