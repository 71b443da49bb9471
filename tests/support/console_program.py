"""Runs the arcade on this process's Windows console, and links that console to the test's pipes.

Wine's console draws no escape sequences, so all that the arcade writes is also copied to the
output pipe. Records from the input pipe are typed. The console's modes go to standard error.
"""

import ctypes
import json
import msvcrt
import os
import sys
import threading
from ctypes.wintypes import DWORD, HANDLE

from tests.support.console import CLOSE, CTRL_BREAK, CTRL_C, RECORD_SIZE

kernel = ctypes.WinDLL("kernel32")
records, screen = open(os.dup(0), "rb", buffering=0), open(os.dup(1), "wb", buffering=0)  # noqa: SIM115
os.dup2(os.open("CONIN$", os.O_RDWR), 0)
os.dup2(os.open("CONOUT$", os.O_RDWR), 1)
sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
sys.stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
handles = [HANDLE(msvcrt.get_osfhandle(descriptor)) for descriptor in (0, 1)]


def modes():
    found = DWORD(), DWORD()
    for handle, mode in zip(handles, found, strict=True):
        assert kernel.GetConsoleMode(handle, ctypes.byref(mode))
    return [mode.value for mode in found]


def type_records():
    while record := records.read(RECORD_SIZE):
        if record in (CTRL_C, CTRL_BREAK, CLOSE):
            # This is how Windows delivers them. Wine 8 has no other way to send the last two.
            kernel.CreateThread(
                None, None, kernel.CtrlRoutine, ctypes.c_void_p(record[-1]), 0, None
            )
        else:
            kernel.WriteConsoleInputW(handles[0], record, 1, ctypes.byref(DWORD()))


def main():
    from arcade import cli
    from arcade.terminal.windows import LocalPort

    seen = {"before": modes()}
    write = LocalPort.write

    def write_and_copy(port, data):
        seen.setdefault("during", modes())
        screen.write(data)
        return write(port, data)

    LocalPort.write = write_and_copy
    os.get_terminal_size = lambda *_: os.terminal_size((80, 24))
    threading.Thread(target=type_records, daemon=True).start()
    status = cli.main()
    print(json.dumps(seen | {"after": modes()}), file=sys.stderr, flush=True)
    os._exit(status)  # the thread still holds its pipe


main()
