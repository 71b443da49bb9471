import pytest

from arcade.core.canvas import Canvas
from arcade.core.style import Look
from arcade.terminal.events import Mouse, Notice, Press
from arcade.terminal.link import QUESTION
from arcade.terminal.window import Window
from tests.support.ports import NarrowPort

ANSWER = b"\x1b[1;1R"


@pytest.fixture
def port():
    return NarrowPort()


@pytest.fixture
def window(port):
    window = Window(port, port.clock)
    with window.opened():
        yield window


def receive(window, port, *data):
    port.typed += data
    return list(window.events(None))


def show(window, glyph, *, wants_pointer=False, ascii=False):
    canvas = Canvas(80, 24, Look(ascii=ascii))
    if wants_pointer:
        canvas.on_pointer(0, 0, 80, 24, lambda pointer: None)
    canvas.fill(0, 0, 80, 24, canvas.rows[0][0][1], glyph)
    window.show(canvas, "default")


def test_frames_wait_while_the_terminal_is_late_with_its_answer(window, port):
    show(window, " ")
    receive(window, port, ANSWER)
    port.now = 200
    show(window, "a")
    assert port.output.endswith(QUESTION)
    port.now = 300
    assert not window.is_ready()
    receive(window, port, ANSWER)
    assert port.timeout is not None  # an answer that never comes must not freeze the picture
    assert window.is_ready()


def test_frames_wait_while_the_link_is_full_and_none_is_cut_short(window, port):
    port.room = 100
    show(window, "a")
    assert not window.is_ready()
    port.room = 10**9
    receive(window, port)
    assert window.is_ready()
    assert port.output.count(b"a" * 80) == 24


def test_a_silent_link_that_was_full_is_sent_less_than_it_carries(window, port):
    for port.now in range(0, 600, 100):
        port.room = 1000
        show(window, str(port.now)[0])
    port.room = 10**9
    receive(window, port)
    assert not window.is_ready()
    port.now += 5000
    assert window.is_ready()


MOVES = b"\x1b[<35;1;1M\x1b[<35;2;1M\x1b[<0;2;1M\x1b[<32;3;1M\x1b[<32;4;1M"
PRESS = Mouse(1, 0, "press", "left")


def test_moves_are_reported_only_while_wanted_and_a_run_of_them_is_one(window, port):
    show(window, "a")
    assert b"?1003" not in port.output
    assert receive(window, port, MOVES) == [PRESS]
    show(window, "a", wants_pointer=True)
    show(window, "b", wants_pointer=True)
    assert port.output.count(b"?1003h") == 1
    moves = Mouse(1, 0, "move", None), Mouse(3, 0, "move", "left")
    assert receive(window, port, MOVES) == [moves[0], PRESS, moves[1]]
    show(window, "b")
    assert port.output.endswith(b"\x1b[?1003l\x1b[?1002l\x1b[?1000h")


def test_moves_that_are_on_their_way_are_not_left_for_the_shell(port):
    window = Window(port, port.clock)
    with window.opened():
        show(window, "a", wants_pointer=True)
        receive(window, port, ANSWER)
        port.typed = [MOVES, ANSWER, b"ls"]
    assert port.typed == [b"ls"]
    assert b"?1003l" in port.output


def test_a_slow_move_takes_the_key_that_cancels_it_and_leaves_the_rest(window, port):
    port.typed = [b" aq", b"b"]
    events = window.events(None)
    assert next(events) == Press("space")
    assert window.take_press("q".__eq__)
    assert not window.take_press("q".__eq__)
    assert (port.timeout, list(events)) == (0, [Press("a"), Press("b")])


def test_a_resize_repaints_everything(window, port):
    show(window, "a")
    for news in [], [Notice.RESIZED]:
        port.news, port.output = list(news), b""
        assert receive(window, port) == news
        show(window, "a")
        assert bool(port.output) == bool(news)


@pytest.mark.parametrize(("column", "is_wide"), [(2, False), (3, True)])
def test_a_terminal_that_draws_lines_wide_is_noticed(window, port, column, is_wide):
    show(window, "a")
    assert "\x1b[1;1H─".encode() + QUESTION in port.output
    assert receive(window, port, b"\x1b[1;%dR" % column) == [Notice.RESIZED] * is_wide
    receive(window, port, b"\x1b[1;3R")
    assert window.needs_ascii == is_wide


def test_an_ascii_terminal_is_not_probed_with_unicode(window, port):
    show(window, "a", ascii=True)
    assert port.output.isascii()


def test_copied_text_cannot_end_its_own_sequence(window, port):
    window.copy("🟩\x07")
    assert port.output.endswith(b"\x1b]52;c;8J+fqQc=\x07")
