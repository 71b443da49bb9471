"""Runs blocking code inside asyncio, so that the game loop and text mode serve visitors unchanged.

Each piece of such code has a greenlet: a stack of its own, which is set aside while it waits. All
run in one thread, and one is left only where it calls `wait`, so nothing needs a lock.
"""

from collections.abc import Awaitable, Callable
from typing import TypeVar, cast

from greenlet import getcurrent, greenlet

T = TypeVar("T")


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
    return cast(T, cast(greenlet, getcurrent().parent).switch(awaitable))
