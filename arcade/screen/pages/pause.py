"""A round that stands still: paused, or found in the store."""

from collections.abc import Callable, Sequence

from arcade.core.canvas import Canvas
from arcade.core.keys import BACK, HELP, PAUSE, RESTART, Key
from arcade.core.text import shortened
from arcade.play.series import RoundSeries
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.page import Page
from arcade.screen.pages.help import round_help

_CARD_WIDTH = 50


class PausePage(Page):
    """Frees the letter keys, even in a game where every letter is a move."""

    is_overlay = True
    dims = False
    title = "Paused"
    _KEYS: Sequence[Key] = (
        Key("continue", ("enter", "space"), "continue"),
        relabelled(PAUSE, ""),
        RESTART,
        HELP,
        relabelled(BACK, "save and leave"),
    )

    def __init__(self, app: App, series: RoundSeries, start_anew: Callable[[], bool]) -> None:
        """`start_anew` returns whether it dealt a round in place of this one."""
        self.app = app
        self.series = series
        self.game_class = series.game_class
        self._start_anew = start_anew

    def keys(self) -> Sequence[Key]:
        if self.series.is_worth_saving:
            return self._KEYS
        return [BACK if key.command == BACK.command else key for key in self._KEYS]

    def do(self, command: str) -> None:
        if command == HELP.command:
            self.app.open(round_help(self.app, self.series.game_class, self.series.game.takes))
        elif command == BACK.command:
            self.app.back(2)
        elif command != RESTART.command or self._start_anew():
            self.app.back()

    def lines(self) -> list[str]:
        """Return what the card says."""
        return []

    def draw(self, canvas: Canvas) -> None:
        lines = self.lines()
        # A moving game's player needs to see where things stand, so keep out of the middle.
        top = 1 if self.series.game.real_time else None
        _, y = widgets.card(canvas, _CARD_WIDTH, len(lines) + 5, self.title, top)
        for row, line in enumerate(lines, y + 1):
            canvas.centre(row, shortened(line, _CARD_WIDTH - 4), widgets.ON_CARD)
        widgets.hint_row(canvas, y + len(lines) + 1, self.app.keymap(self).hints()[:2])


class SavedRoundPage(PausePage):
    """The offer to go on with a round that was left unfinished."""

    title = "Continue your saved round?"
    _KEYS = (
        Key("continue", ("enter", "space", "c", "y"), "continue"),
        Key(RESTART.command, ("n", *RESTART.keys), "new round"),
        relabelled(PAUSE, ""),
        HELP,
        BACK,
    )

    def lines(self) -> list[str]:
        game = self.series.game
        return ["Paused where you left it", f"{game.player} · {self.series.mode}", ""]
