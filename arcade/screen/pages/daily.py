"""Today's round of each game."""

from collections.abc import Sequence

from arcade.core.game import Game
from arcade.play.daily import today
from arcade.screen.app import App
from arcade.screen.pages.listing import ListPage
from arcade.screen.pages.start import start_playing


class DailyPage(ListPage):
    """Shows which have been played, with the result and the streak."""

    title = "Today's rounds"

    def __init__(self, app: App, game_classes: Sequence[type[Game]]) -> None:
        super().__init__(app)
        self._game_classes = game_classes
        self.uncover()

    def uncover(self) -> None:
        self._states = today(self.app.profile, self._game_classes)

    def rows(self) -> Sequence[tuple[str, str]]:
        return [
            (
                state.game_class.title,
                state.progress + f" · streak {state.streak}" * bool(state.streak),
            )
            for state in self._states
        ]

    def note(self) -> str:
        return "The same for everyone today (UTC). Your first try counts."

    def choose(self) -> None:
        start_playing(self.app, self._game_classes[self.chosen], {}, is_daily=True)
