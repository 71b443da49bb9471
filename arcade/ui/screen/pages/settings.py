"""The settings that belong to no one game."""

from collections.abc import Sequence

from arcade.core.keys import BACK, DOWN, LEFT, RIGHT, SELECT, UP, Key
from arcade.store.preferences import THEME
from arcade.ui.screen.keymap import relabelled
from arcade.ui.screen.pages.listing import ListPage
from arcade.ui.screen.pages.prompt import name_prompt

_THEME, _MOTION, _NAME = range(3)
_NOTES = (
    "The colours of the menu and of every game.",
    "Clouds, crashes and celebrations, in all games.",
    "Scores are kept under this name.",
)
_KEYS = (UP, DOWN, relabelled(LEFT, ""), relabelled(RIGHT, ""), relabelled(SELECT, "change"), BACK)


class SettingsPage(ListPage):
    """Each change shows at once, and is remembered."""

    title = "Settings"

    def keys(self) -> Sequence[Key]:
        return _KEYS

    def rows(self) -> Sequence[tuple[str, str]]:
        host = self.app.host
        motion = "on" if host.settings.motion else "off"
        return [
            ("Theme", host.settings.theme),
            ("Decorative motion", motion),
            ("Player", host.settings.player),
        ]

    def note(self) -> str:
        return _NOTES[self.chosen]

    def do(self, command: str) -> None:
        if command in (LEFT.command, RIGHT.command):
            self.choose(-1 if command == LEFT.command else 1)
        else:
            super().do(command)

    def choose(self, by: int = 1) -> None:
        host = self.app.host
        if self.chosen == _THEME:
            host.settings.choose("theme", THEME.step(host.settings.theme, by))
        elif self.chosen == _MOTION:
            host.settings.choose("motion", not host.settings.motion)
        else:
            self.app.open(name_prompt(self.app))
