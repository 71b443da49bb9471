"""A terminal's sequences and key codes.

They come from blessed, whose import takes longer than all the rest of a start. So its answers are
kept in the user's cache folder, and it is asked once for each kind of terminal.
"""

import json
import os
import re
import zlib
from contextlib import suppress
from functools import cache
from importlib.machinery import PathFinder
from typing import NamedTuple

from arcade import __version__
from arcade.terminal.themes import THEMES

TRUE_COLOUR = 2**24
_PALETTE = sorted({colour.rgb for theme in THEMES.values() for colour in theme.values()})

_NOT_ANSI = r"$|dumb|unknown|vt52$|(x-)?hpterm|hp2|wy(se)?-?[356]0|adm[1-5]a?$|tvi9[125]"
"""How the names start of well-known terminals that do not move their cursor the ANSI way."""

_VISITOR_KINDS = {
    r"direct|truecolor|alacritty|contour|foot|ghostty|kitty|wezterm": ("xterm", TRUE_COLOUR),
    r"^vt\d|-m(ono)?$": ("vt220", 0),
    r"^linux$": ("linux", 8),
    r"^(ansi|cons25|putty|rxvt|screen|tmux|xterm)(-color|-16color)?$": ("xterm", 8),
    r"": ("xterm-256color", 256),
}
"""The first pattern that is found in a visitor's terminal type gives a name and colours."""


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


def has_full_screen(term: str) -> bool:
    """Whether a terminal of this type can be drawn on. An unknown one is taken for an xterm."""
    return not re.match(_NOT_ANSI, term.lower())


def is_not_ansi_in_terminfo(term: str) -> bool:
    """Whether this system's terminfo knows better than to take a rare terminal for an xterm."""
    if "xterm" in term or term.endswith("256color"):  # spares most starts the import
        return False
    with suppress(ImportError):
        import curses

        with suppress(curses.error):
            curses.setupterm(term)
            return not (curses.tigetstr("cup") or b"").startswith(b"\x1b[")
    return False


def local_capabilities(cache_folder: str, term: str, colours: int | None = None) -> Capabilities:
    """Return the cached capabilities, or else ask blessed. A cache that fails costs only time.

    Without `colours`, blessed works them out from `term` and COLORTERM.
    """
    versions = __version__, _installed_at("blessed"), _installed_at("jinxed")
    question = term, colours, os.getenv("COLORTERM"), versions, Capabilities._fields, _PALETTE
    path = os.path.join(cache_folder, f"terminal-{zlib.crc32(ascii(question).encode()):08x}")
    with suppress(OSError, ValueError), open(path, "rb") as file:
        checksum, answers = file.read().split(b"\n")
        if int(checksum) == zlib.crc32(answers):
            return Capabilities(**json.loads(answers))

    capabilities = _from_blessed(term, colours)
    answers = json.dumps(capabilities._asdict()).encode()
    with suppress(OSError):
        os.makedirs(cache_folder, exist_ok=True)
        with open(path, "wb") as file:
            file.write(b"%d\n%s" % (zlib.crc32(answers), answers))
    return capabilities


def _installed_at(package: str) -> float | None:
    """Stands in for a package's version, which only a slow import could tell."""
    spec = PathFinder.find_spec(package)
    with suppress(OSError):
        return os.path.getmtime(spec.origin) if spec and spec.origin else None
    return None


def capabilities_for(term: str) -> Capabilities | None:
    """Return what a visitor's terminal can do, or None if it needs text mode.

    `term` is only matched as text, so it never becomes a path, a module's name or a cache key.
    """
    if not has_full_screen(term):
        return None
    kinds = (kind for pattern, kind in _VISITOR_KINDS.items() if re.search(pattern, term.lower()))
    return _visitor_capabilities(*next(kinds))


def preload() -> None:
    """Ask blessed now, so that `capabilities_for` imports and reads nothing."""
    for kind in _VISITOR_KINDS.values():
        _visitor_capabilities(*kind)


def _from_blessed(term: str, colours: int | None) -> Capabilities:
    from arcade.terminal.from_blessed import ask_blessed

    return Capabilities(**ask_blessed(term, colours, _PALETTE))


_visitor_capabilities = cache(_from_blessed)
