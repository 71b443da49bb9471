"""The order in which a busy server lets its visitors run."""

import asyncio
from functools import partial

import pytest

from arcade.server import blocking

CROWD = 30


@pytest.fixture
def turns_of(monkeypatch):
    """Return who ran, and whether to draw, when a crowd falls due and each frame takes 5 ms."""
    now = 0
    monkeypatch.setattr(blocking, "perf_counter", lambda: now)

    async def run(on_first_frame):
        asyncio.get_running_loop().time = lambda: now
        turns, sleepers = [], [blocking.Sleeper() for _ in range(CROWD)]

        def visit(number):
            nonlocal now
            sleeper = sleepers[number]
            sleeper.sleep(0)
            while not sleeper.has_turn:
                turns.append((number, "ticks"))
                sleeper.sleep(None)
            if not turns:
                asyncio.get_running_loop().call_soon(on_first_frame, sleepers)
            turns.append((number, "frame"))
            now += 0.005

        await asyncio.gather(*(blocking.run(partial(visit, n)) for n in range(CROWD)))
        return turns

    return lambda on_first_frame: asyncio.run(run(on_first_frame))


def test_a_key_passes_the_queue_once_its_round_has_caught_up(turns_of):
    last = []

    def press(sleepers):
        last.append(sleepers.index(next(reversed(blocking._queue))))
        sleepers[last[0]].hurry()

    turns = turns_of(press)
    assert [kind for number, kind in turns[:4] if number == last[0]] == ["ticks", "frame"]


def test_those_who_queue_for_long_keep_time_and_still_get_their_frame(turns_of):
    kinds = [kind for _, kind in turns_of(lambda sleepers: None)]
    assert kinds.count("frame") == CROWD
    assert 15 < kinds.index("ticks") < 20


def test_keys_that_come_by_the_hundred_earn_one_turn():
    async def run():
        sleeper, turns = blocking.Sleeper(), []

        def visit():
            while True not in turns:
                sleeper.sleep(None)
                turns.append(sleeper.has_turn)

        visiting = asyncio.create_task(blocking.run(visit))
        await asyncio.sleep(0)
        for _ in range(100):
            sleeper.hurry()
            sleeper.wake()
        await visiting
        return turns

    assert asyncio.run(run()) == [True]
