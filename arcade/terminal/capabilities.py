"""This terminal's sequences and key codes.

They come from blessed, whose import takes longer than all the rest of a start. So its answers are
kept in the user's cache folder, and it is asked once for each kind of terminal.
"""

import json
import os
import zlib
from contextlib import suppress
from typing import NamedTuple

from arcade import __version__
from arcade.terminal.themes import THEMES

_PALETTE = sorted({colour.rgb for theme in THEMES.values() for colour in theme.values()})


class Capabilities(NamedTuple):
    """Plain data, so that it can be cached."""

    colours: int
    normal: str
    bold: str
    reverse: str
    left: str
    down: str
    move: str
    """A template for a row and a column, counted from 1."""
    enter: str
    leave: str
    palette: dict[str, list[str]]
    """With 256 colours or more: the sequences that make each colour the ink, and the paper."""
    keys: dict[str, str]
    """The name of the key that sends each sequence."""


def local_capabilities(cache_folder: str) -> Capabilities:
    """Return the cached capabilities, or else ask blessed. A cache that fails costs only time."""
    question = (
        __version__,
        os.getenv("TERM"),
        os.getenv("COLORTERM"),
        Capabilities._fields,
        _PALETTE,
    )
    path = os.path.join(cache_folder, f"terminal-{zlib.crc32(ascii(question).encode()):08x}")
    with suppress(OSError, ValueError), open(path, "rb") as file:
        checksum, answers = file.read().split(b"\n")
        if int(checksum) == zlib.crc32(answers):
            return Capabilities(**json.loads(answers))

    from arcade.terminal.from_blessed import ask_blessed

    answers = json.dumps(ask_blessed(_PALETTE)).encode()
    with suppress(OSError):
        os.makedirs(cache_folder, exist_ok=True)
        with open(path, "wb") as file:
            file.write(b"%d\n%s" % (zlib.crc32(answers), answers))
    return Capabilities(**json.loads(answers))
