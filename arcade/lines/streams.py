"""Lines in and lines out, whatever bytes arrive and whatever the locale can show."""

import json
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import TextIO

from arcade import printable
from arcade.core.session import LONGEST_ACTION

_CHUNK = 65536
_LONGEST_LINE = 4 * LONGEST_ACTION + 8
"""In bytes: enough to tell that a line is too long for an action. The rest is not kept."""

_PLAIN_MARKS = str.maketrans("·•—–×‘’“”🟩🟥🟨⬜⬛", "-*--x''\"\"+-~.#") | {ord("…"): "..."}

SignalsHeld = Callable[[], AbstractContextManager[Callable[[], object]]]
"""Makes a signal wait for the end of a block, or until the block calls what it is given."""


class Lines:
    """A player's input, output and errors. A stream that is closed may be None."""

    def __init__(
        self,
        input: TextIO | None,
        output: TextIO | None,
        errors: TextIO | None,
        signals_held: SignalsHeld = lambda: nullcontext(lambda: None),
    ) -> None:
        self.is_interactive = input is not None and input.isatty()
        self.ascii = False
        self.signals_held = signals_held
        self.before_waiting: Callable[[], None] = lambda: None
        """Called when every line so far has been handed out, and the next may be long coming."""
        self.ask_secret: Callable[[str], str] = self.ask
        """Asks without echoing the answer. Whoever owns the terminal supplies it."""
        self.is_spent = False
        """Whether a read has met the end of input."""
        self._input, self._output, self._errors = input, output, errors
        self._ready: deque[bytes] = deque()
        self._partial = b""
        self._has_ended = input is None

    @contextmanager
    def conversation(self, close: Callable[[], None]) -> Iterator[None]:
        """Let the end of input end the block. However it ends, `close` runs, safe from signals."""
        try:
            with suppress(EOFError):
                yield
        finally:
            with self.signals_held():
                close()

    def say(self, text: str = "", end: str = "\n") -> None:
        """Print text with no escape sequence in it."""
        if self._output:
            text = text.translate(_PLAIN_MARKS) if self.ascii else text
            print(_plain(text), end=end, file=self._output, flush=True)

    def show_json(self, data: object) -> None:
        """Print JSON on one line."""
        self.say(json.dumps(data, allow_nan=False))

    def complain(self, message: str) -> None:
        """Print an error or a warning, if there is anywhere to print it."""
        if self._errors:
            with suppress(OSError):
                print(_plain(f"arcade: {message}"), file=self._errors, flush=True)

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
        return self._decoded(self._ready.popleft()).removeprefix("\ufeff").removesuffix("\r")

    def _fill(self) -> None:
        try:
            chunk = self._input.buffer.read1(_CHUNK)  # type: ignore[union-attr]
        except OSError:  # The terminal has gone.
            chunk = b""
        *whole, rest = (self._partial + chunk).split(b"\n")
        self._partial, self._has_ended = rest[:_LONGEST_LINE], not chunk
        self._ready += [rest] if self._has_ended and rest else whole

    def _decoded(self, line: bytes) -> str:
        try:
            return line.decode()
        except UnicodeDecodeError:
            return line.decode(self._input.encoding if self._input else "ascii", "replace")


def _plain(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))
