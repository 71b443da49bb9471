"""Is Flappy Box fair? Fly the bot, and a player with human faults, at every difficulty.

Usage: python benchmarks/flappy_fairness.py
Exits 1 if the bot crashes or taps too fast, or if the late player's median on normal is under 10.
"""

import sys
from itertools import pairwise
from statistics import median, quantiles

from arcade import Bot, Status
from arcade.games.flappy.bot import BOT_GOAL, LatePlayer, Pilot
from arcade.games.flappy.game import Flappy
from arcade.games.flappy.rules.course import DIFFICULTIES
from arcade.games.flappy.rules.flight import TICKS_A_SECOND
from arcade.headless import start

BOT_SEEDS = range(20)
PLAYER_SEEDS = range(1000, 1200)
PLAYER_GOAL = 50
FAIR_MEDIAN = 10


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
