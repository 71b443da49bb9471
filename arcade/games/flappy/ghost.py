"""Ghosts: each player's best flight, kept in the game's memory and flown again."""

from collections import deque
from collections.abc import Iterable
from typing import TypeGuard

from arcade import Json, Seat
from arcade.games.flappy.rules import Difficulty, Flight


class Ghost(Flight):
    """A flight that flaps by itself, at the ticks of a kept run."""

    def __init__(self, run: Json, difficulty: Difficulty) -> None:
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


def best_run(seat: Seat) -> Json | None:
    """Return the player's best run at this difficulty; for a newcomer, anyone's best."""
    return _own_run(seat) or _anyones_run(seat)


def keep_if_best(flight: Flight, seat: Seat) -> None:
    """Remember a finished flight if it beats the player's best, or the ghost that it raced."""
    if seat.daily and not seat.data_folder:  # a ghost would give away a server's secret seed
        return
    run = {"seed": flight.seed, "score": flight.passed, "flaps": flight.flaps}
    if _best([best_run(seat) if seat.options["ghost"] else _own_run(seat), run]) is run:
        seat.own_memory[f"ghost {seat.options['difficulty']}"] = run
    if _best([_anyones_run(seat), run]) is run:
        seat.memory[f"best ghost {seat.options['difficulty']}"] = run


def _own_run(seat: Seat) -> Json | None:
    player = seat.player.casefold()
    runs = [run for name, run in _runs_by_name(seat).items() if name.casefold() == player]
    return _best([seat.own_memory.get(f"ghost {seat.options['difficulty']}"), *runs])


def _anyones_run(seat: Seat) -> Json | None:
    run = seat.memory.get(f"best ghost {seat.options['difficulty']}")
    return _best([run, *_runs_by_name(seat).values()])


def _runs_by_name(seat: Seat) -> Json:
    """Return the runs that stores 1 and 2 hold, all under one key."""
    runs = seat.memory.get(f"ghosts {seat.options['difficulty']}")
    return runs if isinstance(runs, dict) else {}


def _best(runs: Iterable[object]) -> Json | None:
    """Return the first run with the highest score, passing over any that is damaged."""
    return max(filter(is_run, runs), key=lambda run: run["score"], default=None)
