"""Each player's best flight, kept in the game's memory to be dealt as a ghost."""

from arcade import Json, Seat
from arcade.games.flappy.rules.flight import Flight
from arcade.games.flappy.rules.ghost import is_run


def best_run(seat: Seat) -> Json | None:
    """Return the player's best run at this difficulty; for a newcomer, anyone's best."""
    runs = _runs(seat)
    return runs.get(seat.player.casefold()) or max(
        runs.values(), key=lambda run: run["score"], default=None
    )


def keep_if_best(flight: Flight, seat: Seat) -> None:
    """Remember a finished flight if it beats the player's best, or the ghost that it raced."""
    if seat.daily and not seat.data_folder:  # a ghost would give away a server's secret seed
        return
    runs, player = _runs(seat), seat.player.casefold()
    to_beat = best_run(seat) if seat.options["ghost"] else runs.get(player)
    if to_beat is None or flight.passed > to_beat["score"]:
        run = {"seed": flight.seed, "score": flight.passed, "flaps": flight.flaps}
        seat.memory[_memory_key(seat)] = {**runs, player: run}


def _runs(seat: Seat) -> dict[str, Json]:
    """Return each player's run. Of those kept under two spellings of a name, the better wins."""
    kept = seat.memory.get(_memory_key(seat))
    runs = [pair for pair in kept.items() if is_run(pair[1])] if isinstance(kept, dict) else []
    return {name.casefold(): run for name, run in sorted(runs, key=lambda pair: pair[1]["score"])}


def _memory_key(seat: Seat) -> str:
    return f"ghosts {seat.options['difficulty']}"
