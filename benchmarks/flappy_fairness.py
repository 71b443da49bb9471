"""Is Flappy Box fair? Fly the bot, and a player with human faults, at every difficulty.

Usage: python benchmarks/flappy_fairness.py
Exits 1 if the bot crashes or taps too fast, or if the late player's median on normal is under 10.
"""

import sys
from collections import deque
from itertools import pairwise
from random import Random
from statistics import median, quantiles

from arcade import Bot, Json, Status
from arcade.games.flappy.bot import BOT_GOAL, TICKS_BETWEEN_TAPS, Pilot, next_pipe
from arcade.games.flappy.boxes import BOX, FlappyBox
from arcade.games.flappy.game import Flappy
from arcade.games.flappy.rules import DIFFICULTIES, TICKS_A_SECOND
from arcade.headless import start

BOT_SEEDS = range(20)
PLAYER_SEEDS = range(1000, 1200)
PLAYER_GOAL = 50
FAIR_MEDIAN = 10

SIGHT_DELAY = round(0.150 * TICKS_A_SECOND)
MOTION_ERROR = 0.15
TIMING_ERROR = 0.030 * TICKS_A_SECOND
PLANNING = 5  # ticks from choosing a tap to the moment meant for it, so that it can come early


class LatePlayer:
    """Sees the scene 150 ms late, misjudges motion by 15% and mistimes each tap by 30 ms.

    Both errors are standard deviations, drawn anew for each tap. Until it sees the effect of a
    tap, it believes that the tap came when it was meant to.
    """

    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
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
            self.due.append(round(self.random.gauss(self.meant[-1], TIMING_ERROR)))
            self.misjudgement = self.random.gauss(1, MOTION_ERROR)
        self.now += 1
        return "tick"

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
        return expected < pipe["gap_y"] + (pipe["gap_size"] - BOX - BOX // 2) // 2


def fly(player: Bot, seed: int, difficulty: str, goal: int = BOT_GOAL) -> Flappy:
    """Play one round from observations alone, and return the finished game."""
    session = start(Flappy, seed, difficulty=difficulty, goal=goal)
    while not session.game.is_over:
        session.act(player(session.observe()))
    return session.game


def late_scores(seeds: range, difficulty: str, goal: int = PLAYER_GOAL) -> list[float]:
    """Return the late player's score on each seed."""
    return [fly(LatePlayer(seed), seed, difficulty, goal).score for seed in seeds]


def fastest_tapping(game: Flappy) -> float:
    """Return the rate of a round's two closest taps, in taps a second, or 0 for a single tap."""
    taps = pairwise(game.round.flights[0].flaps)
    return max((TICKS_A_SECOND / (later - tap) for tap, later in taps), default=0)


def main() -> int:
    """Print a row of the table for each difficulty."""
    fair = True
    print("| Difficulty | Bot reaches 500 | Its taps a second | Late player's median (quartiles) |")
    print("| --- | --- | --- | --- |")
    for difficulty in DIFFICULTIES:
        games = [fly(Pilot(), seed, difficulty) for seed in BOT_SEEDS]
        wins = sum(game.status is Status.WON for game in games)
        fastest = max(map(fastest_tapping, games))
        flights = [game.round.flights[0] for game in games]
        usual = median(len(flight.flaps) * TICKS_A_SECOND / flight.ticks for flight in flights)
        low, middle, high = quantiles(late_scores(PLAYER_SEEDS, difficulty))
        print(
            f"| {difficulty} | {wins} of {len(games)} | {usual:.1f}, at most {fastest:.0f} "
            f"| {middle:.0f} ({low:.0f} to {high:.0f}) |",
            flush=True,
        )
        fair &= wins == len(games) and fastest <= 6
        fair &= difficulty != "normal" or middle >= FAIR_MEDIAN
    return 0 if fair else 1


if __name__ == "__main__":
    sys.exit(main())
