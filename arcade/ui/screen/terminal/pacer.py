"""Keeps frames from queueing up on a slow link.

Buffers between here and the player's eyes hide how far behind the picture is. So now and then we
ask the terminal where its cursor is: the answer proves that it has shown all that came before.
"""

from collections import deque

QUESTION = "\x1b[6n"
_ASK_EVERY_BYTES = 2000
_BYTES_IN_FLIGHT = 4000
_BYTES_PER_MS_OF_DELAY = 100
"""A distant link is not a slow one, so it may hold more."""
_PATIENCE_MS = 3000
_FIRST_PATIENCE_MS = 200


class Pacer:
    """Counts the bytes not known to have been shown. It never holds up a silent terminal."""

    def __init__(self) -> None:
        self._sent = self._asked = self._shown = 0
        self._questions: deque[tuple[int, int]] = deque()
        """For each open question, when it was asked and how many bytes went before it."""
        self._quickest_ms: int | None = None

    def question_after(self, size: int, now: int) -> str:
        """Count a frame of `size` bytes, and return the question to send with it, if any."""
        self._sent += size
        is_silent = self._questions and self.answer_due_ms(now) is None
        if is_silent or self._sent - self._asked < _ASK_EVERY_BYTES:
            return ""
        if self._questions and self._quickest_ms is None:
            return ""
        self._asked = self._sent
        self._questions.append((now, self._sent))
        return QUESTION

    def answered(self, now: int) -> None:
        """Note the answer to the oldest open question."""
        if self._questions:
            asked_ms, self._shown = self._questions.popleft()
            took = now - asked_ms
            self._quickest_ms = took if self._quickest_ms is None else min(took, self._quickest_ms)

    def answer_due_ms(self, now: int) -> int | None:
        """Return until when an answer is worth waiting for, or None if none is."""
        if not self._questions:
            return None
        patience = _FIRST_PATIENCE_MS if self._quickest_ms is None else _PATIENCE_MS
        due = self._questions[0][0] + patience
        return due if now < due else None

    def is_behind(self, now: int) -> bool:
        """Whether the next frame should be dropped."""
        if self._quickest_ms is None or self.answer_due_ms(now) is None:
            return False
        allowed = _BYTES_IN_FLIGHT + self._quickest_ms * _BYTES_PER_MS_OF_DELAY
        return self._sent - self._shown > allowed
