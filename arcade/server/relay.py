"""Carries bytes between an SSH session and a visitor's process, no faster than they are read."""

import asyncio
import re
from collections.abc import Callable, Mapping
from contextlib import suppress

import asyncssh

from arcade.core.deal import Json
from arcade.server import limits
from arcade.server.process import VisitorProcess
from arcade.server.tcp import LimitedLink

_CURSOR_REPORTS = re.compile(rb"(\x1b\[\d+;\d+R)+")
"""A terminal sends these by itself while a picture moves, so they show nobody to be there."""
_USUAL_SIZE = (80, 24)


class Relay(asyncssh.SSHServerSession[bytes]):
    """The server's end of one visit. `begin` is called once the visitor has asked to play."""

    def __init__(
        self,
        ssh: asyncssh.SSHServerConnection,
        link: LimitedLink,
        begin: Callable[["Relay"], None],
    ) -> None:
        self.process = VisitorProcess(self._write)
        self.dismissal = ""
        """Why the server has ended this visit, if it has."""
        self._command = ""
        self._terminal: str | None = None
        self._size = _USUAL_SIZE
        self._ssh = ssh
        self._link = link
        self._begin = begin
        self._loop = asyncio.get_running_loop()
        self._typed_at = self._loop.time()
        self._idle_check = self._loop.call_later(limits.IDLE_S, self._check_idle)
        self._is_window_full = False
        link.on_change = self._pace_output

    # What the visitor asks for

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        chan.set_write_buffer_limits(limits.UNREAD_OUTPUT_BYTES)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self._terminal, self._size = term_type, _within_limits(*term_size[:2])
        return True

    def shell_requested(self) -> bool:
        return True  # which is how ssh asks when it has no command: the menu

    def exec_requested(self, command: str) -> bool:
        self._command = command
        return True

    def session_started(self) -> None:
        self._begin(self)

    @property
    def request(self) -> Json:
        """All that the visitor's process learns of the session."""
        return {"command": self._command, "terminal": self._terminal, "size": self._size}

    # During the visit

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if not _CURSOR_REPORTS.fullmatch(data):
            self._typed_at = self._loop.time()
        self.process.type(data)

    def eof_received(self) -> bool:
        self.process.end_input()
        return True  # there is more to write

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._size = _within_limits(width, height)
        self.process.send({"type": "resize", "size": self._size})

    def pause_writing(self) -> None:
        self._is_window_full = True
        self._pace_output()

    def resume_writing(self) -> None:
        self._is_window_full = False
        self._pace_output()

    def _pace_output(self) -> None:
        self.process.hold_output(self._is_window_full or self._link.is_backed_up)

    def _write(self, data: bytes) -> None:
        if not self._channel.is_closing():
            self._channel.write(data)

    def _check_idle(self) -> None:
        if (left := self._typed_at + limits.IDLE_S - self._loop.time()) > 0:
            self._idle_check = self._loop.call_later(left, self._check_idle)
        else:
            self.dismiss(f"No key was pressed for {limits.IDLE_S // 60} minutes.")

    # Its end

    def connection_lost(self, exc: Exception | None) -> None:
        self._idle_check.cancel()
        self.dismiss("The connection closed.")

    def dismiss(self, reason: str) -> None:
        """Have the visitor's round saved and their terminal restored; then they are told why."""
        if not self.dismissal:
            self.dismissal = reason
            self.process.dismiss()

    async def close(self, status: int, text: str, *, restore: str = "") -> None:
        """Send any last words and the exit status, and close the connection."""
        if not self._channel.is_closing():
            line = f"arcade: {text}\n" if text else ""
            if self._terminal is None:
                self._channel.write_stderr(line.encode(errors="replace"))
            else:
                self._write((restore + line.replace("\n", "\r\n")).encode(errors="replace"))
            self._channel.exit(status)
        with suppress(TimeoutError):  # ssh takes it for an error if the server hangs up first
            await asyncio.wait_for(self._ssh.wait_closed(), limits.CLOSING_S)
        self._ssh.close()


def _within_limits(width: int, height: int) -> tuple[int, int]:
    widest, tallest = limits.LARGEST_WINDOW
    return (min(width, widest), min(height, tallest)) if width and height else _USUAL_SIZE
