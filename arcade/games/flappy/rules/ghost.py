"""A kept flight, flown again as a ghost."""

from typing import TypeGuard

from arcade import Json
from arcade.games.flappy.rules.constants import Difficulty
from arcade.games.flappy.rules.flight import Flight


class Ghost(Flight):
    """A flight that flaps by itself, at the ticks of a kept run."""

    def __init__(self, run: Json, difficulty: Difficulty) -> None:
        if not is_run(run):
            raise ValueError("the ghost is not a seed, a score and a rising list of ticks")
        super().__init__(run["seed"], difficulty)
        self.script: list[int] = run["flaps"]
        self.final_score: int = run["score"]

    def tick(self) -> None:
        while self._flap_is_due() and not self.hit:
            self.flap()
        if not self.hit:
            super().tick()

    def _flap_is_due(self) -> bool:
        done = len(self.flaps)
        return done < len(self.script) and self.script[done] == self.ticks


def is_run(run: object) -> TypeGuard[Json]:
    """Whether data from the store or from a stranger's replay can be flown."""
    match run:
        case {"seed": int(), "score": int(score), "flaps": list(flaps)}:
            ticks = all(isinstance(tick, int) and tick >= 0 for tick in flaps)
            return ticks and flaps == sorted(flaps) and 0 <= score <= len(flaps)
    return False
