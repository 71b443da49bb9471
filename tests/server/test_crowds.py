import asyncio
from unittest import mock

import pytest

from arcade import catalog
from arcade.cli.system import local_profile
from arcade.menu.start import start_playing
from arcade.screen.app import App
from arcade.screen.loop import take_turn
from arcade.server.visitors import Visitors, frame_gap_ms
from arcade.server.window import VisitorWindow
from tests.support.ports import FakePort


class SleepingPort(FakePort):
    """Sleeps as long as it is asked to, but for a Space at each of `presses`."""

    def __init__(self, gap_ms, *presses):
        super().__init__()
        self.frame_gap_ms, self.presses, self.wake_ups = gap_ms, list(presses), 0

    def read(self, timeout, *, until_writable=False):
        until = self.now + (10**6 if timeout is None else round(timeout * 1000))
        self.wake_ups += until > self.now
        if self.presses and self.presses[0] <= until:
            self.now = max(self.now, self.presses.pop(0))
            return b" "
        self.now = until
        return b""


def fly(gap_ms):
    port = SleepingPort(gap_ms, 100, 395)
    app = App(local_profile(seed=1, new=True, clock=port.clock))
    start_playing(app, catalog.find("flappy"), {})
    window = VisitorWindow(port, port.clock)
    while port.now < 800:
        take_turn(app, window)
    return app.pages[0].game.scene, port.output.count(b"\x1b[?2026l"), port.wake_ups


def test_a_crowded_server_halves_the_frames_and_leaves_the_game_as_it_is():
    (alone, frames, wake_ups), (crowded, fewer_frames, fewer_wake_ups) = fly(0), fly(33)
    assert crowded.flaps == alone.flaps == [0, 17]
    assert abs(crowded.ticks - alone.ticks) <= 1
    assert 0.45 < fewer_frames / frames < 0.6
    assert fewer_wake_ups / wake_ups < 0.6


@pytest.mark.parametrize(("visitors", "gap_ms"), [(0, 0), (16, 0), (17, 33), (32, 33), (33, 50)])
def test_two_cores_draw_every_frame_for_sixteen(visitors, gap_ms):
    assert frame_gap_ms(visitors, cores=2) == gap_ms


def test_visitors_hear_when_the_crowd_changes_the_pace(monkeypatch):
    monkeypatch.setattr("arcade.server.visitors.usable_cores", lambda: 1)
    monkeypatch.setattr("arcade.server.limits.FULL_RATE_VISITORS_A_CORE", 1)
    first, second = (mock.Mock(request={}) for _ in range(2))
    second.process.run = mock.AsyncMock()

    async def visit():
        visitors = Visitors(mock.Mock(), 40, mock.Mock(), mock.Mock())

        async def while_the_first_plays(*_):
            await visitors._play("Ben", False, second, "")

        first.process.run = while_the_first_plays
        await visitors._play("Ada", False, first, "")

    asyncio.run(visit())
    assert second.process.run.call_args.args[1]["frame_gap_ms"] == 33
    assert [call.args[0]["frame_gap_ms"] for call in first.process.send.call_args_list] == [33, 0]
