"""The daily round: the same for everyone on one UTC date, and only the first try counts."""

import time
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from arcade.core.game import Game
from arcade.core.words import counted, printable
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


class Try:
    """One player's try at one day's round."""

    def __init__(self, host: Host, name: str, kind: type[Game], day: str) -> None:
        self.is_first = False
        self._kind = kind
        self._day = day
        self._dailies = Dailies(host.database, kind.name, name)

    def deal(self, game: Game) -> None:
        """Let only the first try count. Dealing again ends one that has begun."""
        tries = self._dailies.tries()
        self.is_first = self._day not in tries
        if not self.is_first:
            game.unranked = game.unranked or LATER_TRY
            if tries[self._day] is None:
                self._dailies.note(self._day, GAVE_UP)

    def begin(self) -> None:
        """Use the first try up."""
        if self.is_first:
            self._dailies.note(self._day, None)

    def finish(self, game: Game) -> str:
        """Keep the result of a first try, and return the day's text to share."""
        if self.state().result:  # Perhaps from another window, since this try was dealt.
            game.unranked = game.unranked or LATER_TRY
        elif self.is_first:
            helped = f" [{game.unranked}]" if game.unranked else ""
            self._dailies.note(self._day, printable(game.share() + helped))
        return share_text([self.state()], self._day)

    def state(self) -> DailyState:
        """Return how the player stands on this day."""
        result = self._dailies.tries().get(self._day)
        return DailyState(self._kind, result, self._dailies.streak(self._day))


def today(host: Host, kinds: Iterable[type[Game]]) -> list[DailyState]:
    """Return how the player stands with each game today."""
    return [Try(host, host.player, kind, utc_day()).state() for kind in kinds]


def share_text(states: Iterable[DailyState], day: str) -> str:
    """Return the results to paste to a friend, or nothing if there are none."""
    lines = [
        f"{state.kind.title}: {state.result} (streak: {counted(state.streak, 'day')})"
        for state in states
        if state.result
    ]
    return "\n".join([f"Arcade daily {day}", *lines]) if lines else ""
