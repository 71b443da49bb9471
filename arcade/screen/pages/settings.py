"""The settings that belong to no one game."""

from collections.abc import Sequence

from arcade.core.keys import BACK, DOWN, LEFT, RIGHT, SELECT, UP, Key
from arcade.screen.keymap import relabelled
from arcade.screen.pages.listing import ListPage
from arcade.screen.pages.prompt import name_prompt
from arcade.store.preferences import THEME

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
        profile = self.app.profile
        motion = "on" if profile.motion else "off"
        rows = [("Theme", profile.theme), ("Decorative motion", motion), ("Player", profile.player)]
        return rows if profile.players else rows[:_NAME]

    def note(self) -> str:
        return _NOTES[self.chosen]

    def do(self, command: str) -> None:
        if command in (LEFT.command, RIGHT.command):
            self.choose(-1 if command == LEFT.command else 1)
        else:
            super().do(command)

    def choose(self, by: int = 1) -> None:
        profile = self.app.profile
        if self.chosen == _THEME:
            profile.choose("theme", THEME.step(profile.theme, by))
        elif self.chosen == _MOTION:
            profile.choose("motion", not profile.motion)
        else:
            self.app.open(name_prompt(self.app))
