"""Keeps each player's best run in the game's memory, to be flown again as a ghost."""

from collections.abc import Iterable

from arcade import Json, Seat
from arcade.games.flappy.rules.flight import Flight, is_run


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
