"""Runs blocking code inside asyncio, so that the game loop and text mode serve visitors unchanged.

Each piece of such code has a greenlet: a stack of its own, which is set aside while it waits. All
run in one thread, and one is left only where it calls `wait`, so nothing needs a lock.
"""

import time
from collections.abc import Awaitable, Callable
from typing import TypeVar, cast

from greenlet import getcurrent, greenlet

T = TypeVar("T")

_turn_began = 0.0


async def run(function: Callable[[], T]) -> T:
    """Return what `function` returns. It may call `wait`, at any depth."""
    child = greenlet(function)
    handed = child.switch()
    while not child.dead:
        try:
            result = await handed
        except BaseException as error:
            handed = child.throw(type(error), error, error.__traceback__)
        else:
            handed = child.switch(result)
    return cast(T, handed)


def wait(awaitable: Awaitable[T]) -> T:
    """Return the result of `awaitable`, and let everything else run meanwhile."""
    global _turn_began
    result = cast(greenlet, getcurrent().parent).switch(awaitable)
    _turn_began = time.perf_counter()
    return cast(T, result)


def can_wait() -> bool:
    """Whether this code is within `run`, and not called by the event loop or another thread."""
    return getcurrent().parent is not None


def turn_length() -> float:
    """Return for how many seconds this code has run since it last waited."""
    return time.perf_counter() - _turn_began
