"""The `Console` that a game's own line dialog talks through."""

from collections.abc import Callable
from contextlib import suppress

from arcade.core.deal import Console
from arcade.core.game import Game
from arcade.core.options import Options
from arcade.lines.streams import Lines
from arcade.play.profile import Profile
from arcade.play.series import RoundSeries
from arcade.terminal import signals


class LineConsole:
    """Finished rounds are stored. An unfinished one is neither saved nor offered."""

    def __init__(self, series: RoundSeries, lines: Lines) -> None:
        self._series = series
        self._lines = lines

    def say(self, text: str) -> None:
        self._lines.say(text)

    def ask(self, prompt: str) -> str:
        return self._lines.ask(prompt)

    def ask_name(self) -> str:
        profile = self._series.profile
        if not profile.settings.name_given:
            ask_name(profile, self._lines)
        return profile.settings.player

    def start(self) -> Game:
        self._series.deal()
        return self._series.session.game

    def act(self, action: str) -> None:
        with signals.held():
            self._series.act(action)


def ask_name(profile: Profile, lines: Lines) -> None:
    """Ask who is playing. An empty answer keeps the present name."""
    if answer := lines.ask(f"What is your name? [{profile.settings.player}] ").strip():
        profile.settings.rename(answer)


def run(
    profile: Profile,
    game_class: type[Game],
    flags: Options,
    dialog: Callable[[Console], None],
    lines: Lines,
) -> None:
    """Run a dialog until it returns or the input ends."""
    series = RoundSeries(profile, game_class, flags, text_mode=True, saves=False)
    try:
        with suppress(EOFError):
            dialog(LineConsole(series, lines))
    finally:
        with signals.held():
            series.close()
