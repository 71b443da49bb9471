"""One player at the arcade: who they are, what they have chosen, and where their rounds go."""

import time
from collections.abc import Callable
from functools import cached_property
from typing import Any

from arcade import catalog
from arcade.core.deal import DEFAULT_NAME, Memory
from arcade.core.errors import ArcadeError, BadFile
from arcade.core.game import Game
from arcade.core.session import Clock
from arcade.core.text import printable
from arcade.play.option_layers import OptionLayers
from arcade.play.recorder import Recorder
from arcade.store.config import Config
from arcade.store.preferences import MOTION, NAME, THEME, still_valid, tidy_name
from arcade.store.store import Store


def monotonic_ms() -> int:
    """The real clock."""
    return time.monotonic_ns() // 1_000_000


class WarningLog(list[str]):
    """The warnings of one run, each once. None is printed while the full screen may be up."""

    _printer: Callable[[str], None] | None = None

    def add(self, warning: str) -> None:
        """Tell the player of a problem, unless they have been told."""
        warning = printable(warning)
        if warning not in self:
            self.append(warning)
            if self._printer:
                self._printer(warning)

    def print_with(self, printer: Callable[[str], None]) -> None:
        """Print the warnings that have waited, and later ones at once."""
        if not self._printer:
            self._printer = printer
            for warning in self:
                printer(warning)


class Profile:
    """The keywords are a run's flags. They beat the menu's choices, which beat `config_file`."""

    def __init__(
        self,
        store: Store,
        config_file: str,
        warnings: WarningLog,
        *,
        name: str | None = None,
        seed: int | None = None,
        theme: str | None = None,
        ascii: bool = False,
        record: str | None = None,
        new: bool = False,
        clock: Clock = monotonic_ms,
        is_visitor: bool = False,
        is_guest: bool = False,
    ) -> None:
        self.store = store
        self.warnings = warnings
        self.warn = warnings.add
        self.recorder = Recorder(record, self.warn)
        self.seed = seed
        self.new = new
        self.clock = clock
        self.is_visitor = is_visitor
        """A visitor over SSH has no files, keeps their name, and sees no one else's data."""
        self.is_guest = is_guest
        """A guest's rounds are not ranked."""
        self.name_given = None if name is None else tidy_name(name)
        """The name from the flag, or the one typed in this run."""
        self._theme_given = None if theme is None else THEME.parse(theme)
        self._ascii_given = ascii
        self._config_file = config_file
        self._choices = store.memory("")

    @cached_property
    def config(self) -> Config:
        """The settings file."""
        config = Config(self._config_file, self.warn)
        config.check_games(catalog.BUILT_IN, catalog.names)
        return config

    @cached_property
    def options(self) -> OptionLayers:
        """The options of each game."""
        return OptionLayers(self.config, self._choices, self.warn)

    def memory(self, game_class: type[Game]) -> Memory:
        """Return what a game keeps between rounds."""
        return self.store.memory(game_class.name)

    @cached_property
    def _preferences(self) -> dict[str, Any]:
        chosen = still_valid((NAME, THEME, MOTION), self._choices.get("preferences"))
        return self.config.preferences | chosen

    @property
    def player(self) -> str:
        """The name that new rounds are played under."""
        return self.name_given or str(self._preferences.get("name", DEFAULT_NAME))

    @property
    def name_known(self) -> bool:
        """Whether anyone has said who is playing, in this run or an earlier one."""
        return bool(self.name_given) or "name" in self._preferences

    def worded(self, problem: ArcadeError, *, is_crash: bool = False) -> str:
        """Return what to tell this player. What may name a host's file goes to the host's log."""
        if self.is_visitor and (is_crash or isinstance(problem, BadFile)):
            self.warn(str(problem))
            return "That did not work. The host's log says why."
        return str(problem)

    def must_give_name(self, game_class: type[Game]) -> bool:
        """Whether to ask who is playing before this game starts."""
        return game_class.asks_name and not self.name_known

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

    @property
    def ascii(self) -> bool:
        """Whether to draw with ASCII alone."""
        return self._ascii_given or bool(self._preferences.get("ascii"))

    def choose(self, setting: str, value: object) -> None:
        """Take up and remember a name, theme or motion setting from the menu."""
        if setting == "theme":
            self._theme_given = value = THEME.accept(value)
        self._preferences[setting] = value
        self._choices["preferences"] = self._choices.get("preferences", {}) | {setting: value}
