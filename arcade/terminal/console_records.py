"""Turns a Windows console's input records into the bytes that xterm would send.

Then one decoder serves every system. Nothing here calls Windows, so it is tested everywhere.
"""

import codecs
import struct

from arcade.terminal.input import MOTION, NO_BUTTON, WHEEL_DOWN, WHEEL_UP

RECORD = struct.Struct("<H2x16s")
"""INPUT_RECORD: its type, and then one of the next two."""
KEY = struct.Struct("<iHHH2sI")
"""KEY_EVENT_RECORD: is down, repeats, virtual key, scan code, UTF-16 unit, control keys."""
MOUSE = struct.Struct("<hhiII")
"""MOUSE_EVENT_RECORD: column, row, buttons, control keys, flags."""
KEY_EVENT, MOUSE_EVENT = 1, 2

_VK_ALT = 0x12
_ALT, _CTRL = 0b0011, 0b1100
_MOVED, _WHEELED, _WHEELED_SIDEWAYS = 1, 4, 8
_BUTTON_CODES = {1: 0, 4: 1, 2: 2}
"""From Windows' bits for the left, middle and right buttons to xterm's codes."""
_PAGE_UP_TO_DOWN = ("[5~", "[6~", "[F", "[H", "[D", "[A", "[C", "[B")
_F1_TO_F12 = ("OP", "OQ", "OR", "OS", *(f"[{n}~" for n in (15, 17, 18, 19, 20, 21, 23, 24)))
_SEQUENCES = {
    **dict(enumerate(_PAGE_UP_TO_DOWN, 0x21)),
    **dict(enumerate(("[2~", "[3~"), 0x2D)),  # Insert and Delete
    **dict(enumerate(_F1_TO_F12, 0x70)),
}


class RecordTranslator:
    """Remembers the buttons that are down, and the first half of a surrogate pair."""

    def __init__(self) -> None:
        self._buttons = 0
        self._characters = codecs.getincrementaldecoder("utf-16-le")(errors="ignore")

    def translate(self, records: bytes, origin: tuple[int, int]) -> bytes:
        """Return UTF-8. `origin` is the column and row of the buffer at the window's top left."""
        text = ""
        for record_type, body in RECORD.iter_unpack(records):
            if record_type == KEY_EVENT:
                text += self._key(body)
            elif record_type == MOUSE_EVENT:
                text += self._mouse(body, origin)
        return text.encode()

    def _key(self, body: bytes) -> str:
        is_down, repeats, virtual_key, _, unit, controls = KEY.unpack(body)
        # A character that is entered by its number comes as Alt is let go.
        if not is_down and virtual_key != _VK_ALT:
            return ""
        if controls & _ALT and not controls & _CTRL:  # both together are AltGr, which types
            return ""
        if any(unit):
            text = self._characters.decode(unit)
        else:
            text = f"\x1b{_SEQUENCES[virtual_key]}" if virtual_key in _SEQUENCES else ""
        return text * max(1, int(repeats))

    def _mouse(self, body: bytes, origin: tuple[int, int]) -> str:
        column, row, buttons, _, flags = MOUSE.unpack(body)
        report = f"\x1b[<%d;{column - origin[0] + 1};{row - origin[1] + 1}%s"
        if flags & _WHEELED:  # the high word is the distance, which gives the whole its sign
            return report % (WHEEL_UP if buttons > 0 else WHEEL_DOWN, "M")
        if flags & _WHEELED_SIDEWAYS:
            return ""
        changed, self._buttons = buttons ^ self._buttons, buttons
        text = "".join(
            report % (code, "M" if buttons & bit else "m")
            for bit, code in _BUTTON_CODES.items()
            if changed & bit
        )
        if flags & _MOVED:
            down = (code for bit, code in _BUTTON_CODES.items() if buttons & bit)
            text += report % (MOTION + next(down, NO_BUTTON), "M")
        return text
