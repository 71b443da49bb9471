"""The course of pipes that a seed lays out."""

from collections import deque
from typing import NamedTuple

from arcade import Rng
from arcade.games.flappy.rules.shapes import BOX, HEIGHT, PIPE_WIDTH, Pipe

WIDTH = 50 * BOX
VIEW_WIDTH = 20 * BOX  # the part that every window shows
START_X = 5 * BOX // 2
START_Y = 9 * BOX // 2

# Openings start and end at whole boxes, so they are drawn on row boundaries.
PIPE_SPACING = 10 * BOX
FIRST_PIPE_X = VIEW_WIDTH - PIPE_WIDTH - PIPE_SPACING
SHORTEST_PIPE = BOX
BIGGEST_STEP = 2 * BOX  # from one opening to the next
FIRST_STEP = BOX  # from the start to the first opening


class Difficulty(NamedTuple):
    """How tall the openings are and how fast they come."""

    gap_size: int
    pipe_speed: int


DIFFICULTIES = {
    "easy": Difficulty(gap_size=3 * BOX, pipe_speed=300),
    "normal": Difficulty(gap_size=2 * BOX, pipe_speed=300),
    "hard": Difficulty(gap_size=2 * BOX, pipe_speed=400),
}


class Course:
    """A queue of pipes: they join on the right and leave on the left. One seed, one course."""

    def __init__(self, seed: int, difficulty: Difficulty) -> None:
        self.difficulty = difficulty
        self.rng = Rng(seed)
        self.pipes: deque[Pipe] = deque()
        self._add(FIRST_PIPE_X, START_Y, FIRST_STEP)
        self._fill()

    def move(self) -> None:
        """Slide every pipe along for one tick."""
        for pipe in self.pipes:
            pipe.move()
        if self.pipes[0].right <= 0:
            self.pipes.popleft()
        self._fill()

    def _fill(self) -> None:
        while (last := self.pipes[-1]).x + PIPE_SPACING < WIDTH:
            self._add(last.x + PIPE_SPACING, last.gap_y, BIGGEST_STEP)

    def _add(self, x: int, y: int, step: int) -> None:
        """Add a pipe whose opening is at most `step` above or below `y`."""
        gap_size, speed = self.difficulty
        heights = range(SHORTEST_PIPE, HEIGHT - SHORTEST_PIPE - gap_size + 1, BOX)
        gap_y = self.rng.choice([height for height in heights if abs(height - y) <= step])
        self.pipes.append(Pipe(x, gap_y, gap_size, speed))
