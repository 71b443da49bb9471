"""A command to measure, and the rule that programs take turns."""

from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import median
from typing import NamedTuple, Self, TypeVar

Result = TypeVar("Result")

# As terminals send them to curses programs. The arcade takes either form.
DOWN, RIGHT, LEFT, ENTER = "\x1bOB", "\x1bOC", "\x1bOD", "\r"


class Step(NamedTuple):
    """Wait until the screen shows a text, then type."""

    text: str
    keys: str


class Program(NamedTuple):
    """A command, its window, and the steps that lead to the state to be measured."""

    name: str
    command: tuple[str, ...]
    size: tuple[int, int] = (80, 24)
    steps: tuple[Step, ...] = ()
    data: Path | None = None
    """A data folder to start from. Each run gets its own copy."""
    cache: Path | None = None
    """A cache folder that runs share. Without one, each run is a first launch."""

    @classmethod
    def of(cls, name: str, *command: object) -> Self:
        """Return a program from words that need not be strings."""
        return cls(name, tuple(map(str, command)))

    @property
    def is_installed(self) -> bool:
        """Whether it can be run."""
        return Path(self.command[0]).exists()

    def named(self, name: str) -> Self:
        """Return it under another name."""
        return self._replace(name=name)

    def sized(self, columns: int, rows: int) -> Self:
        """Return it in another window."""
        return self._replace(size=(columns, rows))

    def holding(self, data: Path) -> Self:
        """Return it with stored data."""
        return self._replace(data=data)

    def caching_in(self, cache: Path | None) -> Self:
        """Return it with another cache folder, or with an empty one."""
        return self._replace(cache=cache)

    def then(self, text: str, keys: str = "") -> Self:
        """Return it with one more step."""
        return self._replace(steps=(*self.steps, Step(text, keys)))


def in_turns(
    programs: Iterable[Program], trial: Callable[[Program], Result], rounds: int
) -> dict[str, list[Result]]:
    """Try each installed program once a round, so that a busy moment hits all alike."""
    queue = [program for program in programs if program.is_installed]
    results: dict[str, list[Result]] = {program.name: [] for program in queue}
    for _ in range(rounds):
        for program in queue:
            results[program.name].append(trial(program))
        queue.append(queue.pop(0))  # none always goes first
    return results


def medians(
    programs: Iterable[Program], trial: Callable[[Program], float], rounds: int
) -> dict[str, float]:
    """Return each program's median over trials taken in turns."""
    return {name: median(results) for name, results in in_turns(programs, trial, rounds).items()}
