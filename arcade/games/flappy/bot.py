"""A bot that plays from observations alone, with six taps a second at most."""

from arcade import Json
from arcade.games.flappy.boxes import FASTEST_FALL
from arcade.games.flappy.rules import TICKS_A_SECOND

BOT_GOAL = 500
TICKS_BETWEEN_TAPS = TICKS_A_SECOND // 6  # no opening asks for faster tapping than this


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


def next_pipe(seen: Json) -> Json:
    """Return the first pipe of an observation that the box has not passed."""
    pipes: list[Json] = seen["pipes"]
    return next(pipe for pipe in pipes if pipe["x"] + pipe["width"] > seen["box"]["x"])
