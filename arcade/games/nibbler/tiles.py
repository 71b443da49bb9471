"""Turns a scene's symbols into ink, at two columns a cell or twice that size.

A symbol is drawn in the middle of its cell. The column and the line between two cells belong to
both: they carry a wall's line or the snake across, or else the snake's edge.
"""

from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from arcade import Ink, Role, Style, inked
from arcade.games.nibbler.maze import DOT, FLOOR
from arcade.games.nibbler.scene import (
    BODIES,
    CRASH,
    DOWN,
    HEADS,
    LEFT,
    MARK,
    RIGHT,
    UP,
    WALLS,
)

_SNAKE = {*BODIES, *HEADS.values(), CRASH}
_WALL_ARMS = {symbol: arms for arms, symbol in enumerate(WALLS)}
_BODY_ARMS = {symbol: arms for arms, symbol in enumerate(BODIES)}
_SMALL = {DOT: "•"}
_SIDES = {(False, False): " ", (True, False): "▌", (False, True): "▐", (True, True): " "}
_FACES = {"▲": "•▲•", "▼": "•▼•", "◀": "◀: ", "▶": " :▶", "◆": "• •", CRASH: "× ×"}
_PLAIN = (
    str.maketrans(WALLS + BODIES, "o|||-+++-+++-+++" + "o" * len(BODIES))
    | str.maketrans("▲▼◀▶◆×", "^v<>@x")
    | str.maketrans("↑↓←→•●", "::::..")
)


class Paint(NamedTuple):
    """How to draw a scene."""

    walls: Role
    dots: Role
    snake: Role = Role.GREEN
    is_large: bool = False
    ascii: bool = False


Inks = tuple[Ink, ...]


class Tiles:
    """The ink for every symbol in one `Paint`. Rows and tiles are each worked out once."""

    def __init__(self, paint: Paint) -> None:
        self.paint = paint
        self.line = lru_cache(maxsize=256)(self._line)
        self.seam = lru_cache(maxsize=256)(self._seam)
        self._tile = cache(self._new_tile)
        self._seam_tile = cache(self._new_seam_tile)
        self._wall = Style(paint.walls)
        self._skin = Style(paint.snake)
        self._body = Style(Role.PAPER, paint.snake)

    def _line(self, symbols: str) -> Inks:
        """Return the line through the middle of a row of cells, with a column more at each end."""
        cells = map(self._tile, symbols, symbols[1:] + FLOOR)
        return tuple(chain(self._between(FLOOR, symbols[0]), *cells))

    def _seam(self, upper: str, lower: str) -> Inks:
        """Return the line between two rows of large cells."""
        cells = map(self._seam_tile, upper, lower, upper[1:] + FLOOR, lower[1:] + FLOOR)
        return tuple(chain(inked(" "), *cells))

    def _new_tile(self, symbol: str, next_symbol: str) -> Inks:
        glyphs = self._wide(symbol) if self.paint.is_large else _SMALL.get(symbol, symbol)
        return self._inked(glyphs, self._style(symbol)) + self._between(symbol, next_symbol)

    def _style(self, symbol: str) -> Style:
        if symbol in _WALL_ARMS:
            return self._wall
        if symbol in _SNAKE:
            return self._body
        if symbol == MARK:
            return Style(Role.PAPER, Role.BAD, bold=True)
        return Style(self.paint.dots) if symbol == DOT else Style(Role.MUTED)

    def _wide(self, symbol: str) -> str:
        if symbol in _FACES:
            return _FACES[symbol]
        arms = _WALL_ARMS.get(symbol) or _BODY_ARMS.get(symbol, 0)
        stroke = "─" if symbol in _WALL_ARMS else "━"
        middle = "●" if symbol == DOT else symbol
        return (stroke if arms & LEFT else " ") + middle + (stroke if arms & RIGHT else " ")

    def _between(self, left: str, right: str) -> Inks:
        if _are_joined(_WALL_ARMS, left, RIGHT, right, LEFT):
            return self._inked("─", self._wall)
        if _are_joined(_BODY_ARMS, left, RIGHT, right, LEFT):
            return self._inked("━", self._body)
        if self.paint.is_large or self.paint.ascii:
            return inked(" ")
        return inked(_SIDES[left in _SNAKE, right in _SNAKE], self._skin)

    def _new_seam_tile(self, upper: str, lower: str, next_upper: str, next_lower: str) -> Inks:
        if _are_joined(_WALL_ARMS, upper, DOWN, lower, UP):
            cell = self._inked(" │ ", self._wall)
        elif _are_joined(_BODY_ARMS, upper, DOWN, lower, UP):
            cell = self._inked(" ┃ ", self._body)
        else:
            cell = self._fringe(upper in _SNAKE, lower in _SNAKE) * 3
        return cell + self._fringe(
            _are_joined(_BODY_ARMS, upper, RIGHT, next_upper, LEFT),
            _are_joined(_BODY_ARMS, lower, RIGHT, next_lower, LEFT),
        )

    def _fringe(self, is_above: bool, is_below: bool) -> Inks:
        """Return the snake's edge, which makes it as thick lying down as standing up."""
        if self.paint.ascii or is_above == is_below:
            return inked(" ")
        return inked("▆", self._body) if is_above else inked("▂", self._skin)

    def _inked(self, glyphs: str, style: Style) -> Inks:
        return inked(glyphs.translate(_PLAIN) if self.paint.ascii else glyphs, style)


@lru_cache(maxsize=16)
def tiles_in(paint: Paint) -> Tiles:
    """Return the tiles for `paint`, with all that they have worked out so far."""
    return Tiles(paint)


def _are_joined(arms_of: dict[str, int], one: str, arm: int, other: str, other_arm: int) -> bool:
    return bool(arms_of.get(one, 0) & arm or arms_of.get(other, 0) & other_arm)
