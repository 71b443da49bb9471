"""What the arcade asks of a game.

A game needs a `name`, a `title`, and `update`, `render` and `observe`. `Game` shows those and the
few others that most games use. Its bases, in `hooks.py`, hold the rest, each with a default.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from arcade.core import hooks
from arcade.core.canvas import Canvas
from arcade.core.deal import Deal, Json, Status
from arcade.core.keys import Key
from arcade.core.options import Option
from arcade.core.rng import Rng

__all__ = ["Game", "Status"]

_PLAYING = Status.PLAYING  # looking up a member is slow, and a frame asks a dozen times


class Game(
    hooks.Menu,
    hooks.Typing,
    hooks.Results,
    hooks.Storing,
    hooks.Searching,
    hooks.Review,
    hooks.Racing,
    hooks.Sharing,
    ABC,
):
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
    """Each becomes a flag, a row of the menu and a setting. Its value is in `deal.options`."""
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

    @abstractmethod
    def update(self, action: str) -> None:
        """Apply one action, or raise `Refused` and change nothing."""

    @abstractmethod
    def render(self, canvas: Canvas) -> None:
        """Draw the present state on a canvas of at least 80 by 22, and change nothing."""

    @abstractmethod
    def observe(self) -> Json:
        """Return what a player could see. The session adds `status` and `score`."""

    def interpret(self, command: str) -> str | None:
        """Turn the command of a key or a click into an action, or just move a cursor."""
        return command

    @property
    def tick_rate(self) -> int:
        """How many `tick` actions a second to send now. While it is 0 the arcade sleeps."""
        return 0

    @property
    def headline(self) -> str:
        """What the middle of the top line shows."""
        return f"Score {self.score}"

    @property
    def is_over(self) -> bool:
        """Whether the round has been won or lost."""
        return self.status is not _PLAYING
