"""The effects that the games share. Each is drawn from the time alone, and keeps no state."""

from collections.abc import Sequence
from functools import cache
from math import cos, sin, tau

from arcade import Canvas, Ink, Rng, Role, Style, inked
from arcade.games.common import RAINBOW

_GRAVITY = 14
"""In rows a second, each second."""


def phase(now_ms: float, start_ms: float, length_ms: float) -> float:
    """Return how far a part of an effect has come: 0 until it starts, and 1 once it is over."""
    return max(0.0, min((now_ms - start_ms) / length_ms, 1.0))


def shake(now_ms: float, length_ms: float = 300, reach: int = 2) -> int:
    """Return how many columns to push a thing aside. It swings both ways, and dies down to 0."""
    done = phase(now_ms, 0, length_ms)
    return round(reach * (1 - done) * cos(3 * tau * done))


def overlay(canvas: Canvas, x: int, y: int, text: str, ink: Role) -> None:
    """Write narrow glyphs over a picture, keeping the paper of each cell."""
    for column, glyph in enumerate(text, x):
        if 0 <= column < canvas.width and 0 <= y < canvas.height:
            canvas.rows[y][column] = _over(canvas.rows[y][column][1].paper, glyph, ink)


@cache
def _over(paper: Role, glyph: str, ink: Role) -> Ink:
    return inked(glyph, Style(ink, paper, bold=True))[0]


def _speck(canvas: Canvas, x: int, y: int, glyph: str, ink: Role) -> None:
    """Draw a particle, unless it would hide something or break the edge of a block."""
    if 0 <= x < canvas.width and 0 <= y < canvas.height and canvas.rows[y][x][0] in (" ", "·"):
        overlay(canvas, x, y, glyph, ink)


def burst(
    canvas: Canvas,
    x: int,
    y: int,
    now_ms: float,
    inks: Sequence[Role],
    *,
    length_ms: float = 600,
    count: int = 16,
    speed: float = 10,
) -> None:
    """Throw sparks out from a cell, at up to `speed` rows a second. They fall and fade."""
    if not 0 <= now_ms < length_ms:
        return
    rng, seconds = Rng(x * 1000 + y), now_ms / 1000
    for number in range(count):
        angle = tau * (number + rng.below(100) / 100) / count
        distance = speed * rng.between(50, 100) / 100 * seconds
        column = x + round(2 * distance * cos(angle))  # a cell is twice as tall as it is wide
        row = y + round(distance * sin(angle) + _GRAVITY * seconds**2 / 2)
        _speck(canvas, column, row, "*+·"[int(3 * now_ms / length_ms)], rng.choice(inks))


def confetti(canvas: Canvas, now_ms: float, length_ms: float) -> None:
    """Let confetti fall over the picture. It is all down after `length_ms`."""
    if not 0 <= now_ms < length_ms:
        return
    rng, glyphs = Rng(0), "*+o." if canvas.look.ascii else "✦◆▪*"
    for piece in range(canvas.width):
        column, delay, pace = rng.below(canvas.width), rng.below(canvas.height), rng.between(4, 6)
        y = int(pace * canvas.height * now_ms / (2 * length_ms)) - delay - 1
        x = (column + (y + piece) // 2 % 2) % canvas.width  # it sways as it falls
        _speck(canvas, x, y, glyphs[piece % len(glyphs)], RAINBOW[piece % len(RAINBOW)])
