"""The plain data that passes between a game and the arcade."""

from collections.abc import Callable, MutableMapping
from enum import StrEnum
from typing import Any, NamedTuple, Protocol

from arcade.core.options import Options

DEFAULT_NAME = "player"

Json = dict[str, Any]

Memory = MutableMapping[str, Any]
"""JSON values that a game keeps between rounds. Only assignment stores: `memory[key] = value`."""

Bot = Callable[[Json], str]
"""Plays one round: given an observation, it returns the next action."""


class Status(StrEnum):
    """Where a round stands."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Deal(NamedTuple):
    """All that a round starts from. The same deal and actions always give the same round.

    Replays and saves hold these fields by name.
    """

    options: Options
    """Every declared option. Files are None here: what was read from them is in `material`."""
    seed: int
    material: Json
    """The round's word, maze or board."""
    player: str = DEFAULT_NAME


class Seat(NamedTuple):
    """Who is playing and how, for the two hooks that may reach outside a round."""

    options: Options
    seed: int
    memory: Memory
    """What all players share. It is empty, and soon forgotten, for JSON mode and bots."""
    own_memory: Memory
    """This player's values. One that they lack is read from the shared `memory`."""
    player: str = DEFAULT_NAME
    seed_chosen: bool = False
    """If so, every round of the series has this seed, and memory must not change the draw."""
    number: int = 0
    """How many rounds this series has dealt before this one."""
    daily: bool = False
    data_folder: str = ""
    """Empty where no file may be written, as for a visitor over SSH."""


class Remark(NamedTuple):
    """What a review says of an action. The viewer opens a round just before a fatal one."""

    text: str
    is_mistake: bool = False
    is_fatal: bool = False
    pointer: str = ""
    """A command that shows the place meant. A copy of the round gets it through `interpret`."""


class Standing(NamedTuple):
    """A line of the table of a round with many players. Equal results share a place."""

    place: int
    name: str
    score: float
    is_bot: bool = False


class Console(Protocol):
    """What a game's own line dialog talks through."""

    def say(self, text: str) -> None:
        """Print a line."""

    def ask(self, prompt: str) -> str:
        """Read a line, or raise `EOFError` at the end of input."""

    def ask_name(self) -> str:
        """Return the player's name, asking for it unless `--name` gave it."""

    def start(self) -> Any:
        """Deal a new round and return its game."""

    def act(self, action: str) -> None:
        """Apply an action or raise `Refused`. A round that ends is stored."""
