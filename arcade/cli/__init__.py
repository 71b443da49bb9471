"""The command line: arguments in, one call out, and an exit status back."""

import errno
import gc
import io
import os
import sys
from collections.abc import Sequence

from arcade.cli.streams import complain
from arcade.core.errors import ArcadeError
from arcade.terminal import signals

CLOSED_PIPE = 128 + 13
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Imports make many lasting objects and no garbage, so looking for it often slows a start."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `arcade` and return its exit status."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Let any text be printed. Windows would give a pipe its ANSI code page.
    is_code_page = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream, errors in (sys.stdout, "replace"), (sys.stderr, "backslashreplace"):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if is_code_page else None, errors=errors)
    try:
        with signals.handled_by(signals.leave):
            return _run(list(sys.argv[1:] if arguments is None else arguments))
    except SystemExit as stop:  # After --help, a signal, or a failure that has been told.
        return int(stop.code or 0)
    finally:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            try:
                stream.flush()
            except OSError:  # Discard it, or Python would try again at exit and change the status.
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _run(arguments: list[str]) -> int:
    try:
        if arguments:  # Commands are imported only here, where Ctrl-C leaves no traceback.
            from arcade.cli.dispatch import dispatch

            dispatch(arguments)
        else:
            from arcade.cli.play import run

            run(None, {})
        print(end="", flush=True)
    except ArcadeError as error:
        traceback = "".join(getattr(error, "__notes__", ()))  # for the authors of games and bots
        if traceback and os.environ.get("ARCADE_TRACEBACK"):
            print(traceback, end="", file=sys.stderr)
        complain(f"{error} ARCADE_TRACEBACK=1 shows the traceback." if traceback else str(error))
        return error.exit_status
    except OSError as error:
        # Windows calls a pipe whose reader has gone an invalid argument.
        closed_pipe = errno.EINVAL if sys.platform == "win32" else errno.EPIPE
        if error.errno in (errno.EPIPE, closed_pipe) and not error.filename:
            return CLOSED_PIPE
        complain(f"Cannot use {error.filename or 'the output'}: {error.strerror or error}.")
        return ArcadeError.exit_status
    return 0
