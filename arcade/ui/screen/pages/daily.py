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
            (state.kind.title, state.progress + f" · streak {state.streak}" * bool(state.streak))
            for state in self._states
        ]

    def note(self) -> str:
        return "The same for everyone today (UTC). Your first try counts."

    def choose(self) -> None:
        start_playing(self.app, self._kinds[self.chosen], {}, is_daily=True)
