"""The symbols of a scene, one a cell, and the ink that draws them at two columns a cell or four.

A symbol says how walls and snakes join up: light lines are walls, heavy ones the first snake and
double ones the second. It is drawn in the middle of its cell. The column after it, and the seam
below a large cell, are shared with the next cell: they carry a wall or the snake across, or else
the snake's edge.
"""

from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from arcade import Ink, Role, Style, inked
from arcade.games.nibbler.maze import DOT, FLOOR, MARK, WALL

# A shape's place in these strings is the sum of its arms.
UP, DOWN, LEFT, RIGHT = 1, 2, 4, 8
WALLS = "□╵╷│╴╯╮┤╶╰╭├─┴┬┼"
ARMS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
TUNNELS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}


class Shapes(NamedTuple):
    """A snake's symbols. The heads face up, down, left and right; then one holds; one crashed."""

    bodies: str
    heads: str


SNAKES = (Shapes("■╹╻┃╸┛┓┫╺┗┏┣━┻┳╋", "▲▼◀▶◆×"), Shapes("▪╨╥║╡╝╗╣╞╚╔╠═╩╦╬", "△▽◁▷◇⊗"))


Inks = tuple[Ink, ...]

_WALL_ARMS = {symbol: arms for arms, symbol in enumerate(WALLS)} | {WALL: 0}
_BODY_ARMS = {symbol: arms for snake in SNAKES for arms, symbol in enumerate(snake.bodies)}
_OWNERS = {symbol: player for player, snake in enumerate(SNAKES) for symbol in "".join(snake)}
_SMALL = {DOT: "•", WALL: " ", "⊗": "×", "╡": "═", "╞": "═", "╨": "║", "╥": "║"}
_FACES = ("•{}•", "•{}•", "{}: ", " :{}", "• •", "× ×")
_LARGE = {DOT: " ● ", WALL: "   "} | {
    head: face.format(head)
    for snake in SNAKES
    for head, face in zip(snake.heads, _FACES, strict=True)
}
_PLAIN = (
    str.maketrans(WALLS, "#|||-+++-+++-+++")
    | str.maketrans("".join(SNAKES[0]), "o|||=+++=+++=+++^v<>@x")
    | str.maketrans("".join(SNAKES[1]), "%" * 16 + "^v<>&x")
    | str.maketrans("↑↓←→•●", "::::oo")
)


class Skin(NamedTuple):
    """A snake's colours."""

    body: Role
    head: Role


SKINS = (Skin(Role.GREEN, Role.YELLOW), Skin(Role.PINK, Role.TEXT))
CRASHED = Skin(Role.MUTED, Role.BAD)


class Paint(NamedTuple):
    """How to draw a scene."""

    walls: Role
    dots: Role
    skins: tuple[Skin, ...] = SKINS
    is_large: bool = False
    ascii: bool = False
    is_mono: bool = False


class Tiles:
    """The ink for every symbol in one `Paint`. Rows and tiles are each worked out once."""

    def __init__(self, paint: Paint) -> None:
        self.paint = paint
        self.line = lru_cache(maxsize=128)(self._line)
        self.seam = lru_cache(maxsize=128)(self._seam)
        self._tile = cache(self._new_tile)
        self._seam_tile = cache(self._new_seam_tile)
        self._wall = Style(paint.walls, Role.TILE_SHADE, bold=True)
        self._skins: dict[str, Role] = {}
        for shapes, skin in zip(SNAKES, paint.skins, strict=False):
            self._skins |= dict.fromkeys(shapes.bodies, skin.body)
            self._skins |= dict.fromkeys(shapes.heads, skin.head)

    def _line(self, symbols: str) -> Inks:
        """Return the line through the middle of a row of cells, with a column more at each end."""
        cells = map(self._tile, symbols, symbols[1:] + FLOOR)
        return tuple(chain(self._between(FLOOR, symbols[0]), *cells))

    def _seam(self, upper: str, lower: str) -> Inks:
        """Return the line between two rows of large cells."""
        cells = map(self._seam_tile, upper, lower, upper[1:] + FLOOR, lower[1:] + FLOOR)
        return tuple(chain(inked(" "), *cells))

    def _new_tile(self, symbol: str, after: str) -> Inks:
        if not self.paint.is_large:
            cell = self._inked(_SMALL.get(symbol, symbol), self._style(symbol))
        elif symbol in _LARGE:
            cell = self._inked(_LARGE[symbol], self._style(symbol))
        else:
            middle = self._inked(_SMALL.get(symbol, symbol), self._style(symbol))
            cell = self._flank(symbol, LEFT) + middle + self._flank(symbol, RIGHT)
        return cell + self._between(symbol, after)

    def _style(self, symbol: str) -> Style:
        if symbol in _WALL_ARMS:
            return self._wall
        if symbol in self._skins:
            return Style(Role.PAPER, self._skins[symbol])
        if symbol == MARK:
            return Style(Role.PAPER, Role.BAD, bold=True)
        return Style(self.paint.dots) if symbol == DOT else Style(Role.MUTED)

    def _flank(self, symbol: str, side: int) -> Inks:
        """Return the column on one side of a large cell's symbol."""
        if _WALL_ARMS.get(symbol, 0) & side:
            return self._inked("─", self._wall)
        if _BODY_ARMS.get(symbol, 0) & side:
            return self._spine(symbol, LEFT + RIGHT)
        return self._inked(" ", self._style(symbol))

    def _body(self, symbol: str) -> Role:
        """Return the colour of the snake that a symbol is part of."""
        return self.paint.skins[_OWNERS[symbol]].body

    def _spine(self, symbol: str, arms: int, pattern: str = "{}") -> Inks:
        glyph = SNAKES[_OWNERS[symbol]].bodies[arms]
        return self._inked(pattern.format(glyph), Style(Role.PAPER, self._body(symbol)))

    def _between(self, left: str, right: str) -> Inks:
        if left in _WALL_ARMS and right in _WALL_ARMS:
            return self._inked("─" if _WALL_ARMS[left] & RIGHT else " ", self._wall)
        if link := _link(left, RIGHT, right, LEFT):
            return self._spine(link, LEFT + RIGHT)
        on_left, on_right = self._skins.get(left), self._skins.get(right)
        if self.paint.is_large or self.paint.ascii or not (on_left or on_right):
            return inked(" ")
        if on_left and on_right:
            # A gap here would read as part of the spine.
            one, other = self._body(left), self._body(right)
            return inked(" " if one == other else "▌", Style(one, other))
        return inked("▌" if on_left else "▐", Style(on_left or on_right or Role.PAPER))

    def _new_seam_tile(self, upper: str, lower: str, upper_after: str, lower_after: str) -> Inks:
        if upper in _WALL_ARMS and lower in _WALL_ARMS:
            cell = self._inked(" │ " if _WALL_ARMS[upper] & DOWN else "   ", self._wall)
        elif link := _link(upper, DOWN, lower, UP):
            cell = self._spine(link, UP + DOWN, " {} ")
        else:
            cell = self._fringe(self._skins.get(upper), self._skins.get(lower)) * 3
        if {upper, lower, upper_after, lower_after} <= _WALL_ARMS.keys():
            return cell + self._inked(" ", self._wall)
        above, below = (
            self._body(link) if (link := _link(one, RIGHT, other, LEFT)) else None
            for one, other in ((upper, upper_after), (lower, lower_after))
        )
        return cell + self._fringe(above, below)

    def _fringe(self, above: Role | None, below: Role | None) -> Inks:
        """Return the snake's edge, which makes it as thick lying down as standing up."""
        if self.paint.ascii or bool(above) == bool(below):
            return inked(" ")
        return (
            inked("▆", Style(Role.PAPER, above))
            if above
            else inked("▂", Style(below or Role.PAPER))
        )

    def _inked(self, glyphs: str, style: Style) -> Inks:
        if self.paint.is_mono and style == self._wall:  # with no shade, an outline has no inside
            return inked(("#" if self.paint.ascii else "░") * len(glyphs))
        return inked(glyphs.translate(_PLAIN) if self.paint.ascii else glyphs, style)


@lru_cache(maxsize=2)
def tiles_in(paint: Paint) -> Tiles:
    """Return the tiles for `paint`, with all that they have worked out so far."""
    return Tiles(paint)


def _link(one: str, arm: int, other: str, other_arm: int) -> str:
    """Return the symbol by which a snake runs from one cell to the other. A head has no arms."""
    if _BODY_ARMS.get(one, 0) & arm:
        return one
    return other if _BODY_ARMS.get(other, 0) & other_arm else ""
