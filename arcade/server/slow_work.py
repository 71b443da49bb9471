"""Keeps one visitor's slow work from stopping the others.

A search goes to another process. A thread would not do, as it takes the interpreter from the loop.
"""

import asyncio
import multiprocessing
import os
from collections.abc import MutableSequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import suppress
from types import MethodType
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
_MOST_JOBS = 1024
_TRIES = 2
"""A job is tried again if a worker dies."""
_PROGRESS_EVERY_S = 0.03

_progress: MutableSequence[float]
_is_cancelled: MutableSequence[float]
"""In a worker: the memory that it shares with the server. Each job has a slot in both."""


class SharedScheduler(Scheduler):
    """Hands a built-in game's slow work to workers, which start as they are needed."""

    def __init__(self) -> None:
        self._context = multiprocessing.get_context("spawn")
        self._progress = self._context.RawArray("d", _MOST_JOBS)
        self._is_cancelled = self._context.RawArray("d", _MOST_JOBS)
        self._free_slots = list(range(_MOST_JOBS))
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor:
        shared = self._progress, self._is_cancelled
        return ProcessPoolExecutor(_MOST_WORKERS, self._context, _start, shared)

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
        for _ in range(_TRIES):
            pool = self._pool
            try:
                changed, result = self._wait_for(method, argument)
            except BrokenProcessPool:
                self._pool = self._new_pool() if pool is self._pool else self._pool
                continue
            if isinstance(changed, Game):  # Pages and timers hold the original.
                method.__self__.__dict__ = vars(changed)
            if isinstance(result, ArcadeError):
                raise result
            return result
        raise Refused("The server could not work that out. Try again.")

    def _wait_for(self, method: MethodType, argument: object) -> tuple[object, object]:
        if not self._free_slots:
            raise Refused("The server is busy. Try again.")
        slot = self._free_slots[-1]
        self._progress[slot] = self._is_cancelled[slot] = 0
        job = self._pool.submit(_work, slot, method, argument)
        self._free_slots.remove(slot)
        job.add_done_callback(lambda _: self._free_slots.insert(0, slot))
        outcome = asyncio.wrap_future(job)
        try:
            while blocking.wait(asyncio.wait([outcome], timeout=_PROGRESS_EVERY_S))[1]:
                if isinstance(owner := method.__self__, Game):
                    owner.on_progress(self._progress[slot])  # It raises if the visitor cancels.
            return outcome.result()
        finally:
            self._is_cancelled[slot] = outcome.cancel()


def _can_move(game_class: type[Game]) -> bool:
    """Whether a worker can stand in here. A plug-in's round may not pickle."""
    return blocking.can_wait() and game_class.name in catalog.BUILT_IN


def _start(progress: MutableSequence[float], is_cancelled: MutableSequence[float]) -> None:
    global _progress, _is_cancelled
    _progress, _is_cancelled = progress, is_cancelled
    start_worker()
    with suppress(AttributeError):  # which Windows lacks
        os.nice(5)


def _work(slot: int, method: MethodType, argument: object) -> tuple[object, object]:
    """Return the method's owner as it is afterwards, and the result or the refusal."""

    def report(fraction: float) -> None:
        _progress[slot] = fraction
        if _is_cancelled[slot]:
            raise Refused("Cancelled.")

    if isinstance(owner := method.__self__, Game):
        owner.on_progress = report
    try:
        return owner, method(argument)
    except ArcadeError as refusal:
        return owner, refusal
