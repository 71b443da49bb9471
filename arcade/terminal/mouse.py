"""Reads mouse reports, in xterm's SGR form and in the old form of three bytes."""

import re

from arcade.core.canvas import Button
from arcade.terminal.events import Mouse, Press

MOTION, WHEEL_UP, WHEEL_DOWN = 32, 64, 65
NO_BUTTON = 3
_MODIFIERS = 0b11100
_BUTTONS: dict[int, Button] = {0: "left", 1: "middle", 2: "right"}
_WHEEL = {WHEEL_UP: "pageup", WHEEL_DOWN: "pagedown"}

# Left for `re` to compile at the first report, which spares each start.
_SGR = rb"\x1b\[<(\d+);(-?\d+);(-?\d+)([Mm])"
_OLD = rb"(?s)\x1b\[M(...)"
_OLD_OFFSET = 32


class MouseDecoder:
    """Remembers the buttons that are down, since an old-style release does not name its own."""

    def __init__(self) -> None:
        self._down: list[Button] = []

    def read(self, sequence: bytes) -> Mouse | Press | None:
        """Return what `sequence` reports, if it is a mouse report. The wheel acts as keys."""
        if report := re.fullmatch(_SGR, sequence):
            code, column, row = map(int, report.groups()[:3])
            return self._event(code & ~_MODIFIERS, column - 1, row - 1, report[4] == b"m")
        if report := re.fullmatch(_OLD, sequence):
            code, column, row = (byte - _OLD_OFFSET for byte in report[1])
            return self._event(code & ~_MODIFIERS, column - 1, row - 1, False)
        return None

    def _event(self, code: int, x: int, y: int, is_release: bool) -> Mouse | Press | None:
        if code in _WHEEL:
            return None if is_release else Press(_WHEEL[code])
        if MOTION <= code <= MOTION + NO_BUTTON:
            return Mouse(x, y, "move", _BUTTONS.get(code - MOTION))
        if code == NO_BUTTON and self._down:
            return Mouse(x, y, "release", self._down.pop())
        if button := _BUTTONS.get(code):
            others = [other for other in self._down if other != button]
            self._down = others if is_release else [*others, button]
            return Mouse(x, y, "release" if is_release else "press", button)
        return None
