"""Three demos, each showing one of the game's objects by itself."""

from arcade.games.flappy.rules.constants import BOX, HEIGHT, START_X, START_Y, Difficulty
from arcade.games.flappy.rules.course import Course
from arcade.games.flappy.rules.scene import Scene
from arcade.games.flappy.rules.shapes import Box, FallingBox, FlappyBox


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


def demo_scene(name: str, seed: int, difficulty: Difficulty) -> Scene:
    """Return the start of one of the `constants.DEMOS`."""
    if name == "pipes":
        return PipesDemo(seed, difficulty)
    return {"falling": FallingDemo, "jumping": JumpingDemo}[name]()
