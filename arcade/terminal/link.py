"""Writes to a port without ever waiting, and knows whether the terminal is keeping up."""

from arcade.core.session import Clock
from arcade.terminal.flow_control import AnswerFlowControl, RateFlowControl
from arcade.terminal.port import Port


class Link:
    """A port under flow control."""

    def __init__(self, port: Port, clock: Clock) -> None:
        self._port = port
        self._clock = clock
        self._by_answers = AnswerFlowControl()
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
