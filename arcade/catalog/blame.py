"""A crash in someone else's game or bot, as one line that says where in their code it was."""

import os
import sys
from types import TracebackType
from typing import NamedTuple

from arcade.core.errors import Broken
from arcade.core.text import printable, shortened

_LONGEST_CAUSE = 200


class _Call(NamedTuple):
    package: str
    file: str
    line: int


def broken(what: str, error: BaseException) -> Broken:
    """Return the line that tells of `error` in `what`, such as "The plug-in pong"."""
    from traceback import format_exception

    place = _authors_place(error.__traceback__)
    cause, name = str(error), type(error).__name__
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        place, cause = _Call("", error.filename, error.lineno), error.msg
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
    is_failed_output = isinstance(error, OSError) and error.errno and error.filename is None
    return isinstance(error, Exception) and not is_failed_output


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
    while traceback:
        frame = traceback.tb_frame
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        if not frame.f_code.co_filename.startswith("<"):  # made-up code, as in a dataclass
            calls.append(_Call(package, frame.f_code.co_filename, traceback.tb_lineno))
        traceback = traceback.tb_next
    return calls


def _short_path(path: str) -> str:
    return path.removeprefix(os.path.abspath("") + os.sep)
