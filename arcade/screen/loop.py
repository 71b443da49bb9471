"""The one game loop. It drives the menu, every game, replays and bots."""

from functools import partial

from arcade import Refused, catalog
from arcade.core import slow_work
from arcade.core.keys import BACK
from arcade.screen.app import App
from arcade.terminal.events import Notice, Screen, by_position


def take_turn(app: App, window: Screen) -> None:
    """Let time pass; draw; sleep until a key, a signal or a deadline; act."""
    app.size, app.needs_ascii = window.size, window.needs_ascii
    app.advance()
    if app.is_stale and window.is_ready():  # on a slow link frames are dropped, never queued
        window.show(app.frame(), app.profile.theme)
    for event in window.events(app.due_ms):
        slow_work.scheduler.give_way()  # to other visitors, if keys come by the hundred
        app.handle(event)
        if event is Notice.SUSPENDING:
            window.suspend()


def run_loop(app: App, window: Screen) -> None:
    """Take turns until the last page closes. However that ends, rounds are saved."""
    app.colours, app.copy = window.colours, window.copy
    app.show_now = partial(_show_progress, app, window)
    with window.opened():
        try:
            while app.pages:
                try:
                    take_turn(app, window)
                except (Exception, SystemExit) as error:
                    # A plug-in's crash must not take the arcade down.
                    game_class = app.pages[-1].game_class if app.pages else None
                    app.shut_out(game_class, catalog.blamed(game_class, error))
                    window.drop_input()  # it was meant for that game
        finally:
            app.close()


def _show_progress(app: App, window: Screen) -> None:
    """Draw in the middle of something slow, or raise `Refused` if the player has cancelled it."""
    commands = app.keymap(app.pages[-1]).commands
    if window.take_press(lambda key: commands.get(by_position(key.lower())) == BACK.command):
        raise Refused("Cancelled.")
    if window.is_ready():
        window.show(app.draw(), app.profile.theme)
