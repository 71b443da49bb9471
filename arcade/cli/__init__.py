"""The command line: arguments in, one call out, and an exit status back."""

import gc
import os
import sys
from collections.abc import Sequence

from arcade.cli.streams import complain, drop_unwritable_output, is_closed_pipe, prepare_streams
from arcade.core.errors import ArcadeError
from arcade.terminal import signals

CLOSED_PIPE = 128 + 13
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Imports make many lasting objects and no garbage, so looking for it often slows a start."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `arcade` and return its exit status."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    prepare_streams()
    try:
        with signals.handled_by(signals.leave):
            return _run(list(sys.argv[1:] if arguments is None else arguments))
    except SystemExit as stop:  # After --help, a signal, or a failure that has been told.
        return int(stop.code or 0)
    finally:
        drop_unwritable_output()


def _run(arguments: list[str]) -> int:
    try:
        if arguments:  # Commands are imported only here, where Ctrl-C leaves no traceback.
            from arcade.cli.dispatch import dispatch

            dispatch(arguments)
        else:
            from arcade.cli.play import menu

            menu({})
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
