"""`arcade serve`: host the arcade for anyone who has ssh."""

import argparse
import asyncio
import ipaddress
import os
import re
import shlex
import socket
import sys
import warnings
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from arcade import catalog
from arcade.cli import system
from arcade.cli.parser import Parser, declare_game
from arcade.cli.streams import complain, standard_lines
from arcade.core.errors import ArcadeError
from arcade.core.game import Game
from arcade.core.options import Number, Options, Switch, Text, settle
from arcade.flags import JSON, NEW, SEED, Given, flags_of
from arcade.store.preferences import ASCII, THEME

if TYPE_CHECKING:
    from arcade.server.fork_server import ForkServer
    from arcade.server.hosted import Hosted
    from arcade.server.server import Listening

LISTEN = Text("listen", "the address to listen on", "ADDRESS", str.strip, default="127.0.0.1")
PORT = Number("port", "the port; 0 picks a free one", 0, 65535, 2222)
OPEN = Switch("open", "no join code: a name belongs to the first SSH key that uses it")
MOST = Number("most", "how many visitors to take at once", 1, 200, 40)
_OPTIONS = (LISTEN, PORT, OPEN, MOST, JSON)
_SHORTEST_SAFE_CODE = 8


class _Rest(argparse.Action):
    """Keeps all that follows the game, for a parser that knows that game."""

    def __call__(self, parser: Any, namespace: Any, values: Any, flag: Any = None) -> None:
        setattr(namespace, self.dest, tuple(values))


def declare(parser: Parser) -> None:
    """Add the arguments."""
    parser.usage = f"{parser.prog} [options] [GAME [options]]"
    parser.add_options(_OPTIONS)
    help = "send every visitor straight into this game, with the options that follow"
    parser.add_word("game", help, catalog.names_and_aliases, nargs="?")
    parser.add_argument("rest", nargs=argparse.REMAINDER, action=_Rest, help=argparse.SUPPRESS)


def run(given: Given) -> None:
    """Serve until Ctrl-C."""
    if not hasattr(os, "fork"):
        raise ArcadeError("Hosting needs Linux or macOS. On Windows, run it inside WSL.")
    if not find_spec("asyncssh"):
        raise ArcadeError(
            "Hosting needs the extra serve. In a clone of the arcade, run make serve,"
            " or pipx install --force '.[serve,recordings]'"
        )
    from arcade.cli.visitor import read_command
    from arcade.server.fork_server import ForkServer
    from arcade.server.hosted import hosted_game
    from arcade.server.visit import Hosting, run_visit, warm_up

    game_class, flags, given = _read_game(given)
    profile = system.local_profile(new=given.get("new", False))
    profile.warnings.print_with(complain)
    for_all = {flag.name: given[flag.name] for flag in (SEED, ASCII, THEME) if flag.name in given}
    hosted = hosted_game(profile, game_class, flags, for_all)
    warm_up()
    hosting = Hosting(profile.store.folder, partial(read_command, hosted))
    with closing(ForkServer(partial(run_visit, hosting))) as fork_server:
        raise SystemExit(128 + _serve(given, hosted, profile.store.folder, fork_server))


def _read_game(given: Given) -> tuple[type[Game] | None, Options, Given]:
    """Return the game, its options, and all other flags from either side of it."""
    if "game" not in given:
        return None, {}, given
    game_class = catalog.find(given["game"])
    parser = Parser(f"arcade serve {game_class.name}", game_class.blurb)
    declare_game(parser, game_class, (*_OPTIONS, SEED, ASCII, THEME, NEW))
    after = parser.read(given["rest"])
    flags = flags_of(game_class, after)
    return game_class, flags, given | after


def _serve(given: Given, hosted: "Hosted", folder: str, fork_server: "ForkServer") -> int:
    from arcade.server.host_log import HostLog

    with warnings.catch_warnings(action="ignore"):  # of old ciphers, which are not used
        from arcade.server.server import Settings, serve

    chosen = settle(_OPTIONS, given)
    code = None if chosen["open"] else os.environ.get("ARCADE_CODE", "").strip()
    if code and len(code) < _SHORTEST_SAFE_CODE:
        complain(f"ARCADE_CODE could be guessed. Use {_SHORTEST_SAFE_CODE} characters or more.")
    address, port, most = chosen["listen"], chosen["port"], chosen["most"]
    settings = Settings(address, port, most, code, folder, hosted.enrolled)
    lines = standard_lines()

    def announce(listening: "Listening") -> None:
        if chosen["json"]:
            lines.show_json(listening._asdict())
        else:
            lines.say(invitation(listening, sys.argv[1:], is_lesson=bool(hosted.lesson)))

    with closing(HostLog(sys.stdout, sys.stderr, hosted.aliases, as_json=chosen["json"])) as log:
        return asyncio.run(serve(settings, fork_server, log, announce))


def invitation(listening: "Listening", arguments: Sequence[str], *, is_lesson: bool) -> str:
    """Return the lines to share. `arguments` are those that the server was started with."""
    address = ipaddress.ip_address(listening.address)
    host = socket.gethostname() if address.is_unspecified else listening.address
    no_code = "none; a name belongs to the first SSH key that uses it"
    lines = [
        "The arcade is open. To join, with your own name for NAME:",
        "",
        f"    ssh -t -p {listening.port} NAME@{host}",
        "",
        f"Join code:    {listening.code or no_code}",
        f"Fingerprint:  {listening.fingerprint}",
        "",
    ]
    if address.is_loopback:
        wider = shlex.join(["arcade", "serve", "--listen", "0.0.0.0", *_others(arguments)])
        lines += [
            "Only this machine can join. To open it to the network, run:",
            "",
            f"    {wider}",
            "",
        ]
    if is_lesson:
        lines.append("Names on a roster can be typed without spaces, accents or apostrophes.")
        lines.append("Follow the marks in another window with: arcade marks --watch")
    return "\n".join([*lines, "Ctrl-C saves everyone's round and closes the arcade."])


def _others(arguments: Sequence[str]) -> list[str]:
    """Leave out the command, the address, and `--new`, which would start yet another lesson."""
    words = list(arguments)
    if "--listen" in words:
        del words[words.index("--listen") : words.index("--listen") + 2]
    return [word for word in words if not re.fullmatch("serve|--new|--listen=.*", word)]
