"""This terminal's sequences and key codes, as blessed knows them. No other module imports it."""

import os
import sys
from functools import cache
from typing import Any

import blessed

from arcade.core.keys import NAMED_KEYS

Rgb = tuple[int, int, int]

# blessed switches these on only after a query, which tmux and others leave unanswered.
_MOUSE_AND_PASTE_ON = "\x1b[?1000h\x1b[?1006h\x1b[?2004h"
_MOUSE_AND_PASTE_OFF = "\x1b[?2004l\x1b[?1006l\x1b[?1000l"

_OUR_KEY_NAMES = {"escape": "esc", "pgup": "pageup", "pgdown": "pagedown"}


class Dialect:
    """Asks the terminal nothing, so that a silent one starts as fast as any."""

    def __init__(self) -> None:
        # Given a stream of its own, blessed sends no queries and leaves the keyboard to us.
        stream = open(sys.stdout.fileno(), "w", closefd=False)  # noqa: SIM115
        # NO_COLOR is our mono theme. To blessed it would mean no cursor movement either.
        no_colour = os.environ.pop("NO_COLOR", None)
        term: Any = blessed.Terminal(stream=stream, force_styling=True)
        if no_colour is not None:
            os.environ["NO_COLOR"] = no_colour

        self._term = term
        self.colours: int = term.number_of_colors if term.number_of_colors >= 8 else 0
        self.normal = str(term.normal)
        self.bold = str(term.bold)
        self.reverse = str(term.reverse)
        self.left = str(term.move_left)
        self.down = str(term.move_down(1))
        self.enter = f"{term.enter_fullscreen}{term.hide_cursor}{_MOUSE_AND_PASTE_ON}"
        self.leave = (
            f"{_MOUSE_AND_PASTE_OFF}{term.normal}{term.clear}"
            f"{term.exit_fullscreen}{term.normal_cursor}"
        )
        # Asking blessed for each move costs more than drawing a frame, so ask once for a template.
        self.move: str = term.move_yx(110, 221).replace("111", "%d").replace("222", "%d")
        """Takes a row and a column, counted from 1."""
        self.key_name = cache(self._key_name)

    def colour(self, colour: Rgb | int, *, as_paper: bool) -> str:
        """Return the sequence for an exact colour, or for one of the 16 by its number."""
        if isinstance(colour, int):
            # The standard codes, because blessed turns red into bold under TERM=xterm-16color.
            is_bright, hue = divmod(colour, 8)
            return f"\x1b[{30 + hue + 10 * as_paper + 60 * is_bright}m"
        term = self._term
        return str(term.on_color_rgb(*colour) if as_paper else term.color_rgb(*colour))

    def _key_name(self, sequence: str) -> str | None:
        self._term.ungetch(sequence)
        name = (self._term.inkey(0, esc_delay=0).name or "").removeprefix("KEY_").lower()
        is_whole = not self._term.flushinp()
        name = _OUR_KEY_NAMES.get(name, name).removeprefix("kp_")
        return name if is_whole and name in NAMED_KEYS else None


def keyboard() -> Any:
    """Return a blessed terminal that reads the keys itself, for systems that are not POSIX."""
    return blessed.Terminal()
