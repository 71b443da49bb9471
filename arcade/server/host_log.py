"""What the host sees: who comes and goes on one stream, and errors on another."""

import json
import queue
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import TextIO

from arcade.core.text import printable

_MOST_WAITING = 1000
_CLOSING_S = 1


class HostLog:
    """Written by a thread, so that a paused terminal or an unread pipe stops no game."""

    def __init__(
        self, news: TextIO, errors: TextIO, real_paths: Mapping[str, str], *, as_json: bool
    ) -> None:
        self._real_paths = real_paths
        self._news, self._errors, self._as_json = news, errors, as_json
        self._lines: queue.Queue[tuple[TextIO, str] | None] = queue.Queue(_MOST_WAITING)
        self._writer = threading.Thread(target=self._write_lines, daemon=True)
        self._writer.start()

    def event(self, name: str, event: str, detail: str) -> None:
        """Say that someone has "joined" or "left", or was "refused"."""
        if self._as_json:
            line = json.dumps({"event": event, "name": name, "detail": detail})
        else:
            line = printable(f"{time.strftime('%H:%M:%S')}  {name} {event}: {detail}")
        self._put((self._news, line))

    def error(self, name: str, text: str) -> None:
        """Report a fault that the visitor is not shown."""
        for alias, path in self._real_paths.items():
            text = text.replace(alias, path)
        lines = (printable(f"arcade: {name}: {line}") for line in text.splitlines())
        self._put((self._errors, "\n".join(lines)))

    def close(self) -> None:
        """Write what is waiting, if that can be done soon."""
        self._put(None)
        self._writer.join(_CLOSING_S)

    def _put(self, item: tuple[TextIO, str] | None) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(item)

    def _write_lines(self) -> None:
        for stream, line in iter(self._lines.get, None):
            with suppress(OSError):
                print(line, file=stream, flush=True)
