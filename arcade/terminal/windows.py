"""The port of this process's own console, on Windows."""

import os
import sys
from contextlib import AbstractContextManager, ExitStack

from arcade.terminal.capabilities import Capabilities
from arcade.terminal.events import Notice


class WindowsPort:
    """Reads through blessed. It has to look for a resize four times a second."""

    _LONGEST_SLEEP = 0.25

    def __init__(self, capabilities: Capabilities) -> None:
        from arcade.terminal.from_blessed import keyboard

        self.capabilities = capabilities
        self.encoding = sys.stdout.encoding
        self._term = keyboard()
        self._size = self.size()

    def size(self) -> tuple[int, int]:
        return os.get_terminal_size()

    def signals_caught(self) -> AbstractContextManager[object]:
        return ExitStack()  # Ctrl-C arrives as KeyboardInterrupt, and there are no others

    def keys_unbuffered(self) -> AbstractContextManager[object]:
        cbreak: AbstractContextManager[object] = self._term.cbreak()
        return cbreak

    def read(self, timeout: float | None, *, until_writable: bool = False) -> bytes:
        self._term.kbhit(
            self._LONGEST_SLEEP if timeout is None else min(timeout, self._LONGEST_SLEEP)
        )
        return str(self._term.flushinp()).encode(sys.stdin.encoding, "replace")

    def write(self, data: bytes) -> int:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
        return len(data)

    def notices(self) -> list[Notice]:
        before, self._size = self._size, self.size()
        return [] if before == self._size else [Notice.RESIZED]

    def stop(self) -> None:
        """Nothing asks for this here."""
