"""Keeps one visitor's slow work from stopping the others.

A search goes to another process. A thread would not do, as it takes the interpreter from the loop.
"""

import asyncio
import os
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import suppress
from itertools import cycle
from multiprocessing import RawArray, get_context
from typing import Any, cast

from arcade import Deal, Game, Json, Refused, Seat, catalog
from arcade.core.errors import ArcadeError
from arcade.core.slow_work import Scheduler
from arcade.server import blocking
from arcade.workers import start_worker

_MOST_WORKERS = 6
"""More than there may be cores, so that a hint need not queue behind a long search."""
_SLOTS = 4096
_TRIES = 2
"""A pool learns that an idle worker has been killed only when it is given a job."""
_PROGRESS_EVERY_S = 0.03

_progress, _is_cancelled = RawArray("d", _SLOTS), RawArray("b", _SLOTS)
"""Memory that the server shares with its workers. Each job has a slot in both."""

_Outcome = tuple[object, object]
"""A method's owner as it is afterwards, and the result or the refusal."""


class SharedScheduler(Scheduler):
    """Hands a built-in game's slow work to workers, which start as they are needed."""

    def __init__(self) -> None:
        self._pool, self._slots = _new_pool(), cycle(range(_SLOTS))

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
            return
        game.update(action)
        if _can_move(type(game)) and any(key.command == action for key in game.review_keys):
            self._call(game.observe)  # A replay works out its overlay when that is first read.

    def par(self, game_class: type[Game], deal: Deal) -> float | None:
        if not _can_move(game_class):
            return game_class.par(deal)
        return cast(float | None, self._call(game_class.par, deal))

    def _call(self, method: Any, *arguments: object) -> object:
        """Have a worker call a method of a game or of its class, and take up any change."""
        for _ in range(_TRIES):
            pool = self._pool
            try:
                owner, result = _wait_for_job(pool, next(self._slots), method, arguments)
            except BrokenProcessPool:
                self._pool = _new_pool() if pool is self._pool else self._pool
                continue
            if isinstance(owner, Game):  # Pages and timers hold the original.
                method.__self__.__dict__ = vars(owner)
            if isinstance(result, ArcadeError):
                raise result
            return result
        raise Refused("The server could not work that out. Try again.")


def _wait_for_job(pool: ProcessPoolExecutor, slot: int, method: Any, arguments: Any) -> _Outcome:
    """Pass on a search's progress. If its visitor cancels it or leaves, the worker stops too."""
    _progress[slot] = _is_cancelled[slot] = 0
    job = asyncio.wrap_future(pool.submit(_work, slot, method, arguments))
    try:
        while not job.done():
            if isinstance(owner := method.__self__, Game):
                owner.on_progress(_progress[slot])
            blocking.wait(asyncio.wait([job], timeout=_PROGRESS_EVERY_S))
        return job.result()
    finally:
        _is_cancelled[slot] = job.cancel()


def _can_move(game_class: type[Game]) -> bool:
    """Whether a worker can stand in here. A plug-in's round may not pickle."""
    return blocking.can_wait() and game_class.name in catalog.BUILT_IN


def _new_pool() -> ProcessPoolExecutor:
    shared = _progress, _is_cancelled
    return ProcessPoolExecutor(_MOST_WORKERS, get_context("spawn"), _start, shared)


def _start(progress: Any, is_cancelled: Any) -> None:
    global _progress, _is_cancelled
    _progress, _is_cancelled = progress, is_cancelled
    start_worker()
    with suppress(AttributeError):  # which Windows lacks
        os.nice(5)


def _work(slot: int, method: Any, arguments: Any) -> _Outcome:
    def report(fraction: float) -> None:
        _progress[slot] = fraction
        if _is_cancelled[slot]:
            raise Refused("Cancelled.")

    if isinstance(owner := method.__self__, Game):
        owner.on_progress = report
    try:
        return owner, method(*arguments)
    except ArcadeError as refusal:
        return owner, refusal
