"""One visit, in the visitor's own process: the ordinary arcade, on a socket."""

import os
import socket
import traceback
from collections.abc import Callable
from contextlib import nullcontext
from importlib import import_module
from pkgutil import walk_packages
from typing import Literal, NamedTuple

from arcade import catalog
from arcade.core.errors import ArcadeError, BadFile
from arcade.core.game import Game
from arcade.core.options import Options
from arcade.core.text import printable
from arcade.lines.streams import Lines
from arcade.menu import text_menu
from arcade.menu.daily import DailyPage
from arcade.menu.page import MenuPage
from arcade.menu.start import play_in_text, start_playing
from arcade.play.daily import latest_share_text
from arcade.play.profile import Profile, WarningLog
from arcade.screen.app import App
from arcade.screen.loop import run_loop
from arcade.server.messages import FAULT
from arcade.server.pages.lobby import LobbyPage
from arcade.server.port import SocketPort, Sockets
from arcade.server.streams import VisitorStream
from arcade.server.text_race import race_in_text
from arcade.server.window import VisitorWindow
from arcade.store.store import Store
from arcade.terminal import capabilities


class Request(NamedTuple):
    """What a visitor's command asks for, once it has been checked."""

    action: Literal["play", "daily", "race", "help"] = "play"
    game_class: type[Game] | None = None
    flags: Options = {}
    """The game's own options."""
    profile_flags: Options = {}
    is_text: bool = False
    help: str = ""


class Hosting(NamedTuple):
    """What every visit shares."""

    data_folder: str
    read_command: Callable[[str], Request]
    """Raises `BadOption` for whatever a visitor may not ask."""


def warm_up() -> None:
    """Do once, before forking, what each visitor would otherwise wait for and pay for."""
    capabilities.preload()
    for package in map(import_module, ("arcade.games", "arcade.menu", "arcade.screen")):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            if ".files" not in module.name:  # readers bring large libraries
                import_module(module.name)


def run_visit(hosting: Hosting, terminal: socket.socket, messages: socket.socket) -> None:
    """Play until the visitor leaves or is dismissed, and tell the server how that ended."""
    sockets = Sockets(terminal, messages)
    sockets.send({"type": "started", "pid": os.getpid()})
    status, text = 0, ""
    try:
        _visit(hosting, sockets)
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else 1
    except (BadFile, catalog.Broken) as fault:
        status, text = 1, FAULT
        sockets.send({"type": "log", "text": str(fault)})
    except ArcadeError as refusal:
        status, text = refusal.exit_status, printable(str(refusal))
    except Exception:
        status, text = 1, FAULT
        sockets.send({"type": "log", "text": traceback.format_exc()})
    sockets.send({"type": "exit", "status": status, "text": text})
    sockets.close()


def _visit(hosting: Hosting, sockets: Sockets) -> None:
    request = hosting.read_command(sockets.visit["command"])
    if request.action == "help":
        VisitorStream(sockets).lines().say(request.help)
        return
    profile = _profile(hosting, sockets, request)
    terminal = capabilities.capabilities_for(sockets.visit["terminal"] or "")
    game_class = request.game_class
    with catalog.blaming(game_class) if game_class else nullcontext():
        if terminal and not (request.is_text or _is_dialog(profile, request)):
            app = App(profile)
            _open_first_page(app, sockets, request)
            with profile.store.in_background():
                run_loop(app, VisitorWindow(SocketPort(sockets, terminal), profile.clock))
            if request.action == "daily":
                _show_share_text(profile, sockets, game_class)
        else:
            _play_in_lines(profile, sockets, request)


def _profile(hosting: Hosting, sockets: Sockets, request: Request) -> Profile:
    warnings = WarningLog()
    warnings.divert(lambda warning: sockets.send({"type": "log", "text": warning}))
    store = Store(hosting.data_folder, warnings.add)
    return Profile(
        store,
        warnings,
        daily_secret=store.secret(),
        name=sockets.visit["name"],
        is_guest=sockets.visit["is_guest"],
        **request.profile_flags,
    )


def _is_dialog(profile: Profile, request: Request) -> bool:
    if request.action != "play" or not (game_class := request.game_class):
        return False
    return game_class.dialog(profile.options.of(game_class, request.flags)) is not None


def _open_first_page(app: App, sockets: Sockets, request: Request) -> None:
    def enter_lobby(game_class: type[Game]) -> None:
        app.open(LobbyPage(app, sockets.send, game_class, request.flags))

    if request.game_class and request.action == "race":
        enter_lobby(request.game_class)
    elif request.game_class:
        start_playing(app, request.game_class, request.flags, is_daily=request.action == "daily")
    elif request.action == "daily":
        app.open(DailyPage(app, catalog.installed(app.profile.warn)))
    else:
        app.open(MenuPage(app))


def _show_share_text(profile: Profile, sockets: Sockets, game_class: type[Game] | None) -> None:
    game_classes = [game_class] if game_class else catalog.installed(profile.warn)
    if text := latest_share_text(profile, game_classes):
        _lines(profile, VisitorStream(sockets)).say(text)


def _lines(profile: Profile, stream: VisitorStream) -> Lines:
    lines = stream.lines()
    lines.ascii = profile.ascii
    return lines


def _play_in_lines(profile: Profile, sockets: Sockets, request: Request) -> None:
    stream = VisitorStream(sockets)
    lines = _lines(profile, stream)
    if request.game_class and request.action == "race":
        race_in_text(profile, request.game_class, request.flags, stream, lines, sockets.send)
    elif request.game_class:
        is_daily = request.action == "daily"
        play_in_text(profile, request.game_class, request.flags, lines, is_daily)
    elif request.action == "daily":
        text_menu.run_daily(profile, lines)
    else:
        text_menu.run(profile, lines)
