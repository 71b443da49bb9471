"""The kinds of round: alone, against a ghost, for two players and a demo, each with its words."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy

from arcade import Deal, Json, Key, Refused, Status, counted, shortened
from arcade.games import two_players
from arcade.games.flappy import rules
from arcade.games.flappy.boxes import BOX, HEIGHT, Box, Pipe
from arcade.games.flappy.ghost import Ghost
from arcade.games.flappy.rules import DIFFICULTIES, MEDALS, Flight, Scene

FLAP = Key("flap", ("space", "up", "w", "k"), "flap")
FIRST_FLAP = FLAP._replace(keys=("space", "w"))
SECOND_FLAP = Key(
    f"{two_players.SECOND}flap", ("up", "enter", "k"), "flap, for the second of two players"
)

DEMO_CAPTIONS = {
    "falling": "A FallingBox gains speed until it meets the floor",
    "jumping": "A FlappyBox is a FallingBox that jumps when you flap",
    "pipes": "A Pipe is a stack of boxes around an opening",
}


class Round(ABC):
    """What the game asks of every kind of round. The defaults suit a single box."""

    actions = "flap, tick, tick N"
    unranked = ""
    """Why this kind of round does not compete. It is also part of the mode."""
    ghosts: Sequence[Ghost] = ()

    def __init__(self, deal: Deal, scenes: Sequence[Scene]) -> None:
        self.options = deal.options
        self.names = two_players.player_names(deal)[: len(scenes)]
        self.goal: int | None = deal.options["goal"]
        self.scenes = scenes
        """Each player's scene."""
        self.leader = scenes[0]
        """The scene that has come furthest, whose pipes are on show."""
        self.flights = [scene for scene in scenes if isinstance(scene, Flight)]

    def flap(self, player: int) -> None:
        """Flap the box of player 0 or 1."""
        self.scenes[player].flap()

    def tick(self) -> None:
        """Move each box that still flies."""
        for scene in self.scenes:
            if scene.is_moving:
                scene.tick()

    @property
    def is_over(self) -> bool:
        return bool(self.leader.hit) or self.leader.passed == self.goal

    @property
    def winner(self) -> str | None:
        """Who has won the finished round, if anyone has."""
        return None if self.leader.hit else self.names[0]

    @property
    def mode(self) -> str:
        goal = f"goal {self.goal}" if self.goal else ""
        return ", ".join(filter(None, [self.options["difficulty"], self.unranked, goal]))

    @property
    def caption(self) -> str:
        """A line to show under the scene, or nothing."""
        return ""

    @property
    def verdict(self) -> str | None:
        """The heading of the result, or None for the usual one."""
        return None

    def keys(self) -> Sequence[Key]:
        """Return the keys that work now."""
        return (FLAP,) if self.leader.can_flap else ()

    def observe(self) -> Json:
        """Return the keys that this kind of round adds to an observation."""
        return {}

    def describe(self) -> str:
        """Return the round as plain lines, for text mode."""
        goal = f" of {self.goal}" if self.goal else ""
        score = f"Score {self.leader.passed}{goal}{medal_suffix(self.leader)}"
        heading = score if self.flights else self.headline
        return f"{heading}. {_narrate(self.leader, self.caption, self.ghosts)}"

    @property
    @abstractmethod
    def headline(self) -> str:
        """What the middle of the top line shows. One player's score is drawn large instead."""

    @abstractmethod
    def results(self) -> list[str]:
        """Return up to two lines on how the round ended."""


class Solo(Round):
    """One player flies as far as they can, or to the goal."""

    def __init__(self, deal: Deal) -> None:
        self.flight = Flight(deal.seed, DIFFICULTIES[deal.options["difficulty"]])
        super().__init__(deal, [self.flight])

    @property
    def caption(self) -> str:
        awaits_ghost = self.options["ghost"] and not self.flight.flaps
        return "No ghost yet: this flight will be the first" if awaits_ghost else ""

    @property
    def headline(self) -> str:
        target, lacking = self._next_medal
        if self.goal:
            target, lacking = "win", self.goal - self.flight.passed
        return f"{lacking} to {target}" if target and not self.is_over else ""

    @property
    def _next_medal(self) -> tuple[str, int]:
        """The next medal, if any is left, and how many more pipes it takes."""
        passed = self.flight.passed
        return next(((medal, at - passed) for medal, at in MEDALS.items() if passed < at), ("", 0))

    def results(self) -> list[str]:
        return [f"You {_ending(self.flight)}", " ".join(self._news())]

    def _news(self) -> list[str]:
        medal, lacking = self._next_medal
        return self._medal_news() + ([f"{lacking} more for {medal}."] if medal else [])

    def _medal_news(self) -> list[str]:
        return [f"★ {self.flight.medal.capitalize()} medal!"] if self.flight.medal else []


class GhostRace(Solo):
    """One player flies beside a kept run, on that run's pipes."""

    unranked = "ghost"

    def __init__(self, deal: Deal) -> None:
        self.ghost = Ghost(deal.material["ghost"], DIFFICULTIES[deal.options["difficulty"]])
        self.ghosts = [self.ghost]
        super().__init__(deal._replace(seed=self.ghost.seed))

    def tick(self) -> None:
        if self.flight.is_moving:
            self.flight.tick()
            self.ghost.tick()

    @property
    def caption(self) -> str:
        score = self.ghost.final_score
        return "" if self.flight.flaps else f"The ghost scored {score} on these pipes"

    def observe(self) -> Json:
        box = self.ghost.box_seen_from(self.flight)
        return {"ghost": observed_box(box) if box.right > 0 else None}

    def _news(self) -> list[str]:
        lead = self.flight.passed - self.ghost.final_score
        race = f"You beat the ghost by {lead}!" if lead > 0 else f"The ghost won by {-lead}."
        return [race if lead else "A tie with the ghost.", *self._medal_news()]


class Duel(Round):
    """Two boxes on one course. They pass through each other, and each flies until it crashes."""

    actions = f"{SECOND_FLAP.command}, {Round.actions}"
    unranked = two_players.UNRANKED

    def __init__(self, deal: Deal) -> None:
        difficulty = DIFFICULTIES[deal.options["difficulty"]]
        super().__init__(deal, [Flight(deal.seed, difficulty), Flight(deal.seed, difficulty)])
        self.players = list(zip(self.names, self.flights, strict=True))

    def flap(self, player: int) -> None:
        if self.flights[player].hit:
            raise Refused(f"{self.names[player]} has crashed.")
        super().flap(player)
        for flight in self.flights:  # both start at once, so neither has the better place
            flight.has_begun = True
        self.leader = max(self.flights, key=self._merit)

    def tick(self) -> None:
        super().tick()
        self.leader = max(self.flights, key=self._merit)

    @property
    def winner(self) -> str | None:
        return two_players.winner_of(self.names, [self._merit(each) for each in self.flights])

    @staticmethod
    def _merit(flight: Flight) -> tuple[int, bool]:
        """Rank a flight by how far it has come, and then by whether it still flies."""
        return flight.ticks, not flight.hit

    @property
    def headline(self) -> str:
        return "Pipes {} : {}".format(*(flight.passed for flight in self.flights))

    @property
    def verdict(self) -> str:
        return two_players.verdict_for(self.winner)

    def keys(self) -> Sequence[Key]:
        return [
            key._replace(label=shortened(name, 12))
            for key, (name, flight) in zip((FIRST_FLAP, SECOND_FLAP), self.players, strict=True)
            if not flight.hit
        ]

    def observe(self) -> Json:
        players = []
        for name, flight in self.players:
            status = Status.LOST if flight.hit or self.is_over else Status.PLAYING
            if self.is_over and name == self.winner:
                status = Status.WON
            box = observed_box(flight.box_seen_from(self.leader))
            players += [{"name": name, "score": flight.passed, "status": status.value, "box": box}]
        return {"players": players} | ({"winner": self.winner} if self.is_over else {})

    def describe(self) -> str:
        lines = [
            f"{name} has crashed." if flight.hit else f"{name}: {_narrate(flight)}"
            for name, flight in self.players
        ]
        return "\n".join([f"{self.headline}.", *lines])

    def results(self) -> list[str]:
        return [
            f"{shortened(name, 16)} {'flew further, and ' * (name == self.winner)}{_ending(flight)}"
            for name, flight in self.players
        ]


class Demo(Round):
    """One of the game's objects is shown by itself."""

    headline = "Demo"
    verdict = "Landed"

    def __init__(self, deal: Deal) -> None:
        pipes = rules.PipesDemo(deal.seed, DIFFICULTIES[deal.options["difficulty"]])
        scenes = {"falling": rules.FallingDemo(), "jumping": rules.JumpingDemo(), "pipes": pipes}
        super().__init__(deal, [scenes[deal.options["demo"]]])

    @property
    def mode(self) -> str:
        return f"{self.options['demo']} demo"

    @property
    def caption(self) -> str:
        return DEMO_CAPTIONS[self.options["demo"]]

    def results(self) -> list[str]:
        return ["The box has landed, which ends the demo."]


def round_for(deal: Deal) -> Round:
    """Return a new round of the kind that the deal asks for."""
    if deal.options["demo"]:
        return Demo(deal)
    if len(two_players.player_names(deal)) > 1:
        return Duel(deal)
    return GhostRace(deal) if "ghost" in deal.material else Solo(deal)


def observed_box(box: Box) -> Json:
    """Return a box as an observation gives it."""
    return {"x": box.x, "y": box.y, "size": box.size}


def medal_suffix(scene: Scene) -> str:
    """Return the words that follow a score, such as ", gold medal", or nothing."""
    return f", {scene.medal} medal" if scene.medal else ""


def _ending(flight: Flight) -> str:
    ending = f"hit {flight.hit}" if flight.hit else "reached the goal"
    return f"{ending} with a score of {flight.passed}."


def _narrate(scene: Scene, caption: str = "", ghosts: Sequence[Ghost] = ()) -> str:
    """Return what a player needs to time a flap, with heights in boxes and distances in ticks."""
    box = scene.box
    lines = [f"{caption}."] if caption else []
    if box.right > 0:
        motion = ", rising" if box.speed_y > 0 else ", falling"
        lines.append(f"The box is at height {_boxes(box.y)}{motion if scene.is_moving else ''}.")
    ahead = [pipe for pipe in scene.pipes_in_view if pipe.right > box.x]
    lines += [_pipe(pipe, box) for pipe in ahead[:2]]
    for ghost in ghosts:
        state = "has crashed" if ghost.hit else f"is at height {_boxes(ghost.box.y)}"
        lines.append(f"The ghost, which scored {ghost.final_score}, {state}.")
    if isinstance(scene, Flight) and not scene.hit:
        lines.append(_advice(scene))
    return "\n".join(lines)


def _pipe(pipe: Pipe, box: Box) -> str:
    speed = -pipe.speed_x
    arrives, leaves = (pipe.x - box.right) // speed + 1, (pipe.right - box.x - 1) // speed + 1
    ticks = counted(arrives if arrives > 0 else leaves, "tick")
    when = f"in {ticks}" if arrives > 0 else f"here for {ticks} more"
    lowest, highest = _boxes(pipe.gap_y), _boxes(pipe.gap_top - box.size)
    return f"Pipe {when}: pass at a height from {lowest} to {highest}."


def _advice(flight: Flight) -> str:
    if not flight.is_moving:
        ceiling = _boxes(HEIGHT - BOX)
        return f"Flap to start. A flap gains about 0.5; the floor is 0 and the ceiling {ceiling}."
    box, ticks = copy(flight.box), -1
    while box.y >= flight.next_pipe.gap_y:
        box.move()
        ticks += 1
    if ticks < 0:
        return "The box is below the opening."
    return f"With no flap it stays above the lower pipe for {counted(ticks, 'tick')}."


def _boxes(units: int) -> str:
    return f"{units * 100 // BOX / 100:.2f}"
