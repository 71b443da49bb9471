"""The port of this process's own console, on Windows 10 and later."""

import ctypes
import os
import signal
import struct
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ctypes import byref
from ctypes.wintypes import BOOL, DWORD, HANDLE, LARGE_INTEGER

from arcade.terminal.capabilities import TRUE_COLOUR, local_capabilities
from arcade.terminal.console_records import RECORD, RecordTranslator
from arcade.terminal.events import Notice
from arcade.terminal.link import Port
from arcade.terminal.signals import HUNG_UP, Deferred

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32")
_kernel.GetStdHandle.restype = HANDLE
_kernel.CreateEventW.restype = _kernel.CreateWaitableTimerExW.restype = HANDLE
_INPUT, _OUTPUT = HANDLE(_kernel.GetStdHandle(-10)), HANDLE(_kernel.GetStdHandle(-11))

_PROCESSED_INPUT, _WINDOW_INPUT, _MOUSE_INPUT, _EXTENDED_FLAGS = 0x1, 0x8, 0x10, 0x80
# With the extended flags on, leaving QuickEdit out switches it off. It would take the mouse.
INPUT_MODE = _PROCESSED_INPUT | _WINDOW_INPUT | _MOUSE_INPUT | _EXTENDED_FLAGS
_PROCESSED_OUTPUT, _WRAP, _ESCAPE_SEQUENCES, _DELAYED_WRAP = 0x1, 0x2, 0x4, 0x8
OUTPUT_MODE = _PROCESSED_OUTPUT | _WRAP | _ESCAPE_SEQUENCES | _DELAYED_WRAP

_CONTROL_HANDLER = ctypes.WINFUNCTYPE(BOOL, DWORD)
_CTRL_C, _CTRL_BREAK = 0, 1
_CLOSING_SECONDS = 5
_HIGH_RESOLUTION, _TIMER_ALL_ACCESS = 0x2, 0x1F0003
_FOR_EVER = 0xFFFFFFFF
_SCREEN_INFO = struct.Struct("<10xhh8x")
"""Of CONSOLE_SCREEN_BUFFER_INFO, the window's left and top."""


@contextmanager
def _mode_set(handle: HANDLE, mode: int) -> Iterator[None]:
    before = DWORD()
    if not (_kernel.GetConsoleMode(handle, byref(before)) and _kernel.SetConsoleMode(handle, mode)):
        raise ctypes.WinError()
    try:
        yield
    finally:
        _kernel.SetConsoleMode(handle, before)


class LocalPort(Port):
    """The console's modes, its input records, and Ctrl-C, Ctrl-Break and the close button."""

    encoding = "utf-8"

    def __init__(self, cache_folder: str) -> None:
        # Whatever TERM says, and whichever window shows it, the console reads our output.
        self.capabilities = local_capabilities(cache_folder, "vtwin10", TRUE_COLOUR)
        self._output = sys.stdout.buffer
        self._translator = RecordTranslator()
        self._signals = Deferred()
        self._handler = _CONTROL_HANDLER(self._catch)
        self._is_closing = False
        self._size = self.size()
        # A process has one console, so these stay open.
        self._wake_up = HANDLE(_kernel.CreateEventW(None, 0, 0, None))
        self._timer = HANDLE(  # A plain timeout moves in steps of 15.6 ms, as long as a frame.
            _kernel.CreateWaitableTimerExW(None, None, _HIGH_RESOLUTION, _TIMER_ALL_ACCESS)
            or _kernel.CreateWaitableTimerExW(None, None, 0, _TIMER_ALL_ACCESS)  # before 2018
        )

    @staticmethod
    def can_draw() -> bool:
        """Whether both ends are a console that takes escape sequences, which NUL is not."""
        with suppress(OSError), _mode_set(_INPUT, INPUT_MODE), _mode_set(_OUTPUT, OUTPUT_MODE):
            return os.environ.get("TERM") != "dumb"
        return False

    @contextmanager
    def signals_caught(self) -> Iterator[None]:
        _kernel.SetConsoleCtrlHandler(self._handler, True)
        try:
            yield
        finally:
            if not self._is_closing:  # the handler is still running then, and this would wait
                _kernel.SetConsoleCtrlHandler(self._handler, False)

    def _catch(self, control: int) -> bool:
        """Windows calls this on a thread of its own. False passes the event on to Python."""
        number = signal.SIGINT if control == _CTRL_C else signal.SIGBREAK
        self._is_closing = control not in (_CTRL_C, _CTRL_BREAK)
        if number in self._signals.waiting and not self._is_closing:
            return False  # the first went unheard: something is stuck
        self._signals.waiting.append(number)
        self.wake()
        if self._is_closing:  # returning would end the process before it has saved
            time.sleep(_CLOSING_SECONDS)
        return True

    def wake(self) -> None:
        """End a `read` that another thread is in, or else the next."""
        _kernel.SetEvent(self._wake_up)

    def notices(self) -> list[Notice]:
        self._signals.take()
        before, self._size = self._size, self.size()
        return [] if before == self._size else [Notice.RESIZED]

    @contextmanager
    def keys_unbuffered(self) -> Iterator[None]:
        with _mode_set(_INPUT, INPUT_MODE), _mode_set(_OUTPUT, OUTPUT_MODE):
            try:
                yield
            finally:
                _kernel.FlushConsoleInputBuffer(_INPUT)  # leave no play keys for the shell

    def read(self, timeout: float | None, *, until_writable: bool = False) -> bytes:
        if timeout != 0:
            self._sleep(timeout)
        count = DWORD()
        if not _kernel.GetNumberOfConsoleInputEvents(_INPUT, byref(count)):
            raise SystemExit(HUNG_UP)
        if not count.value:
            return b""
        records = ctypes.create_string_buffer(count.value * RECORD.size)
        if not _kernel.ReadConsoleInputW(_INPUT, records, count, byref(count)):
            raise SystemExit(HUNG_UP)
        return self._translator.translate(records.raw[: count.value * RECORD.size], _origin())

    def _sleep(self, timeout: float | None) -> None:
        handles = [_INPUT, self._wake_up]
        if timeout is not None:
            from_now = LARGE_INTEGER(-round(timeout * 10_000_000))  # in steps of 100 ns
            _kernel.SetWaitableTimer(self._timer, byref(from_now), 0, None, None, False)
            handles.append(self._timer)
        array = (HANDLE * len(handles))(*handles)
        _kernel.WaitForMultipleObjects(len(handles), array, False, DWORD(_FOR_EVER))

    def write(self, data: bytes) -> int:
        try:  # Python hands these bytes to the console as Unicode, whatever its code page
            self._output.write(data)
            self._output.flush()
        except OSError:
            raise SystemExit(HUNG_UP) from None
        return len(data)

    def stop(self) -> None:
        """Windows has no job control."""


def _origin() -> tuple[int, int]:
    info = ctypes.create_string_buffer(_SCREEN_INFO.size)
    _kernel.GetConsoleScreenBufferInfo(_OUTPUT, info)
    left, top = _SCREEN_INFO.unpack(info.raw)
    return left, top
