"""What the benchmarks count as a frame."""

from benchmarks.screen import Chunk, frames

START, END = b"\x1b[?2026h", b"\x1b[?2026l"


def seen(*chunks):
    replayed = frames([Chunk(*chunk) for chunk in chunks], (8, 1))
    return [(frame.time, frame.text.rstrip()) for frame in replayed]


def test_output_that_arrives_together_is_one_frame():
    assert seen((1, b"a"), (1.001, b"b"), (2, b"c")) == [(1.001, "ab"), (2, "abc")]


def test_output_that_changes_nothing_is_no_frame():
    assert seen((1, b"a"), (2, b"\ra"), (3, b"\x1b[6n")) == [(1, "a")]


def test_a_change_of_colour_alone_is_a_frame():
    assert seen((1, b"a"), (2, b"\r\x1b[31ma")) == [(1, "a"), (2, "a")]


def test_a_repeated_character_is_drawn():
    assert seen((1, b"-\x1b[3b")) == [(1, "----")]


def test_a_synchronized_update_shows_at_its_end_wherever_the_link_cuts_it():
    first, second = START + b"ab" + END, START + b"cd" + END
    for cut in range(len(second)):
        chunks = (1, first + second[:cut]), (2, second[cut:-1]), (3, second[-1:])
        assert seen(*chunks) == [(1, "ab"), (3, "abcd")]
