"""A crash in someone else's game or bot, as one line that says where in their code it was."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from arcade import Canvas, printable, shortened
from arcade.core.errors import Broken

_LONGEST_CAUSE = 200
_MEASURES = ("x", "y", "width", "height")


def broken(what: str, error: BaseException) -> Broken:
    """Return the line that tells of `error` in `what`, such as "The plug-in pong"."""
    place, cause, name = _authors_place(error), str(error), type(error).__name__
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        place, cause = _place(error.filename, error.lineno), error.msg
    elif isinstance(error, TypeError):
        cause = _fractional_measure(error) or cause
    cause = shortened(cause.partition("\n")[0].rstrip("."), _LONGEST_CAUSE) or name
    if not place:
        return Broken(printable(f"{what} is broken: {cause}."))
    from traceback import format_exception  # It is slow to load, and few runs have a crash.

    problem = Broken(printable(f"{what} is broken: {cause} ({name} in {place})."))
    problem.add_note("".join(format_exception(error)))
    return problem


@contextmanager
def loading(what: str) -> Iterator[None]:
    """Take whatever goes wrong in this block, but for a signal, as a fault in `what`."""
    try:
        yield
    except (Exception, SystemExit) as error:  # Another author's code may do anything.
        if isinstance(error, SystemExit) and not is_authors_fault(error):
            raise
        raise broken(what, error) from None


def is_authors_fault(error: BaseException) -> bool:
    """Whether an error in a game's turn is the game's, and not a signal or the arcade's output."""
    is_about_a_stream = isinstance(error, OSError) and error.errno and error.filename is None
    if not (is_about_a_stream or isinstance(error, SystemExit)):
        return True
    packages = [_package(frame) for frame, _ in _calls(error)]
    callers = [package for package in packages if package not in sys.stdlib_module_names]
    return callers[-1:] not in ([], ["arcade"]) and not isinstance(error, BrokenPipeError)


def _fractional_measure(error: BaseException) -> str:
    """Name a float that was given to the canvas, which has no time to check each call."""
    for frame, _ in _calls(error):
        if frame.f_globals.get("__name__") == Canvas.__module__:
            for name in _MEASURES:
                if isinstance(value := frame.f_locals.get(name), float):
                    return f"{name} must be a whole number, not {value:.6}: use round() or //"
    return ""


def _authors_place(error: BaseException) -> str:
    """Word the last call in the code that the arcade called, not in a library beneath that."""
    ours = {"arcade", *sys.stdlib_module_names}
    theirs = [(frame, line) for frame, line in _calls(error) if _package(frame) not in ours]
    for frame, line in reversed(theirs):
        file, first = frame.f_code.co_filename, theirs[0][0]
        is_beside = os.path.dirname(file) == os.path.dirname(first.f_code.co_filename)
        if _package(frame) == _package(first) or is_beside:
            return _place(file, line)
    return ""


def _calls(error: BaseException) -> list[tuple[FrameType, int]]:
    """Return the frame and the line of each call that led to an error, the outermost first."""
    from traceback import walk_tb

    calls = walk_tb(error.__traceback__)  # A file in angle brackets is made up, as in a dataclass.
    return [(frame, line) for frame, line in calls if not frame.f_code.co_filename.startswith("<")]


def _package(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]


def _place(file: str, line: int) -> str:
    return f"{file.removeprefix(os.path.abspath('') + os.sep)}, line {line}"
