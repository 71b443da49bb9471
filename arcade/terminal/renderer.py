"""Turns canvases into escape sequences, sending only the cells that have changed."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from itertools import compress
from operator import is_not

from arcade import Canvas, Ink, Role, Style, text_width
from arcade.terminal.capabilities import Capabilities
from arcade.terminal.themes import SURFACES, THEMES, UNLIT

_MOSTLY_INK = "█▉▊▋▌▇▆▅▄▀▐▓▙▛▜▟"
_MOSTLY_PAPER = "▏▎▍▁▂▃▔▕▖▗▘▝▚▞"
_BLOCKS = frozenset(_MOSTLY_INK + _MOSTLY_PAPER)

_STAND_INS = {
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
}


def in_ascii(cell: Ink) -> Ink:
    """Return the cell with a plain glyph. Letters stay, since a word needs them."""
    glyph, style = cell
    if glyph.isascii() or unicodedata.category(glyph[0])[0] in "LNM":
        return cell
    if glyph in _BLOCKS:
        return " ", Style(paper=style.ink if glyph in _MOSTLY_INK else style.paper)
    stand_ins = (plain for glyphs, plain in _STAND_INS.items() if glyph in glyphs)
    return next(stand_ins, "+" if "─" <= glyph <= "╿" else "*"), style


_BLACK, _BLUE, _WHITE, _GREY = 0, 4, 7, 8
_DARK_COLOURS = {0, 1, 4, 5, 8}
_MOST_CELLS = 10_000
"""That an encoder remembers. A server's lasts for ever, and visitors can type any glyph."""

EncodedCell = tuple[str, str, int]
"""How to write one cell: the sequence of its style, its glyph and its width."""


class CellEncoder(dict[Ink, EncodedCell]):
    """Maps a cell to what this terminal and theme need for it, worked out on first use."""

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
            if is_flat_in_mono(glyph, style):
                glyph = " "
        # With few colours, many terminals show bold black as grey.
        is_black = bool(self._theme) and self._colour(style.ink) == _BLACK
        bold = self._capabilities.bold if style.bold and not is_black else ""
        if len(self) >= _MOST_CELLS:
            self.clear()
        self[cell] = self._capabilities.normal + bold + sequence, glyph, text_width(glyph)
        return self[cell]

    def _in_colour(self, glyph: str, style: Style) -> str:
        ink, paper = self._colour(style.ink), self._colour(style.paper)
        if glyph == "█":
            paper = ink  # many fonts leave a seam around it
        if ink == paper and style.ink != style.paper and glyph not in _BLOCKS:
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


_encoders: dict[tuple[int, str, bool], CellEncoder] = {}


def shared_encoder(capabilities: Capabilities, theme: str, *, ascii: bool) -> CellEncoder:
    """Return the one encoder of all windows of this kind, so that a crowd works a cell out once."""
    encoder = CellEncoder(capabilities, theme, ascii=ascii)
    return _encoders.setdefault((id(capabilities), theme, ascii), encoder)


def is_flat_in_mono(glyph: str, style: Style) -> bool:
    """Whether a glyph is a block whose halves are both lit, or both dark."""
    if glyph not in _BLOCKS or style.ink is Role.FAINT:
        return False
    return (style.ink in UNLIT) == (style.paper in UNLIT)


Row = list[Ink]
Patch = tuple[int, int, int, str, str]
"""Neighbouring cells of one style, and any like them straight below: the top row, the first column,
the column after, the sequence and the glyphs. A class is measurably slower."""

_SET_PAPER = "\x1b[48"
UNKNOWN_CELL: Ink = ("\0", Style())
"""Differs from every cell of a canvas, so that whatever takes its place is sent."""


class Renderer:
    """Turns each canvas into the changes since the last. A new renderer repaints everything."""

    def __init__(
        self, capabilities: Capabilities, encoder: CellEncoder, width: int, height: int
    ) -> None:
        self._capabilities = capabilities
        self._encoder = encoder
        self._columns = list(range(width))
        self._shown: list[Row] = [[UNKNOWN_CELL] * width] * height

    def changes(self, canvas: Canvas) -> str:
        """Return what to write so that the terminal shows `canvas`, grouped by colour."""
        by_sequence: defaultdict[str, str] = defaultdict(str)
        above: dict[int, Patch] = {}
        old_above: Row = []
        new_above: Row = []
        for y, (old, new) in enumerate(zip(self._shown, canvas.rows, strict=True), 1):
            if new == new_above and old == old_above:  # as in a pipe: every patch goes on
                continue
            here = {} if old == new else self._patches(y, old, new, above, new_above)
            if above:
                self._write(above.values(), y, by_sequence)
            above, old_above, new_above = here, old, new
        self._write(above.values(), canvas.height + 1, by_sequence)
        self._shown = canvas.rows
        return _joined(by_sequence)

    def _patches(
        self, y: int, old: Row, new: Row, above: dict[int, Patch], new_above: Row
    ) -> dict[int, Patch]:
        """Return what covers a row's changes, by column. A patch that goes on leaves `above`."""
        here: dict[int, Patch] = {}
        start = end = 0
        sequence = glyphs = ""
        for x in compress(self._columns, map(is_not, old, new)):
            if x < end:
                continue
            cell = new[x]
            stop = above[x][2] if x in above and cell is new_above[x] else 0
            if stop and (stop == x + 1 or new[x:stop] == new_above[x:stop]):
                here[x], end, glyphs = above.pop(x), stop, ""
            elif old[x] != cell:
                style, glyph, width = self._encoder[cell]
                if width != 1:  # it depends on its neighbour, so no row below may take it up
                    x, (style, glyph, width) = self._whole_wide_glyph(new, x)
                    here[~x], end, glyphs = (y, x, x + width, style, glyph), x + width, ""
                    continue
                if not (glyphs and x == end and style == sequence):
                    start, sequence, glyphs = x, style, ""
                end, glyphs = x + 1, glyphs + glyph
                here[start] = y, start, end, sequence, glyphs
        return here

    def _whole_wide_glyph(self, row: Row, x: int) -> tuple[int, EncodedCell]:
        """Return the wide glyph that `x` is half of, or a blank if its other half is covered."""
        first = x if row[x][0] else x - 1
        if 0 <= first < len(row) - 1 and not row[first + 1][0]:
            *_, width = encoded = self._encoder[row[first]]
            if width == 2:
                return first, encoded
        return x, self._encoder[" ", row[x][1]]

    def _write(self, patches: Iterable[Patch], bottom: int, by_sequence: dict[str, str]) -> None:
        """Write patches that stop above `bottom`, by the shorter way from each row to the next."""
        move, left = self._capabilities.move, self._capabilities.left
        for top, start, end, sequence, glyphs in patches:
            text = move % (top, start + 1) + glyphs
            if more_rows := bottom - top - 1:
                # After the last column, terminals disagree on where the cursor is.
                if end - start > 3 or end == len(self._columns):
                    text = glyphs.join([move % (y, start + 1) for y in range(top, bottom)]) + glyphs
                else:  # Every port lets a line feed go straight down.
                    text += (left * (end - start) + "\n" + glyphs) * more_rows
            by_sequence[sequence] += text


def _joined(by_sequence: dict[str, str]) -> str:
    """Put each sequence before its text. Of one that keeps the ink, only the paper is sent."""
    text, last_ink = "", ""
    for sequence in sorted(by_sequence):
        ink = sequence.rpartition(_SET_PAPER)[0]
        text += (sequence[len(ink) :] if ink == last_ink else sequence) + by_sequence[sequence]
        last_ink = ink
    return text
