"""The daily round: the same for everyone on one UTC date, and only the first try counts."""

import time
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from arcade.core.game import Game
from arcade.core.words import counted
from arcade.store.dailies import Dailies
from arcade.ui.host import Host

MODE = "daily"
GAVE_UP = "gave up"
LATER_TRY = "not the first try"


class DailyState(NamedTuple):
    """How a player stands with one game's daily round."""

    kind: type[Game]
    result: str | None
    """None until the first try has ended."""
    streak: int


def utc_day() -> str:
    """Return today's date, the same all over the world."""
    return time.strftime("%Y-%m-%d", time.gmtime(time.time()))


def seed_of(kind: type[Game], day: str) -> int:
    """Return the seed of a game on a day."""
    return zlib.crc32(f"{day} {kind.name}".encode())


def state_of(host: Host, kind: type[Game], name: str, day: str) -> DailyState:
    """Return how a player stands with a game on a day."""
    dailies = Dailies(host.database, kind.name, name)
    return DailyState(kind, dailies.tries().get(day), dailies.streak(day))


def today(host: Host, kinds: Iterable[type[Game]]) -> list[DailyState]:
    """Return how the player stands with each game today."""
    return [state_of(host, kind, host.player, utc_day()) for kind in kinds]


def share_text(states: Iterable[DailyState], day: str) -> str:
    """Return the results to paste to a friend, or nothing if there are none."""
    lines = [
        f"{state.kind.title}: {state.result} (streak: {counted(state.streak, 'day')})"
        for state in states
        if state.result
    ]
    return "\n".join([f"Arcade daily {day}", *lines]) if lines else ""
