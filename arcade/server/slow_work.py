"""Keeps one visitor's slow work from stopping the others.

A search goes to another process. A thread would not do, as it takes the interpreter from the loop.
Each search ends by itself within seconds, so its visitor simply waits.
"""

import asyncio
import multiprocessing
import os
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import suppress
from typing import Any, cast

from arcade import catalog
from arcade.core.deal import Deal, Json, Seat
from arcade.core.errors import ArcadeError, Refused
from arcade.core.game import Game
from arcade.core.slow_work import Scheduler
from arcade.server import blocking
from arcade.workers import start_worker

_MOST_WORKERS = 6
"""More than there may be cores, so that a hint need not queue behind a long search."""


class SharedScheduler(Scheduler):
    """Hands a built-in game's slow work to workers, which start as they are needed."""

    def __init__(self) -> None:
        self._pool = _new_pool()

    def close(self) -> None:
        """End the workers."""
        self._pool.shutdown(cancel_futures=True)

    def give_way(self) -> None:
        blocking.give_way()

    def prepare(self, game_class: type[Game], seat: Seat) -> Json:
        if not (_can_move(game_class) and game_class.is_slow_to_prepare):
            return game_class.prepare(seat)
        return cast(Json, self._call(game_class.prepare, seat._replace(memory={}, own_memory={})))

    def update(self, game: Game, action: str) -> None:
        if _can_move(type(game)) and game.is_slow(action):
            self._call(game.update, action)
        else:
            game.update(action)

    def par(self, game_class: type[Game], deal: Deal) -> float | None:
        if not _can_move(game_class):
            return game_class.par(deal)
        return cast(float | None, self._call(game_class.par, deal))

    def _call(self, method: Any, argument: object) -> object:
        """Have a worker call a method of a game or of its class, and take up any change."""
        pool = self._pool
        try:
            owner, result = blocking.wait(asyncio.wrap_future(pool.submit(_work, method, argument)))
        except BrokenProcessPool:
            self._pool = _new_pool() if pool is self._pool else self._pool
            raise Refused("The server could not work that out. Try again.") from None
        if isinstance(owner, Game):  # Pages and timers hold the original.
            method.__self__.__dict__ = vars(owner)
        if isinstance(result, ArcadeError):
            raise result
        return result


def _can_move(game_class: type[Game]) -> bool:
    """Whether a worker can stand in here. A plug-in's round may not pickle."""
    return blocking.can_wait() and game_class.name in catalog.BUILT_IN


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(_MOST_WORKERS, multiprocessing.get_context("spawn"), _start)


def _start() -> None:
    start_worker()
    with suppress(AttributeError):  # which Windows lacks
        os.nice(5)


def _work(method: Any, argument: object) -> tuple[object, object]:
    """Return the method's owner as it is afterwards, and the result or the refusal."""
    try:
        return method.__self__, method(argument)
    except ArcadeError as refusal:
        return method.__self__, refusal
