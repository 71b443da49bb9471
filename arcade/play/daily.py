"""The daily round: the same for everyone on one UTC date, and only the first try counts."""

import time
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from arcade.core.game import Game
from arcade.core.text import counted, printable
from arcade.play.profile import Profile
from arcade.store.store import Store

MODE = "daily"
GAVE_UP = "gave up"
LATER_TRY = "not the first try"


class DailyState(NamedTuple):
    """How a player stands with one game's daily round."""

    game_class: type[Game]
    result: str | None
    """None until the first try has ended."""
    streak: int
    has_begun: bool

    @property
    def progress(self) -> str:
        """The result, or else how far the first try has come."""
        return self.result or ("begun" if self.has_begun else "not played yet")


def utc_day() -> str:
    """Return today's date, the same all over the world."""
    return time.strftime("%Y-%m-%d", time.gmtime(time.time()))


def seed_of(game_class: type[Game], day: str) -> int:
    """Return the seed of a game on a day."""
    return zlib.crc32(f"{day} {game_class.name}".encode())


class Tries:
    """One player's tries at one day's round. The first is used up by its first action."""

    def __init__(self, store: Store, name: str, game_class: type[Game], day: str) -> None:
        self._name = name
        self._game_class = game_class
        self._day = day
        self._dailies = store.dailies(game_class.name, name)
        self._saves = store.saves

    def deal(self, game: Game) -> None:
        """Mark a later try. A first try that has neither a result nor a save was given up."""
        tries = self._dailies.tries()
        if self._day in tries:
            game.mark_unranked(LATER_TRY)
            if tries[self._day] is None and not self._may_go_on():
                self._dailies.note(self._day, GAVE_UP)

    def _may_go_on(self) -> bool:
        slots = self._saves.slots(self._game_class.name)
        return slots is None or any(
            slot.is_first_try and (slot.name, slot.day) == (self._name, self._day) for slot in slots
        )

    def begin(self, game: Game) -> bool:
        """Use the first try up, and return whether this is it."""
        if self._day in self._dailies.tries():  # Perhaps in another window, since the deal.
            game.mark_unranked(LATER_TRY)
            return False
        self._dailies.note(self._day, None)
        return True

    def finish(self, game: Game, is_first: bool) -> str:
        """Keep the result of a first try, and return the day's text to share."""
        if self.state().result:
            game.mark_unranked(LATER_TRY)
        elif is_first:
            helped = f" [{game.unranked}]" if game.unranked else ""
            self._dailies.note(self._day, printable(game.share() + helped))
        return share_text([self.state()], self._day)

    def state(self) -> DailyState:
        """Return how the player stands on this day."""
        tries, day = self._dailies.tries(), self._day
        return DailyState(self._game_class, tries.get(day), self._dailies.streak(day), day in tries)


def today(profile: Profile, game_classes: Iterable[type[Game]]) -> list[DailyState]:
    """Return how the player stands with each game today."""
    return [
        Tries(profile.store, profile.player, game_class, utc_day()).state()
        for game_class in game_classes
    ]


def share_text(states: Iterable[DailyState], day: str) -> str:
    """Return the results to paste to a friend, or nothing if there are none."""
    lines = [
        f"{state.game_class.title}: {state.result} (streak: {counted(state.streak, 'day')})"
        for state in states
        if state.result
    ]
    return "\n".join([f"Arcade daily {day}", *lines]) if lines else ""
