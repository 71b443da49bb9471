"""One run of the arcade, and the parts that all its games share."""

import time
from functools import cached_property

from arcade import catalog
from arcade.cli import folders
from arcade.core.deal import Memory
from arcade.core.game import Game
from arcade.core.session import Clock
from arcade.play.option_layers import OptionLayers
from arcade.play.recorder import Recorder
from arcade.play.settings import Settings
from arcade.play.warning_log import WarningLog
from arcade.store.config import Config
from arcade.store.database import Database
from arcade.store.memory import StoredMemory
from arcade.store.scores import Scores
from arcade.terminal import signals


def monotonic_ms() -> int:
    """The real clock."""
    return time.monotonic_ns() // 1_000_000


class Profile:
    """Made from the flags of a run. A `folder` holds the store and the settings file, if given."""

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
        self.new = new
        self.clock = clock
        self.warnings = WarningLog()
        self.warn = self.warnings.add
        self.recorder = Recorder(record, self.warn)
        self.data_folder = folder or folders.data_folder()
        self.database = Database(self.data_folder, self.warn, signals.is_leaving)
        self.scores = Scores(self.database)
        self._folder = folder
        self._given = (name, theme, ascii)
        self._choices = StoredMemory(self.database, "")
        """What was last chosen in the menu. No game can be called "", so none shares this."""
        self._memories: dict[str, Memory] = {}

    @cached_property
    def settings(self) -> Settings:
        """The player, the look and the keys."""
        return Settings(self._config, self._choices, *self._given)

    @cached_property
    def options(self) -> OptionLayers:
        """The options of each game."""
        return OptionLayers(self._config, self._choices, self.warn)

    def memory(self, game_class: type[Game]) -> Memory:
        """Return what a game keeps between rounds."""
        return self._memories.setdefault(
            game_class.name, StoredMemory(self.database, game_class.name)
        )

    @cached_property
    def _config(self) -> Config:
        config = Config(folders.config_file(self._folder), self.warn)
        config.check_games(catalog.BUILT_IN, catalog.names)
        return config
