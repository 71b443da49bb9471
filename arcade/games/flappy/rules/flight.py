"""A flight along a course, and a round of one or two flights."""

from collections import deque
from collections.abc import Sequence
from typing import TypeGuard

from arcade import Deal, Json, Refused
from arcade.games import two_players
from arcade.games.flappy.rules.course import DIFFICULTIES, START_X, START_Y, VIEW_WIDTH, Course
from arcade.games.flappy.rules.shapes import BOX, HEIGHT, Box, FallingBox, FlappyBox, Pipe

TICKS_A_SECOND = 60
MEDALS = {"bronze": 10, "silver": 25, "gold": 50, "platinum": 100}


class Scene:
    """A box, any course of pipes, and what a tick does to them. A plain scene is a demo."""

    def __init__(self, box: Box, course: Course | None = None, player: str = "") -> None:
        self.box, self.course, self.player = box, course, player
        self.pipes: Sequence[Pipe] = course.pipes if course else ()
        self.is_moving = True
        """Whether a tick would change anything."""
        self.distance = 0
        """How far the pipes have moved."""
        self.passed = 0
        self.hit = ""
        """What ended the scene: "a pipe", "the floor" or "the ceiling"."""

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

    def tick(self) -> None:
        """Let a sixtieth of a second pass."""
        self.box.move()
        if self.course:
            self.distance += self.course.difficulty.pipe_speed
            self.course.move()
        self._collide()

    def flap(self) -> None:
        """Flap, where there is a box that can."""
        if not isinstance(self.box, FlappyBox):
            raise Refused("Nothing flaps in this demo. Try: tick.")
        self.box.flap()
        self._collide()

    def _collide(self) -> None:
        """Come to rest on the floor, which is the end for a box that cannot flap."""
        self.is_moving = self.box.y > 0
        if not (self.is_moving or isinstance(self.box, FlappyBox)):
            self.hit = "the floor"


class Flight(Scene):
    """A player's box on a course. Its seed and its `flaps` are enough to fly it again."""

    box: FlappyBox

    def __init__(self, seed: int, difficulty: str, player: str = "") -> None:
        self.course: Course = Course(seed, DIFFICULTIES[difficulty])
        super().__init__(FlappyBox(START_X, START_Y), self.course, player)
        self.seed = seed
        self.is_moving = False  # until the first flap
        self.next_pipe = self.pipes[0]
        self.ticks = self.passed_at = 0
        """How many ticks it has flown, and the tick at which it last passed a pipe."""
        self.flaps: list[int] = []
        """The tick of each flap."""

    def flap(self) -> None:
        super().flap()
        self.flaps.append(self.ticks)

    def tick(self) -> None:
        super().tick()
        self.ticks += 1
        if self.next_pipe.right <= self.box.x:
            self.passed, self.passed_at = self.passed + 1, self.ticks
            self.next_pipe = next(pipe for pipe in self.pipes if pipe.right > self.box.x)

    def _collide(self) -> None:
        box, pipe = self.box, self.next_pipe
        is_level_with_opening = pipe.gap_y <= box.y <= pipe.gap_top - box.height  # a quick way out
        if pipe.x < box.right and not is_level_with_opening and box.intersects(pipe):
            self.hit = "a pipe"
        elif box.on_floor:
            self.hit = "the floor"
        elif box.at_ceiling:
            self.hit = "the ceiling"
        self.is_moving = not self.hit


class Ghost(Flight):
    """A flight that flaps by itself, at the ticks of a kept run."""

    def __init__(self, run: Json, difficulty: str) -> None:
        if not is_run(run):
            raise ValueError("the ghost is not a seed, a score and a rising list of ticks")
        super().__init__(run["seed"], difficulty)
        self.flaps_to_come: deque[int] = deque(run["flaps"])
        self.final_score: int = run["score"]

    def tick(self) -> None:
        while self.flaps_to_come and self.flaps_to_come[0] == self.ticks and not self.hit:
            self.flaps_to_come.popleft()
            self.flap()
        if not self.hit:
            super().tick()


def is_run(run: object) -> TypeGuard[Json]:
    """Whether data from the store or from a stranger's replay can be flown."""
    match run:
        case {"seed": int(), "score": int(score), "flaps": list(flaps)}:
            ticks = all(isinstance(tick, int) and tick >= 0 for tick in flaps)
            return ticks and flaps == sorted(flaps) and 0 <= score <= len(flaps)
    return False


def _demo(name: str, seed: int, difficulty: str) -> Scene:
    """Return a scene of one of the game's objects by itself."""
    if name == "pipes":  # The box waits out of sight.
        return Scene(Box(-BOX, START_Y), Course(seed, DIFFICULTIES[difficulty]))
    if name == "falling":
        return Scene(FallingBox(START_X, HEIGHT - 2 * BOX))
    return Scene(FlappyBox(START_X, START_Y))


class Round:
    """A demo, or a flight for each player. Two boxes pass through each other, and both fly on."""

    def __init__(self, deal: Deal) -> None:
        self.options = deal.options
        self.goal: int | None = deal.options["goal"]
        demo, difficulty = deal.options["demo"], deal.options["difficulty"]
        self.names = (deal.player,) if demo else two_players.player_names(deal)
        self.is_duel = len(self.names) > 1
        has_ghost = "ghost" in deal.material and not (demo or self.is_duel)
        self.ghost = Ghost(deal.material["ghost"], difficulty) if has_ghost else None
        self.company = "ghost" if has_ghost else two_players.UNRANKED if self.is_duel else ""
        """Who else flies, if anyone does. Such a round is not ranked."""
        seed = self.ghost.seed if self.ghost else deal.seed
        self.flights = [] if demo else [Flight(seed, difficulty, name) for name in self.names]
        self.scenes: Sequence[Scene] = self.flights or [_demo(demo, seed, difficulty)]
        self.leader: Scene = self.scenes[0]
        """The scene that has come furthest, whose pipes are on show."""

    def flap(self, player: int) -> None:
        """Flap the box of player 0 or 1. The first flap starts both, so neither has the edge."""
        if self.scenes[player].hit:
            raise Refused(f"{self.names[player]} has crashed.")
        self.scenes[player].flap()
        for flight in self.flights:
            flight.is_moving = not flight.hit
        self.leader = max(self.scenes, key=_merit)

    def tick(self) -> None:
        """Move each box that still flies."""
        if self.ghost and self.leader.is_moving:
            self.ghost.tick()
        for scene in self.scenes:
            if scene.is_moving:
                scene.tick()
        if self.is_duel:
            self.leader = max(self.scenes, key=_merit)

    @property
    def is_over(self) -> bool:
        return bool(self.leader.hit) or self.leader.passed == self.goal

    @property
    def winner(self) -> str | None:
        """Who has won the finished round, if anyone has."""
        if self.is_duel:
            return two_players.winner_of(self.names, [_merit(each) for each in self.scenes])
        return None if self.leader.hit else self.names[0]


def _merit(scene: Scene) -> tuple[int, bool]:
    """Rank a flight by how far it has come, and then by whether it still flies."""
    return scene.distance, not scene.hit
