import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.terminal.events import Mouse, Paste, Press
from arcade.terminal.input import ESCAPE_WAIT_MS, Decoder
from tests.support.ports import capabilities

KEY_NAMES = capabilities().keys


@pytest.fixture
def decoder():
    return Decoder(KEY_NAMES, lambda: None)


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        (b"\x1b[A\x1bOB\x1b[C\x1bOD", ["up", "down", "right", "left"]),
        (b"\r\n\t \x7f\x08", ["enter", "enter", "tab", "space", "backspace", "backspace"]),
        (b"\x1b[3~\x1b[5~\x1b[6~\x1bOP", ["delete", "pageup", "pagedown", "f1"]),
        ("aЖ猫".encode(), ["a", "Ж", "猫"]),
        (b"\xff\xfea\x00\x01", ["a"]),
        (b"\x1b[99;99z\x1b[?62;4c\x1b[I\x1bP1$r0m\x1b\\\x1b]11;rgb:0/0/0\x07a", ["a"]),
        (b"\x1bq\x1b[M qq", []),
    ],
)
def test_keys_are_named_and_the_rest_is_dropped(decoder, data, keys):
    assert decoder.feed(data, 0) == [Press(key) for key in keys]


def test_a_sequence_or_a_letter_may_come_in_pieces(decoder):
    data = "\x1b[Aé\x1b[<2;10;5m".encode()
    events = [event for byte in data for event in decoder.feed(bytes([byte]), 0)]
    assert events == [Press("up"), Press("é"), Mouse(9, 4, "release", "right")]


def test_a_lone_escape_counts_after_a_short_wait(decoder):
    assert decoder.feed(b"\x1b", 0) == []
    assert decoder.due_ms == ESCAPE_WAIT_MS
    assert decoder.feed(b"", ESCAPE_WAIT_MS) == [Press("esc")]
    assert decoder.due_ms is None


def test_a_click_counts_on_release(decoder):
    assert decoder.feed(b"\x1b[<0;1;2M", 0) == []
    assert decoder.feed(b"\x1b[<0;1;2m", 0) == [Mouse(0, 1, "release", "left")]


def test_a_marked_paste_is_text_and_never_keys(decoder):
    assert decoder.feed(b"\x1b[200~q\r\x1b[Aq\x1b[201~r", 0) == [Paste("qq"), Press("r")]


def test_a_paste_that_never_ends_does_not_lock_the_keys(decoder):
    decoder.feed(b"\x1b[200~abc", 0)
    decoder.feed(b"", decoder.due_ms)
    assert decoder.feed(b"q", 900) == [Press("q")]


def test_an_unmarked_flood_is_dropped_with_its_tail(decoder):
    assert decoder.feed(b"quit " * 800, 0) == []
    assert decoder.feed(b"quit", 5) == []
    assert decoder.feed(b"q", 900) == [Press("q")]


@given(st.lists(st.binary(max_size=6) | st.sampled_from([b"\x1b", b"\x1b[", b"\x1b[<", b"\x1bO"])))
def test_keys_work_again_after_any_bytes(chunks):
    decoder = Decoder(KEY_NAMES, lambda: None)
    for chunk in chunks:
        decoder.feed(chunk, 0)
    decoder.feed(b"", 1000)
    assert decoder.feed(b"q", 2000) == [Press("q")]
