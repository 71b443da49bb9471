"""Runs the host's page, and the host's own play, on this process's terminal."""

import asyncio
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial

from arcade.core.errors import ArcadeError
from arcade.core.session import Clock
from arcade.screen.app import App
from arcade.screen.loop import run_loop
from arcade.server import blocking
from arcade.server.address import Invitation
from arcade.server.connection import Connection
from arcade.server.host_page import HostPage
from arcade.server.hosted import Request
from arcade.server.visit import Visit
from arcade.server.visitors import Visitors
from arcade.terminal.events import Notice
from arcade.terminal.window import LocalPort, Window


def show_host_page(port: LocalPort, visitors: Visitors, invitation: Invitation) -> None:
    """Block until the host closes the page. A signal raises `SystemExit`."""
    hosted, problem = visitors.hosted, ""
    while True:
        app = App(hosted.host)
        app.on_wake, visitors.log.on_change = port.wake, app.wake
        app.open(page := HostPage(app, visitors, invitation))
        app.say(problem)
        run_loop(app, _Keyboard(port).screen(app.clock))
        if not page.wants_to_play:
            return
        keyboard, problem = _Keyboard(port), ""
        request = Request("play", hosted.game_class, hosted.flags)
        try:
            visitors.play(Visit(keyboard, request, hosted.host))
        except ArcadeError as error:
            problem = str(error)
        except SystemExit:
            if not (problem := keyboard.dismissal):
                raise


class _Keyboard(Connection):
    """The host as one more visitor. It is also their `Port`, which waits in a thread."""

    def __init__(self, port: LocalPort) -> None:
        super().__init__("this keyboard")
        self._port = port
        self.capabilities, self.encoding = port.capabilities, port.encoding
        self.size, self.write = port.size, port.write
        self.keys_unbuffered, self.signals_caught = port.keys_unbuffered, nullcontext

    def screen(self, clock: Clock) -> Window:
        return Window(self, clock)

    def wake(self) -> None:
        self._port.wake()

    def read(self, timeout: float | None, *, until_writable: bool = False) -> bytes:
        """Sleep as the port does, while the visitors play on."""
        read = partial(self._port.read, timeout, until_writable=until_writable)
        return blocking.wait(asyncio.get_running_loop().run_in_executor(None, read))

    def notices(self) -> Sequence[Notice]:
        """Return the port's notices, or raise `SystemExit` if the host's play must end."""
        self.check_interruption()
        return self._port.notices()

    def stop(self) -> None:
        """Ignore Ctrl-Z, which would stop every visitor too."""
