"""How a signal ends a run: tidily, between moves, with the status 128 + N."""

import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

ENDING = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
    if hasattr(signal, name)  # Windows has the last in place of the two before it.
]
HUNG_UP = 128 + 1
"""The exit status when the terminal has gone, as after SIGHUP."""


@contextmanager
def handled_by(handler: Any, numbers: Iterable[int] = ()) -> Iterator[None]:
    """Handle `numbers`, or else the ending signals that are not ignored, as under nohup."""
    numbers = numbers or [each for each in ENDING if signal.getsignal(each) != signal.SIG_IGN]
    before = {number: signal.signal(number, handler) for number in numbers}
    try:
        yield
    finally:
        for number, old_handler in before.items():
            signal.signal(number, old_handler)


def leave(number: int, frame: object = None) -> None:
    """The handler that turns a signal into `SystemExit`, so that every `finally` runs."""
    raise SystemExit(128 + number)


class Deferred:
    """Signals that wait for a safe moment, so that no move is saved half made."""

    def __init__(self) -> None:
        self.waiting: list[int] = []

    def catch(self, number: int, frame: object = None) -> None:
        """The handler. A second Ctrl-C does not wait: the first went unheard, so we are stuck."""
        if number == signal.SIGINT and number in self.waiting:
            leave(number)
        self.waiting.append(number)

    def take(self) -> list[int]:
        """Return the waiting signals, or raise `SystemExit` if one of them ends the run."""
        taken, self.waiting = self.waiting, []
        for number in taken:
            if number in ENDING:
                leave(number)
        return taken


@contextmanager
def held() -> Iterator[Callable[[], object]]:
    """Defer signals to the end of the block, or to where a slow block calls what this yields."""
    deferred = Deferred()
    try:
        with handled_by(deferred.catch):
            yield deferred.take
    finally:
        deferred.take()


def leave_to_parent() -> None:
    """In a worker process, ignore the keyboard's signals and die quietly when told to."""
    for number in ENDING:
        signal.signal(number, signal.SIG_DFL if number == signal.SIGTERM else signal.SIG_IGN)
