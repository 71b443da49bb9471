"""Each player's best flight, kept in the game's memory to be dealt as a ghost."""

from collections.abc import Iterable

from arcade import Json, Seat
from arcade.games.flappy.rules.flight import Flight
from arcade.games.flappy.rules.ghost import is_run


def best_run(seat: Seat) -> Json | None:
    """Return the player's best run at this difficulty; for a newcomer, anyone's best."""
    return _own_run(seat) or _anyones_run(seat)


def keep_if_best(flight: Flight, seat: Seat) -> None:
    """Remember a finished flight if it beats the player's best, or the ghost that it raced."""
    if seat.daily and not seat.data_folder:  # a ghost would give away a server's secret seed
        return
    to_beat = best_run(seat) if seat.options["ghost"] else _own_run(seat)
    if to_beat is None or flight.passed > to_beat["score"]:
        run = {"seed": flight.seed, "score": flight.passed, "flaps": flight.flaps}
        seat.memory[_key(seat, seat.player)] = run


def _key(seat: Seat, player: str) -> str:
    """Return a run's key. Each has its own, so that keeping one never overwrites another."""
    return f"ghost {seat.options['difficulty']} {player.casefold()}"


def _own_run(seat: Seat) -> Json | None:
    player = seat.player.casefold()
    runs = [run for name, run in _runs_by_name(seat).items() if name.casefold() == player]
    return _best([seat.memory.get(_key(seat, player)), *runs])


def _anyones_run(seat: Seat) -> Json | None:
    runs = [seat.memory.get(key) for key in seat.memory if key.startswith(_key(seat, ""))]
    return _best([*runs, *_runs_by_name(seat).values()])


def _runs_by_name(seat: Seat) -> Json:
    """Return the runs that stores 1 and 2 hold, all under one key."""
    runs = seat.memory.get(f"ghosts {seat.options['difficulty']}")
    return runs if isinstance(runs, dict) else {}


def _best(runs: Iterable[object]) -> Json | None:
    """Return the run with the highest score, passing over any that is damaged."""
    return max(filter(is_run, runs), key=lambda run: run["score"], default=None)
