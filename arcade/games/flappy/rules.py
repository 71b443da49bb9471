"""The rules: the course of pipes, a flight along it, and three demos of the boxes."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from arcade import Refused, Rng
from arcade.games.flappy.boxes import BOX, HEIGHT, PIPE_WIDTH, Box, FallingBox, FlappyBox, Pipe

TICKS_A_SECOND = 60
MEDALS = {"bronze": 10, "silver": 25, "gold": 50, "platinum": 100}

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

    def next_after(self, x: int) -> Pipe:
        """Return the first pipe that has not wholly passed `x`."""
        return next(pipe for pipe in self.pipes if pipe.right > x)

    def _fill(self) -> None:
        while (last := self.pipes[-1]).x + PIPE_SPACING < WIDTH:
            self._add(last.x + PIPE_SPACING, last.gap_y, BIGGEST_STEP)

    def _add(self, x: int, y: int, step: int) -> None:
        """Add a pipe whose opening is at most `step` above or below `y`."""
        gap_size, speed = self.difficulty
        heights = range(SHORTEST_PIPE, HEIGHT - SHORTEST_PIPE - gap_size + 1, BOX)
        gap_y = self.rng.choice([height for height in heights if abs(height - y) <= step])
        self.pipes.append(Pipe(x, gap_y, gap_size, speed))


class Scene(ABC):
    """A box and some pipes, and what a tick and a flap do to them: a flight or a demo."""

    can_flap = False

    def __init__(self, box: Box, pipes: Sequence[Pipe] = ()) -> None:
        self.box = box
        self.pipes = pipes
        self.distance = 0
        """How far the pipes have moved."""
        self.passed = 0
        self.hit = ""
        """What ended the scene: "a pipe", "the floor" or "the ceiling"."""

    @property
    def is_moving(self) -> bool:
        """Whether a tick would change anything."""
        return not self.hit

    @property
    def medal(self) -> str | None:
        """The best medal earned so far."""
        return next((medal for medal in reversed(MEDALS) if self.passed >= MEDALS[medal]), None)

    @property
    def pipes_in_view(self) -> list[Pipe]:
        return [pipe for pipe in self.pipes if pipe.x < VIEW_WIDTH]

    def box_seen_from(self, other: "Scene") -> Box:
        """Return where the box is on another's view of the course. A wreck is left behind."""
        return Box(self.box.x + self.distance - other.distance, self.box.y)

    @abstractmethod
    def tick(self) -> None:
        """Let a sixtieth of a second pass."""

    def flap(self) -> None:
        """Flap, where there is a box that can."""
        raise Refused("Nothing flaps in this demo. Try: tick.")


class Flight(Scene):
    """A flappy box on a course. Its seed and its `flaps` are enough to fly it again."""

    box: FlappyBox
    can_flap = True

    def __init__(self, seed: int, difficulty: Difficulty) -> None:
        self.seed = seed
        self.course = Course(seed, difficulty)
        super().__init__(FlappyBox(START_X, START_Y), self.course.pipes)
        self.next_pipe = self.course.next_after(self.box.x)
        self.ticks = self.ticks_since_pass = 0
        self.flaps: list[int] = []
        """The tick of each flap."""
        self.has_begun = False
        """Everything holds still until the first flap, which may be the other player's."""

    @property
    def is_moving(self) -> bool:
        return self.has_begun and not self.hit

    @property
    def ticks_since_flap(self) -> float:
        return self.ticks - self.flaps[-1] if self.flaps else inf

    def flap(self) -> None:
        self.has_begun = True
        self.flaps.append(self.ticks)
        self.box.flap()
        self.hit = self._obstacle()

    def tick(self) -> None:
        self.ticks += 1
        self.ticks_since_pass += 1
        self.distance += self.course.difficulty.pipe_speed
        self.box.move()
        self.course.move()
        if self.next_pipe.right <= self.box.x:
            self.passed, self.ticks_since_pass = self.passed + 1, 0
            self.next_pipe = self.course.next_after(self.box.x)
        self.hit = self._obstacle()

    def _obstacle(self) -> str:
        box, pipe = self.box, self.next_pipe
        is_level_with_opening = pipe.gap_y <= box.y <= pipe.gap_top - box.height  # a quick way out
        if pipe.x < box.right and not is_level_with_opening and box.intersects(pipe):
            return "a pipe"
        if box.on_floor:
            return "the floor"
        if box.at_ceiling:
            return "the ceiling"
        return ""


class FallingDemo(Scene):
    """A box falls, and the floor ends the demo."""

    box: FallingBox

    def __init__(self) -> None:
        super().__init__(FallingBox(START_X, HEIGHT - 2 * BOX))

    def tick(self) -> None:
        self.box.move()
        if self.box.on_floor:
            self.hit = "the floor"


class JumpingDemo(Scene):
    """A box jumps for as long as the player likes. The floor and the ceiling only stop it."""

    box: FlappyBox
    can_flap = True

    def __init__(self) -> None:
        super().__init__(FlappyBox(START_X, START_Y))

    @property
    def is_moving(self) -> bool:
        return not self.box.on_floor

    def tick(self) -> None:
        self.box.move()

    def flap(self) -> None:
        self.box.flap()


class PipesDemo(Scene):
    """Pipes go by for ever, while the box waits out of sight."""

    def __init__(self, seed: int, difficulty: Difficulty) -> None:
        self.course = Course(seed, difficulty)
        super().__init__(Box(-BOX, START_Y), self.course.pipes)

    def tick(self) -> None:
        self.distance += self.course.difficulty.pipe_speed
        self.course.move()
