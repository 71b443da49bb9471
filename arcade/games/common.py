"""What several of our games share: grids, colours, figures and the names of their files."""

import os
import zlib
from collections.abc import Iterable

from arcade import Role, printable, shortened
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


def percent(chance: float) -> str:
    """Return a chance as a whole percentage. Only a certainty is 0% or 100%."""
    whole = round(100 * chance)
    return f"{whole if chance in (0, 1) else min(max(whole, 1), 99)}%"
