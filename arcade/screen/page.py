"""What the app asks of a page."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from arcade.core.canvas import Canvas
from arcade.core.game import Game
from arcade.core.keys import Key


class Help(NamedTuple):
    """What the help says of a page."""

    title: str
    text: str
    keys: Sequence[Key]
    takes: Callable[[str], bool] = lambda character: False
    """Keys whose character is taken as text are left out."""
    afterwards: Callable[[], None] = lambda: None
    """Called when the help closes."""


class Page(ABC):
    """One level of the full screen. The page on top of the app's stack gets the keys."""

    is_overlay = False
    """If so, the page beneath is drawn first."""
    dims = True
    """Whether an overlay fades the page beneath."""
    shows_warnings = True
    """If not, warnings wait until the arcade closes."""
    game_class: type[Game] | None = None
    """The game that this page is about: its rebound keys apply, and a crash is blamed on it."""

    @abstractmethod
    def keys(self) -> Sequence[Key]:
        """Return the keys that work now. One with no label stays out of the footer."""

    @abstractmethod
    def do(self, command: str) -> None:
        """Carry out the command of a key or a click."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw on all rows but the last, which is the footer's."""

    def help(self) -> Help:
        """Return the help, which is about to show. Every page has it, listed in `keys` or not."""
        return Help("Keys", "", self.keys(), self.takes)

    def takes(self, character: str) -> bool:
        """Whether a typed character is text here. It then arrives as the command `type C`."""
        return False

    def ignores(self, key: str, command: str | None) -> bool:
        """Whether to let a press pass unheeded."""
        return False

    def paste(self, text: str) -> None:  # noqa: B027
        """Take pasted text, if there is a use for it."""

    @property
    def due_ms(self) -> int | None:
        """When `advance` next has something to do; None if only a key can change this page."""
        return None

    def advance(self, now: int) -> None:  # noqa: B027
        """Do what has fallen due."""

    def interrupt(self) -> None:  # noqa: B027
        """Pause, because the player cannot see the page."""

    def uncover(self) -> None:  # noqa: B027
        """Go on, because the page above has closed."""

    def forget(self, game_class: type[Game]) -> bool:
        """Stop offering a broken game, and return whether this page can go on without it."""
        return False

    def close(self) -> None:  # noqa: B027
        """Save what must not be lost."""
