"""Keeps each player's best run in the game's memory, to be flown again as a ghost."""

from arcade import Json, Seat
from arcade.games.flappy.rules.flight import Flight, is_run


def best_run(seat: Seat) -> Json | None:
    """Return the player's best run at this difficulty; for a newcomer, anyone's best."""
    own, anyones = _kept_runs(seat)
    return own or anyones


def keep_if_best(flight: Flight, seat: Seat) -> None:
    """Remember a finished flight if it beats the player's best, or the ghost that it raced."""
    if seat.daily and not seat.data_folder:  # a ghost would give away a server's secret seed
        return
    own, anyones = _kept_runs(seat)
    run = {"seed": flight.seed, "score": flight.passed, "flaps": flight.flaps}
    if _best(best_run(seat) if seat.options["ghost"] else own, run) is run:
        seat.own_memory[f"ghost {seat.options['difficulty']}"] = run
    if _best(anyones, run) is run:
        seat.memory[f"best ghost {seat.options['difficulty']}"] = run


def _kept_runs(seat: Seat) -> tuple[Json | None, Json | None]:
    """Return the player's best run, and anyone's."""
    difficulty, player = seat.options["difficulty"], seat.player.casefold()
    stored = seat.memory.get(f"ghosts {difficulty}")  # Stores 1 and 2 hold them all, by name.
    by_name = stored if isinstance(stored, dict) else {}
    own = (run for name, run in by_name.items() if name.casefold() == player)
    return (
        _best(seat.own_memory.get(f"ghost {difficulty}"), *own),
        _best(seat.memory.get(f"best ghost {difficulty}"), *by_name.values()),
    )


def _best(*runs: object) -> Json | None:
    """Return the first run with the highest score, passing over any that is damaged."""
    return max(filter(is_run, runs), key=lambda run: run["score"], default=None)
