"""What a game may bring beyond its rules. Each hook has a default that suits a small game."""

from collections.abc import Callable
from typing import ClassVar

from arcade.core.canvas import PLAIN, Canvas
from arcade.core.options import Option, Options
from arcade.core.rounds import Bot, Console, Json, Memory, Seat

ICON_SIZE = (16, 5)


class Extras:
    """The optional half of `Game`."""

    # Before a round

    asks_name: ClassVar[bool] = False
    daily_options: ClassVar[Options] = {}
    """How the daily round differs from the defaults."""

    @classmethod
    def prepare(cls, seat: Seat) -> Json:
        """Read files and return the deal's material, or raise `BadOption` or `BadFile`."""
        return {}

    @classmethod
    def draw_icon(cls, canvas: Canvas) -> None:
        """Draw the menu's picture on a small canvas, 16 by 5."""
        canvas.frame(3, 1, 10, 3, PLAIN)
        canvas.centre(2, "● ▲ ■")

    @classmethod
    def menu_option(cls, option: Option, memory: Memory) -> Option:
        """Return an option as the menu offers it, say with only the levels reached so far."""
        return option

    @classmethod
    def notes(cls, memory: Memory) -> list[str]:
        """Return lines to show with the scores."""
        return []

    # Other ways to play

    bot_options: ClassVar[Options] = {}
    """How a bot's round differs from the defaults."""

    @classmethod
    def bot(cls, options: Options) -> Bot | None:
        """Return a new bot for one round. In real time it answers `tick` to let one tick pass."""
        return None

    @classmethod
    def dialog(cls, options: Options) -> Callable[[Console], None] | None:
        """Return a line dialog to run in place of the usual front ends, if the options ask."""
        return None

    # During a round

    @property
    def tick_rate(self) -> int:
        """How many `tick` actions a second to send now. While it is 0 the arcade sleeps."""
        return 0

    @property
    def is_demo(self) -> bool:
        """Whether this round is only a show, to be neither saved nor scored."""
        return False

    def takes(self, character: str) -> bool:
        """Whether a typed character is text for the game. It arrives as the command `type C`."""
        return False

    def expand(self, line: str) -> str:
        """Turn a line of text mode into an action, to allow a shorter way of typing it."""
        return line

    on_progress: Callable[[float], None] = staticmethod(lambda fraction: None)
    """A slow `update` calls this now and then, and the full screen shows a bar."""

    def snapshot(self) -> Json | None:
        """Return the state for a save. With None, the round is saved as its actions."""
        return None

    def restore(self, snapshot: Json) -> None:
        """Take up a snapshot, on a new game made from the same deal.

        The session itself restores `score`, `unranked` and `rng`.
        """
        raise NotImplementedError

    # After a round

    def animate(self) -> bool:
        """Move the ending's decoration on by a thirtieth of a second; return False once done."""
        return False

    def keep(self, seat: Seat) -> None:
        """Write what outlives the round. Called at each save, and once when the round is over.

        Raise `BadFile` to warn the player, who plays on.
        """
