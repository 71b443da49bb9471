import pytest

from arcade.core.canvas import Canvas
from arcade.terminal.flow_control import QUESTION
from arcade.terminal.window import Window
from tests.support.ports import FakePort

ANSWER = b"\x1b[1;1R"


class Link(FakePort):
    """A port that may have little room. With nothing typed, a read takes its whole timeout."""

    room = 10**9

    def read(self, timeout, *, until_writable=False):
        self.timeout = timeout
        if not self.typed:
            self.now += round((timeout or 0) * 1000)
        return self.typed.pop(0) if self.typed else b""

    def write(self, data):
        size = min(len(data), self.room)
        self.room -= size
        return super().write(data[:size])


@pytest.fixture
def port():
    return Link()


@pytest.fixture
def window(port):
    window = Window(port, port.clock)
    with window.opened():
        yield window


def receive(window, port, *data):
    port.typed += data
    return list(window.events(None))


def show(window, glyph):
    canvas = Canvas(80, 24)
    canvas.fill(0, 0, 80, 24, canvas.rows[0][0][1], glyph)
    window.show(canvas, "default")


def test_frames_wait_while_the_terminal_is_late_with_its_answer(window, port):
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
