"""Turns a cell's roles into the sequence that this terminal and theme need."""

from typing import NamedTuple

from arcade.core.canvas import Ink
from arcade.core.style import Role, Style
from arcade.core.text import text_width
from arcade.terminal.capabilities import Capabilities
from arcade.terminal.plain_glyphs import BLOCKS, in_ascii
from arcade.terminal.themes import SURFACES, THEMES, UNLIT

_BLACK, _BLUE, _WHITE, _GREY = 0, 4, 7, 8
_DARK_COLOURS = {0, 1, 4, 5, 8}


class EncodedCell(NamedTuple):
    """How to write one cell."""

    sequence: str
    glyph: str
    width: int


class CellEncoder(dict[Ink, EncodedCell]):
    """The encoding of each cell, worked out when it is first asked for."""

    def __init__(self, capabilities: Capabilities, theme: str, *, ascii: bool) -> None:
        self._capabilities = capabilities
        self._theme = THEMES.get(theme, {}) if capabilities.colours else {}
        self._ascii = ascii

    def __missing__(self, cell: Ink) -> EncodedCell:
        glyph, style = in_ascii(cell) if self._ascii else cell
        if self._theme:
            sequence = self._in_colour(glyph, style)
        else:
            sequence = "" if style.paper in UNLIT else self._capabilities.reverse
            if glyph in BLOCKS and _is_flat_in_mono(style):
                glyph = " "
        # With few colours, many terminals show bold black as grey.
        is_black = bool(self._theme) and self._colour(style.ink) == _BLACK
        bold = self._capabilities.bold if style.bold and not is_black else ""
        self[cell] = EncodedCell(
            self._capabilities.normal + bold + sequence, glyph, text_width(glyph)
        )
        return self[cell]

    def _in_colour(self, glyph: str, style: Style) -> str:
        ink, paper = self._colour(style.ink), self._colour(style.paper)
        if glyph == "█":
            paper = ink  # many fonts leave a seam around it
        if ink == paper and style.ink != style.paper and glyph not in BLOCKS:
            # With few colours two roles can fall together, and text must still show.
            ink = _WHITE if paper in _DARK_COLOURS else _BLACK
        return self._sequence(ink, as_paper=False) + self._sequence(paper, as_paper=True)

    def _colour(self, role: Role) -> str | int:
        rgb, standard = self._theme[role]
        if self._capabilities.palette:
            return rgb
        if self._capabilities.colours >= 16:
            return standard
        return _BLUE if standard == _GREY and role in SURFACES else standard % 8

    def _sequence(self, colour: str | int, *, as_paper: bool) -> str:
        if isinstance(colour, str):
            return self._capabilities.palette[colour][as_paper]
        # The standard codes, because blessed turns red into bold under TERM=xterm-16color.
        is_bright, hue = divmod(colour, 8)
        return f"\x1b[{30 + hue + 10 * as_paper + 60 * is_bright}m"


def _is_flat_in_mono(style: Style) -> bool:
    """Whether both halves of a block glyph are lit, or both dark."""
    return style.ink is not Role.FAINT and (style.ink in UNLIT) == (style.paper in UNLIT)
