"""A visitor's window, which draws less often while the server is crowded."""

from collections.abc import Iterator

from arcade.core.canvas import Canvas
from arcade.core.session import Clock
from arcade.server.port import SocketPort
from arcade.terminal.events import Event
from arcade.terminal.window import Window


class VisitorWindow(Window):
    """Drawing costs more than the rules do, so dropping frames keeps every game at its speed."""

    def __init__(self, port: SocketPort, clock: Clock) -> None:
        super().__init__(port, clock)
        self._socket_port = port
        self._shown_ms = 0

    def events(self, until_ms: int | None) -> Iterator[Event]:
        """Wake once for each frame, not each tick. Input then waits for the ticks before it."""
        gap_ms = self._socket_port.frame_gap_ms
        if not gap_ms or until_ms is None or self._queue:
            return super().events(until_ms)
        self._sleep(max(until_ms, self._shown_ms + gap_ms))
        return iter(())

    def is_ready(self) -> bool:
        if self._clock() < (next_frame_ms := self._shown_ms + self._socket_port.frame_gap_ms):
            self._held_until = next_frame_ms
            return False
        return super().is_ready()

    def show(self, canvas: Canvas, theme: str) -> None:
        self._shown_ms = self._clock()
        super().show(canvas, theme)
