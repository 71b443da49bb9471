"""The rules of one flight through the pipes."""

from arcade import Json
from arcade.games.flappy.rules.constants import START_X, START_Y, Difficulty
from arcade.games.flappy.rules.course import Course
from arcade.games.flappy.rules.scene import Scene
from arcade.games.flappy.rules.shapes import FlappyBox


class Flight(Scene):
    """A flappy box on a course. Its seed and its `flaps` are enough to fly it again."""

    box: FlappyBox
    can_flap = True

    def __init__(self, seed: int, difficulty: Difficulty) -> None:
        self.seed = seed
        self.course = Course(seed, difficulty)
        super().__init__(FlappyBox(START_X, START_Y), self.course.pipes)
        self.next_pipe = self.course.next_after(self.box.x)
        self.ticks = 0
        self.flaps: list[int] = []
        """The tick of each flap."""
        self.has_begun = False
        """Everything holds still until the first flap, which may be the other player's."""

    @property
    def is_moving(self) -> bool:
        return self.has_begun and not self.hit

    def flap(self) -> None:
        self.has_begun = True
        self.flaps.append(self.ticks)
        self.box.flap()
        self.hit = self._obstacle()

    def tick(self) -> None:
        self.ticks += 1
        self.distance += self.course.difficulty.pipe_speed
        self.box.move()
        self.course.move()
        if self.next_pipe.right <= self.box.x:
            self.passed += 1
            self.next_pipe = self.course.next_after(self.box.x)
        self.hit = self._obstacle()

    def _obstacle(self) -> str:
        box, pipe = self.box, self.next_pipe
        is_level_with_opening = pipe.gap_y <= box.y <= pipe.gap_top - box.height  # a quick way out
        if not is_level_with_opening and box.intersects(pipe):
            return "a pipe"
        if box.on_floor:
            return "the floor"
        if box.at_ceiling:
            return "the ceiling"
        return ""

    def snapshot(self) -> Json:
        """Return the state for a save."""
        return {
            "box": [self.box.y, self.box.speed_y, self.box.acceleration],
            "progress": [self.ticks, self.distance, self.passed],
            "flaps": self.flaps.copy(),
            "course": self.course.snapshot(),
        }

    def restore(self, snapshot: Json) -> None:
        """Take up a snapshot."""
        self.box.y, self.box.speed_y, self.box.acceleration = snapshot["box"]
        self.ticks, self.distance, self.passed = snapshot["progress"]
        self.flaps = list(snapshot["flaps"])
        self.has_begun = bool(self.flaps or self.ticks)
        self.course.restore(snapshot["course"])
        self.next_pipe = self.course.next_after(self.box.x)
        self.hit = self._obstacle()
