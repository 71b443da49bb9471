"""Today's round of each game."""

from collections.abc import Sequence

from arcade.core.game import Game
from arcade.ui.daily import today
from arcade.ui.screen.app import App
from arcade.ui.screen.pages.listing import ListPage
from arcade.ui.screen.pages.play import start_playing


class DailyPage(ListPage):
    """Shows which have been played, with the result and the streak."""

    title = "Today's rounds"

    def __init__(self, app: App, kinds: Sequence[type[Game]]) -> None:
        super().__init__(app)
        self._kinds = kinds
        self.uncover()

    def uncover(self) -> None:
        self._states = today(self.app.host, self._kinds)

    def rows(self) -> Sequence[tuple[str, str]]:
        return [
            (kind.title, (result or "not played yet") + (f" · streak {streak}" if streak else ""))
            for kind, result, streak in self._states
        ]

    def note(self) -> str:
        return "The same for everyone today (UTC). Your first try counts."

    def choose(self) -> None:
        start_playing(self.app, self._kinds[self.chosen], {}, is_daily=True)
