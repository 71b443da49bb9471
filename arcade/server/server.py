"""Listens until the host ends it."""

import asyncio
import gc
import ipaddress
import os
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import NamedTuple

from arcade.core.errors import ArcadeError
from arcade.core.text import quoted
from arcade.server import ssh, web
from arcade.server.host_key import host_key
from arcade.server.visitors import Visitors
from arcade.terminal import capabilities, signals

_OPEN_FILES = 4096


class Listening(NamedTuple):
    """What a visitor needs to know."""

    address: str
    port: int
    code: str | None
    fingerprint: str
    url: str | None


class Ports(NamedTuple):
    """Where to listen. Port 0 is any free one."""

    address: str
    ssh: int
    web: int | None


async def serve(visitors: Visitors, ports: Ports, announce: Callable[[Listening], None]) -> int:
    """Take visitors until a signal comes, then see them out and return the exit status."""
    loop = asyncio.get_running_loop()
    heard: asyncio.Queue[int] = asyncio.Queue()

    def hear(number: int, frame: object) -> None:
        loop.call_soon_threadsafe(heard.put_nowait, 128 + number)

    _allow_open_files()
    capabilities.preload()
    with signals.handled_by(hear), ExitStack() as listeners:
        listener = _listen_on(ports.address, ports.ssh, "--port")
        key = host_key(visitors.hosted.host.store.folder)
        listeners.enter_context(closing(await ssh.listen(listener, visitors, key)))
        address, port = listener.getsockname()[:2]
        code, url = visitors.code.text if visitors.code else None, None
        if ports.web is not None:
            listener = _listen_on(ports.address, ports.web, "--web-port")
            listeners.enter_context(closing(await web.listen(listener, visitors)))
            url = web.link_to(address, listener.getsockname()[1], code)
        gc.freeze()  # so that no collection in the midst of play walks all that was imported
        announce(Listening(address, port, code, key.get_fingerprint(), url))
        status = await heard.get()
        await visitors.dismiss_all()
    return status


def _allow_open_files() -> None:
    """Raise the soft limit, which on macOS is too low for a full arcade."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _listen_on(address: str, port: int, flag: str) -> socket.socket:
    try:
        family, *_, place = socket.getaddrinfo(address, port, type=socket.SOCK_STREAM)[0]
        is_both = family == socket.AF_INET6 and ipaddress.ip_address(place[0]).is_unspecified
        return socket.create_server(place, family=family, dualstack_ipv6=is_both)
    except (OSError, ValueError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "there is no such address"
        raise ArcadeError(
            f"Cannot listen on {quoted(address)}, port {port}: {cause.lower()}."
            f" Choose another --listen or {flag}."
        ) from None
