"""How a signal ends a run that is not on the full screen: tidily, with the status 128 + N."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

ENDING = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")
    if hasattr(signal, name)  # Windows lacks the last two.
]

_heard: set[int] = set()


def hear(number: int) -> None:
    """Note a signal that a handler has put off, so that nothing waits long in the meantime."""
    _heard.add(number)


def is_leaving() -> bool:
    """Whether a signal has asked this run to end."""
    return not _heard.isdisjoint(ENDING)


@contextmanager
def _handled_by(handler: Any) -> Iterator[None]:
    # A signal that the caller chose to ignore, as nohup does, stays ignored.
    heeded = [number for number in ENDING if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, handler) for number in heeded}
    try:
        yield
    finally:
        for number, old_handler in before.items():
            signal.signal(number, old_handler)


def _leave(number: int, frame: object = None) -> None:
    hear(number)
    raise SystemExit(128 + number)


@contextmanager
def exiting() -> Iterator[None]:
    """Turn a signal into `SystemExit`, so that every `finally` runs."""
    try:
        with _handled_by(_leave):
            yield
    finally:
        _heard.clear()


@contextmanager
def held() -> Iterator[Callable[[], None]]:
    """Make a signal wait for the end of the block, so that no move is saved half made.

    A slow block can call what this yields wherever it is safe to stop.
    """
    caught: list[int] = []

    def put_off(number: int, frame: object) -> None:
        hear(number)
        caught.append(number)

    def heed() -> None:
        if caught:
            _leave(caught[0])

    try:
        with _handled_by(put_off):
            yield heed
    finally:
        heed()


def leave_to_parent() -> None:
    """In a worker process, ignore the keyboard's signals and die quietly when told to."""
    for number in ENDING:
        signal.signal(number, signal.SIG_DFL if number == signal.SIGTERM else signal.SIG_IGN)
