"""A crash in someone else's game or bot, as one line that says where in their code it was."""

import os
import sys
from traceback import format_exception, walk_tb
from types import TracebackType
from typing import NamedTuple

from arcade.core.canvas import Canvas
from arcade.core.errors import Broken
from arcade.core.text import printable, shortened

_LONGEST_CAUSE = 200
_MEASURES = ("x", "y", "width", "height")


class _Call(NamedTuple):
    package: str
    file: str
    line: int


def broken(what: str, error: BaseException) -> Broken:
    """Return the line that tells of `error` in `what`, such as "The plug-in pong"."""
    place = _authors_place(error.__traceback__)
    cause, name = str(error), type(error).__name__
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        place, cause = _Call("", error.filename, error.lineno), error.msg
    elif isinstance(error, TypeError):
        cause = _fractional_measure(error.__traceback__) or cause
    cause = shortened(cause.partition("\n")[0].rstrip("."), _LONGEST_CAUSE) or name
    where = f" ({name} in {_short_path(place.file)}, line {place.line})" if place else ""
    hint = " ARCADE_TRACEBACK=1 shows the traceback." if place else ""
    problem = Broken(printable(f"{what} is broken: {cause}{where}.{hint}"))
    problem.add_note("".join(format_exception(error)))
    return problem


def is_authors_fault(error: BaseException) -> bool:
    """Whether an error in a game's turn is the game's, and not a signal or a closed pipe."""
    if isinstance(error, SystemExit):  # a signal's handler raises it in the midst of any code
        calls = _calls(error.__traceback__)
        return bool(_authors_place(error.__traceback__)) and calls[-1].package != "arcade"
    if isinstance(error, OSError) and error.errno and error.filename is None:
        # It is the arcade's own output that failed, unless the author's code made the call.
        calls = _calls(error.__traceback__)
        callers = [call.package for call in calls if call.package not in sys.stdlib_module_names]
        return callers[-1:] not in ([], ["arcade"]) and not isinstance(error, BrokenPipeError)
    return isinstance(error, Exception)


def _fractional_measure(traceback: TracebackType | None) -> str:
    """Name a float that was given to the canvas, which has no time to check each call."""
    for frame, _ in walk_tb(traceback):
        if frame.f_globals.get("__name__") == Canvas.__module__:
            for name in _MEASURES:
                if isinstance(value := frame.f_locals.get(name), float):
                    return f"{name} must be a whole number, not {value:.6}: use round() or //"
    return ""


def _authors_place(traceback: TracebackType | None) -> _Call | None:
    """Return the last call in the code that the arcade called, not in a library beneath that."""
    ours = {"arcade", *sys.stdlib_module_names}
    theirs = [call for call in _calls(traceback) if call.package not in ours]
    for call in reversed(theirs):
        is_beside = os.path.dirname(call.file) == os.path.dirname(theirs[0].file)
        if call.package == theirs[0].package or is_beside:
            return call
    return None


def _calls(traceback: TracebackType | None) -> list[_Call]:
    calls = []
    for frame, line in walk_tb(traceback):
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        if not frame.f_code.co_filename.startswith("<"):  # made-up code, as in a dataclass
            calls.append(_Call(package, frame.f_code.co_filename, line))
    return calls


def _short_path(path: str) -> str:
    return path.removeprefix(os.path.abspath("") + os.sep)
