"""The command line: arguments in, one call out, and an exit status back."""

import os
import sys
from collections.abc import Sequence

from arcade.cli.system import complain, is_closed_pipe, prepare_streams
from arcade.core.errors import ArcadeError
from arcade.terminal import signals

CLOSED_PIPE = 128 + 13


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `arcade` and return its exit status."""
    prepare_streams()
    try:
        with signals.exiting():
            return _run(list(sys.argv[1:] if arguments is None else arguments))
    except SystemExit as stop:  # After --help, a signal, or a failure that has been told.
        return int(stop.code or 0)
    finally:
        _drop_unwritable_output()


def _run(arguments: list[str]) -> int:
    try:
        _start(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except ArcadeError as error:
        if os.environ.get("ARCADE_TRACEBACK"):  # for the authors of games and bots
            print(*getattr(error, "__notes__", ()), end="", file=sys.stderr)
        complain(str(error))
        return error.exit_status
    except OSError as error:
        if is_closed_pipe(error):
            return CLOSED_PIPE
        complain(f"Cannot use {error.filename or 'the output'}: {error.strerror or error}.")
        return ArcadeError.exit_status
    return 0


def _start(arguments: list[str]) -> None:
    """Import only now, when Ctrl-C leaves no traceback. A bare `arcade` needs no parser."""
    if arguments:
        from arcade.cli.dispatch import dispatch

        dispatch(arguments)
    else:
        from arcade.cli.play import menu

        menu({})


def _drop_unwritable_output() -> None:
    """Python would try once more as it exits, report the failure and change the exit status."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
