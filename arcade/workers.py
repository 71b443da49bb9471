"""Shares work among processes, one for each core."""

import multiprocessing
import os
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from itertools import islice
from threading import Thread
from typing import TypeVar

from arcade.core.errors import ArcadeError
from arcade.terminal import signals

T = TypeVar("T")

_BATCHES_AHEAD = 8
"""For each worker. `Executor.map` would queue every seed at once, and there may be millions."""
_LARGEST_BATCH = 10


def usable_cores() -> int:
    """Return the number of cores that this process is allowed, where the system can tell."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def on_every_core(task: Callable[[int], T], seeds: range) -> Generator[T, None, None]:
    """Yield `task(seed)` for each seed, in order. Closing the generator ends the workers."""
    if (workers := min(usable_cores(), len(seeds))) == 1:
        yield from map(task, seeds)
        return
    size = min(1 + len(seeds) // (100 * workers), _LARGEST_BATCH)
    batches = (seeds[start : start + size] for start in range(0, len(seeds), size))
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, initializer=start_worker) as pool:
        submitted = (pool.submit(_run_batch, task, batch) for batch in batches)
        try:
            waiting = deque(islice(submitted, workers * _BATCHES_AHEAD))
            while waiting:
                yield from waiting.popleft().result()
                waiting += islice(submitted, 1)
        except BrokenProcessPool:
            cause = "A worker process was killed, perhaps for want of memory"
            raise ArcadeError(f"{cause}. Run the command again.") from None
        except BaseException:  # The pool would wait for a task, which may never end.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            raise


def _run_batch(task: Callable[[int], T], seeds: range) -> list[T]:
    return [task(seed) for seed in seeds]


def start_worker() -> None:
    """Make this process leave signals to its parent, and end when that does."""
    signals.leave_to_parent()
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """End this worker when its parent is killed. The pool would leave it waiting for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
