"""Input records of a Windows console, packed apart from the code under test."""

import struct

RECORD_SIZE = 20
CTRL_C, CTRL_BREAK, CLOSE = (bytes([event]).rjust(RECORD_SIZE, b"\xff") for event in range(3))
"""No real records: they ask `console_program` for those control events."""
SHIFT = 0x10
RIGHT_ALT, LEFT_ALT, LEFT_CTRL = 1, 2, 8


def key(character="\0", virtual=0, *, is_down=True, repeats=1, controls=0):
    return struct.pack("<IiHHHHI", 1, is_down, repeats, virtual, 0, ord(character), controls)


def mouse(x, y, buttons, flags=0):
    return struct.pack("<IhhiII", 2, x, y, buttons, 0, flags)
