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
from arcade.flags import FOR_A_RUN
from arcade.lines import json_mode
from arcade.lines.streams import Lines, complain, plain

if TYPE_CHECKING:
    from arcade.play.profile import Profile


def menu(given: Given) -> None:
    """`arcade`"""
    if given.get("json"):
        raise BadOption("--json needs a game or a command, as in 'arcade list --json'.")
    with profile_for(given) as profile:
        if has_screen(given):
            from arcade.cli import full_screen

            full_screen.menu(profile)
        else:
            from arcade.lines import text_menu

            text_menu.run(profile, Lines(profile.settings.ascii))


def game(game_class: type[Game], given: Given) -> None:
    """`arcade GAME`"""
    flags = flags_of(game_class, given)
    if given.get("json"):
        _play_json(game_class, flags, given, given.get("seed"))
        return
    with profile_for(given) as profile:
        if has_screen(given) and not game_class.dialog(profile.options.of(game_class, flags)):
            from arcade.cli import full_screen

            full_screen.game(profile, game_class, flags)
        else:
            from arcade.lines import text_mode

            profile.warnings.print_with(complain)
            text_mode.play(profile, game_class, flags, Lines(profile.settings.ascii))


def daily(given: Given) -> None:
    """`arcade daily [GAME]`"""
    if "game" not in given:
        _daily(None, given)
        return
    game_class = catalog.find(given["game"])
    with catalog.blaming(game_class):
        _daily(game_class, given)


def _daily(game_class: type[Game] | None, given: Given) -> None:
    from arcade.lines import text_menu, text_mode
    from arcade.play.daily import seed_of, share_text, today, utc_day

    if given.get("json"):
        if game_class is None:
            raise BadOption("--json needs a game, as in 'arcade daily GAME --json'.")
        _play_json(
            game_class,
            game_class.daily_options,
            given,
            seed_of(game_class, utc_day()),
            is_daily=True,
        )
        return
    with profile_for(given) as profile:
        if has_screen(given):
            from arcade.cli import full_screen

            full_screen.daily(profile, game_class)
            game_classes = [game_class] if game_class else catalog.installed(profile.warn)
            if text := share_text(today(profile, game_classes), utc_day()):
                print(plain(text))
        elif game_class:
            text_mode.play(profile, game_class, {}, Lines(profile.settings.ascii), daily=True)
        else:
            text_menu.run_daily(profile, Lines(profile.settings.ascii))


def flags_of(game_class: type[Game], given: Given) -> Options:
    """Return the game's own options among the arguments."""
    return {
        option.name: given[option.name] for option in game_class.options if option.name in given
    }


def has_screen(given: Given) -> bool:
    """Whether to use the full screen: a terminal at both ends that can move its cursor."""
    if given.get("text") or not all(end and end.isatty() for end in (sys.stdin, sys.stdout)):
        return False
    return os.environ.get("TERM", "console" if os.name == "nt" else "") not in ("", "dumb")


@contextmanager
def profile_for(given: Given) -> Iterator["Profile"]:
    """Give a run its host. Warnings are printed at once, or after the full screen has gone."""
    from arcade.play.profile import Profile

    check_record(given)
    profile = Profile(**{flag.name: given[flag.name] for flag in FOR_A_RUN if flag.name in given})
    if not has_screen(given):
        profile.warnings.print_with(complain)
    try:
        yield profile
    finally:
        profile.warnings.print_with(complain)
    if profile.recorder.has_failed:  # A warning has said why.
        raise SystemExit(BAD_FILE)


def check_record(given: Given) -> None:
    """Refuse a `--record` file that cannot be written before the round, not after it."""
    if "record" in given:
        from arcade.store import recording

        recording.check_writable(given["record"])


def _play_json(
    game_class: type[Game], flags: Options, given: Given, seed: int | None, is_daily: bool = False
) -> None:
    if given.get("text"):
        raise BadOption("--text and --json are two ways to play. Choose one.")
    check_record(given)
    json_mode.play(game_class, flags, seed, given.get("name"), given.get("record"), is_daily)
