"""The ways into the full screen. Each opens a first page, then hands over to the loop."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from arcade import catalog
from arcade.cli.folders import cache_folder
from arcade.core.game import Game
from arcade.core.options import Options
from arcade.play.profile import Profile
from arcade.screen.app import App
from arcade.terminal.capabilities import local_capabilities
from arcade.terminal.port import Port

if TYPE_CHECKING:
    from arcade.store.replay import Replay


def menu(profile: Profile) -> None:
    """Show the menu."""
    with _running(profile) as app:
        from arcade.screen.pages.menu import MenuPage

        app.open(MenuPage(app))


def game(
    profile: Profile, game_class: type[Game], flags: Options, *, is_daily: bool = False
) -> None:
    """Go straight into a game."""
    with _running(profile) as app:
        from arcade.screen.pages.play import start_playing

        start_playing(app, game_class, flags, is_daily=is_daily)


def daily(profile: Profile, game_class: type[Game] | None) -> None:
    """Go into today's round of a game, or the list of them."""
    if game_class:
        game(profile, game_class, {}, is_daily=True)
        return
    with _running(profile) as app:
        from arcade.screen.pages.daily import DailyPage

        app.open(DailyPage(app, catalog.installed(profile.warn)))


def replay(profile: Profile, recorded: "Replay") -> None:
    """Show a replay."""
    with _running(profile) as app:
        from arcade.screen.pages.watch import watch_replay

        watch_replay(app, catalog.find(recorded.game), recorded)


def bot(profile: Profile, game_class: type[Game], flags: Options, games: int) -> None:
    """Show a bot playing."""
    with _running(profile) as app:
        from arcade.screen.pages.watch import watch_bot

        watch_bot(app, game_class, flags, games)


@contextmanager
def _running(profile: Profile) -> Iterator[App]:
    """Yield an app for its first page, and then run it. A bad file stops us before the screen."""
    # Start-up makes many lasting objects and no garbage: looking for some would only slow it.
    gc.disable()
    app = App(profile)
    yield app
    from arcade.screen.loop import run_loop
    from arcade.terminal.window import Window

    window = Window(_local_port(), profile.clock)
    gc.freeze()
    gc.enable()
    run_loop(app, window)


def _local_port() -> Port:
    if sys.platform == "win32":
        from arcade.terminal.windows import WindowsPort as LocalPort
    else:
        from arcade.terminal.posix import PosixPort as LocalPort
    return LocalPort(local_capabilities(cache_folder()))
