"""What can happen to the full screen."""

from enum import Enum, auto
from typing import Any, NamedTuple

from arcade.core.canvas import Pointer


class Press(NamedTuple):
    """A typed character, or one of the named keys such as "left" or "space"."""

    key: str

    @property
    def character(self) -> str:
        """What the key types, if anything."""
        return " " if self.key == "space" else self.key if len(self.key) == 1 else ""


class Mouse(Pointer):
    """The pointer, in the window's coordinates."""


class Message(NamedTuple):
    """News from a server, for a visitor's lobby or race."""

    data: dict[str, Any]


class Paste(NamedTuple):
    """Text that came all at once. It can fill in a prompt, and never acts as keys."""

    text: str


class Notice(Enum):
    """News of the window itself."""

    RESIZED = auto()
    SUSPENDING = auto()
    CONTINUED = auto()


Event = Press | Mouse | Message | Paste | Notice
