"""Who is playing, and how the arcade looks and is steered."""

import locale
import os
import sys
from functools import cached_property
from typing import Any

from arcade.core.deal import DEFAULT_NAME, Memory
from arcade.core.game import Game
from arcade.store.config import Bindings, Config
from arcade.store.preferences import MOTION, NAME, THEME, still_valid, tidy_name


class Settings:
    """Flags beat the last choice made in the menu, which beats the settings file."""

    def __init__(
        self, config: Config, choices: Memory, name: str | None, theme: str | None, ascii: bool
    ) -> None:
        self.name_given = None if name is None else tidy_name(name)
        """The name from the flag, or the one typed in this run."""
        unless_given = "mono" if os.environ.get("NO_COLOR") else None
        self._theme_given = unless_given if theme is None else THEME.parse(theme)
        self._ascii_given = ascii
        self._config = config
        self._choices = choices

    @cached_property
    def _preferences(self) -> dict[str, Any]:
        chosen = still_valid((NAME, THEME, MOTION), self._choices.get("preferences"))
        return self._config.preferences | chosen

    @property
    def player(self) -> str:
        """The name that new rounds are played under."""
        return self.name_given or str(self._preferences.get("name", DEFAULT_NAME))

    @property
    def name_known(self) -> bool:
        """Whether anyone has said who is playing, in this run or an earlier one."""
        return bool(self.name_given) or "name" in self._preferences

    def rename(self, text: str) -> None:
        """Change the player, or raise `BadOption`."""
        self.name_given = tidy_name(text)
        self.choose("name", self.name_given)

    @property
    def theme(self) -> str:
        """One of `preferences.THEMES`."""
        return self._theme_given or str(self._preferences.get("theme", THEME.default))

    @property
    def motion(self) -> bool:
        """Whether decorations may move."""
        return bool(self._preferences.get("motion", True))

    @cached_property
    def ascii(self) -> bool:
        """Whether to draw with ASCII alone."""
        return self._ascii_given or self._preferences.get("ascii", False) or not _speaks_utf8()

    def choose(self, setting: str, value: object) -> None:
        """Take up and remember a name, theme or motion setting from the menu."""
        if setting == "theme":
            self._theme_given = value = THEME.accept(value)
        self._preferences[setting] = value
        self._choices["preferences"] = self._choices.get("preferences", {}) | {setting: value}

    def rebound(self, game_class: type[Game] | None) -> Bindings:
        """Return the keys of each command that the settings rebind, in a game or in the menu."""
        return self._config.bindings(game_class)


def _speaks_utf8() -> bool:
    """Windows consoles take Unicode whatever their code page; elsewhere the locale decides."""
    return sys.platform == "win32" or locale.getencoding().lower().replace("-", "") == "utf8"
