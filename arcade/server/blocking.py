"""Runs blocking code inside asyncio, so that the game loop and text mode serve visitors unchanged.

Each piece of such code has a greenlet: a stack of its own, which is set aside while it waits. All
run in one thread, and one is left only where it waits or sleeps, so nothing needs a lock.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from time import perf_counter
from typing import TypeVar, cast

from greenlet import getcurrent, greenlet

T = TypeVar("T")

_TURN_S = 0.003
"""For how long blocking code may keep the event loop from reading keys."""
_LONG_QUEUE = 20
_LONGEST_QUEUEING_S = 0.08
"""Less than a round can catch up on, with room for this timer itself to be late."""

_turn_began = 0.0
_are_turns_planned = False
_queue: OrderedDict["Sleeper", None] = OrderedDict()
"""Those who have been woken, and wait for their turn."""


async def run(function: Callable[[], T]) -> T:
    """Return what `function` returns. It may wait or sleep, at any depth."""
    outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()

    def settle() -> None:
        try:
            outcome.set_result(function())
        except (Exception, SystemExit) as error:
            outcome.set_exception(error)

    greenlet(settle).switch()
    return await outcome


def wait(awaitable: Awaitable[T]) -> T:
    """Return the result of `awaitable`, and let everything else run meanwhile."""
    future = asyncio.ensure_future(awaitable)
    future.add_done_callback(getcurrent().switch)
    _step_aside()
    return future.result()


def can_wait() -> bool:
    """Whether this code is within `run`, and not called by the event loop or another thread."""
    return getcurrent().parent is not None


def give_way() -> None:
    """Let everything else run, if this code has run for long."""
    if can_wait() and perf_counter() - _turn_began > _TURN_S:
        wait(asyncio.sleep(0))


def _step_aside() -> None:
    global _turn_began
    cast(greenlet, getcurrent().parent).switch()
    _turn_began = perf_counter()


class Sleeper:
    """Lets blocking code sleep. On a busy server keys come first, then ticks, and frames last.

    So `hurry` passes the queue, and one whose deadline has long gone by runs out of turn.
    """

    def __init__(self) -> None:
        self.has_turn = True
        """If not, this code is to keep time and draw nothing. Its turn is still to come."""
        self._loop = asyncio.get_running_loop()
        self._asleep: greenlet | None = None
        self._has_missed_turn = self._is_hurried = False
        self._timer: asyncio.Handle | None = None

    def sleep(self, seconds: float | None) -> None:
        """Wait for `wake` or the time. Everyone else gets a turn, however short that is."""
        if self._has_missed_turn:
            self.wake()
        elif seconds is not None:
            self._timer = self._loop.call_later(seconds, self._fall_due)
        self._asleep = getcurrent()
        _step_aside()

    def wake(self) -> None:
        """End the present sleep, or else the next, after those who were woken earlier."""
        _queue[self] = None
        _plan_turns()

    def hurry(self) -> None:
        """End the present sleep at once. Call this before handing over the key that is the cause.

        A round that waits in the queue first catches up, so the key acts when it was pressed.
        """
        if self._is_hurried or not self._asleep:
            return
        if self in _queue:
            self._resume(has_turn=False)
        self._cancel_timer()
        self._is_hurried, self._timer = True, self._loop.call_soon(self.take_turn)

    def take_turn(self) -> None:
        """Leave the queue, and run until the next sleep or wait."""
        _queue.pop(self, None)
        self._has_missed_turn, self._is_hurried = not self._asleep, False
        self._resume(has_turn=True)

    def _fall_due(self) -> None:
        self.wake()
        if len(_queue) > _LONG_QUEUE:
            self._timer = self._loop.call_later(_LONGEST_QUEUEING_S, self._resume, False)

    def _resume(self, has_turn: bool) -> None:
        self._cancel_timer()
        asleep, self._asleep, self.has_turn = self._asleep, None, has_turn
        if asleep:
            asleep.switch()

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()


def _plan_turns() -> None:
    global _are_turns_planned
    if _queue and not _are_turns_planned:
        _are_turns_planned = True
        asyncio.get_running_loop().call_soon(_give_turns)


def _give_turns() -> None:
    """Work through the queue, for a few milliseconds at a time."""
    global _are_turns_planned
    ends = perf_counter() + _TURN_S
    while _queue and perf_counter() < ends:
        next(iter(_queue)).take_turn()
    _are_turns_planned = False
    _plan_turns()
