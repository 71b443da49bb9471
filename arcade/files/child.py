"""Calls a function in a child process, with limits on its memory and time.

This is for the outside libraries that read players' files. On a damaged file they may abort the
whole process or take gigabytes. `multiprocessing` will not do: it runs the main program again,
and lets a crash write to the player's screen.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from arcade import BadFile
from arcade.files import MB

MOST_MEMORY = 768 * MB

Result = TypeVar("Result")


class Crashed(Exception):
    """The child ended with no answer."""


class OverLimit(Crashed):
    """The child ran out of memory or time."""


def call_in_child(call: Callable[[], Result], seconds: float, folder: str | None = None) -> Result:
    """Return what `call` returns, or raise the `BadFile` that it raises, or else `Crashed`.

    The call and its result must be fit to pickle. `folder` is where the child works.
    """
    places = [os.path.abspath(place) for place in sys.path]
    program = f"import sys; sys.path[:] = {places!a}; import {__name__} as this; this._answer()"
    try:
        child = subprocess.run(
            [sys.executable, "-c", program],
            input=pickle.dumps(call),
            capture_output=True,
            timeout=seconds,
            cwd=folder,
        )
    except subprocess.TimeoutExpired:
        raise OverLimit from None
    if child.returncode:
        raise OverLimit if b"memory" in child.stderr.lower() else Crashed
    answer = pickle.loads(child.stdout)
    if isinstance(answer, BadFile):
        raise answer
    return cast(Result, answer)


def _answer() -> None:
    """Make the call on standard input, in the child, and write its outcome to standard output."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS may refuse
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    with open(os.dup(1), "wb") as output:
        os.dup2(2, 1)  # Whatever a library prints must stay out of the answer.
        try:
            answer = pickle.load(sys.stdin.buffer)()
        except BadFile as problem:
            answer = problem
        pickle.dump(answer, output)
