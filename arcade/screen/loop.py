"""The one game loop. It drives the menu, every game, replays and bots."""

from functools import partial

from arcade import catalog
from arcade.screen.app import App
from arcade.terminal.events import Notice
from arcade.terminal.window import Window


def take_turn(app: App, window: Window) -> None:
    """Let time pass; draw; sleep until a key, a signal or a deadline; act."""
    app.size = window.size
    app.advance()
    if app.is_stale and window.is_ready():  # on a slow link frames are dropped, never queued
        window.show(app.frame(), app.profile.theme)
    for event in window.events(app.due_ms):
        app.handle(event)
        if event is Notice.SUSPENDING:
            window.suspend()


def run_loop(app: App, window: Window) -> None:
    """Take turns until the last page closes. However that ends, rounds are saved."""
    app.colours = window.colours
    app.show_now = partial(_show_progress, app, window)
    with window.opened():
        try:
            while app.pages:
                try:
                    take_turn(app, window)
                except (
                    Exception,
                    SystemExit,
                ) as error:  # a plug-in's crash must not take the arcade down
                    game_class = app.pages[-1].game_class if app.pages else None
                    app.shut_out(game_class, catalog.blamed(game_class, error))
        finally:
            app.close()


def _show_progress(app: App, window: Window) -> None:
    """Draw in the middle of a move. Nothing is read meanwhile, so wait for no answer."""
    window.heed_signals()
    window.show(app.draw(), app.profile.theme)
