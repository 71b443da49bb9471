"""Listens until the host ends it."""

import asyncio
import gc
import signal
import sys
from contextlib import ExitStack, closing
from functools import partial
from typing import NamedTuple

from arcade.core import slow_work
from arcade.server import blocking, ssh, web
from arcade.server.address import Invitation, listen_on, reachable
from arcade.server.host_page import show_host_page
from arcade.server.slow_work import SharedScheduler
from arcade.server.visitors import Visitors
from arcade.terminal import capabilities, signals
from arcade.terminal.window import LocalPort

_OPEN_FILES = 4096


class Ports(NamedTuple):
    """Where to listen. Port 0 is any free one."""

    address: str
    ssh: int
    web: int | None


async def serve(visitors: Visitors, ports: Ports, terminal: LocalPort | None) -> int:
    """Take visitors until the host or a signal ends that. See them out, and return the status.

    With a `terminal`, it shows the host's page. Otherwise the log has the invitation.
    """
    loop = asyncio.get_running_loop()
    heard: list[int] = []
    has_heard = asyncio.Event()

    def hear(number: int, frame: object) -> None:
        if number == signal.SIGINT and heard and not has_heard.is_set():
            raise SystemExit(128 + number)  # The first Ctrl-C went unheard: a plug-in is stuck.
        heard.append(number)
        loop.call_soon_threadsafe(has_heard.set)

    if sys.platform != "win32":
        # Once asyncio handles one signal, any ends its sleep, even just as that sleep begins.
        loop.add_signal_handler(signal.SIGURG, lambda: None)
    _allow_open_files()
    capabilities.preload()
    with signals.handled_by(hear), ExitStack() as running:
        invitation = await _listen(visitors, ports, running)
        slow_work.scheduler = running.enter_context(closing(SharedScheduler()))
        gc.freeze()  # so that no collection in the midst of play walks all that was imported
        try:
            if not terminal:
                visitors.log.invite(invitation, is_lesson=bool(visitors.hosted.lesson))
                await has_heard.wait()
                return 128 + heard[0]
            with terminal.signals_caught():
                await blocking.run(partial(show_host_page, terminal, visitors, invitation))
            return 0
        except SystemExit as stop:
            return int(stop.code or 0)
        finally:
            visitors.log.on_change = lambda: None
            await visitors.dismiss_all()


async def _listen(visitors: Visitors, ports: Ports, running: ExitStack) -> Invitation:
    listener = listen_on(ports.address, ports.ssh, "--port")
    key = ssh.host_key(visitors.store.folder)
    running.callback((await ssh.listen(listener, visitors, key)).close)
    address, port = listener.getsockname()[:2]
    web_port = None
    if ports.web is not None:
        listener = listen_on(ports.address, ports.web, "--web-port")
        running.callback((await web.listen(listener, visitors)).close)
        web_port = listener.getsockname()[1]
    code, fingerprint = visitors.gate.code, key.get_fingerprint()
    return Invitation(address, reachable(address), port, web_port, code, fingerprint)


def _allow_open_files() -> None:
    """Raise the soft limit, which on macOS is too low for a full arcade."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
