"""The command line: arguments in, one call out, and an exit status back."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from arcade.core.errors import ArcadeError, BadOption
from arcade.ui import signals
from arcade.ui.plain.lines import complain

BAD_FILE = 1
BAD_COMMAND_LINE = 2
CLOSED_PIPE = 128 + 13


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `arcade` and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        with signals.exiting():
            # Imported here, so that Ctrl-C during the import leaves no traceback.
            from arcade.cli.dispatch import dispatch

            try:
                dispatch(list(sys.argv[1:] if arguments is None else arguments))
            finally:
                print(end="", flush=True)
    except SystemExit as stop:  # After --help, or a signal.
        return int(stop.code or 0)
    except ArcadeError as error:
        complain(str(error))
        return BAD_COMMAND_LINE if isinstance(error, BadOption) else BAD_FILE
    except BrokenPipeError:
        _discard_output()
        return CLOSED_PIPE
    except OSError as error:
        _discard_output()
        complain(f"Cannot use {error.filename or 'the output'}: {error.strerror or error}.")
        return BAD_FILE
    return 0


def _discard_output() -> None:
    """Keep Python from trying to write what is left as it exits, and reporting that it cannot."""
    with suppress(OSError, AttributeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
