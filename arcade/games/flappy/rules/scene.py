"""What a flight and the three demos have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from arcade import Refused
from arcade.games.flappy.rules.constants import MEDALS, VIEW_WIDTH
from arcade.games.flappy.rules.shapes import Box, Pipe


class Scene(ABC):
    """A box and some pipes, and what a tick and a flap do to them."""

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
        earned = [medal for medal, needed in MEDALS.items() if self.passed >= needed]
        return earned[-1] if earned else None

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
