"""The settings that belong to no one game, the player's name among them.

Flags, the menu and the settings file share them.
"""

import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from arcade import BadOption, Choice, Option, Switch, Text, printable

LONGEST_NAME = 40
THEMES = ("default", "light", "colour-blind", "mono")
_SPELLINGS = {
    "monochrome": "mono",
    **dict.fromkeys(("colourblind", "color-blind", "colorblind"), "colour-blind"),
}
_INVISIBLE = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800"), " ") | dict.fromkeys(
    [
        *map(ord, "\u034f\u17b4\u17b5\u180b\u180c\u180d\u200c\u200d"),
        *range(0xFE00, 0xFE10),
        *range(0xE0100, 0xE01F0),
    ]
)
"""Hangul's fillers and blank Braille; then joiners and variation selectors."""


def tidy_name(text: str) -> str:
    """Return a name on one line, with nothing in it that a terminal could act on."""
    name = printable(" ".join(text.split()))[:LONGEST_NAME].strip()
    if not visible(name):
        raise BadOption("a name needs at least one character that can be seen")
    return name


def visible(name: str) -> str:
    """Return a name without the characters that show as nothing or as a blank."""
    return name if name.isascii() else " ".join(name.translate(_INVISIBLE).split())


def player_key(name: str) -> str:
    """Return what all spellings of one player's name have in common."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold())


def still_valid(declared: Sequence[Option], remembered: object) -> dict[str, Any]:
    """Return the remembered choices that this version of the arcade still offers."""
    values = {}
    for option in declared:
        if isinstance(remembered, dict) and option.name in remembered:
            with suppress(BadOption):
                values[option.name] = option.accept(remembered[option.name])
    return values


class _Theme(Choice):
    def parse(self, text: str) -> str:
        return super().parse(_SPELLINGS.get(text.lower(), text))


NAME = Text("name", "the player's name, for the scores", "NAME", tidy_name)
THEME = _Theme("theme", "the colours", THEMES, "default")
ASCII = Switch("ascii", "draw with plain ASCII characters")
MOTION = Switch("motion", "decorative motion")
PREFERENCES = (NAME, THEME, ASCII, MOTION)
