"""The endless line of pipes."""

from collections import deque

from arcade import Json, Rng
from arcade.games.flappy.rules.constants import (
    BIGGEST_STEP,
    BOX,
    FIRST_PIPE_X,
    FIRST_STEP,
    HEIGHT,
    PIPE_SPACING,
    SHORTEST_PIPE,
    START_Y,
    WIDTH,
    Difficulty,
)
from arcade.games.flappy.rules.shapes import Pipe


class Course:
    """A queue of pipes: they join on the right and leave on the left. One seed, one course."""

    def __init__(self, seed: int, difficulty: Difficulty) -> None:
        self.difficulty = difficulty
        self.rng = Rng(seed)
        self.pipes: deque[Pipe] = deque()
        self._add(FIRST_PIPE_X, self._opening_near(START_Y, FIRST_STEP))
        self._fill()

    def move(self) -> None:
        """Slide every pipe along for one tick."""
        for pipe in self.pipes:
            pipe.move()
        if self.pipes[0].right <= 0:
            self.pipes.popleft()
        self._fill()

    def next_after(self, x: int) -> Pipe:
        """Return the first pipe that has not wholly passed `x`."""
        return next(pipe for pipe in self.pipes if pipe.right > x)

    def _fill(self) -> None:
        while (last := self.pipes[-1]).x + PIPE_SPACING < WIDTH:
            self._add(last.x + PIPE_SPACING, self._opening_near(last.gap_y, BIGGEST_STEP))

    def _opening_near(self, y: int, step: int) -> int:
        highest = HEIGHT - SHORTEST_PIPE - self.difficulty.gap_size
        choices = [gap for gap in range(SHORTEST_PIPE, highest + 1, BOX) if abs(gap - y) <= step]
        return choices[self.rng.below(len(choices))]

    def _add(self, x: int, gap_y: int) -> None:
        self.pipes.append(Pipe(x, gap_y, self.difficulty.gap_size, self.difficulty.pipe_speed))

    def snapshot(self) -> Json:
        """Return the state for a save."""
        return {"rng": self.rng.state, "pipes": [[pipe.x, pipe.gap_y] for pipe in self.pipes]}

    def restore(self, snapshot: Json) -> None:
        """Take up a snapshot."""
        self.rng = Rng(snapshot["rng"])
        self.pipes.clear()
        for x, gap_y in snapshot["pipes"]:
            self._add(x, gap_y)
