"""Keeping each player's best flight, and flying it again as a ghost."""

from arcade import Json, Seat
from arcade.games.flappy.constants import Difficulty
from arcade.games.flappy.flight import Flight

NO_GHOST = "No ghost yet: this flight will be the first"


class Ghost(Flight):
    """A flight that flaps by itself, at the ticks of a kept run."""

    def __init__(self, run: Json, difficulty: Difficulty) -> None:
        if not is_run(run):
            raise ValueError("the ghost is not a seed, a score and a rising list of ticks")
        super().__init__(run["seed"], difficulty)
        self.script: list[int] = run["flaps"]
        self.final_score: int = run["score"]

    @property
    def challenge(self) -> str:
        """What to say before the race."""
        return f"The ghost scored {self.final_score} on these pipes"

    def race_result(self, score: int) -> str:
        """Return what to say after the race."""
        lead = score - self.final_score
        if lead == 0:
            return "A tie with the ghost."
        return f"You beat the ghost by {lead}!" if lead > 0 else f"The ghost won by {-lead}."

    def tick(self) -> None:
        while self._flap_is_due() and not self.hit:
            self.flap()
        if self.hit:
            self.box.x -= self.course.difficulty.pipe_speed  # the wreck is left behind
        else:
            super().tick()

    def _flap_is_due(self) -> bool:
        done = len(self.flaps)
        return done < len(self.script) and self.script[done] == self.ticks

    def snapshot(self) -> Json:
        return {**super().snapshot(), "x": self.box.x}

    def restore(self, snapshot: Json) -> None:
        super().restore(snapshot)
        self.box.x = snapshot["x"]


def is_run(run: object) -> bool:
    """Whether data from the store or from a stranger's replay can be flown."""
    match run:
        case {"seed": int(), "score": int(score), "flaps": list(flaps)}:
            ticks = all(isinstance(tick, int) and tick >= 0 for tick in flaps)
            return ticks and flaps == sorted(flaps) and 0 <= score <= len(flaps)
    return False


def best_run(seat: Seat) -> Json | None:
    """Return the player's best run at this difficulty; for a newcomer, anyone's best."""
    runs = _runs(seat)
    return runs.get(seat.player) or max(runs.values(), key=lambda run: run["score"], default=None)


def keep_if_best(flight: Flight, seat: Seat) -> None:
    """Remember a finished flight if it beats the player's best, or the ghost that it raced."""
    runs = _runs(seat)
    to_beat = best_run(seat) if seat.options["ghost"] else runs.get(seat.player)
    if to_beat is None or flight.passed > to_beat["score"]:
        run = {"seed": flight.seed, "score": flight.passed, "flaps": flight.flaps}
        seat.memory[_memory_key(seat)] = {**runs, seat.player: run}


def _runs(seat: Seat) -> dict[str, Json]:
    kept = seat.memory.get(_memory_key(seat))
    runs = kept if isinstance(kept, dict) else {}
    return {player: run for player, run in runs.items() if is_run(run)}


def _memory_key(seat: Seat) -> str:
    return f"ghosts {seat.options['difficulty']}"
