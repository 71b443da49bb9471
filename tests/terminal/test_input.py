import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.terminal.events import Mouse, Paste, Press, by_position
from arcade.terminal.input import ESCAPE_WAIT_MS, Decoder
from tests.support.ports import capabilities

KEY_NAMES = capabilities("linux").keys | capabilities("rxvt").keys | capabilities().keys
ESC = Press("esc")


def decoded(*steps, is_answer_due=False, **settings):
    """Feed bytes and let milliseconds pass, waking when asked to. Positions come out as pairs."""
    events, now = [], 0
    decoder = Decoder(KEY_NAMES, lambda *position: events.append(position), **settings)
    for step in (*steps, 60_000):
        if isinstance(step, bytes):
            events += decoder.feed(step, now, is_answer_due=is_answer_due)
            continue
        now += step
        if decoder.due_ms is not None and decoder.due_ms <= now:
            events += decoder.feed(b"", decoder.due_ms)
    assert decoder.due_ms is None
    return events


def presses(keys):
    return [Press(key) for key in keys.split()]


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        (b"\x1b[A\x1bOB\x1b[C\x1bOD", "up down right left"),
        (b"\r\n\t \x7f\x08", "enter enter tab space backspace backspace"),
        (b"\x1b[3~\x1b[5~\x1b[6~\x1bOP\x1b[[B", "delete pageup pagedown f1 f2"),
        ("aЖ猫".encode(), "a Ж 猫"),
        (b"\xff\xfea\x00\x01", "a"),
        (b"\x1b[99;99z\x1b[?62;4c\x1b[I\x1bP1$r0m\x1b\\\x1b]11;rgb:0/0/0\x07a", "a"),
        ("\x1bq\x1bжa".encode(), "a"),
        (b"\x1b\x1b[C", "right"),
        (b"\x1b[2$a", "a"),
        (b"\x1b[1;\x1b[A", "up"),
        (b"\x1b\x1b\x1b", "esc esc esc"),
        (b"\x1b[<64;1;1M\x1b[Ma!!", "pageup pagedown"),
    ],
)
def test_keys_are_named_and_the_rest_is_dropped(data, keys):
    assert decoded(data) == presses(keys)


def test_the_mouse_presses_moves_and_releases():
    assert decoded(b"\x1b[<35;9;9M\x1b[<4;1;2M\x1b[<32;2;2M\x1b[<0;-3;2m\x1b[<2;300;5m") == [
        Mouse(8, 8, "move", None),
        Mouse(0, 1, "press", "left"),
        Mouse(1, 1, "move", "left"),
        Mouse(-4, 1, "release", "left"),
        Mouse(299, 4, "release", "right"),
    ]


def test_an_old_style_release_belongs_to_the_last_button_down():
    assert decoded(b'\x1b[M"\xc3\xa9\x1b[M !!\x1b[M#!!\x1b[M#!!\x1b[M#!!') == [
        Mouse(162, 136, "press", "right"),
        Mouse(0, 0, "press", "left"),
        Mouse(0, 0, "release", "left"),
        Mouse(0, 0, "release", "right"),
    ]


KEYS = [(key.encode(), [Press(name)]) for key, name in KEY_NAMES.items() if name != "esc"]
WITH_ALT = [(b"\x1b" + key, events) for key, events in KEYS if key.startswith(b"\x1b")]
OTHERS = [
    ("ж".encode(), [Press("ж")]),
    ("🙂".encode(), [Press("🙂")]),
    ("\x1b[200~q\ré\x1b[201~".encode(), [Paste("qé")]),
    *((reply, []) for reply in (b"\x1b[?62;4c", b"\x1b[?2026;2$y", b"\x1b[23$", b"\x1b[1;5C")),
    *(
        (reply, [])
        for reply in (b"\x1bP>|qterm\x1b\\", b"\x1b]11;rgb:0/0/0\x07", b"\x1b]4;q\x1b\\")
    ),
]
BUTTONS = st.sampled_from([(0, "left"), (1, "middle"), (2, "right")])


def sgr_release(button, x, y):
    return b"\x1b[<%d;%d;%dm" % (button[0], x + 1, y + 1), [Mouse(x, y, "release", button[1])]


def old_press(button, x, y):
    return b"\x1b[M%c%c%c" % (button[0] + 32, x + 33, y + 33), [Mouse(x, y, "press", button[1])]


def position(row, column):
    return b"\x1b[%d;%dR" % (row, column), [(row, column)]


SEQUENCES = st.one_of(
    st.sampled_from(KEYS + WITH_ALT),
    st.sampled_from(OTHERS),
    st.builds(sgr_release, BUTTONS, st.integers(-9, 999), st.integers(-9, 999)),
    st.builds(old_press, BUTTONS, st.integers(0, 222), st.integers(0, 222)),
    st.builds(position, st.integers(1, 999), st.integers(1, 999)),
)


def test_every_key_survives_a_split_at_every_byte():
    for data, events in KEYS + WITH_ALT + OTHERS:
        for cut in range(len(data)):
            assert decoded(data[:cut], 100, data[cut:]) == events, (data, cut)


@given(st.lists(SEQUENCES, min_size=1, max_size=4), st.data())
def test_any_sequences_survive_any_splits(sequences, drawn):
    steps = []
    for byte in b"".join(data for data, _ in sequences):
        steps += [bytes([byte]), drawn.draw(st.integers(0, 100))]
    assert decoded(*steps) == [event for _, events in sequences for event in events]


def test_a_lone_escape_counts_after_a_short_wait():
    decoder = Decoder(KEY_NAMES, print)
    assert decoder.feed(b"\x1b", 0) == []
    assert 100 < decoder.due_ms == ESCAPE_WAIT_MS <= 150
    assert decoder.feed(b"", ESCAPE_WAIT_MS) == [ESC]


def test_the_wait_can_be_set():
    assert decoded(b"\x1b", 1900, b"[A", escape_wait_ms=2000) == [Press("up")]
    assert decoded(b"\x1b", 20, b"[A", escape_wait_ms=10)[0] == ESC


def test_the_wait_is_longer_while_an_answer_is_due():
    assert decoded(b"\x1b", 400, b"[3;4R", is_answer_due=True) == [(3, 4)]


@pytest.mark.parametrize(
    ("after", "events"),
    [
        (b"q", [Press("q")]),
        (b"\r", [Press("enter")]),
        (b"\x1b", [ESC]),
        (b"\x1b[3;4R", []),
        (b"\x1b[<35;1;1M", [Mouse(0, 0, "move", None)]),
    ],
)
def test_escape_is_not_lost_in_what_follows_it(after, events):
    assert [each for each in decoded(b"\x1b", 60, after) if each != (3, 4)] == [ESC, *events]


@pytest.mark.parametrize("tail", [b"[A", b"OA"])
def test_a_tail_that_comes_too_late_is_not_typed(tail):
    assert decoded(b"\x1b", 600, tail) == [ESC, Press("up")]


def test_a_name_can_be_typed_after_escape():
    assert decoded(b"\x1b", 300, b"O", 100, b"l") == presses("esc O l")


def test_a_marked_paste_is_text_and_never_keys():
    assert decoded(b"\x1b[200~q\r\x1b[Aq\x1b[201~r") == [Paste("qq"), Press("r")]


def test_a_paste_that_stalls_is_still_a_paste():
    assert decoded(b"\x1b[200~ab", 700, b"cd\x1b", 3000, b"[201~") == [Paste("abcd")]


def test_a_paste_that_never_ends_does_not_lock_the_keys():
    assert decoded(b"\x1b[200~abc", 6000, b"q") == [Press("q")]


def test_an_unmarked_flood_is_dropped_with_its_tail():
    assert decoded(b"quit " * 800, 100, b"quit", 900, b"q") == [Press("q")]


STARTS = st.sampled_from([b"\x1b", b"\x1b[", b"\x1b[<", b"\x1bO", b"\x1b]1", b"\x1b[200~"])


@given(st.lists(st.binary(max_size=6) | STARTS))
def test_keys_work_again_after_any_bytes(chunks):
    assert decoded(*chunks, 5000, b"q")[-1] == Press("q")


def test_cyrillic_and_greek_keys_have_a_position():
    assert "".join(map(by_position, "ацфывйкφςρf;é")) == "fwasdqrfwrf;é"
