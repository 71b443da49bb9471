"""How a cell looks in each size, and the menu's icon. Rows are cached, since few change."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from arcade import Canvas, Ink, Look, Role, Style, block_letters, inked
from arcade.games.minesweeper.rules import BLANK, COVERED, FLAG, MINE

Lines = tuple[tuple[Ink, ...], ...]

WRONG_FLAG = "X"
EXPLODED = "@"


class Size(NamedTuple):
    """The columns and rows that one cell takes."""

    width: int
    height: int


NARROW = Size(1, 1)
SMALL = Size(2, 1)
LARGEST = Size(8, 4)
KEYCAPS = (LARGEST, Size(6, 3), Size(4, 2))

CURSOR, ODDS_CURSOR, PROOF, RIPPLE = Role.ACCENT, Role.TEXT, Role.TEAL, Role.BLUE
"""The lights that make a cell stand out. Among odds, the accent would pass for a colour of risk."""

_NUMBER_INKS = (
    *(Role.FAINT, Role.BLUE, Role.GREEN, Role.RED, Role.PURPLE),
    *(Role.ORANGE, Role.TEAL, Role.PINK, Role.TEXT),
)
# Each face's glyph, plain glyph, ink and paper. Those that are no cell's own are laid over one.
_FACES = {
    **{str(n): (str(n), str(n), ink, Role.PAPER) for n, ink in enumerate(_NUMBER_INKS)},
    "0": (" ", " ", Role.FAINT, Role.PAPER),
    COVERED: ("·", ".", Role.FAINT, Role.TILE),
    FLAG: ("⚑", "F", Role.PAPER, Role.RED),
    MINE: ("✹", "*", Role.PAPER, Role.TEXT),
    WRONG_FLAG: ("✗", "X", Role.PAPER, Role.ORANGE),
    EXPLODED: ("✹", "@", Role.PAPER, Role.YELLOW),
    "safe": ("✓", "+", Role.PAPER, Role.GOOD),
    "mine": ("!", "!", Role.PAPER, Role.BAD),
    "guess": ("?", "?", Role.PAPER, Role.ORANGE),
}
_PICTURES = {
    **{digit: block_letters(digit) for digit in "12345678"},
    "⚑": ("▄▄   ", "████▀", "█    "),
    "✹": ("▄ ▄ ▄", "▄███▄", "▄▀█▀▄"),
}
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_NEVER_BOLD = (Role.PAPER, Role.FAINT)  # with few colours, bold turns dark ink grey
_HEAT = ((0, Role.GOOD), (14, Role.TEAL), (29, Role.YELLOW), (59, Role.ORANGE), (100, Role.BAD))


def symbol(face: str, look: Look) -> str:
    """Return the glyph for a face."""
    if face == COVERED and look.colours < 256:
        return COVERED if look.ascii else "■"
    glyph, plain_glyph, _, _ = _FACES[face]
    return plain_glyph if look.ascii else glyph


@lru_cache(maxsize=160)
def strip(faces: Sequence[str], starts_shaded: bool, size: Size, look: Look) -> Lines:
    """Return a row of cells, shaded by turns like a chessboard."""
    cells = [(face, x % 2 == 1) for x, face in enumerate(faces, starts_shaded)]
    tiles = {cell: tile(*cell, size, look, None) for cell in set(cells)}
    row = [tiles[cell] for cell in cells]
    return tuple(tuple(chain.from_iterable(line)) for line in zip(*row, strict=True))


@lru_cache(maxsize=1024)
def tile(face: str, shaded: bool, size: Size, look: Look, light: Role | None) -> Lines:
    """Return one cell. A face may also be a chance, such as `25%`, or `F25%` under a flag."""
    if face in _FACES:
        label, (ink, paper) = symbol(face, look), _FACES[face][2:]
        if face == BLANK and size.height > 1 and symbol(COVERED, look) != ".":
            label = "."  # large cells have no frame to show the board's edge
        if light and paper in (Role.TILE, Role.PAPER, Role.TEXT, Role.RED):
            ink, paper = Role.PAPER, light
    else:
        figure = int(face.strip("F%"))
        label, ink = _chance(figure, face.startswith(FLAG), shaded, size, look), Role.PAPER
        heat = next(role for most, role in _HEAT if figure <= most)
        paper = light if light is ODDS_CURSOR else heat
    if light in (CURSOR, ODDS_CURSOR):
        label = _pointed_at(label, size, look)
    style = Style(ink, paper, bold=ink not in _NEVER_BOLD)
    if size.height > 1:
        return _keycap(label, style, size, look)
    if paper is Role.TILE and shaded:
        style = style._replace(paper=Role.TILE_SHADE)
    return (inked(label.rjust(size.width), style),)


def _chance(figure: int, is_flagged: bool, shaded: bool, size: Size, look: Look) -> str:
    """Return a chance's label. Small ones touch, so they are raised and lowered by turns."""
    if is_flagged:
        return symbol(FLAG, look) + ("!" if figure == 100 else "?")
    if figure in (0, 100):
        return symbol("mine" if figure else "safe", look)
    if size != SMALL:
        return f"{figure}%"
    if look.ascii:
        return f"~{max(1, min((figure + 5) // 10, 9))}"
    return f"{figure:02}".translate(_LOWERED if shaded else _RAISED)


def _pointed_at(label: str, size: Size, look: Look) -> str:
    """Give the cursor a shape as well as a colour, where there is room."""
    if len(label) + 2 < size.width:
        return f"[{label}]"
    if size == SMALL and len(label) == 1:
        return (">" if look.ascii else "▸") + label
    return label if look.colours or size == NARROW else "[]"


def _keycap(label: str, style: Style, size: Size, look: Look) -> Lines:
    """Draw a large cell with a gap to its right and below. A covered one casts a shadow."""
    width, gap = size.width - 1, inked(" ")
    texts = [label if row == (size.height - 1) // 2 else "" for row in range(size.height - 1)]
    if size == LARGEST and look.colours >= 256 and not look.ascii:
        texts = list(_PICTURES.get(label.strip("[]"), texts))
    lines = [inked(text.center(width), style) + gap for text in texts]
    if look.ascii or not look.colours:
        return (*lines, gap * size.width)
    edge = Role.TILE_SHADE if style.paper is Role.TILE else style.paper
    return (*lines, inked("▄" * width, Style(Role.PAPER, edge)) + gap)


_ICON = ("001F####", "00112###", "11001F##", "F21012##", "##1001##")


def draw_icon(canvas: Canvas) -> None:
    """Draw a corner of a game in play."""
    size = KEYCAPS[-1] if canvas.width >= 32 else SMALL
    for y, row in enumerate(_ICON):
        for down, line in enumerate(strip(row, y % 2 == 1, size, canvas.look), y * size.height):
            canvas.put(0, down, line)
