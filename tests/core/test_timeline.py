import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade import headless
from arcade.core import timeline
from arcade.core.timeline import Playback, Timeline
from tests.support.tally import Tally

LOG = [(0, "add 1"), (300, "tick 3"), (400, "add 2"), (900, "tick 5"), (1000, "win")]


class Uncopyable(Tally):
    def __init__(self, deal):
        super().__init__(deal)
        self.generator = (number for number in range(3))


def seen_at(position):
    playback = Playback(headless.start(Tally), LOG)
    playback.play_to(position)
    return playback.session.observe(), playback.session.log


def test_a_tick_is_one_step_and_ticks_share_their_time():
    steps = Playback(headless.start(Tally), LOG).steps
    assert steps[:5] == [(0, "add 1"), (100, "tick"), (200, "tick"), (300, "tick"), (400, "add 2")]
    assert len(steps) == 11


@pytest.mark.parametrize("game_class", [Tally, Uncopyable])
@given(positions=st.lists(st.integers(0, 13), max_size=6))
def test_any_seek_gives_what_playing_from_the_start_gives(game_class, positions):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(timeline, "_SECONDS_BETWEEN_COPIES", 0)
        patch.setattr(timeline, "_WORK_PER_COPY", 0)
        line = Timeline(lambda: headless.start(game_class), LOG)
        for position in positions:
            line.seek(position)
            if not line.game.is_over:
                line.branch().act("add 50")
            assert (line.session.observe(), line.session.log) == seen_at(position)


def test_a_seek_starts_from_the_nearest_copy(mocker, monkeypatch):
    monkeypatch.setattr(timeline, "_SECONDS_BETWEEN_COPIES", 0)
    monkeypatch.setattr(timeline, "_WORK_PER_COPY", 0)
    line = Timeline(lambda: headless.start(Tally), LOG)
    line.load(lambda fraction: None)
    update = mocker.spy(Tally, "update")
    line.seek(9)
    assert (line.position, update.call_count) == (9, 0)
