"""`arcade serve`: host the arcade for anyone who has a browser or ssh."""

import argparse
import asyncio
import os
import warnings
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from typing import Any

from arcade import BadOption, Game, Number, Options, Switch, Text, catalog
from arcade.cli import system
from arcade.cli.parser import Parser, declare_game
from arcade.cli.play import full_screen, has_screen
from arcade.cli.streams import complain
from arcade.core.errors import ArcadeError
from arcade.flags import JSON, NEW, SEED, TEXT, Given, flags_of
from arcade.lessons.check_page import CheckPage
from arcade.lessons.draft import Draft
from arcade.lessons.lesson import Lesson
from arcade.play.profile import Profile
from arcade.store.preferences import ASCII, THEME
from arcade.terminal.window import LocalPort

WEB = Switch("web", "let browsers join too")
LISTEN = Text("listen", "the address to listen on", "ADDRESS", str.strip, default="127.0.0.1")
PORT = Number("port", "the port for ssh; 0 picks a free one", 0, 65535, 2222)
WEB_PORT = Number("web-port", "the port for browsers", 0, 65535, 8222)
OPEN = Switch("open", "ask for no join code")
MOST = Number("most", "how many visitors to take at once", 1, 300, 100)
LESSON_ONLY = Switch("lesson-only", "pupils who have finished cannot play other games")
_FOR_EVERYONE = (SEED, ASCII, THEME)
_OPTIONS = (WEB, LISTEN, PORT, WEB_PORT, OPEN, MOST, LESSON_ONLY, TEXT, JSON, *_FOR_EVERYONE)


class _Rest(argparse.Action):
    """Keeps all that follows the game, for a parser that knows that game."""

    def __call__(self, parser: Any, namespace: Any, values: Any, flag: Any = None) -> None:
        setattr(namespace, self.dest, tuple(values))


def declare(parser: Parser) -> None:
    """Add the arguments."""
    parser.usage = f"{parser.prog} [options] [GAME [options]]"
    parser.add_options(_OPTIONS)
    _declare_also(parser)
    help = "send every visitor straight into this game, with the options that follow"
    parser.add_word("game", help, catalog.names_and_aliases, nargs="?")
    parser.add_argument("rest", nargs=argparse.REMAINDER, action=_Rest, help=argparse.SUPPRESS)


def _declare_also(parser: Parser) -> None:
    help = "offer this plug-in too; give it once for each"
    parser.add_argument("--also", action="append", metavar="GAME", help=help)
    parser.flags.append("--also")


def run(given: Given) -> None:
    """Serve until Ctrl-C."""
    if not all(map(find_spec, ("asyncssh", "greenlet", "segno", "websockets"))):
        raise ArcadeError(
            "Hosting needs the extra serve. In a clone of the arcade, run make serve,"
            " or pipx install --force '.[serve,recordings]'"
        )
    with warnings.catch_warnings(action="ignore"):  # of old ciphers, which are not used
        from arcade.cli.ssh_command import read_command
        from arcade.server.gate import join_code
        from arcade.server.host_log import HostLog
        from arcade.server.hosted import Hosted
        from arcade.server.server import Ports, serve
        from arcade.server.visitors import Visitors

    game_class, flags, given = _read_game(given)
    chosen = {option.name: given.get(option.name, option.default) for option in _OPTIONS}
    code = None if chosen["open"] else join_code(os.getenv("ARCADE_CODE", "").strip(), complain)
    plug_ins = [catalog.find(name).name for name in given.get("also", ())]
    catalog.keep_plug_ins([*plug_ins, game_class.name] if game_class else plug_ins)
    for_all = {flag.name: given[flag.name] for flag in _FOR_EVERYONE if flag.name in given}
    host = system.local_profile(new=given.get("new", False), **for_all)
    host.warnings.print_with(complain)
    has_page = has_screen(given) and not chosen["json"]
    begin_lesson = partial(_begin_lesson, host, has_page)
    hosted = Hosted(host, game_class, flags, for_all, chosen["lesson-only"], begin_lesson)
    if hosted.is_lesson_only and not hosted.lesson:
        raise BadOption("--lesson-only is for a lesson: turn --lesson on too.")
    host.store.secret()  # This makes the store, which is then kept in memory.
    web_port = given.get("web-port", WEB_PORT.default if chosen["port"] else 0)
    has_web = chosen["web"] or "web-port" in given
    ports = Ports(chosen["listen"], chosen["port"], web_port if has_web else None)
    terminal = LocalPort(system.cache_folder()) if has_page else None
    log = HostLog("page" if has_page else "json" if chosen["json"] else "text", hosted.real_paths)
    host.warnings.divert(partial(log.error, "the host"))
    with closing(log), host.store.in_background(never_wait=True):
        visitors = Visitors(hosted, partial(read_command, hosted), code, chosen["most"], log)
        raise SystemExit(asyncio.run(serve(visitors, ports, terminal)))


def _begin_lesson(host: Profile, has_page: bool, draft: Draft) -> Lesson:
    """Show the teacher what is new in the list before anyone can join."""
    if not (has_page and draft.needs_teacher):
        for doubt in draft.doubts:
            host.warn(doubt)
        return draft.begin()
    begun: list[Lesson] = []
    with full_screen(host) as app:
        app.open(CheckPage(app, draft, begun.append))
    if not begun:
        raise SystemExit(0)
    return begun[0]


def _read_game(given: Given) -> tuple[type[Game] | None, Options, Given]:
    """Return the game, its options, and all other flags from either side of it."""
    if "game" not in given:
        return None, {}, given
    game_class = catalog.find(given["game"])
    parser = Parser(f"arcade serve {game_class.name}", game_class.blurb)
    declare_game(parser, game_class, (*_OPTIONS, NEW))
    _declare_also(parser)
    after = parser.read(given["rest"])
    also = [*given.get("also", ()), *after.get("also", ())]
    return game_class, flags_of(game_class, after), given | after | {"also": also}
