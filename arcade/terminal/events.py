"""What can happen to the full screen: keys, the mouse, pastes and news."""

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
