"""One visitor's stay: who they are, what they asked for, and where it is shown."""

import asyncio
from collections.abc import Callable

from arcade.lines.streams import Lines
from arcade.play.profile import Profile, WarningLog
from arcade.screen.app import App
from arcade.server.connection import Connection
from arcade.server.hosted import Request
from arcade.store.database import NOT_WRITTEN
from arcade.terminal.events import Screen


class Visit:
    """What `start` needs. A visitor has a `screen`, `lines` or both."""

    def __init__(self, connection: Connection, request: Request, profile: Profile) -> None:
        self.connection = connection
        self.request = request
        self.profile = profile
        self.screen: Screen | None = None if request.is_text else connection.screen(profile.clock)
        self.lines: Lines | None = connection.lines()
        self._new_pin = ""
        """It waits for their first app."""
        self._app: App | None = None

    def app(self) -> App:
        """Return a new app for this visitor, whose `wake` works."""
        self._app = app = App(self.profile)
        app.on_wake = self.connection.wake
        if pin := self._new_pin:
            app.say(self._advice_on(pin))
            app.remind(f"PIN {pin}")
            self._new_pin = ""
        return app

    def show_pin(self, pin: str) -> None:
        """Tell the maker of a name its PIN. A terminal keeps the line after the full screen."""
        self._new_pin = pin
        self.tell(self._advice_on(pin))

    def _advice_on(self, pin: str) -> str:
        return f"Your PIN is {pin}. Note it, to come back as {self.profile.player}."

    def tell(self, news: str) -> None:
        """Show the visitor something that must not be missed."""
        if self._app and self._app.pages:
            self._app.say(news)
            self._app.wake()
        elif self.lines:
            self.lines.say(news)


class VisitorWarnings(WarningLog):
    """Go to the host's log, as they may name a file. A visitor hears only of an unwritten round."""

    def __init__(self, log: Callable[[str], None]) -> None:
        super().__init__()
        self.divert(log)
        self.tell: Callable[[str], None] = lambda news: None
        self.has_unwritten_round = False
        self._loop = asyncio.get_running_loop()

    def add(self, warning: str) -> None:
        if warning != NOT_WRITTEN:
            super().add(warning)
        elif not self.has_unwritten_round:
            self.has_unwritten_round = True
            self._loop.call_soon_threadsafe(self.tell, warning)  # The store's writer calls this.
