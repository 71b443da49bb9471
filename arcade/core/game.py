"""The game protocol: what the arcade asks of a game.

A game needs a `name`, a `title`, its `keys`, and `update`, `render` and `observe`.
Everything in `Extras` is optional.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import StrEnum
from typing import ClassVar

from arcade.core.canvas import Canvas
from arcade.core.extras import Extras
from arcade.core.keys import Key
from arcade.core.options import File, Option
from arcade.core.rng import Rng
from arcade.core.rounds import Deal, Json


class Status(StrEnum):
    """Where a round stands."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Game(Extras, ABC):
    """One round of a game: plain data that never sees a key, a clock, a file or a terminal."""

    name: ClassVar[str]
    """What to type after `arcade`."""
    title: ClassVar[str]
    blurb: ClassVar[str] = ""
    """One line for the menu."""
    how_to_play: ClassVar[str] = ""
    """A paragraph or two, with a newline between them."""
    actions: ClassVar[str] = ""
    """What to type in text mode, such as "reveal X Y, flag X Y"."""
    options: ClassVar[Sequence[Option]] = ()
    keys: ClassVar[Sequence[Key]] = ()
    real_time: ClassVar[bool] = False
    """True if it moves on `tick` actions; see `tick_rate`."""
    timed: ClassVar[bool] = False
    """True if it shows a clock, and the fastest win ranks first."""

    def __init__(self, deal: Deal) -> None:
        """Set the round up from `deal` alone, which may have come from a stranger's replay."""
        self.deal = deal
        self.material = deal.material
        """What a replay embeds. Replace it if the word, maze or board is settled later."""
        self.player = deal.player
        self.rng = Rng(deal.seed)
        self.status = Status.PLAYING
        self.score: float = 0
        self.play_ms = 0
        """The play time so far, stamped by the session. For showing, never for a rule."""
        self.unranked = ""
        """Why this round does not compete, such as "hints", or nothing if it does."""

    @abstractmethod
    def update(self, action: str) -> None:
        """Apply one action, or raise `Refused` and change nothing."""

    @abstractmethod
    def render(self, canvas: Canvas) -> None:
        """Draw the present state on a canvas of at least 80 by 22."""

    @abstractmethod
    def observe(self) -> Json:
        """Return what a player could see. The session adds `status` and `score`."""

    def describe(self) -> str:
        """Return the present state as plain lines, for text mode."""
        lines: list[str] = []
        for name, value in self.observe().items():
            is_grid = isinstance(value, list) and all(isinstance(row, str) for row in value)
            lines += value if is_grid else [f"{name}: {value}"]
        return "\n".join(lines)

    @classmethod
    def known_actions(cls) -> str:
        """Return `actions`, or else the commands of the keys."""
        return cls.actions or ", ".join(key.command for key in cls.keys)

    def interpret(self, command: str) -> str | None:
        """Turn the command of a key or a click into an action, or just move a cursor."""
        return command

    def active_keys(self) -> Sequence[Key]:
        """Return the keys that work now, most useful first. They may be labelled anew."""
        return self.keys

    @property
    def mode(self) -> str:
        """A short name for this kind of round. Only rounds of one mode compete."""
        changed = [
            f"{option.name} {option.show(self.deal.options[option.name])}"
            for option in self.options
            if not isinstance(option, File) and self.deal.options[option.name] != option.default
        ]
        return ", ".join(changed) or "standard"

    @property
    def is_over(self) -> bool:
        """Whether the round has been won or lost."""
        return self.status is not Status.PLAYING

    @property
    def headline(self) -> str:
        """What the middle of the top line shows."""
        return f"Score {self.score}"

    @property
    def verdict(self) -> str:
        """The heading of the result."""
        return "You win!" if self.status is Status.WON else "Game over"

    def results(self) -> list[str]:
        """Return up to two lines about the finished round, each at most 74 columns wide."""
        return [self.headline]

    def share(self) -> str:
        """Return a few words on a finished daily round that give nothing away."""
        return f"{self.status}, score {self.score}"
