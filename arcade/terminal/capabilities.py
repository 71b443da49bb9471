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
from typing import Any, NamedTuple

from arcade import __version__
from arcade.core.keys import NAMED_KEYS
from arcade.terminal.themes import THEMES

TRUE_COLOUR = 2**24
_PALETTE = sorted({colour.rgb for theme in THEMES.values() for colour in theme.values()})
_OUR_KEY_NAMES = {"escape": "esc", "pgup": "pageup", "pgdown": "pagedown"}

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
    """How to draw on a terminal and read its keys, as plain data that can be cached."""

    colours: int
    normal: str
    bold: str
    reverse: str
    left: str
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


def local_capabilities(cache_folder: str, term: str, colours: int | None = None) -> Capabilities:
    """Return the cached capabilities, or else ask blessed. A cache that fails costs only time.

    Without `colours`, blessed works them out from `term` and COLORTERM.
    """
    question = term, colours, os.getenv("COLORTERM"), __version__, Capabilities._fields, _PALETTE
    path = os.path.join(cache_folder, f"terminal-{zlib.crc32(ascii(question).encode()):08x}")
    with suppress(OSError, ValueError), open(path, "rb") as file:
        checksum, answers = file.read().split(b"\n")
        if int(checksum) == zlib.crc32(answers):
            return Capabilities(**json.loads(answers))

    capabilities = ask_blessed(term, colours)
    answers = json.dumps(capabilities._asdict()).encode()
    with suppress(OSError):
        os.makedirs(cache_folder, exist_ok=True)
        with open(path, "wb") as file:
            file.write(b"%d\n%s" % (zlib.crc32(answers), answers))
    return capabilities


def capabilities_for(term: str) -> Capabilities | None:
    """Return what a visitor's terminal can do, or None if it needs text mode.

    `term` is only matched as text, so it never becomes a path, a module's name or a cache key.
    """
    if not has_full_screen(term):
        return None
    return next(kind for pattern, kind in preload().items() if re.search(pattern, term.lower()))


@cache
def preload() -> dict[str, Capabilities]:
    """Ask blessed about every kind of visitor, so that no later visit imports or reads anything."""
    return {pattern: ask_blessed(*kind) for pattern, kind in _VISITOR_KINDS.items()}


def ask_blessed(name: str, colours: int | None) -> Capabilities:
    """Return what blessed knows of a type of terminal."""
    term = _quiet_terminal(name)
    if colours is not None:
        term.number_of_colors = colours
    return Capabilities(
        colours=term.number_of_colors if term.number_of_colors >= 8 else 0,
        normal=term.normal,
        bold=term.bold,
        reverse=term.reverse,
        left=term.move_left,
        # Asking blessed for each move costs more than drawing a frame, so ask once for a template.
        move=term.move_yx(110, 221).replace("111", "%d").replace("222", "%d"),
        enter=term.enter_fullscreen + term.hide_cursor,
        leave=term.normal + term.clear + term.exit_fullscreen + term.normal_cursor,
        palette=_palette(term) if term.number_of_colors >= 256 else {},
        keys=_key_names(term),
    )


def _quiet_terminal(name: str) -> Any:
    import blessed

    # NO_COLOR is our mono theme. To blessed it would mean no cursor movement either.
    no_colour = os.environ.pop("NO_COLOR", None)
    try:
        # On a stream that is no terminal, blessed sends no query and changes no console mode.
        with open(os.devnull, "w") as stream:
            return blessed.Terminal(name, stream, force_styling=True)
    finally:
        if no_colour is not None:
            os.environ["NO_COLOR"] = no_colour


def _palette(term: Any) -> dict[str, list[str]]:
    rgbs = {colour: bytes.fromhex(colour) for colour in _PALETTE}
    if term.number_of_colors > 256:
        return {name: [term.color_rgb(*rgb), term.on_color_rgb(*rgb)] for name, rgb in rgbs.items()}
    term.color_distance_algorithm = "rgb-weighted"  # the default is ten times slower
    templates = term.color(222), term.on_color(222)
    numbers = {name: str(term.rgb_downconvert(*rgb)) for name, rgb in rgbs.items()}
    return {name: [each.replace("222", n) for each in templates] for name, n in numbers.items()}


def _key_names(term: Any) -> dict[str, str]:
    from blessed.keyboard import get_keyboard_codes, get_keyboard_sequences

    codes = get_keyboard_codes()
    names = {}
    for sequence, code in get_keyboard_sequences(term).items():
        name = codes.get(code, "").removeprefix("KEY_").lower()
        if (name := _OUR_KEY_NAMES.get(name, name)) in NAMED_KEYS:
            names[sequence] = name
    return names
