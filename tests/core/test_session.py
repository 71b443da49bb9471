import json

import pytest

from arcade import Game, Refused, Status, unknown
from arcade.core.deal import Seat
from arcade.core.session import Session


class Countdown(Game):
    """Each tick scores one, `bonus` scores ten, and 10,000 wins."""

    name = title = "countdown"
    actions = "tick, bonus"

    def update(self, action):
        if action not in ("tick", "bonus"):
            raise unknown(action, self.actions)
        self.score += 1 if action == "tick" else 10
        if self.score >= 10_000:
            self.status = Status.WON

    def render(self, canvas):
        canvas.text(0, 0, str(self.score))

    def observe(self):
        return {}


class Clock:
    now = 5000

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def session(clock):
    return Session.deal(Countdown, Seat({}, 0, {}, {}), clock)


@pytest.mark.parametrize(
    "action",
    ["", "jump", "tick 0", "tick 3601", "tick -1", "tick x", "tick ²", "bonus" + " " * 999],
)
def test_a_refused_action_changes_nothing_and_is_not_logged(session, action):
    with pytest.raises(Refused):
        session.act(action)
    assert (session.game.score, session.log, session.is_running) == (0, [], False)


def test_ticks_in_a_row_share_an_entry(session):
    for action in ["tick", " TICK  5 ", "bonus", "tick 3600", "tick"]:
        session.act(action)
    assert [action for _, action in session.log] == ["tick 6", "bonus", "tick 3600", "tick 1"]


def test_ticks_stop_at_the_end_and_nothing_follows(session):
    for _ in range(3):
        session.act("tick 3600")
    assert session.observe() == {"status": "won", "score": 10_000}
    with pytest.raises(Refused, match="over"):
        session.act("tick")


def test_the_clock_runs_from_the_first_action_and_not_in_a_pause(session, clock):
    clock.now += 700
    session.act("bonus")
    clock.now += 300
    session.pause()
    clock.now += 9000
    session.resume()
    clock.now += 200
    session.act("bonus")
    assert session.log == [(0, "bonus"), (500, "bonus")]
    assert session.clock_time_at(1000) == clock.now + 500


def test_a_game_without_a_snapshot_is_restored_from_its_actions(session, clock):
    session.act("bonus")
    clock.now += 40
    session.act("tick 3")
    restored = Session(Countdown(session.game.deal), clock)
    restored.restore(json.loads(json.dumps(session.snapshot())))
    assert (restored.game.score, restored.log, restored.stamp()) == (13, session.log, 40)
    assert not restored.is_running
