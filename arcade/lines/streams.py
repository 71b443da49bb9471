"""Lines in and lines out, whatever bytes arrive and whatever the locale can show."""

import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from arcade.core.session import LONGEST_ACTION
from arcade.core.text import printable

_CHUNK = 65536
_LONGEST_LINE = 4 * LONGEST_ACTION + 8
"""In bytes: enough to tell that a line is too long for an action. The rest is not kept."""

_PLAIN_MARKS = str.maketrans("·•—–×‘’“”", "-*--x''\"\"") | {ord("…"): "..."}


class Lines:
    """Standard input and output."""

    def __init__(self, ascii: bool = False) -> None:
        self.is_interactive = sys.stdin is not None and sys.stdin.isatty()
        self.before_waiting: Callable[[], None] = lambda: None
        """Called when every line so far has been handed out, and the next may be long coming."""
        self.is_spent = False
        """Whether a read has met the end of input."""
        self._ascii = ascii
        self._ready: deque[bytes] = deque()
        self._partial = b""
        self._has_ended = sys.stdin is None

    def say(self, text: str = "", end: str = "\n") -> None:
        """Print text with no escape sequence in it."""
        print(plain(text.translate(_PLAIN_MARKS) if self._ascii else text), end=end, flush=True)

    def ask(self, prompt: str) -> str:
        """Show a prompt and read a line, or raise `EOFError`."""
        # Only a terminal echoes the Enter that ends the prompt's line.
        self.say(prompt, end="" if self.is_interactive else "\n")
        try:
            return self.read()
        except (EOFError, SystemExit):
            if self.is_interactive:
                with suppress(OSError):
                    self.say()
            raise

    def read(self) -> str:
        """Return the next line without its ending, or raise `EOFError`."""
        while not self._ready:
            if self._has_ended:
                self.is_spent = True
                raise EOFError
            self.before_waiting()
            self._fill()
        return _decoded(self._ready.popleft()).removeprefix("\ufeff").removesuffix("\r")

    def _fill(self) -> None:
        try:
            chunk = sys.stdin.buffer.read1(_CHUNK)  # type: ignore[union-attr]
        except OSError:  # The terminal has gone.
            chunk = b""
        *whole, rest = (self._partial + chunk).split(b"\n")
        self._partial, self._has_ended = rest[:_LONGEST_LINE], not chunk
        self._ready += [rest] if self._has_ended and rest else whole


def plain(text: str) -> str:
    """Return lines of text with nothing in them that a terminal could act on."""
    return "\n".join(map(printable, text.split("\n")))


def complain(message: str) -> None:
    """Print an error or a warning on standard error, if there is one to print on."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(plain(f"arcade: {message}"), file=sys.stderr, flush=True)


def _decoded(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode(sys.stdin.encoding, "replace")
