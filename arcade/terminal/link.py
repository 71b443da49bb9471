"""The link to a terminal, with flow control that keeps frames from queueing up when it is slow.

Buffers between here and the player's eyes hide how far behind the picture is. So now and then we
ask the terminal where its cursor is: the answer proves that it has shown all that came before.

A terminal that never answers tells us only that its buffer is full. While it stays full it takes
bytes as fast as it carries them, which gives its speed; sending slower than that then drains it.
"""

from collections import deque
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from arcade.core.session import Clock
from arcade.terminal.capabilities import Capabilities
from arcade.terminal.events import Notice


class Port(Protocol):
    """The device that a terminal is reached through: a local one, a socket, or a test's."""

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

    def notices(self) -> Sequence[Notice]:
        """Return what signals have said. What ends the program raises `SystemExit`."""

    def stop(self) -> None:
        """Stop as Ctrl-Z does, until the shell's `fg`."""


QUESTION = b"\x1b[6n"
_ASK_EVERY_MS, _ASK_EVERY_BYTES = 200, 2000
LATE_MS = 25
"""An answer this much later than the quickest has waited in a queue."""
_WARY_MS = 5000
"""For so long after a late answer, every frame carries a question."""
_BYTES_IN_FLIGHT = 1500
_BYTES_PER_MS_OF_DELAY = 60
"""A distant link is not a slow one, so it may hold more."""
_PATIENCE_MS, _FIRST_PATIENCE_MS = 3000, 1000


class AnswerFlowControl:
    """Counts the bytes not known to have been shown. It never holds up a silent terminal."""

    def __init__(self, late_ms: int = LATE_MS) -> None:
        self._late_ms = late_ms
        self._sent = self._shown = 0
        self._questions: deque[tuple[int, int]] = deque()
        """For each open question, when it was asked and how many bytes went before it."""
        self._last_question: tuple[int, int] | None = None
        self._quickest_ms: int | None = None
        self._wary_until = 0

    @property
    def is_answered(self) -> bool:
        """Whether this terminal has ever answered."""
        return self._quickest_ms is not None

    def question_after(self, size: int, now: int) -> bytes:
        """Count `size` bytes, and return the question to send after them, if any."""
        self._sent += size
        if self._last_question:
            asked_ms, asked_after = self._last_question
            is_due = (
                now - asked_ms >= _ASK_EVERY_MS and self._sent - asked_after >= _ASK_EVERY_BYTES
            )
            if not (is_due or now < self._wary_until) or self._is_silent(now):
                return b""
        return self.question(now)

    def question(self, now: int) -> bytes:
        """Return a question, which must be sent now."""
        self._last_question = (now, self._sent)
        self._questions.append(self._last_question)
        return QUESTION

    def _is_silent(self, now: int) -> bool:
        return not self.is_answered or bool(self._questions and self.answer_due_ms(now) is None)

    def answered(self, now: int) -> None:
        """Note the answer to the oldest open question."""
        if self._questions:
            self._note_if_late(now)
            asked_ms, self._shown = self._questions.popleft()
            took = now - asked_ms
            self._quickest_ms = took if self._quickest_ms is None else min(took, self._quickest_ms)

    def _note_if_late(self, now: int) -> None:
        waited = now - self._questions[0][0]
        if self._quickest_ms is not None and waited > self._quickest_ms + self._late_ms:
            self._wary_until = now + _WARY_MS

    def answer_due_ms(self, now: int) -> int | None:
        """Return until when an answer is worth waiting for, or None if none is."""
        if not self._questions:
            return None
        due = self._questions[0][0] + (_PATIENCE_MS if self.is_answered else _FIRST_PATIENCE_MS)
        return due if now < due else None

    def held_until(self, now: int) -> int | None:
        """Return until when to drop frames unless an answer comes, or None to send the next."""
        if not self._questions or self._quickest_ms is None:
            return None
        self._note_if_late(now)
        allowed = _BYTES_IN_FLIGHT + self._quickest_ms * _BYTES_PER_MS_OF_DELAY
        is_behind = now < self._wary_until and self._sent - self._shown > allowed
        return self.answer_due_ms(now) if is_behind else None


_MEASURE_MS = 500
_SHARE_OF_SPEED = 0.6
_SLOWEST = 5
"""Bytes a millisecond. A terminal that takes less has frozen, which says nothing of its speed."""
_TRUST_MS = 60_000


class RateFlowControl:
    """Paces frames by the speed of the link, once its buffer has been full for a while."""

    def __init__(self) -> None:
        self._taken = 0
        self._full_since: tuple[int, int] | None = None
        """When the buffer filled, and how many bytes it had taken by then."""
        self._last_full_ms = 0
        self._speed = 0.0
        self._trusted_until = self._next_ms = 0

    def took(self, size: int, now: int, *, is_full: bool) -> None:
        """Note that the link took `size` bytes, and whether it refused more."""
        self._taken += size
        if now < self._trusted_until:
            self._next_ms = max(now, self._next_ms) + round(size / self._speed)
        if is_full:
            self._measure(now)

    def _measure(self, now: int) -> None:
        if self._full_since is None or now - self._last_full_ms > _MEASURE_MS:
            self._full_since = (now, self._taken)
        self._last_full_ms = now
        since, taken = self._full_since
        if now - since >= _MEASURE_MS:
            speed, self._full_since = (self._taken - taken) / (now - since), None
            if speed >= _SLOWEST:
                self._speed, self._trusted_until = speed * _SHARE_OF_SPEED, now + _TRUST_MS

    def held_until(self, now: int) -> int | None:
        """Return until when to drop frames, or None to send the next."""
        return self._next_ms if now < self._next_ms else None


class Link:
    """Writes to a port without ever waiting, and knows whether the terminal is keeping up."""

    def __init__(self, port: Port, clock: Clock, late_ms: int = LATE_MS) -> None:
        self._port = port
        self._clock = clock
        self._by_answers = AnswerFlowControl(late_ms)
        self._by_rate = RateFlowControl()
        self._unsent = b""

    @property
    def is_full(self) -> bool:
        """Whether some bytes still wait for the port to take them."""
        return bool(self._unsent)

    @property
    def is_answered(self) -> bool:
        """Whether this terminal has ever answered a question."""
        return self._by_answers.is_answered

    def send(self, text: str) -> None:
        """Send what the port takes now, and the rest when it can."""
        self._write(self._encoded(text))

    def send_frame(self, text: str) -> None:
        """Send, with a question after it if flow control wants one."""
        data = self._encoded(text)
        self._write(data + self._by_answers.question_after(len(data), self._clock()))

    def ask_position(self) -> None:
        """Ask where the cursor is."""
        self._write(self._by_answers.question(self._clock()))

    def answered(self) -> None:
        """Note the answer to the oldest open question."""
        self._by_answers.answered(self._clock())

    def answer_due_ms(self) -> int | None:
        """Return until when an answer is worth waiting for, or None if none is."""
        return self._by_answers.answer_due_ms(self._clock())

    def held_until(self) -> int | None:
        """Return until when to drop frames, or None to send the next."""
        flow = self._by_answers if self.is_answered else self._by_rate
        return flow.held_until(self._clock())

    def read(self, until_ms: int | None) -> bytes:
        """Sleep until bytes come, the port has news or room, or the clock reaches `until_ms`."""
        timeout = None if until_ms is None else max(0, until_ms - self._clock()) / 1000
        data = self._port.read(timeout, until_writable=self.is_full)
        if self._unsent:
            self._write(b"")
        return data

    def _encoded(self, text: str) -> bytes:
        return text.encode(self._port.encoding, "replace")

    def _write(self, data: bytes) -> None:
        data = self._unsent + data
        size = self._port.write(data)
        self._unsent = data[size:]
        self._by_rate.took(size, self._clock(), is_full=self.is_full)
