"""Starts each visitor's process by forking one that has already imported the arcade.

That takes milliseconds, and the copies share most of their memory. The fork server is split off
before the server reads its key or takes a connection, so no visitor's process holds either.
"""

import gc
import os
import signal
import socket
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from arcade.terminal.signals import ENDING

Visit = Callable[[socket.socket, socket.socket], None]
"""Runs in the new process, with its sockets for the terminal and for messages."""


class ForkServer:
    """The server's handle on that process, which ends when this is closed or the server dies."""

    def __init__(self, visit: Visit) -> None:
        self._requests, theirs = socket.socketpair()
        self._pid = os.fork()
        if self._pid == 0:
            self._requests.close()
            _run_and_exit(lambda: _serve(theirs, visit))
        theirs.close()

    def start(self) -> tuple[socket.socket, socket.socket]:
        """Start a visitor's process, and return the other ends of its two sockets."""
        terminal, their_terminal = socket.socketpair()
        with their_terminal:
            messages, their_messages = socket.socketpair()
            with their_messages:
                theirs = [their_terminal.fileno(), their_messages.fileno()]
                socket.send_fds(self._requests, [b"+"], theirs)
        return terminal, messages

    def close(self) -> None:
        """End the fork server. Visitors' processes go on until their own sockets close."""
        self._requests.close()
        os.waitpid(self._pid, 0)


def _serve(requests: socket.socket, visit: Visit) -> None:
    _leave_the_terminal()
    os.nice(3)  # on a full machine, the one process that relays for everyone must not starve
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that ended processes need no reaping
    gc.freeze()  # a collection would write to every shared page, and so copy it
    while descriptors := socket.recv_fds(requests, 1, 2)[1]:
        terminal, messages = (socket.socket(fileno=descriptor) for descriptor in descriptors)
        with terminal, messages, suppress(OSError):  # if the fork fails, the server sees them close
            if os.fork() == 0:
                requests.close()
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                _run_and_exit(lambda: visit(terminal, messages))  # noqa: B023


def _leave_the_terminal() -> None:
    """Signals are the server's to hear. It then dismisses each visitor, who is saved first."""
    os.setsid()
    for number in ENDING:
        signal.signal(number, signal.SIG_IGN)
    with open(os.devnull, "r+b") as nothing:
        os.dup2(nothing.fileno(), 0)
        os.dup2(nothing.fileno(), 1)


def _run_and_exit(work: Callable[[], None]) -> NoReturn:
    """A forked process must never return into its parent's code."""
    try:
        work()
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)
