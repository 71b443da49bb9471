import pytest

from arcade.terminal.console_records import RecordTranslator
from arcade.terminal.events import Mouse, Press
from arcade.terminal.input import Decoder
from tests.support.console import LEFT_ALT, LEFT_CTRL, RIGHT_ALT, SHIFT, key, mouse
from tests.support.ports import capabilities

KEY_NAMES = capabilities("vtwin10").keys


def events(*records, origin=(0, 0)):
    translator, decoder = RecordTranslator(), Decoder(KEY_NAMES, print)
    return [e for record in records for e in decoder.feed(translator.translate(record, origin), 0)]


@pytest.mark.parametrize(
    ("records", "keys"),
    [
        ([key(virtual=SHIFT), key("a", is_down=False)], ""),
        ([key("к"), key("\r"), key("\b"), key("a", repeats=2)], "к enter backspace a a"),
        ([key("\ud83d"), key("\ud83d", is_down=False), key("\ude42")], "🙂"),
        (
            [key(virtual=code) for code in (*range(0x21, 0x29), 0x2D, 0x2E)],
            "pageup pagedown end home left up right down insert delete",
        ),
        ([key(virtual=0x70 + n) for n in range(12)], " ".join(f"f{n}" for n in range(1, 13))),
        ([key("q", controls=LEFT_ALT), key("ł", controls=RIGHT_ALT | LEFT_CTRL)], "ł"),
        ([key(virtual=0x28, controls=LEFT_ALT), key("é", virtual=0x12, is_down=False)], "é"),
        ([mouse(0, 0, 120 << 16, flags=4), mouse(0, 0, -120 << 16, flags=4)], "pageup pagedown"),
    ],
)
def test_key_records_become_the_same_keys_as_elsewhere(records, keys):
    assert events(*records) == [Press(name) for name in keys.split()]


def test_the_mouse_is_placed_within_the_window():
    records = mouse(5, 103, 2), mouse(6, 103, 2, flags=1), mouse(6, 103, 3), mouse(6, 103, 0)
    assert events(*records, origin=(0, 100)) == [
        Mouse(5, 3, "press", "right"),
        Mouse(6, 3, "move", "right"),
        Mouse(6, 3, "press", "left"),
        Mouse(6, 3, "release", "left"),
        Mouse(6, 3, "release", "right"),
    ]
