"""Two bots that play from observations alone, with six taps a second at most."""

from collections import deque

from arcade import Json, Rng
from arcade.games.flappy.rules.flight import TICKS_A_SECOND
from arcade.games.flappy.rules.shapes import BOX, FASTEST_FALL, FlappyBox

BOT_GOAL = 500
TICKS_BETWEEN_TAPS = TICKS_A_SECOND // 6  # no opening asks for faster tapping than this

SIGHT_DELAY = round(0.150 * TICKS_A_SECOND)
MOTION_ERROR = 0.15
TIMING_ERROR = 0.030 * TICKS_A_SECOND
PLANNING = 5  # ticks from choosing a tap to the moment meant for it, so that it can come early


class Pilot:
    """Skims the bottom of the next opening. A flap rises half a box, so the top is never a risk."""

    def __init__(self) -> None:
        self.ticks_since_tap = TICKS_BETWEEN_TAPS

    def __call__(self, seen: Json) -> str:
        too_low = seen["box"]["y"] <= next_pipe(seen)["gap_y"] + FASTEST_FALL
        if self.ticks_since_tap >= TICKS_BETWEEN_TAPS and (too_low or not seen["moving"]):
            self.ticks_since_tap = 0
            return "flap"
        self.ticks_since_tap += 1
        return "tick"


class LatePlayer:
    """A simulated person, who sets the par and shows whether the game is fair.

    It sees the scene 150 ms late, misjudges motion by 15% and mistimes each tap by 30 ms.
    Both errors are standard deviations, drawn anew for each tap. Until it sees the effect of a
    tap, it believes that the tap came when it was meant to.
    """

    def __init__(self, seed: int) -> None:
        self.rng = Rng(seed)
        self.now = 0
        self.sights: deque[Json] = deque(maxlen=SIGHT_DELAY + 1)
        self.meant = deque([0], maxlen=3)
        self.tapped = deque([0], maxlen=3)
        self.due = deque([0])
        self.misjudgement = 1.0

    def __call__(self, seen: Json) -> str:
        if self.due and self.due[0] <= self.now:
            self.due.popleft()
            self.tapped.append(self.now)
            return "flap"
        self.sights.append(seen)
        if self.now + PLANNING - self.meant[-1] >= TICKS_BETWEEN_TAPS and self._expects_to_be_low():
            self.meant.append(self.now + PLANNING)
            self.due.append(round(self._roughly(self.meant[-1], TIMING_ERROR)))
            self.misjudgement = self._roughly(1, MOTION_ERROR)
        self.now += 1
        return "tick"

    def _roughly(self, mean: float, deviation: float) -> float:
        """Draw from a bell curve. Twelve dice make one, and fall alike on every machine."""
        return mean + deviation * (sum(self.rng.below(1001) for _ in range(12)) / 1000 - 6)

    def _expects_to_be_low(self) -> bool:
        sight, then = self.sights[0], self.now - len(self.sights) + 1
        box = FlappyBox(0, sight["box"]["y"])
        last_seen_tap = max(tap for tap in self.tapped if tap <= then)
        box.speed_y += box.acceleration * (then - last_seen_tap)
        unseen = sum(tap > then for tap in self.tapped) + len(self.due)
        believed = [max(tap, then) for tap in self.meant][len(self.meant) - unseen :]
        for tick in range(then, self.now + PLANNING):
            if tick in believed:
                box.flap()
            box.move()
        expected = sight["box"]["y"] + (box.y - sight["box"]["y"]) * self.misjudgement
        pipe = next_pipe(sight)
        # A flap rises half a box, so tapping at this height keeps the arc in mid-opening.
        return bool(expected < pipe["gap_y"] + (pipe["gap_size"] - BOX - BOX // 2) // 2)


def next_pipe(seen: Json) -> Json:
    """Return the first pipe of an observation that the box has not passed."""
    pipes: list[Json] = seen["pipes"]
    return next(pipe for pipe in pipes if pipe["x"] + pipe["width"] > seen["box"]["x"])
