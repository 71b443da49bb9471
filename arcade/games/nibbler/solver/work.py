"""Searches are generators, so that the editor can run one a slice at a time between keys."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")

Work = Generator[int, None, Result]
"""Yields how much it has just done, counted in cells looked at, and returns its result."""


def finish(work: Work[Result]) -> Result:
    """Run a search to its end."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: Result = end.value
        return result
