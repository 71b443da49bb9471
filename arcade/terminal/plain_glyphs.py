"""Stand-ins for the glyphs that an ASCII terminal lacks."""

import unicodedata

from arcade.core.canvas import Ink
from arcade.core.style import Style

_MOSTLY_INK = "█▉▊▋▌▇▆▅▄▀▐▓▙▛▜▟"
_MOSTLY_PAPER = "▏▎▍▁▂▃▔▕▖▗▘▝▚▞"
BLOCKS = frozenset(_MOSTLY_INK + _MOSTLY_PAPER)

_STAND_INS = {
    glyph: plain
    for glyphs, plain in {
        "─━╌╍┄┅╴╶╸╺–—−": "-",
        "═": "=",
        "│┃║╎╏┆┇╵╷╹╻": "|",
        "╱": "/",
        "╲": "\\",
        "╳×✗✘✕✖": "x",
        "←◀◂◄‹«": "<",
        "→▶▸►›»": ">",
        "↑▲▴△": "^",
        "↓▼▾▽✓✔": "v",
        "·∙…░": ".",
        "▒": ":",
        "•○◦◯": "o",
        "●◉": "O",
        "■▪□": "#",
        "⚑⚐": "F",
        "’‘": "'",
        "“”": '"',
        "≈": "~",
    }.items()
    for glyph in glyphs
}


def in_ascii(cell: Ink) -> Ink:
    """Return the cell with a plain glyph. Letters stay, since a word needs them."""
    glyph, style = cell
    if glyph.isascii() or unicodedata.category(glyph[0])[0] in "LNM":
        return cell
    if glyph in BLOCKS:
        return " ", Style(paper=style.ink if glyph in _MOSTLY_INK else style.paper)
    is_line = "─" <= glyph <= "╿"
    return _STAND_INS.get(glyph, "+" if is_line else "*"), style
