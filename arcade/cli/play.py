"""`arcade` and `arcade GAME`, and the front ends that every playing command chooses between."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout, suppress
from typing import TYPE_CHECKING

import arcade
from arcade.cli import system
from arcade.core.deal import DEFAULT_NAME
from arcade.core.errors import BadFile, BadOption
from arcade.core.game import Game
from arcade.core.options import Options
from arcade.core.session import Session
from arcade.flags import FOR_A_RUN, PLAYING

if TYPE_CHECKING:
    from arcade.cli.parser import Given, Parser
    from arcade.lines.streams import Lines
    from arcade.play.profile import Profile
    from arcade.screen.app import App


def declare_menu(parser: "Parser") -> None:
    """`arcade [options]`"""
    parser.add_argument("--version", action="version", version=f"arcade {arcade.__version__}")
    parser.flags.append("--version")
    parser.add_options(PLAYING)


def declare_game(parser: "Parser", game_class: type[Game]) -> None:
    """`arcade GAME [options]`"""
    parser.add_options(game_class.options, game_class.title)
    parser.add_options(PLAYING)
    parser.add_opposites(game_class.options)


def menu(given: "Given") -> None:
    """Offer the games."""
    if given.get("json"):
        raise BadOption("--json needs a game or a command, as in 'arcade list --json'.")
    with profile_for(given) as profile:
        profile.take_over_unnamed_rounds()
        if has_screen(given):
            with full_screen(profile) as app:
                from arcade.menu.page import MenuPage

                app.open(MenuPage(app))
        else:
            from arcade.menu import text_menu

            text_menu.run(profile, lines_for(profile))


def game(game_class: type[Game], given: "Given") -> None:
    """Go straight into a game."""
    flags = flags_of(game_class, given)
    if given.get("json"):
        play_json(game_class, flags, given, given.get("seed"))
        return
    with profile_for(given) as profile:
        if not profile.options.of(game_class, flags).get("lesson"):
            profile.take_over_unnamed_rounds()
        if has_screen(given) and not game_class.dialog(profile.options.of(game_class, flags)):
            with full_screen(profile) as app:
                from arcade.menu.start import start_playing

                start_playing(app, game_class, flags)
        else:
            from arcade.menu.start import play_in_text

            play_in_text(profile, game_class, flags, lines_for(profile))


def flags_of(game_class: type[Game], given: "Given") -> Options:
    """Return the game's own options among the arguments."""
    return {each.name: given[each.name] for each in game_class.options if each.name in given}


def has_screen(given: "Given") -> bool:
    """Whether to use the full screen."""
    if given.get("text") or not all(end and end.isatty() for end in (sys.stdin, sys.stdout)):
        return False
    from arcade.terminal.window import can_draw_locally

    return can_draw_locally()


@contextmanager
def profile_for(given: "Given") -> Iterator["Profile"]:
    """Give a run its player. Warnings that have waited for the full screen are printed at last."""
    flags = {flag.name: given[flag.name] for flag in FOR_A_RUN if flag.name in given}
    with system.starting_up():
        profile = system.local_profile(**flags)
    try:
        with profile.store.in_background() if has_screen(given) else nullcontext():
            yield profile
    finally:
        profile.warnings.print_with(system.complain)
    if profile.recorder.has_failed:  # A warning has said why.
        raise SystemExit(BadFile.exit_status)


def lines_for(profile: "Profile") -> "Lines":
    """Return the standard streams, on which warnings are printed from now on."""
    lines = system.standard_lines()
    profile.warnings.print_with(lines.complain)
    lines.ascii = profile.ascii
    return lines


@contextmanager
def full_screen(profile: "Profile") -> Iterator["App"]:
    """Yield an app for its first page, and then run it. A bad file stops us before the screen."""
    with system.starting_up():
        from arcade.screen.app import App
        from arcade.screen.loop import run_loop
        from arcade.terminal.window import local_window

        # First, since it may be slow, and pages set timers.
        window = local_window(system.cache_folder(), profile.clock)
        app = App(profile)
        yield app
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):  # an author's print() would spoil the picture
            run_loop(app, window)
    finally:
        with suppress(OSError):  # the terminal may be gone
            print(printed.getvalue(), end="")


def check_one_way(given: "Given") -> None:
    """Refuse `--text` with `--json`."""
    if given.get("text") and given.get("json"):
        raise BadOption("--text and --json are two ways to play. Choose one.")


def play_json(
    game_class: type[Game], flags: Options, given: "Given", seed: int | None, daily: bool = False
) -> None:
    """Play one round in JSON mode."""
    from arcade.lines import json_mode
    from arcade.play.seeds import fresh_seed

    check_one_way(given)
    if flags.get("lesson") and game_class.name == "hangman":
        raise BadOption("--json stores nothing, so it keeps no marks. Play a lesson with --text.")
    seed, name = fresh_seed() if seed is None else seed, given.get("name", DEFAULT_NAME)
    session = Session.deal_alone(game_class, flags, seed, name, daily=daily)
    json_mode.play(session, system.standard_lines(), given.get("record"))
