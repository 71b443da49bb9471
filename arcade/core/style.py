"""Colours by name. A game says what a thing is; the theme decides how that looks."""

from enum import IntEnum, auto
from typing import NamedTuple


class Role(IntEnum):
    """A named colour. In monochrome only the roles marked "lit" show as a background."""

    # Surfaces. Text and the hues are legible on all four.
    PAPER = auto()
    PANEL = auto()
    TILE = auto()
    TILE_SHADE = auto()

    # Ink, and the hues. All but FAINT are lit; on one of them, write with PAPER.
    TEXT = auto()
    MUTED = auto()
    FAINT = auto()
    ACCENT = auto()
    GOOD = auto()
    BAD = auto()
    RED = auto()
    ORANGE = auto()
    YELLOW = auto()
    GREEN = auto()
    TEAL = auto()
    BLUE = auto()
    PURPLE = auto()
    PINK = auto()

    # Daylight scenery, bright in every theme. HERO, the plants, EARTH and WHITE are lit.
    SKY = auto()
    CLOUD = auto()
    HERO = auto()
    PLANT = auto()
    PLANT_SHADE = auto()
    EARTH = auto()
    EARTH_SHADE = auto()
    WHITE = auto()
    BLACK = auto()
    PLANT_LIGHT = auto()
    SKYLINE = auto()

    # Where typed text goes, as ink or paper. It is lit, and opens a touch screen's keyboard.
    CARET = auto()


class Style(NamedTuple):
    """The ink and the paper of a cell."""

    ink: Role = Role.TEXT
    paper: Role = Role.PAPER
    bold: bool = False


class Look(NamedTuple):
    """What the player's terminal and settings allow a drawing to use."""

    ascii: bool = False
    """Glyphs beyond ASCII are replaced by the nearest plain ones; a game may choose better."""
    colours: int = 256
    """0 in monochrome, else 8, 16, 256 or more."""
    motion: bool = True
    """False when the player has turned decorative motion off."""
