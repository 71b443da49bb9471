"""What the server needs of a transport, such as SSH or a browser's WebSocket."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from arcade.core.session import Clock
from arcade.lines.streams import Lines
from arcade.server import blocking, limits
from arcade.terminal.events import USUAL_SIZE, Screen


class Ending(NamedTuple):
    """How a visit ended: an exit status, and any last words for the visitor."""

    status: int
    text: str


class Connection(ABC):
    """One visitor's link. A transport checks the join code, and then calls `Visitors.visit`.

    From the event loop it calls `wake` when there is news for the screen, `note_activity` before it
    passes input on, and `dismiss` when the link drops. Its screen waits with `sleep`.
    """

    def __init__(
        self, address: str, *, name: str = "", command: str = "", key: str = "", token: str = ""
    ) -> None:
        self.address = address
        self.name = name
        """The name that they come with, as after a reload. With none, they are asked."""
        self.command = command
        self.key = key
        """The fingerprint of an SSH key that they have proved to be theirs."""
        self.token = token
        """What `admitted` gave their browser to keep, on an earlier visit."""
        self.dismissal = ""
        """Why the visit must end, once it must."""
        self.is_let_in = False
        self._loop = asyncio.get_running_loop()
        self.active_at = self._loop.time()
        self.sleeper = blocking.Sleeper()
        self.bookmark = ""
        """The round to go back to over the menu, such as "daily hangman"."""

    @abstractmethod
    def screen(self, clock: Clock) -> Screen | None:
        """Return the full screen, if they have one. It may be opened several times in a visit."""

    def lines(self) -> Lines | None:
        """Return plain lines, if they can have them."""
        return None

    def admitted(self, name: str, token: str) -> None:  # noqa: B027
        """Hear which name they play under, and the token with which they can come back to it."""

    def keep_place(self, find_bookmark: Callable[[], str]) -> None:  # noqa: B027
        """Hear how to find the `bookmark` with which they would come back to the present round."""

    def wake(self) -> None:
        """End the present `sleep`, or else the next."""
        self.sleeper.wake()

    def note_activity(self) -> None:
        """Start the idle time again, and have the visitor answered at once."""
        self.active_at = self._loop.time()
        self.sleeper.hurry()

    def let_in(self) -> None:
        """End the wait for the host."""
        self.is_let_in = True
        self.wake()

    def dismiss(self, reason: str) -> None:
        """End the visit, once the round is saved."""
        self.dismissal = self.dismissal or reason
        self.wake()

    def sleep(self, seconds: float | None) -> None:
        """Wait for `wake` or the time. Raise `SystemExit` if the visitor has been dismissed."""
        if not self.dismissal:
            self.sleeper.sleep(seconds)
        if self.dismissal:
            raise SystemExit(0)


def window_size(width: int, height: int) -> tuple[int, int]:
    """Return how much of a visitor's window is used."""
    widest, tallest = limits.LARGEST_WINDOW
    return (min(width, widest), min(height, tallest)) if width > 0 < height else USUAL_SIZE
