"""Today's round of each game, the last weeks of it, and how the others did."""

from collections.abc import Sequence

from arcade.core.canvas import Canvas
from arcade.core.game import Game
from arcade.core.keys import Key
from arcade.core.style import Role, Style
from arcade.core.text import shortened
from arcade.menu.start import start_playing
from arcade.play import daily
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.listing import ListPage

_WEEKS = 4
_COPY = Key("copy", ("c",), "copy results")
_OTHERS_LEFT = 24


class DailyPage(ListPage):
    """The details are those of the chosen game."""

    title = "Today's rounds"
    details_height = _WEEKS + 3

    def __init__(self, app: App, game_classes: Sequence[type[Game]]) -> None:
        super().__init__(app)
        self._game_classes = game_classes
        self.uncover()

    def uncover(self) -> None:
        profile = self.app.profile
        self._states = daily.today(profile, self._game_classes)
        self._share = daily.latest_share_text(profile, self._game_classes)
        self._weeks = [daily.calendar(profile, each, 7 * _WEEKS) for each in self._game_classes]
        self._others = [daily.others_today(profile, each) for each in self._game_classes]

    def rows(self) -> Sequence[tuple[str, str]]:
        return [
            (
                each.game_class.title,
                widgets.without_squares(each.progress)
                + f" · streak {each.streak}" * bool(each.streak),
            )
            for each in self._states
        ]

    def note(self) -> str:
        return "The same for everyone today (UTC). Your first try counts."

    def keys(self) -> Sequence[Key]:
        keys = super().keys()
        return (*keys[:3], _COPY, *keys[3:]) if self._share else keys

    def do(self, command: str) -> None:
        if command == _COPY.command:
            self.app.copy(self._share)
            self.app.say("Copied, if your terminal lets a program use the clipboard.")
        else:
            super().do(command)

    def choose(self) -> None:
        start_playing(self.app, self._game_classes[self.chosen], {}, is_daily=True)

    def draw_details(self, canvas: Canvas) -> None:
        canvas.text(1, 0, f"Your last {_WEEKS} weeks", widgets.HEADING_ON_CARD)
        for number, (_, result) in enumerate(self._weeks[self.chosen]):
            glyph, ink = ("■", Role.GOOD) if result else ("·", Role.MUTED)
            if result == daily.GAVE_UP:
                glyph, ink = "×", Role.BAD
            canvas.text(1 + number % 7 * 2, 1 + number // 7, glyph, Style(ink, Role.PANEL))
        canvas.text(15, _WEEKS, "◀ today", widgets.MUTED_ON_CARD)

        others, room = self._others[self.chosen], canvas.height - 2
        lines = [
            f"{shortened(name, 12)}: {widgets.without_squares(result)}" for name, result in others
        ]
        if len(lines) > room:
            lines[room - 1 :] = [f"and {len(lines) - room + 1} more"]
        canvas.text(_OTHERS_LEFT, 0, "Others today", widgets.HEADING_ON_CARD)
        for y, line in enumerate(lines or ["No one else has played it yet."], 1):
            style = widgets.ON_CARD if lines else widgets.MUTED_ON_CARD
            canvas.text(_OTHERS_LEFT, y, shortened(line, canvas.width - _OTHERS_LEFT), style)
