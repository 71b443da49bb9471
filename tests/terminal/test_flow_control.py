import pytest

from arcade.terminal.link import QUESTION, Link
from tests.support.ports import NarrowPort


@pytest.fixture
def port():
    return NarrowPort()


@pytest.fixture
def link(port):
    link = Link(port, port.clock)
    link.ask_position()  # as a window does before its first frame
    port.now = 1
    return link


def test_a_quick_terminal_is_seldom_asked_and_never_waited_for(link, port):
    link.answered()
    for port.now in range(16, 1016, 16):
        assert link.is_ready()
        link.send_frame("a" * 3000)
        port.now += 2
        link.answered()
    assert port.output.count(QUESTION) == 1 + 4


def test_after_a_late_answer_frames_wait_for_the_terminal(link, port):
    link.answered()
    port.now = 200
    link.send_frame("a" * 3000)
    port.now = 216
    assert link.is_ready()
    port.now = 232
    assert not link.is_ready()
    port.now = 300
    link.answered()
    assert link.is_ready()
    link.send_frame("b")
    assert port.output.endswith(b"b" + QUESTION)


def test_a_silent_terminal_is_asked_once_and_never_waited_for(link, port):
    for port.now in range(16, 1016, 16):
        link.send_frame("a" * 3000)
        assert link.is_ready()
    assert (port.output.count(QUESTION), link.answer_due_ms()) == (1, None)


@pytest.mark.parametrize(("room", "wait_ms"), [(3000, 100), (0, 0)], ids=["slow", "frozen"])
def test_a_link_that_stays_full_is_then_sent_less_than_it_carries(link, port, room, wait_ms):
    for port.now in range(0, 600, 100):
        port.room = room  # 30 bytes a millisecond, or none
        link.send_frame("a" * (room + 300))
    port.now, port.room = 600, 1800
    link.read(port.now)
    port.now += wait_ms - 1
    assert link.is_ready() == (wait_ms == 0)
    port.now += 1
    assert link.is_ready()
