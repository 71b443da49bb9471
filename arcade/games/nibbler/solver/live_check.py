"""The editor's check on a maze, made a slice at a time so that no key waits for it."""

from collections.abc import Sequence

from arcade.games.nibbler.rules.campaign import GROW_EVERY
from arcade.games.nibbler.rules.maze import Flaw, Maze
from arcade.games.nibbler.solver.verdict import Verdict, judge
from arcade.games.nibbler.solver.work import Work

SLICE = 1500
"""The cells looked at in one slice: a few milliseconds' worth."""


class LiveCheck:
    """Once it `is_done`, there are `flaws` if the maze cannot be played, and else a `verdict`."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.maze = Maze(rows, is_typed=True)
        self.flaws: list[Flaw] = []
        self.verdict = Verdict()
        self.is_done = False
        self._work = self._check()

    def _check(self) -> Work[None]:
        yield from self.maze.survey()
        for cell in self.maze.ways:
            yield 1
            yield from self.maze.explore(cell)
        yield len(self.maze.dots)  # which finds the start too
        self.flaws = self.maze.flaws()
        yield len(self.maze.ways)
        if not self.flaws:
            self.verdict = yield from judge(self.maze, GROW_EVERY)

    def advance(self) -> None:
        """Do the next slice."""
        done = 0
        for cells in self._work:
            done += cells
            if done >= SLICE:
                return
        self.is_done = True

    @property
    def faults(self) -> list[Flaw]:
        """Why the maze cannot be played, or else why it cannot be cleared."""
        return [self.verdict.proof] if self.verdict.proof else self.flaws
