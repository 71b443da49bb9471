"""The symbols of a scene, one a cell, and the ink that draws them at two columns a cell or four.

A symbol says how a wall or a snake's body joins up. It is drawn in the middle of its cell. The
column after it, and the seam below a large cell, are shared with the next cell: they carry a wall
or the snake across, or else the snake's edge.
"""

from functools import cache, lru_cache
from itertools import chain

from arcade import Ink, Look, Role, Style, inked
from arcade.games.nibbler.maze import DOT, FLOOR, WALL

# A shape's place in these strings is the sum of its arms.
UP, DOWN, LEFT, RIGHT = 1, 2, 4, 8
LINES = "□╵╷│╴╯╮┤╶╰╭├─┴┬┼"
HEAVY_LINES = "■╹╻┃╸┛┓┫╺┗┏┣━┻┳╋"
ARMS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}

Inks = tuple[Ink, ...]

_WALL_ARMS = {symbol: arms for arms, symbol in enumerate(LINES)} | {WALL: 0}
_FILL = "░"
"""Tints the inside of a wall with the level's colour."""
_FIRST_BODY = 0xE000
"""A body's symbol is a private character, counted from here by its colour and its arms."""
_PLAIN = str.maketrans(
    LINES + HEAVY_LINES + "↑↓←→•●◆○×‿▲▼░",
    "#|||-+++-+++-+++" + "o|||~+++~+++~+++" + "::::oo@%x_^v ",
)

OWN, SECOND, CRASHED = Role.GREEN, Role.PINK, Role.MUTED
"""The colours of snakes. Only the player's own has diamonds, and is solid in monochrome."""


def body(colour: Role, arms: int) -> str:
    """Return the symbol of a piece of a snake."""
    return chr(_FIRST_BODY + 16 * colour + arms)


def _colour(symbol: str) -> Role | None:
    return Role((ord(symbol) - _FIRST_BODY) // 16) if ord(symbol) >= _FIRST_BODY else None


def _body_arms(symbol: str) -> int:
    return ord(symbol) % 16 if _colour(symbol) else 0


class Tiles:
    """The ink for every symbol in one level's colours. Rows and tiles are each worked out once."""

    def __init__(self, walls: Role, dots: Role, look: Look, is_large: bool = False) -> None:
        self.dots, self.look, self.is_large = dots, look, is_large
        self.line = lru_cache(maxsize=256)(self._line)
        self.seam = lru_cache(maxsize=128)(self._seam)
        self.ink = cache(self._inked)
        self._tile = cache(self._new_tile)
        self._seam_tile = cache(self._new_seam_tile)
        self._wall = Style(walls, Role.TILE_SHADE, bold=True)

    def is_solid(self, colour: Role | None) -> bool:
        """Whether a snake of this colour is filled in."""
        return colour is OWN or bool(colour and self.look.colours)

    def skin(self, colour: Role, *, bold: bool = False) -> Style:
        """Return the style of a snake."""
        return (
            Style(Role.PAPER, colour, bold) if self.is_solid(colour) else Style(colour, bold=True)
        )

    def _line(self, symbols: str) -> Inks:
        """Return the line through the middle of a row of cells, with a column more at each end."""
        cells = map(self._tile, symbols, symbols[1:] + FLOOR)
        return tuple(chain(self._between(FLOOR, symbols[0]), *cells))

    def _seam(self, upper: str, lower: str) -> Inks:
        """Return the line between two rows of large cells."""
        cells = map(self._seam_tile, upper, lower, upper[1:] + FLOOR, lower[1:] + FLOOR)
        return tuple(chain(inked(" "), *cells))

    def _new_tile(self, symbol: str, after: str) -> Inks:
        arms = _body_arms(symbol) or _WALL_ARMS.get(symbol, 0)
        glyph = {DOT: "●" if self.is_large else "•", WALL: _FILL}.get(symbol, symbol)
        if colour := _colour(symbol):
            is_straight = arms in (UP + DOWN, LEFT + RIGHT)
            glyph = ("◆" if colour is OWN else "○") if is_straight else LINES[arms]
        if self.is_large:
            blank = _FILL if symbol == WALL else " "
            glyph = ("─" if arms & LEFT else blank) + glyph + ("─" if arms & RIGHT else blank)
        return self._inked(glyph, self._style(symbol)) + self._between(symbol, after)

    def _style(self, symbol: str) -> Style:
        if symbol in _WALL_ARMS:
            return self._wall
        if colour := _colour(symbol):
            return self.skin(colour)
        return Style(self.dots) if symbol == DOT else Style(Role.MUTED)

    def _between(self, left: str, right: str) -> Inks:
        if left in _WALL_ARMS and right in _WALL_ARMS:
            return self._inked("─" if _WALL_ARMS[left] & RIGHT else _FILL, self._wall)
        if colour := _link(left, RIGHT, right, LEFT):
            return self._inked("─", self.skin(colour))
        on_left, on_right = self._edge(_colour(left)), self._edge(_colour(right))
        if self.is_large or on_left == on_right:
            return inked(" ")
        if on_left:
            return inked("▌", Style(on_left, on_right or Role.PAPER))
        return inked("▐", Style(on_right or Role.PAPER))

    def _new_seam_tile(self, upper: str, lower: str, upper_after: str, lower_after: str) -> Inks:
        if upper in _WALL_ARMS and lower in _WALL_ARMS:
            cell = self._inked(" │ " if _WALL_ARMS[upper] & DOWN else _FILL * 3, self._wall)
        elif colour := _link(upper, DOWN, lower, UP):
            cell = self._inked(" │ ", self.skin(colour))
        else:
            cell = self._fringe(_colour(upper), _colour(lower)) * 3
        if {upper, lower, upper_after, lower_after} <= _WALL_ARMS.keys():
            return cell + self._inked(_FILL, self._wall)
        above = _link(upper, RIGHT, upper_after, LEFT)
        return cell + self._fringe(above, _link(lower, RIGHT, lower_after, LEFT))

    def _edge(self, colour: Role | None) -> Role | None:
        """Return a snake's colour, if part of a character can be filled with it."""
        return colour if self.is_solid(colour) and not self.look.ascii else None

    def _fringe(self, above: Role | None, below: Role | None) -> Inks:
        """Return the snake's edge, which makes it as thick lying down as standing up."""
        above, below = self._edge(above), self._edge(below)
        if above and not below:
            return inked("▆", Style(Role.PAPER, above))
        return inked("▂", Style(below)) if below and not above else inked(" ")

    def _inked(self, glyphs: str, style: Style) -> Inks:
        look = self.look
        if style == self._wall and not look.colours:  # with no shade, an outline has no inside
            return inked(("#" if look.ascii else _FILL) * len(glyphs))
        return inked(glyphs.translate(_PLAIN) if look.ascii else glyphs, style)


tiles_in = lru_cache(maxsize=16)(Tiles)
"""Returns the tiles for some colours, with all that they have worked out so far."""


def _link(one: str, arm: int, other: str, other_arm: int) -> Role | None:
    """Return the colour of a snake that runs from one cell to the other, if any does."""
    if _body_arms(one) & arm:
        return _colour(one)
    return _colour(other) if _body_arms(other) & other_arm else None
