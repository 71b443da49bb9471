"""The commands that play: the menu, a game and the daily round, each in the right front end."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from arcade import catalog
from arcade.cli import BAD_FILE
from arcade.cli.parser import Given
from arcade.core.errors import BadOption
from arcade.core.game import Game
from arcade.core.options import Options
from arcade.ui.plain import json_mode
from arcade.ui.plain.lines import Lines, complain, plain
from arcade.vocabulary import HOSTING

if TYPE_CHECKING:
    from arcade.ui.host import Host


def menu(given: Given) -> None:
    """`arcade`"""
    if given.get("json"):
        raise BadOption("--json needs a game or a command, as in 'arcade list --json'.")
    with hosting(given) as host:
        if has_screen(given):
            from arcade.ui.screen import run

            run.menu(host)
        else:
            from arcade.ui.plain import text_menu

            text_menu.run(host, Lines(host.settings.ascii))


def game(kind: type[Game], given: Given) -> None:
    """`arcade GAME`"""
    flags = flags_of(kind, given)
    if given.get("json"):
        _play_json(kind, flags, given, given.get("seed"))
        return
    with hosting(given) as host:
        if has_screen(given) and not kind.dialog(host.options.of(kind, flags)):
            from arcade.ui.screen import run

            run.game(host, kind, flags)
        else:
            from arcade.ui.plain import text_mode

            host.warnings.print_with(complain)
            text_mode.play(host, kind, flags, Lines(host.settings.ascii))


def daily(given: Given) -> None:
    """`arcade daily [GAME]`"""
    if "game" not in given:
        _daily(None, given)
        return
    kind = catalog.find(given["game"])
    with catalog.blaming(kind):
        _daily(kind, given)


def _daily(kind: type[Game] | None, given: Given) -> None:
    from arcade.ui.daily import seed_of, share_text, today, utc_day
    from arcade.ui.plain import text_menu, text_mode

    if given.get("json"):
        if kind is None:
            raise BadOption("--json needs a game, as in 'arcade daily GAME --json'.")
        _play_json(kind, kind.daily_options, given, seed_of(kind, utc_day()), is_daily=True)
        return
    with hosting(given) as host:
        if has_screen(given):
            from arcade.ui.screen import run

            run.daily(host, kind)
            kinds = [kind] if kind else catalog.installed(host.warn)
            if text := share_text(today(host, kinds), utc_day()):
                print(plain(text))
        elif kind:
            text_mode.play(host, kind, {}, Lines(host.settings.ascii), daily=True)
        else:
            text_menu.run_daily(host, Lines(host.settings.ascii))


def flags_of(kind: type[Game], given: Given) -> Options:
    """Return the game's own options among the arguments."""
    return {option.name: given[option.name] for option in kind.options if option.name in given}


def has_screen(given: Given) -> bool:
    """Whether to use the full screen: a terminal at both ends that can move its cursor."""
    if given.get("text") or not all(end and end.isatty() for end in (sys.stdin, sys.stdout)):
        return False
    return os.environ.get("TERM", "console" if os.name == "nt" else "") not in ("", "dumb")


@contextmanager
def hosting(given: Given) -> Iterator["Host"]:
    """Give a run its host. Warnings are printed at once, or after the full screen has gone."""
    from arcade.ui.host import Host

    check_record(given)
    host = Host(**{flag.name: given[flag.name] for flag in HOSTING if flag.name in given})
    if not has_screen(given):
        host.warnings.print_with(complain)
    try:
        yield host
    finally:
        host.warnings.print_with(complain)
    if host.recorder.has_failed:  # A warning has said why.
        raise SystemExit(BAD_FILE)


def check_record(given: Given) -> None:
    """Refuse a `--record` file that cannot be written before the round, not after it."""
    if "record" in given:
        from arcade.store import recording

        recording.check_writable(given["record"])


def _play_json(
    kind: type[Game], flags: Options, given: Given, seed: int | None, is_daily: bool = False
) -> None:
    if given.get("text"):
        raise BadOption("--text and --json are two ways to play. Choose one.")
    check_record(given)
    json_mode.play(kind, flags, seed, given.get("name"), given.get("record"), is_daily)
