"""The family of boxes. Each class adds one idea to the class that it extends.

Lengths are in world units, with y measured up from the floor. Speeds are units a tick.
After changing a number, run benchmarks/flappy_fairness.py to see whether the game is still fair.
"""

BOX = 3200  # in the smallest window an eighth of a column is 100 units, and of a row 200
HEIGHT = 10 * BOX
PIPE_WIDTH = 3 * BOX // 2

GRAVITY = 8
FASTEST_FALL = 560
FLAP_LIFT = 500
FLAP_SPEED = 136


class Block:
    """A rectangle. `x` is its left edge and `y` its bottom edge."""

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.height = height

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def top(self) -> int:
        return self.y + self.height

    def parts(self) -> list["Block"]:
        """Return the solid rectangles that this is made of."""
        return [self]

    def intersects(self, other: "Block") -> bool:
        """Whether the two have some solid area in common. Touching edges is not enough."""
        return self._overlaps(other) and any(
            mine._overlaps(theirs) for mine in self.parts() for theirs in other.parts()
        )

    def _overlaps(self, other: "Block") -> bool:
        # Comparing ranges, not corners, also catches containment and crossing.
        return (
            self.x < other.right
            and other.x < self.right
            and self.y < other.top
            and other.y < self.top
        )


class Sprite(Block):
    """A block that moves."""

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        super().__init__(x, y, width, height)
        self.speed_x = 0
        self.speed_y = 0

    def move(self) -> None:
        """Travel for one tick."""
        self.x += self.speed_x
        self.y += self.speed_y


class Box(Sprite):
    """A square sprite."""

    def __init__(self, x: int, y: int, size: int = BOX) -> None:
        super().__init__(x, y, size, size)

    @property
    def size(self) -> int:
        return self.width


class FallingBox(Box):
    """A box that gravity pulls down, until it falls as fast as it can or meets the floor."""

    def __init__(self, x: int, y: int) -> None:
        super().__init__(x, y)
        self.acceleration = -GRAVITY

    @property
    def on_floor(self) -> bool:
        return self.y == 0

    def move(self) -> None:
        self.speed_y += self.acceleration
        if self.speed_y <= -FASTEST_FALL:
            self.acceleration = 0
        super().move()
        self.y = max(self.y, 0)


class FlappyBox(FallingBox):
    """A falling box that can flap. It starts on its way up."""

    def __init__(self, x: int, y: int) -> None:
        super().__init__(x, y)
        self.speed_y = FLAP_SPEED

    @property
    def at_ceiling(self) -> bool:
        return self.top >= HEIGHT

    def flap(self) -> None:
        """Hop up at once, and take the starting speed and acceleration again."""
        self.y += FLAP_LIFT
        self.speed_y = FLAP_SPEED
        self.acceleration = -GRAVITY
        self._stay_under_ceiling()

    def move(self) -> None:
        super().move()
        self._stay_under_ceiling()

    def _stay_under_ceiling(self) -> None:
        if self.at_ceiling:
            self.y, self.speed_y = HEIGHT - self.size, 0


class Pipe(Sprite):
    """A sprite that slides left, made of boxes stacked below and above an opening."""

    def __init__(self, x: int, gap_y: int, gap_size: int, speed: int) -> None:
        super().__init__(x, 0, PIPE_WIDTH, HEIGHT)
        self.gap_y = gap_y
        self.gap_size = gap_size
        self.speed_x = -speed

    @property
    def gap_top(self) -> int:
        return self.gap_y + self.gap_size

    def parts(self) -> list[Block]:
        size = self.width
        below = range(self.gap_y - size, -size, -size)
        above = range(self.gap_top, HEIGHT, size)
        return [Box(self.x, y, size) for y in (*below, *above)]
