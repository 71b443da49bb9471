"""What the host is told: who comes and goes on one stream, and errors on another."""

import json
import queue
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TextIO

from arcade.core.text import printable

_MOST_WAITING = 1000
_CLOSING_S = 1


class HostLog:
    """Written by a thread, so that a paused terminal or an unread pipe stops no game.

    With no stream for `news`, the host's page shows the `latest` line, and errors wait for `close`.
    """

    def __init__(
        self, news: TextIO | None, errors: TextIO, real_paths: Mapping[str, str], *, as_json: bool
    ) -> None:
        self.latest = ("", False)
        """The last line, and whether it is an error."""
        self.on_change: Callable[[], object] = lambda: None
        """Has the host's page drawn again. The store's writer may be the thread that calls it."""
        self._real_paths = real_paths
        self._news, self._errors, self._as_json = news, errors, as_json
        self._lines: queue.Queue[tuple[TextIO, str] | None] = queue.Queue(_MOST_WAITING)
        self._writer = threading.Thread(target=self._write_lines, daemon=True)
        if news:
            self._writer.start()

    def event(self, name: str, event: str, detail: str) -> None:
        """Say that someone has "joined" or "left", or "was refused"."""
        line = printable(f"{time.strftime('%H:%M:%S')}  {name} {event}: {detail}")
        self.latest = line, False
        if self._as_json:
            line = json.dumps({"event": event, "name": name, "detail": detail})
        self._put(self._news, line)

    def error(self, name: str, text: str) -> None:
        """Report a fault that the visitor is not shown."""
        for copy, path in self._real_paths.items():
            text = text.replace(copy, path)
        lines = [printable(f"arcade: {name}: {line}") for line in text.strip().split("\n")]
        self.latest = lines[-1], True
        self._put(self._errors, "\n".join(lines))

    def close(self) -> None:
        """Write what is waiting, if that can be done soon."""
        with suppress(queue.Full):
            self._lines.put_nowait(None)
        if not self._news:
            self._writer.start()
        self._writer.join(_CLOSING_S)

    def _put(self, stream: TextIO | None, line: str) -> None:
        self.on_change()
        if stream:
            with suppress(queue.Full):
                self._lines.put_nowait((stream, line))

    def _write_lines(self) -> None:
        for stream, line in iter(self._lines.get, None):
            with suppress(OSError):
                print(line, file=stream, flush=True)
