"""`arcade` and `arcade GAME`, and the front ends that every playing command chooses between."""

import gc
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout, suppress
from typing import TYPE_CHECKING

from arcade import BadFile, Game
from arcade.cli import system
from arcade.cli.streams import complain, standard_lines
from arcade.files import MB, read_bytes
from arcade.flags import FOR_A_RUN, Given, flags_of
from arcade.games.common import shipped
from arcade.lines.streams import Lines
from arcade.play.profile import Profile

if TYPE_CHECKING:
    from arcade.screen.app import App


def run(game_class: type[Game] | None, given: Given) -> None:
    """Go straight into a game, or offer them all."""
    with profile_for(given) as profile:
        if (not game_class or game_class.name == "nibbler") and "maze" not in given:
            _point_out_unused_maze(profile)
        if game_class:
            _game(profile, game_class, given)
        else:
            _menu(profile, given)


def _menu(profile: Profile, given: Given) -> None:
    profile.take_over_unnamed_rounds()
    if has_screen(given):
        from arcade.menu.page import MenuPage

        with full_screen(profile) as app:
            app.open(MenuPage(app))
    else:
        from arcade.menu import text_menu

        text_menu.run(profile, lines_for(profile))


def _game(profile: Profile, game_class: type[Game], given: Given) -> None:
    flags = flags_of(game_class, given)
    if has_screen(given) and not game_class.dialog(profile.options.of(game_class, flags)):
        from arcade.menu.start import start_playing

        with full_screen(profile) as app:
            start_playing(app, game_class, flags)
    else:
        from arcade.menu.text_menu import play_in_text

        play_in_text(profile, game_class, flags, lines_for(profile))


def _point_out_unused_maze(profile: Profile) -> None:
    """Warn a learner who repaints the first maze in a clone, and then runs an installed arcade."""
    name = "testpic.gif"
    with suppress(BadFile):  # Most folders have no such file.
        if read_bytes(name, MB, "maze") != read_bytes(shipped(name), MB, "maze"):
            cure = f"Play it with 'arcade nibbler --maze {name}'."
            profile.warn(f"This folder's {name} is not in use. {cure} Level 1 is {shipped(name)}.")


def has_screen(given: Given) -> bool:
    """Whether to use the full screen."""
    if given.get("text") or not all(end and end.isatty() for end in (sys.stdin, sys.stdout)):
        return False
    from arcade.terminal.window import LocalPort

    return LocalPort.can_draw()


@contextmanager
def profile_for(given: Given) -> Iterator[Profile]:
    """Yield the player of this run. Afterwards, print the warnings that the full screen held."""
    flags = {flag.name: given[flag.name] for flag in FOR_A_RUN if flag.name in given}
    profile = system.local_profile(**flags)
    try:
        with profile.store.in_background() if has_screen(given) else nullcontext():
            yield profile
    finally:
        profile.warnings.print_with(complain)
    if profile.recorder.has_failed:  # A warning has said why.
        raise SystemExit(BadFile.exit_status)


def lines_for(profile: Profile) -> Lines:
    """Return the standard streams, on which warnings are printed from now on."""
    lines = standard_lines()
    profile.warnings.print_with(lines.complain)
    lines.ascii = profile.ascii
    return lines


@contextmanager
def full_screen(profile: Profile) -> Iterator["App"]:
    """Yield an app for its first page, and then run it. A bad file stops us before the screen."""
    from arcade.screen.app import App
    from arcade.screen.loop import run_loop
    from arcade.terminal.window import local_window

    # First, since it may be slow, and pages set timers.
    window = local_window(system.cache_folder(), profile.clock)
    app = App(profile)
    yield app
    gc.freeze()  # so that no collection in the midst of play walks all that was imported
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):  # an author's print() would spoil the picture
            run_loop(app, window)
    finally:
        with suppress(OSError):  # the terminal may be gone
            print(printed.getvalue(), end="")
