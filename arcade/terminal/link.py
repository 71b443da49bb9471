"""The link to a terminal, with flow control that keeps frames from queueing up when it is slow.

Buffers between here and the player's eyes hide how far behind the picture is. So now and then we
ask the terminal where its cursor is: the answer proves that it has shown all that came before.
"""

import os
from collections import deque
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from typing import Protocol

from arcade.core.session import Clock
from arcade.core.timestep import earliest
from arcade.terminal.capabilities import Capabilities
from arcade.terminal.events import Notice

QUESTION = b"\x1b[6n"
_ASK_EVERY_MS, _ASK_EVERY_BYTES = 200, 2000
LATE_MS = 25
"""An answer this much later than the quickest has waited in a queue."""
_WARY_MS = 5000
"""For so long after a late answer, every frame carries a question."""
_BYTES_IN_FLIGHT, _MORE_PER_MS_OF_DELAY = 1500, 60
"""A distant link is not a slow one, so it may hold more."""
_PATIENCE_MS, _FIRST_PATIENCE_MS = 3000, 1000
_MEASURE_MS, _TRUST_MS, _SHARE_OF_SPEED = 500, 60_000, 0.6
_SLOWEST = 5
"""Bytes a millisecond. A terminal that takes less has frozen, which says nothing of its speed."""


class Port(Protocol):
    """The device that a terminal is reached through: a local one, a socket, or a test's."""

    capabilities: Capabilities
    encoding: str

    def size(self) -> tuple[int, int]:
        """Return the columns and rows, by default of this process's terminal. Some give zeros."""
        with suppress(OSError):
            return os.get_terminal_size()
        return 0, 0

    def signals_caught(self) -> AbstractContextManager[object]:
        """While this lasts, signals wait for `notices`, so that none cuts a move in half."""

    def keys_unbuffered(self) -> AbstractContextManager[object]:
        """While this lasts, keys arrive one by one and are not echoed."""

    def read(self, timeout: float | None, *, until_writable: bool = False) -> bytes:
        """Sleep until a key, a notice or the timeout, and return the bytes typed, if any."""

    def write(self, data: bytes) -> int:
        """Send as many bytes as the terminal takes at once, and return how many that was."""

    def notices(self) -> Sequence[Notice]:
        """Return what signals have said. What ends the program raises `SystemExit`."""

    def stop(self) -> None:
        """Stop as Ctrl-Z does, until the shell's `fg`."""


class Link:
    """Writes to a port without ever waiting, and knows whether the terminal is keeping up."""

    def __init__(self, port: Port, clock: Clock, late_ms: int = LATE_MS) -> None:
        self._port, self._clock, self._late_ms = port, clock, late_ms
        self.unsent = b""
        """What waits for the port to take it."""
        self.is_answered = False
        """Whether this terminal has ever answered a question."""
        self._sent = self._shown = 0
        self._questions: deque[tuple[int, int]] = deque()
        """For each open question, when it was asked and how many bytes went before it."""
        self._last_question = (0, 0)
        self._quickest_ms = _PATIENCE_MS
        self._wary_until = 0
        self._held_until: int | None = None
        self._pace = _Pace()

    def send(self, text: str) -> None:
        """Send what the port takes now, and the rest when it can."""
        self._write(text.encode(self._port.encoding, "replace"))

    def send_frame(self, text: str) -> None:
        """Send, with a question after it if one is due and the terminal has not fallen silent."""
        data, now = text.encode(self._port.encoding, "replace"), self._clock()
        self._sent += len(data)
        asked_ms, asked_after = self._last_question
        is_due = now - asked_ms >= _ASK_EVERY_MS and self._sent - asked_after >= _ASK_EVERY_BYTES
        is_silent = not self.is_answered or (self._questions and not self.answer_due_ms())
        if (is_due or now < self._wary_until) and not is_silent:
            self.ask_position(after=data)
        else:
            self._write(data)

    def ask_position(self, after: bytes = b"") -> None:
        """Ask where the cursor is."""
        self._last_question = (self._clock(), self._sent)
        self._questions.append(self._last_question)
        self._write(after + QUESTION)

    def answered(self) -> None:
        """Note the answer to the oldest open question."""
        if self._questions:
            self._quickest_ms = min(self._time_oldest_question(), self._quickest_ms)
            _, self._shown = self._questions.popleft()
            self.is_answered = True

    def _time_oldest_question(self) -> int:
        """Return how long it has been open, and turn wary if its answer is late."""
        waited = self._clock() - self._questions[0][0]
        if waited > self._quickest_ms + self._late_ms:
            self._wary_until = self._clock() + _WARY_MS
        return waited

    def answer_due_ms(self) -> int | None:
        """Return until when an answer is worth waiting for, or None if none is."""
        if not self._questions:
            return None
        due = self._questions[0][0] + (_PATIENCE_MS if self.is_answered else _FIRST_PATIENCE_MS)
        return due if self._clock() < due else None

    def is_ready(self) -> bool:
        """Whether a frame sent now would be seen soon. If not, `read` wakes when it may be."""
        self._held_until = None
        if not self.is_answered and self._clock() < self._pace.next_ms:
            self._held_until = self._pace.next_ms
        elif self.is_answered and self._questions:
            self._time_oldest_question()
            allowed = _BYTES_IN_FLIGHT + self._quickest_ms * _MORE_PER_MS_OF_DELAY
            if self._clock() < self._wary_until and self._sent - self._shown > allowed:
                self._held_until = self.answer_due_ms()
        return not self.unsent and self._held_until is None

    def read(self, until_ms: int | None) -> bytes:
        """Sleep until bytes come, the port has news or room, or the clock reaches `until_ms`."""
        due, self._held_until = earliest(until_ms, self._held_until), None
        timeout = None if due is None else max(0, due - self._clock()) / 1000
        data = self._port.read(timeout, until_writable=bool(self.unsent))
        if self.unsent:
            self._write(b"")
        return data

    def _write(self, data: bytes) -> None:
        data = self.unsent + data
        size = self._port.write(data)
        self.unsent = data[size:]
        self._pace.took(size, self._clock(), is_full=bool(self.unsent))


class _Pace:
    """Spaces the frames of a terminal that never answers, and so tells only that it is full.

    While it stays full it takes bytes as fast as it carries them. Sending slower then drains it.
    """

    def __init__(self) -> None:
        self.next_ms = 0
        self._taken = self._last_full_ms = self._trusted_until = 0
        self._full_since: int | None = None
        self._speed = 0.0

    def took(self, size: int, now: int, *, is_full: bool) -> None:
        """Note that the link took `size` bytes, and whether it refused more."""
        self._taken += size
        if now < self._trusted_until:
            self.next_ms = max(now, self.next_ms) + round(size / self._speed)
        if not is_full:
            return
        if self._full_since is None or now - self._last_full_ms > _MEASURE_MS:
            self._full_since, self._taken = now, 0
        elif now - self._full_since >= _MEASURE_MS:
            speed, self._full_since = self._taken / (now - self._full_since), None
            if speed >= _SLOWEST:
                self._speed, self._trusted_until = speed * _SHARE_OF_SPEED, now + _TRUST_MS
        self._last_full_ms = now
