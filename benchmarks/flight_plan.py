"""When to flap in Flappy Box, worked out beforehand by its bot."""

from arcade import headless
from arcade.games.flappy.bot import Pilot
from arcade.games.flappy.rules.flight import TICKS_A_SECOND
from arcade.games.flappy.rules.shapes import BOX

_MARGINS = {"normal": BOX // 8, "easy": BOX // 2}
"""The bot skims each lower pipe. Flying this much higher forgives a key that is a little late."""


def plan_flaps(seed: int, seconds: float, difficulty: str = "normal") -> list[float]:
    """Return the seconds from the first flap to each later one, midway between two ticks."""
    session, pilot = headless.start("flappy", seed, difficulty=difficulty), Pilot()
    session.act(pilot(session.observe()))
    flaps, ticks = [], 0
    while ticks < seconds * TICKS_A_SECOND:
        seen = session.observe()
        seen["box"]["y"] -= _MARGINS[difficulty]
        action = pilot(seen)
        session.act(action)
        if action == "flap":
            flaps.append((ticks + 0.5) / TICKS_A_SECOND)
        else:
            ticks += 1
    return flaps
