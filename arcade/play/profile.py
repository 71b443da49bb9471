"""One player at the arcade: who they are, what they have chosen, and where their rounds go."""

import time
from collections import ChainMap
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple, Self

from arcade import BadFile, BadOption, Game, Memory, Option, catalog, printable
from arcade.core.deal import DEFAULT_NAME
from arcade.core.errors import ArcadeError
from arcade.core.options import visitor_options
from arcade.core.session import Clock
from arcade.play.option_layers import OptionLayers
from arcade.store.config import Config
from arcade.store.players import Players
from arcade.store.preferences import MOTION, NAME, THEME, player_key, still_valid, tidy_name
from arcade.store.replay_files import Recorder
from arcade.store.store import CHOICES, Store


def monotonic_ms() -> int:
    """The real clock. On Windows `monotonic` moves in steps as long as a frame."""
    return time.perf_counter_ns() // 1_000_000


class GameMemory(NamedTuple):
    """What one game keeps between rounds, as one player sees it."""

    shared: Memory
    own: Memory
    """The player's values. A key that they lack is looked up among the shared ones."""


class WarningLog(list[str]):
    """The warnings of one run, each once. None is printed while the full screen may be up."""

    def __init__(self) -> None:
        self._told: set[str] = set()
        self._printer: Callable[[str], None] | None = None
        self._is_diverted = False

    def add(self, warning: str) -> None:
        """Tell the player of a problem, unless they have been told."""
        warning = printable(warning)
        if warning not in self._told:
            self._told.add(warning)
            if not self._is_diverted:
                self.append(warning)
            if self._printer:
                self._printer(warning)

    def divert(self, printer: Callable[[str], None]) -> None:
        """Send each warning elsewhere, such as to a server's log, and keep none to be shown."""
        self.print_with(printer)
        self._printer, self._is_diverted = printer, True
        self.clear()

    def print_with(self, printer: Callable[[str], None]) -> None:
        """Print the warnings that have waited, and later ones at once."""
        if not self._printer:
            self._printer = printer
            for warning in self:
                printer(warning)


class Profile:
    """A player, with their own rounds and choices and everyone's records.

    Only the player `at_keyboard` is handed more: `files`, `players` and `marks`. The keywords are
    a run's flags, which beat the menu's choices and the settings.
    """

    def __init__(
        self,
        store: Store,
        warnings: WarningLog,
        *,
        daily_secret: str = "",
        name: str | None = None,
        seed: int | None = None,
        theme: str | None = None,
        default_theme: str = THEME.default,
        ascii: bool = False,
        record: str | None = None,
        new: bool = False,
        clock: Clock = monotonic_ms,
    ) -> None:
        self.store = store
        """For the code that keeps this player's rounds. No page may reach into it."""
        self.scores = store.scores
        self.warnings = warnings
        self.warn = warnings.add
        self.recorder = Recorder(record, self.warn)
        self.seed = seed
        self.new = new
        self.clock = clock
        self.files = False
        """Whether an option, page or message may name one of this machine's files."""
        self._config_file = ""
        self.players: Players | None = None
        """Everyone's names. With them, the player may be changed."""
        self.marks: Store | None = None
        """The store as a teacher uses it: to start lessons in, and to read the class's marks."""
        self.daily_secret = daily_secret
        """If set, daily rounds are dealt from it, so that they cannot be studied at home."""
        self.name_given = None if name is None else tidy_name(name)
        """The name from the flag, or the one typed in this run."""
        self._flags = {"theme": theme and THEME.parse(theme), "ascii": ascii}
        self._default_theme = default_theme
        self.last_daily = ""
        """The day of the daily round that was last finished in this run."""

    @classmethod
    def at_keyboard(
        cls, store: Store, config_file: str, warnings: WarningLog, **flags: Any
    ) -> Self:
        """Return the player at this machine's own keyboard, who is handed everything."""
        profile = cls(store, warnings, **flags)
        profile.files, profile.players, profile.marks = True, store.players, store
        profile._config_file = config_file
        return profile

    @cached_property
    def config(self) -> Config:
        """The settings file."""
        config = Config(self._config_file, self.warn)
        config.check_games(catalog.BUILT_IN, catalog.names)
        return config

    @property
    def options(self) -> OptionLayers:
        """The options of each game."""
        choices = ChainMap(self._own_choices, self.store.memory(CHOICES))
        return OptionLayers(self.config, choices, self.warn, self.files)

    def games(self) -> list[type[Game]]:
        """Return every game that is offered to this player."""
        return catalog.installed(self.warn)

    def memory(self, game_class: type[Game], name: str | None = None) -> GameMemory:
        """Return what a game keeps between rounds, as this player or another sees it."""
        shared = self.store.memory(game_class.name)
        own = self.store.memory(game_class.name, name or self.player)
        return GameMemory(shared, ChainMap(own, shared))

    def notes(self, game_class: type[Game]) -> list[str]:
        """Return the lines that a game shows this player with the scores."""
        return list(map(printable, game_class.notes(self.memory(game_class).own)))

    def menu_options(self, game_class: type[Game]) -> list[Option]:
        """Return a game's options as the menu offers them to this player."""
        memory, offered = self.memory(game_class), [o for o in game_class.options if o.in_menu]
        if not self.files:
            offered = visitor_options(offered)
        return [game_class.menu_option(o, memory.own) for o in offered]

    @property
    def _own_choices(self) -> Memory:
        """What is chosen before anyone has given a name becomes everyone's default."""
        return self.store.memory(CHOICES, self.player if self.name_known else "")

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        shared = self.store.memory(CHOICES).get("preferences")
        return self.config.preferences | still_valid((NAME, THEME, MOTION), shared)

    @cached_property
    def _preferences(self) -> dict[str, Any]:
        own = still_valid((THEME, MOTION), self._own_choices.get("preferences"))
        return self._defaults | own | {name: value for name, value in self._flags.items() if value}

    @property
    def player(self) -> str:
        """The name that new rounds are played under."""
        return self.name_given or str(self._defaults.get("name", DEFAULT_NAME))

    @property
    def name_known(self) -> bool:
        """Whether anyone has said who is playing, in this run or an earlier one."""
        return bool(self.name_given) or "name" in self._defaults

    def worded(self, problem: ArcadeError) -> str:
        """Return what to tell this player. What may name a host's file goes to the host's log."""
        if not self.files and isinstance(problem, BadFile | catalog.Broken):
            self.warn(str(problem))
            return "That did not work. The host's log says why."
        return str(problem)

    def must_give_name(self, game_class: type[Game]) -> bool:
        """Whether to ask who is playing before this game starts."""
        return game_class.asks_name and not self.name_known

    def rename(self, text: str) -> None:
        """Change the player, for later runs too, or raise `BadOption`."""
        self.play_as(text)
        if self.players:
            self.take_over_unnamed_rounds()
            self.players.add(self.player)
            self._defaults["name"] = self.player
            _store_choice(self.store.memory(CHOICES), "name", self.player)

    def take_over_unnamed_rounds(self) -> None:
        """Take over what was played with no name, if this is the first name at this keyboard."""
        database, choices = self.store.database, self.store.memory(CHOICES)
        player, name = player_key(self.player), self.player
        with database.tolerant(), database.strict():  # Nothing is given away on a guess.
            if self.players and player != DEFAULT_NAME and "first name" not in choices:
                database.write("take over", earlier=DEFAULT_NAME, player=player, name=name)
                choices["first name"] = True

    def play_as(self, text: str | None) -> None:
        """Change the player for this run alone, or with None go back to the remembered one."""
        name = None if text is None else tidy_name(text)
        if self.players:
            self.name_given = name
            self.__dict__.pop("_preferences", None)
        elif name and not self.is_called(name):
            raise BadOption("A visitor plays under the name that they joined with.")

    def is_called(self, name: str) -> bool:
        """Whether a name is this player's, however it is spelt."""
        return player_key(name) == player_key(self.player)

    @property
    def theme(self) -> str:
        """One of `preferences.THEMES`."""
        return str(self._preferences.get("theme", self._default_theme))

    @property
    def motion(self) -> bool:
        """Whether decorations may move."""
        return bool(self._preferences.get("motion", True))

    @property
    def ascii(self) -> bool:
        """Whether to draw with ASCII alone."""
        return bool(self._preferences.get("ascii"))

    def choose(self, setting: str, value: object) -> None:
        """Take up and remember a theme or motion setting from the menu."""
        self._flags.pop(setting, None)
        self._preferences[setting] = value
        if not self.name_known:
            self._defaults[setting] = value
        _store_choice(self._own_choices, setting, value)


def _store_choice(choices: Memory, setting: str, value: object) -> None:
    earlier = still_valid((NAME, THEME, MOTION), choices.get("preferences"))
    choices["preferences"] = earlier | {setting: value}
