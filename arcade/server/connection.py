"""What the server needs of a transport, such as SSH or a browser's WebSocket."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from arcade.core.session import Clock
from arcade.lines.streams import Lines
from arcade.server import blocking, limits
from arcade.terminal.events import USUAL_SIZE, Screen

DROPPED = "The connection closed."


class LetIn(Exception):
    """Ends the question that a visitor is being asked, because the host has let them in."""


class Connection(ABC):
    """One visitor's link. A transport checks the join code, and then calls `Visitors.visit`.

    From the event loop it calls `wake` when there is news for the screen, `note_activity` before it
    passes input on, and `dismiss` when the link drops. Its screen waits with `sleep`.
    """

    name = ""
    """The name that they come with, and then the one that they play under."""
    command = ""
    key = ""
    """The fingerprint of an SSH key that they have proved to be theirs."""
    token = ""
    """What their browser was given to keep, on an earlier visit."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.bookmark: Callable[[], str] = lambda: ""
        """Returns the round to go back to over the menu, such as "daily hangman"."""
        self.dismissal = ""
        """Why the visit must end, once it must."""
        self.is_let_in = False
        self.active_at = time.monotonic()
        self.has_left = asyncio.Event()
        """Set once their round is saved."""
        self.sleeper = blocking.Sleeper()

    @abstractmethod
    def screen(self, clock: Clock) -> Screen | None:
        """Return the full screen, if they have one. It may be opened several times in a visit."""

    def lines(self) -> Lines | None:
        """Return plain lines, if they can have them."""
        return None

    def wake(self) -> None:
        """End the present `sleep`, or else the next."""
        self.sleeper.wake()

    def note_activity(self) -> None:
        """Start the idle time again, and have the visitor answered at once."""
        self.active_at = time.monotonic()
        self.sleeper.hurry()

    def dismiss(self, reason: str) -> None:
        """End the visit, once the round is saved."""
        self.dismissal = self.dismissal or reason
        self.wake()

    def sleep(self, seconds: float | None = None) -> None:
        """Wait for `wake` or the time, unless the visitor is interrupted."""
        self.check_interruption()
        self.sleeper.sleep(seconds)
        self.check_interruption()

    def check_interruption(self) -> None:
        """Raise `SystemExit` if the visitor has been dismissed, or `LetIn`."""
        if self.dismissal:
            raise SystemExit(0)
        if self.is_let_in:
            raise LetIn


def window_size(width: int, height: int) -> tuple[int, int]:
    """Return how much of a visitor's window is used."""
    widest, tallest = limits.LARGEST_WINDOW
    return (min(width, widest), min(height, tallest)) if min(width, height) > 0 else USUAL_SIZE
