"""Slow work that a page can wait for, or give up on, while keys are still answered."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Task(Generic[T]):
    """Runs a function in a thread, starting at once. The function must change nothing shared."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._outcome: tuple[T] | BaseException | None = None
        self._thread = threading.Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._outcome = (work(),)
        except BaseException as error:
            self._outcome = error

    def is_done(self, within_seconds: float) -> bool:
        """Wait a moment for the end, and say whether it came."""
        self._thread.join(within_seconds)
        return not self._thread.is_alive()

    def result(self) -> T:
        """Return what the finished function returned, or raise what it raised."""
        if isinstance(self._outcome, tuple):
            return self._outcome[0]
        raise self._outcome or RuntimeError("The task has not finished.")

    def cancel(self) -> None:
        """Stop the function at its next Python instruction, so that it cannot slow a game."""
        if self._thread.is_alive():
            import ctypes  # A plug-in's check takes no stop flag, and `threading` has no other way.

            thread = ctypes.c_ulong(self._thread.ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(SystemExit))
