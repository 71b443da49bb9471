"""Share work among processes. Unlike `multiprocessing.Pool`, this notices one that is killed."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from itertools import cycle, islice
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection
from traceback import format_exc
from typing import Any, TypeVar

from arcade.core.errors import ArcadeError
from arcade.play.cores import usable_cores
from arcade.terminal import signals

T = TypeVar("T")


def on_every_core(task: Callable[[int], T], seeds: range) -> Iterator[T]:
    """Yield `task(seed)` for each seed in order, the workers taking the seeds in turn."""
    if (workers := min(usable_cores(), len(seeds))) == 1:
        yield from map(task, seeds)
        return
    with ExitStack() as undo:
        inboxes = []
        for place in range(workers):
            inbox, outbox = Pipe(duplex=False)
            inboxes.append(undo.enter_context(inbox))
            share = seeds[place::workers]
            worker = Process(target=_work, args=(task, share, outbox, inboxes), daemon=True)
            with outbox:  # once only the worker holds this end, its death closes the pipe
                worker.start()
            undo.callback(worker.join)
            undo.callback(worker.kill)
        yield from map(_receive, islice(cycle(inboxes), len(seeds)))


def _receive(inbox: Connection) -> Any:
    try:
        outcome = inbox.recv()
    except EOFError:
        cause = "A worker process was killed, perhaps for want of memory"
        raise ArcadeError(f"{cause}. Run the command again.") from None
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def _work(
    task: Callable[[int], object], seeds: range, outbox: Connection, inboxes: list[Connection]
) -> None:
    signals.leave_to_parent()
    for inbox in inboxes:  # so that the parent's death breaks the pipe, and leaves no orphan
        inbox.close()
    with suppress(BrokenPipeError):
        for seed in seeds:
            outbox.send(_outcome(task, seed))


def _outcome(task: Callable[[int], object], seed: int) -> object:
    try:
        return task(seed)
    except Exception as error:
        error.add_note(format_exc())  # a traceback does not cross processes by itself
        return error
