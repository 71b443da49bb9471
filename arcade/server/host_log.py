"""What the host is told: who comes and goes on one stream, and errors on another."""

import json
import queue
import sys
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Literal, TextIO

from arcade import printable
from arcade.server.address import Invitation

_MOST_WAITING = 1000
_CLOSING_S = 1


class HostLog:
    """Written by a thread, so that a paused terminal or an unread pipe stops no game.

    The host's page shows only the `latest` line, and then errors wait for `close`.
    """

    def __init__(self, form: Literal["page", "text", "json"], paths: Mapping[str, str]) -> None:
        """`paths` has the host's own file for each copy that an error may name."""
        self.latest = ("", False)
        """The last line, and whether it is an error."""
        self.on_change: Callable[[], object] = lambda: None
        """Has the host's page drawn again. The store's writer may be the thread that calls it."""
        self._form, self._paths = form, paths
        self._lines: queue.Queue[tuple[TextIO, str] | None] = queue.Queue(_MOST_WAITING)
        self._writer = threading.Thread(target=self._write_lines, daemon=True)
        if form != "page":
            self._writer.start()

    def invite(self, invitation: Invitation, *, is_lesson: bool) -> None:
        """Say how to join."""
        marks = "\nFollow the marks in another window with: arcade marks --watch"
        self._report(invitation.as_text() + (marks if is_lesson else ""), invitation.as_json())

    def event(self, name: str, event: str, detail: str) -> None:
        """Say that someone has "joined" or "left"."""
        line = printable(f"{time.strftime('%H:%M:%S')}  {name} {event}: {detail}")
        self.latest = line, False
        self._report(line, {"event": event, "name": name, "detail": detail})

    def refusal(self, name: str, why: str) -> None:
        """Say that someone was turned away."""
        self.event(name, "was refused", why)

    def error(self, name: str, text: str) -> None:
        """Report a fault that the visitor is not shown."""
        for copy, path in self._paths.items():
            text = text.replace(copy, path)
        lines = [printable(f"arcade: {name}: {line}") for line in text.strip().split("\n")]
        self.latest = lines[-1], True
        self.on_change()
        self._put((sys.stderr, "\n".join(lines)))

    def close(self) -> None:
        """Write what is waiting, if that can be done soon."""
        self._put(None)
        if self._form == "page":
            self._writer.start()
        self._writer.join(_CLOSING_S)

    def _report(self, text: str, data: object) -> None:
        self.on_change()
        if self._form != "page":
            self._put((sys.stdout, json.dumps(data) if self._form == "json" else text))

    def _put(self, line: tuple[TextIO, str] | None) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(line)

    def _write_lines(self) -> None:
        for stream, line in iter(self._lines.get, None):
            with suppress(OSError):
                print(line, file=stream, flush=True)
