"""Asks blessed how a terminal is drawn on and how its keys arrive. Nothing else imports it."""

import os
from collections.abc import Iterable
from typing import Any

import blessed
from blessed.keyboard import get_keyboard_codes, get_keyboard_sequences

from arcade.core.deal import Json
from arcade.core.keys import NAMED_KEYS

_OUR_KEY_NAMES = {"escape": "esc", "pgup": "pageup", "pgdown": "pagedown"}


def ask_blessed(name: str, colours: int | None, palette: Iterable[str]) -> Json:
    """Return the fields of a `Capabilities`, with the sequences for each "rrggbb" of `palette`."""
    term = _quiet_terminal(name)
    if colours is not None:
        term.number_of_colors = colours
    return {
        "colours": term.number_of_colors if term.number_of_colors >= 8 else 0,
        "normal": term.normal,
        "bold": term.bold,
        "reverse": term.reverse,
        "left": term.move_left,
        "down": "\n",  # every port turns the translation of newlines off
        # Asking blessed for each move costs more than drawing a frame, so ask once for a template.
        "move": term.move_yx(110, 221).replace("111", "%d").replace("222", "%d"),
        "enter": term.enter_fullscreen + term.hide_cursor,
        "leave": term.normal + term.clear + term.exit_fullscreen + term.normal_cursor,
        "palette": _sequences(term, palette) if term.number_of_colors >= 256 else {},
        "keys": _key_names(term),
    }


def _quiet_terminal(name: str) -> Any:
    # NO_COLOR is our mono theme. To blessed it would mean no cursor movement either.
    no_colour = os.environ.pop("NO_COLOR", None)
    try:
        # On a stream that is no terminal, blessed sends no query and changes no console mode.
        with open(os.devnull, "w") as stream:
            return blessed.Terminal(name, stream, force_styling=True)
    finally:
        if no_colour is not None:
            os.environ["NO_COLOR"] = no_colour


def _sequences(term: Any, palette: Iterable[str]) -> dict[str, list[str]]:
    rgbs = {colour: bytes.fromhex(colour) for colour in palette}
    if term.number_of_colors > 256:
        return {name: [term.color_rgb(*rgb), term.on_color_rgb(*rgb)] for name, rgb in rgbs.items()}
    term.color_distance_algorithm = "rgb-weighted"  # the default is ten times slower
    templates = term.color(222), term.on_color(222)
    numbers = {name: str(term.rgb_downconvert(*rgb)) for name, rgb in rgbs.items()}
    return {name: [each.replace("222", n) for each in templates] for name, n in numbers.items()}


def _key_names(term: Any) -> dict[str, str]:
    codes = get_keyboard_codes()
    names = {}
    for sequence, code in get_keyboard_sequences(term).items():
        name = codes.get(code, "").removeprefix("KEY_").lower()
        if (name := _OUR_KEY_NAMES.get(name, name)) in NAMED_KEYS:
            names[sequence] = name
    return names
