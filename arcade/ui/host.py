"""One run of the arcade: who is playing, their settings, and the way to the store."""

import locale
import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from arcade import catalog
from arcade.core.errors import BadFile, BadOption
from arcade.core.game import Game
from arcade.core.options import File, Option, Options, settle
from arcade.core.rounds import Memory
from arcade.core.session import Clock
from arcade.core.words import printable
from arcade.store import folders
from arcade.store.config import Bindings, Config
from arcade.store.database import Database
from arcade.store.memory import StoredMemory
from arcade.store.preferences import MOTION, NAME, THEME, tidy_name
from arcade.store.scores import Ranked, Scores, Standing
from arcade.ui.seeds import fresh_seed

if TYPE_CHECKING:
    from arcade.store.replay import Replay

DEFAULT_NAME = "player"


def monotonic_ms() -> int:
    """The real clock."""
    return time.monotonic_ns() // 1_000_000


class Host:
    """Flags beat the last choice made in the menu, which beats the settings file."""

    def __init__(
        self,
        name: str | None = None,
        seed: int | None = None,
        theme: str | None = None,
        ascii: bool = False,
        record: str | None = None,
        new: bool = False,
        clock: Clock = monotonic_ms,
        folder: str | None = None,
    ) -> None:
        self.seed = seed
        self.record = record
        self.new = new
        self.clock = clock
        self._folder = folder
        """If given, the store and the settings file are here, not in the user's folders."""
        self.warnings: list[str] = []
        self.name_given = None if name is None else tidy_name(name)
        """The name from the flag, or the one typed in this run."""
        self._theme_given = None if theme is None else THEME.parse(theme)
        self._ascii_given = ascii
        self._print_warning: Callable[[str], None] | None = None
        self._memories: dict[str, Memory] = {}

    def warn(self, warning: str) -> None:
        """Tell the player of a problem that does not stop play, once."""
        warning = printable(warning)
        if warning not in self.warnings:
            self.warnings.append(warning)
            if self._print_warning:
                self._print_warning(warning)

    def print_warnings_with(self, printer: Callable[[str], None]) -> None:
        """Print the warnings that have waited for the full screen, and later ones at once."""
        if not self._print_warning:
            self._print_warning = printer
            for warning in self.warnings:
                printer(warning)

    fresh_seed = staticmethod(fresh_seed)

    # What is opened when it is first needed

    @cached_property
    def data_folder(self) -> str:
        """The folder of the store."""
        return self._folder or folders.data_folder()

    @cached_property
    def database(self) -> Database:
        """The store."""
        return Database(self.data_folder, self.warn)

    @cached_property
    def scores(self) -> Scores:
        """The finished rounds."""
        return Scores(self.database)

    @cached_property
    def _config(self) -> Config:
        config = Config(folders.config_file(self._folder), self.warn)
        config.check_games(catalog.BUILT_IN, catalog.names)
        return config

    @cached_property
    def _choices(self) -> Memory:
        """What was last chosen in the menu. No game can be called "", so none shares this."""
        return StoredMemory(self.database, "")

    @cached_property
    def _preferences(self) -> dict[str, Any]:
        chosen = _still_valid((NAME, THEME, MOTION), self._choices.get("preferences"))
        return self._config.preferences | chosen

    # The player and the look

    @property
    def player(self) -> str:
        """The name that new rounds are played under."""
        return self.name_given or str(self._preferences.get("name", DEFAULT_NAME))

    @property
    def name_known(self) -> bool:
        """Whether there is no need to ask. A name from an earlier run may be another pupil's."""
        return bool(self.name_given) or "name" in self._config.preferences

    def rename(self, text: str) -> None:
        """Change the player, or raise `BadOption`."""
        self.name_given = tidy_name(text)
        self.choose("name", self.name_given)

    @property
    def theme(self) -> str:
        """One of `preferences.THEMES`."""
        if self._theme_given:
            return self._theme_given
        if os.environ.get("NO_COLOR"):
            return "mono"
        return str(self._preferences.get("theme", THEME.default))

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

    def rebound(self, game: str | type[Game] | None) -> Bindings:
        """Return the keys of each command that the settings rebind, in a game or in the menu."""
        if isinstance(game, str):
            game = catalog.find(game) if self._config.rebinds(game) else None
        return self._config.bindings(game)

    # A game's options and memory

    def options(self, kind: type[Game], flags: Options | None = None) -> dict[str, Any]:
        """Return the value of each of a game's options."""
        return settle(kind.options, self._config.options(kind), self._chosen(kind), flags or {})

    def remember_options(self, kind: type[Game], values: Options) -> None:
        """Remember what the menu changed. The settings file still decides what it never did."""
        before = self.options(kind)
        values = before | with_full_paths(kind, values)
        touched = {*self._chosen(kind), *(name for name in values if values[name] != before[name])}
        chosen = {name: value for name, value in values.items() if name in touched}
        is_enough = settle(kind.options, self._config.options(kind), chosen) == values
        self._choices[f"options {kind.name}"] = chosen if is_enough else values

    def _chosen(self, kind: type[Game]) -> dict[str, Any]:
        chosen = _still_valid(kind.options, self._choices.get(f"options {kind.name}"))
        for name in _files_among(kind, chosen):
            if not os.path.exists(chosen[name]):
                self.warn(f"{chosen.pop(name)}, last chosen in the menu, is gone and is not used.")
                self._choices[f"options {kind.name}"] = chosen
        return chosen

    def memory(self, kind: type[Game]) -> Memory:
        """Return what a game keeps between rounds."""
        return self._memories.setdefault(kind.name, StoredMemory(self.database, kind.name))

    # Scores

    def standings(self, game: str) -> list[Standing]:
        """Return each mode of a game, the most recently played first."""
        return self.scores.standings(game)

    def best(self, game: str, mode: str) -> Ranked | None:
        """Return the record of a mode."""
        return next(iter(self.scores.best(game, printable(mode), 1)), None)

    def best_replay(self, game: str, mode: str) -> "Replay":
        """Return the replay of a mode's record, or raise `BadFile`."""
        from arcade.store.replay import Replay

        if not (content := self.scores.best_replay(game, mode)):
            raise BadFile(f"There is no replay of {mode} yet. Set a record to make one.")
        return Replay.decode(content, f"The best replay of {mode}")


def shown_score(kind: type[Game], score: float, play_ms: int) -> str:
    """Word a result as it is ranked: "12.3 s" in a timed game, else the score."""
    return f"{play_ms / 1000:.1f} s" if kind.timed else str(score)


def with_full_paths(kind: type[Game], values: Options) -> dict[str, Any]:
    """Return `values` with each file named so that it can be found from any folder."""
    return {**values} | {name: os.path.abspath(values[name]) for name in _files_among(kind, values)}


def _files_among(kind: type[Game], values: Options) -> list[str]:
    files = (option.name for option in kind.options if isinstance(option, File))
    return [name for name in files if values.get(name)]


def _still_valid(declared: Sequence[Option], remembered: object) -> dict[str, Any]:
    """Return the remembered choices that this version of the arcade still offers."""
    values = {}
    for option in declared:
        if isinstance(remembered, dict) and option.name in remembered:
            with suppress(BadOption):
                values[option.name] = option.accept(remembered[option.name])
    return values


def _speaks_utf8() -> bool:
    """Windows consoles take Unicode whatever their code page; elsewhere the locale decides."""
    return sys.platform == "win32" or locale.getencoding().lower().replace("-", "") == "utf8"
