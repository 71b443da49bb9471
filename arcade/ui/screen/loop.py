"""The one game loop. It drives the menu, every game, replays and bots."""

from arcade.ui.screen.app import App
from arcade.ui.screen.events import Notice
from arcade.ui.screen.terminal.window import Window


def run_loop(app: App, window: Window) -> None:
    """Draw, sleep until a key, a signal or a deadline, and act, until the last page closes."""

    def show() -> None:
        if window.is_ready():  # on a slow link frames are dropped, never queued
            window.show(app.draw(*window.size), app.host.theme)

    def show_progress() -> None:
        window.heed_signals()
        show()

    app.colours = window.colours
    app.show_now = show_progress
    with window.opened():
        try:
            while app.pages:
                if app.is_stale:
                    show()
                for event in window.events(app.due_ms):
                    app.handle(event)
                    if event is Notice.SUSPENDING:
                        window.suspend()
                app.advance()
        finally:
            app.close()
