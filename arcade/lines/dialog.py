"""The `Console` that a game's own line dialog talks through."""

from collections.abc import Callable
from functools import partial

from arcade.core.deal import Console
from arcade.core.errors import Refused
from arcade.core.game import Game
from arcade.core.options import Options
from arcade.lines.streams import Lines
from arcade.play.kinds import FreePlay
from arcade.play.profile import Profile
from arcade.play.series import RoundSeries


class LineConsole:
    """Finished rounds are stored. An unfinished one is neither saved nor offered."""

    def __init__(
        self, profile: Profile, game_class: type[Game], flags: Options, lines: Lines
    ) -> None:
        self._profile, self._lines = profile, lines
        self.say, self.ask = lines.say, lines.ask
        self._begin = partial(
            RoundSeries, profile, game_class, FreePlay(flags, is_saved=False), text_mode=True
        )
        self._series: RoundSeries | None = None

    def ask_name(self) -> str:
        if not self._profile.name_given:
            ask_name(self._profile, self._lines)
        return self._profile.player

    def start(self) -> Game:
        if self._series:
            self._series.deal()
        else:
            self._series = self._begin()
        return self._series.game

    def act(self, action: str) -> None:
        if not self._series:
            raise Refused("No round has been started.")
        with self._lines.signals_held():
            self._series.act(action)

    def run(self, dialog: Callable[[Console], None]) -> None:
        """Run a dialog until it returns or the input ends."""
        with self._lines.conversation(lambda: self._series.close() if self._series else None):
            dialog(self)


def ask_name(profile: Profile, lines: Lines) -> None:
    """Ask who is playing. An empty answer keeps the present name."""
    if answer := lines.ask(f"What is your name? [{profile.player}] ").strip():
        profile.rename(answer)
