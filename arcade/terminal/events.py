"""What can happen to the full screen, and what the loop asks of one."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from enum import Enum, auto
from typing import NamedTuple

from arcade import Canvas, Pointer


class Press(NamedTuple):
    """A typed character, or one of the named keys such as "left" or "space"."""

    key: str

    @property
    def character(self) -> str:
        """What the key types, if anything."""
        return " " if self.key == "space" else self.key if len(self.key) == 1 else ""


class Mouse(Pointer):
    """The pointer, in the window's coordinates."""


class Paste(NamedTuple):
    """Text that came all at once. It can fill in a prompt, and never acts as keys."""

    text: str


class Notice(Enum):
    """News of the window itself."""

    RESIZED = auto()
    SUSPENDING = auto()
    CONTINUED = auto()


Event = Press | Mouse | Paste | Notice
USUAL_SIZE = (80, 24)
"""The columns and rows of a window that does not tell its size."""
_AT_ONCE = 0


class Screen(ABC):
    """Events come out, and canvases go in. A terminal's `Window` is one, and a browser another."""

    size: tuple[int, int]
    colours: int
    needs_ascii = False
    """Whether it has turned out to draw lines and blocks two columns wide."""
    _queue: deque[Event]

    @abstractmethod
    def _receive(self, until_ms: int | None) -> None:
        """Sleep until something happens or the clock reaches `until_ms`, and queue what did."""

    @abstractmethod
    def is_ready(self) -> bool:
        """Whether a frame sent now would be seen soon. If not, `events` wakes when it may be."""

    @abstractmethod
    def show(self, canvas: Canvas, theme: str) -> None:
        """Show a frame."""

    @abstractmethod
    def copy(self, text: str) -> None:
        """Put text on the player's clipboard, if that can be done."""

    def opened(self) -> AbstractContextManager[None]:
        """Take the screen over, and put it back as it was whatever happens."""
        return nullcontext()

    def suspend(self) -> None:  # noqa: B027
        """Give the shell, if there is one, its terminal until `fg`."""

    def events(self, until_ms: int | None) -> Iterator[Event]:
        """Sleep until something happens or the clock reaches `until_ms`; then yield what did."""
        self._receive(_AT_ONCE if self._queue else until_ms)
        while self._queue:
            yield self._queue.popleft()

    def take_press(self, is_wanted: Callable[[str], bool]) -> bool:
        """In the middle of a slow move, take a waiting key if it is wanted, and leave the rest."""
        self._receive(_AT_ONCE)
        for event in self._queue:
            if isinstance(event, Press) and is_wanted(event.key):
                self._queue.remove(event)
                return True
        return False

    def drop_input(self) -> None:
        """Forget what the player has done since the last event, but keep every notice."""
        self._queue = deque(each for each in self._queue if isinstance(each, Notice))


_LAYOUTS = (
    ("йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,."),  # Russian
    ("іїєў", "s]'o"),  # where Ukrainian and Belarusian differ
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),  # Greek
)
_LATIN = {key: latin for keys in _LAYOUTS for key, latin in zip(*keys, strict=True)}


def by_position(key: str) -> str:
    """Return the QWERTY key in the place of a lower-case `key`. Any other key is itself.

    This lets a Cyrillic or Greek keyboard give commands.
    """
    return _LATIN.get(key, key)
