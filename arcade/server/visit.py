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

_NEWS_MS = 20_000


class Visit:
    """What `start` needs. A visitor has a `screen`, `lines` or both."""

    def __init__(self, connection: Connection, request: Request, profile: Profile) -> None:
        self.connection = connection
        self.request = request
        self.profile = profile
        self.screen: Screen | None = None if request.is_text else connection.screen(profile.clock)
        self.lines: Lines | None = connection.lines()
        self.news = ""
        """What the next app is to say first."""
        self._app: App | None = None

    def app(self) -> App:
        """Return a new app for this visitor, whose `wake` works."""
        self._app = app = App(self.profile)
        app.on_wake = self.connection.wake
        if self.news:
            app.say(self.news, _NEWS_MS)
            self.news = ""
        return app

    def tell(self, news: str) -> None:
        """Show the visitor something that must not be missed."""
        if self._app and self._app.pages:
            self._app.say(news, _NEWS_MS)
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
