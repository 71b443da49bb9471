"""This process's standard input, output and error."""

import errno
import io
import os
import sys
from getpass import getpass

from arcade.lines.streams import Lines
from arcade.terminal import signals


def standard_lines() -> Lines:
    """Return standard input, output and error."""
    lines = Lines(sys.stdin, sys.stdout, sys.stderr, signals.held)
    lines.ask_secret = _ask_secret
    return lines


def _ask_secret(prompt: str) -> str:
    try:
        return getpass(prompt)
    except UnicodeDecodeError:  # as if nothing was typed, so that the question is asked again
        return ""


def complain(message: str) -> None:
    """Print an error or a warning."""
    standard_lines().complain(message)


def prepare_streams() -> None:
    """Let any text be printed. Windows would give a pipe its ANSI code page."""
    is_code_page = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream, errors in (sys.stdout, "replace"), (sys.stderr, "backslashreplace"):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if is_code_page else None, errors=errors)


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of the output has gone. Windows calls that an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def drop_unwritable_output() -> None:
    """Discard unwritable output, or Python would try again at exit and change the status."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
