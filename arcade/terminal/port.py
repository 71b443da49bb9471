"""A port is the device that a terminal is reached through: a local one, a socket, or a test's."""

import os
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from typing import Protocol

from arcade.terminal.capabilities import Capabilities
from arcade.terminal.events import Message, Notice


class Port(Protocol):
    """What the full screen needs of a device."""

    capabilities: Capabilities
    encoding: str

    def size(self) -> tuple[int, int]:
        """Return the columns and rows. Serial lines and some containers report zeros."""

    def signals_caught(self) -> AbstractContextManager[object]:
        """While this lasts, signals wait for `notices`, so that none cuts a move in half."""

    def keys_unbuffered(self) -> AbstractContextManager[object]:
        """While this lasts, keys arrive one by one and are not echoed."""

    def read(self, timeout: float | None, *, until_writable: bool = False) -> bytes:
        """Sleep until a key, a notice or the timeout, and return the bytes typed, if any."""

    def write(self, data: bytes) -> int:
        """Send as many bytes as the terminal takes at once, and return how many that was."""

    def notices(self) -> Sequence[Notice | Message]:
        """Return what signals and a server have said. What ends the program raises `SystemExit`."""

    def stop(self) -> None:
        """Stop as Ctrl-Z does, until the shell's `fg`."""


def local_size() -> tuple[int, int]:
    """Return the columns and rows of this process's own terminal, or zeros if it will not say."""
    with suppress(OSError):
        return os.get_terminal_size()
    return 0, 0
