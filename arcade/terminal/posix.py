"""The port of this process's own terminal, on Linux, macOS and the BSDs."""

import errno
import os
import select
import signal
import sys
import termios
import tty
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from arcade.terminal.capabilities import has_full_screen, local_capabilities
from arcade.terminal.events import Notice
from arcade.terminal.link import Port
from arcade.terminal.signals import ENDING, HUNG_UP, Deferred, handled_by

_INPUT, _OUTPUT = 0, 1
_CTRL_Z = b"\x1a"
_NOTICES: dict[int, Notice] = {
    signal.SIGWINCH: Notice.RESIZED,
    signal.SIGTSTP: Notice.SUSPENDING,
    signal.SIGCONT: Notice.CONTINUED,
}


class LocalPort(Port):
    """Descriptors 0 and 1, their modes, and the signals that a terminal sends."""

    def __init__(self, cache_folder: str) -> None:
        self.capabilities = local_capabilities(cache_folder, os.environ["TERM"])
        self.encoding = sys.stdout.encoding
        self._signals = Deferred()
        self._was_ctrl_z = False
        self._wake_up, self._waker = os.pipe()  # A process has one terminal, so this stays open.
        os.set_blocking(self._waker, False)

    @staticmethod
    def can_draw() -> bool:
        """Whether the full screen can draw here. Of a rare terminal, terminfo knows best."""
        if not has_full_screen(term := os.environ.get("TERM", "")):
            return False
        if "xterm" not in term and not term.endswith("256color"):  # spares most starts the import
            with suppress(ImportError):
                import curses

                with suppress(curses.error):
                    curses.setupterm(term)
                    return (curses.tigetstr("cup") or b"").startswith(b"\x1b[")
        return True

    @contextmanager
    def signals_caught(self) -> Iterator[None]:
        signal.set_wakeup_fd(self._waker, warn_on_full_buffer=False)
        with handled_by(self._signals.catch, [*_NOTICES, *ENDING]):
            yield

    def wake(self) -> None:
        """End a `read` that another thread is in, or else the next."""
        with suppress(BlockingIOError):
            os.write(self._waker, b"\0")

    def notices(self) -> list[Notice]:
        return [_NOTICES[number] for number in self._signals.take()]

    @contextmanager
    def keys_unbuffered(self) -> Iterator[None]:
        self._wait_for_foreground()
        before = termios.tcgetattr(_INPUT)
        mode = termios.tcgetattr(_INPUT)
        mode[tty.IFLAG] &= ~termios.IXON  # or Ctrl-S would freeze the game
        mode[tty.OFLAG] &= ~termios.OPOST  # so that a line feed goes straight down
        mode[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        mode[tty.LFLAG] |= termios.NOFLSH  # or Ctrl-C would cut a frame off in mid-sequence
        # We pass Ctrl-Z on ourselves, once the screen is restored. Otherwise a parent such as make
        # would stop first, and the shell would print its prompt on our screen.
        mode[tty.CC][termios.VSUSP] = os.fpathconf(_INPUT, "PC_VDISABLE")
        mode[tty.CC][termios.VMIN], mode[tty.CC][termios.VTIME] = 1, 0
        termios.tcsetattr(_INPUT, termios.TCSANOW, mode)  # NOW keeps the keys typed meanwhile
        try:
            yield
        finally:
            with suppress(termios.error):  # the window may be gone
                if _foreground_job() in (None, os.getpgrp()):  # else the modes are the shell's
                    termios.tcflush(_INPUT, termios.TCIFLUSH)  # leave no play keys for the shell
                    termios.tcsetattr(_INPUT, termios.TCSANOW, before)

    def _wait_for_foreground(self) -> None:
        """After `bg` or `&`, stay stopped until `fg`: the system sees to that on any change."""
        while True:
            self._signals.take()
            try:
                return termios.tcdrain(_INPUT)
            except termios.error as error:
                if error.args[0] != errno.EINTR:
                    raise SystemExit(HUNG_UP) from None

    def read(self, timeout: float | None, *, until_writable: bool = False) -> bytes:
        outputs = [_OUTPUT] if until_writable else []
        ready, _, _ = select.select([_INPUT, self._wake_up], outputs, [], timeout)
        if self._wake_up in ready:
            os.read(self._wake_up, 1024)
        if _INPUT not in ready:
            return b""
        with suppress(OSError):
            if data := os.read(_INPUT, 65536):
                if _CTRL_Z in data:
                    self._was_ctrl_z = True
                    self._signals.catch(signal.SIGTSTP)
                return data
        raise SystemExit(HUNG_UP)

    def write(self, data: bytes) -> int:
        # The shell shares this setting, so it lasts only as long as the write.
        try:
            os.set_blocking(_OUTPUT, False)
            try:
                return os.write(_OUTPUT, data)
            finally:
                os.set_blocking(_OUTPUT, True)
        except BlockingIOError:
            return 0
        except OSError:
            raise SystemExit(HUNG_UP) from None

    def stop(self) -> None:
        is_whole_job = self._was_ctrl_z and _foreground_job() == os.getpgrp()
        self._was_ctrl_z = False
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(0 if is_whole_job else os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self._signals.catch)


def _foreground_job() -> int | None:
    """Return the process group that has the terminal, or None if there is no job control."""
    try:
        return os.tcgetpgrp(_INPUT)
    except OSError:
        return None
