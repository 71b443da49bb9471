"""What several of our games share: grids, the names of their files, and confetti."""

import os
import zlib
from collections.abc import Iterable

from arcade import Canvas, Rng, Role, Style, printable, shortened
from arcade.files import MAX_SIDE

Point = tuple[int, int]  # x, y
STEPS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}
RAINBOW = (Role.RED, Role.ORANGE, Role.YELLOW, Role.TEAL, Role.BLUE, Role.PURPLE, Role.PINK)

_PACKAGE = os.path.dirname(os.path.dirname(__file__))
_LONGEST_NAME = 24


def checked_rows(rows: object, symbols: str, what: str) -> list[str]:
    """Return a rectangle of `symbols` within the limits, or raise `ValueError` about `what`."""
    if not (
        isinstance(rows, list)
        and 1 <= len(rows) <= MAX_SIDE
        and all(isinstance(row, str) and len(row) == len(rows[0]) for row in rows)
        and 1 <= len(rows[0]) <= MAX_SIDE
    ):
        raise ValueError(f"the {what} must be a rectangle of at most {MAX_SIDE} cells a side")
    if any(row.strip(symbols) for row in rows):
        raise ValueError(f"the {what} must hold only the symbols {symbols!r}")
    return rows


def shipped(name: str) -> str:
    """Return the path of `words.txt`, say: inside the package if installed, else the checkout's."""
    installed = os.path.join(_PACKAGE, "data")
    return os.path.join(installed if os.path.isdir(installed) else os.path.dirname(_PACKAGE), name)


def file_name(path: str) -> str:
    """Return the last part of a path, made safe and short."""
    return shortened(printable(os.path.basename(path)[: 4 * _LONGEST_NAME]), _LONGEST_NAME)


def checksum(lines: Iterable[str]) -> str:
    """Return six characters that tell these lines from others, so an edited file ranks apart."""
    content = "\n".join(lines).encode(errors="replace")
    return f"{zlib.crc32(content):08x}"[:6]


def draw_confetti(canvas: Canvas, frame: int, frames: int) -> None:
    """Draw one frame of confetti falling over empty cells. By the last frame it is all down."""
    rng, glyphs = Rng(0), "*+o." if canvas.look.ascii else "✦◆▪*"
    for piece in range(canvas.width):
        column, delay, pace = rng.below(canvas.width), rng.below(canvas.height), rng.between(4, 6)
        y = pace * canvas.height * frame // (2 * frames) - delay - 1
        x = (column + (y + piece) // 2 % 2) % canvas.width  # it sways as it falls
        if 0 <= y < canvas.height and canvas.rows[y][x][0] == " ":
            style = Style(RAINBOW[piece % len(RAINBOW)], canvas.rows[y][x][1].paper, bold=True)
            canvas.text(x, y, glyphs[piece % len(glyphs)], style)
