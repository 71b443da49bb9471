"""The ways into the full screen. Each opens a first page, then hands over to the loop."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from arcade import catalog
from arcade.core.game import Game
from arcade.core.options import Options
from arcade.ui.host import Host
from arcade.ui.screen.app import App

if TYPE_CHECKING:
    from arcade.store.replay import Replay


def menu(host: Host) -> None:
    """Show the menu."""
    with _running(host) as app:
        from arcade.ui.screen.pages.menu import MenuPage

        app.open(MenuPage(app))


def game(host: Host, kind: type[Game], flags: Options, *, is_daily: bool = False) -> None:
    """Go straight into a game."""
    with _running(host) as app:
        from arcade.ui.screen.pages.play import start_playing

        start_playing(app, kind, flags, is_daily=is_daily)


def daily(host: Host, kind: type[Game] | None) -> None:
    """Go into today's round of a game, or the list of them."""
    if kind:
        game(host, kind, {}, is_daily=True)
        return
    with _running(host) as app:
        from arcade.ui.screen.pages.daily import DailyPage

        app.open(DailyPage(app, catalog.installed(host.warn)))


def replay(host: Host, recorded: "Replay") -> None:
    """Show a replay."""
    with _running(host) as app:
        from arcade.ui.screen.pages.watch import watch_replay

        watch_replay(app, catalog.find(recorded.game), recorded)


def bot(host: Host, kind: type[Game], flags: Options, games: int) -> None:
    """Show a bot playing."""
    with _running(host) as app:
        from arcade.ui.screen.pages.watch import watch_bot

        watch_bot(app, kind, flags, games)


@contextmanager
def _running(host: Host) -> Iterator[App]:
    """Yield an app for its first page, and then run it. A bad file stops us before the screen."""
    # Start-up makes many lasting objects and no garbage: looking for some would only slow it.
    gc.disable()
    app = App(host)
    yield app
    from arcade.ui.screen.loop import run_loop
    from arcade.ui.screen.terminal.window import Window

    window = Window(host.clock)
    gc.freeze()
    gc.enable()
    run_loop(app, window)
