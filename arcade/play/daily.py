"""The daily round: the same for everyone on one UTC date, and only the first try counts."""

import time
import zlib
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from arcade.core.game import Game
from arcade.core.text import counted, printable
from arcade.play.profile import Profile
from arcade.store.file import Unavailable
from arcade.store.history import PastRound
from arcade.store.scores import Dailies

MODE = "daily"
SERVER_MODE = "server daily"
"""Visitors are dealt another round than the one at home, so the two never mix."""
GAVE_UP = "gave up"
LATER_TRY = "not the first try"
TRIED_TWICE = "tried again before the end"
UNCHECKED = "earlier tries could not be read"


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
    """Return the seed of a game on a day, at home."""
    return zlib.crc32(f"{day} {game_class.name}".encode())


def seed_for(profile: Profile, game_class: type[Game], day: str) -> int:
    """Return a player's seed. A visitor's comes from a secret, so it cannot be studied at home."""
    if not profile.daily_secret:
        return seed_of(game_class, day)
    import hmac  # It loads OpenSSL, which only a server needs.

    secret, message = profile.daily_secret.encode(), f"{day} {game_class.name}".encode()
    return int.from_bytes(hmac.digest(secret, message, "sha256")[:8]) >> 1


def mode_for(profile: Profile) -> str:
    """Return the mode that a player's daily rounds are scored under."""
    return SERVER_MODE if profile.daily_secret else MODE


def occasion_for(profile: Profile, day: str) -> str:
    """Return the occasion of a player's daily rounds of one day."""
    return f"{mode_for(profile)}:{day}"


def is_secret_from(profile: Profile, past: PastRound) -> bool:
    """Whether a round would show a visitor a daily that they can still try."""
    mode, _, day = past.occasion.partition(":")
    if not (profile.daily_secret and mode == SERVER_MODE):
        return False
    with profile.store.strict():
        tries = _dailies(profile, past.game).tries(profile.player)
    return not tries.get(day) and (day in tries or day >= utc_day())


class Tries:
    """The player's tries at one day's round. A try belongs to the day on which it was dealt."""

    def __init__(self, profile: Profile, game_class: type[Game], day: str) -> None:
        self._profile = profile
        self._name = profile.player
        self._game_class = game_class
        self._day = day
        self._dailies = _dailies(profile, game_class.name)

    def deal(self, game: Game) -> bool:
        """Return whether the first try is still to come, and mark a later one."""
        state = self.state()
        if state.has_begun:
            self._try_again(game, state)
        return not state.has_begun

    def begin(self, game: Game) -> bool:
        """Use the first try up, and return whether this is it."""
        try:
            with self._profile.store.strict():
                if not self.deal(game):  # It has begun in another window, since the deal.
                    return False
        except Unavailable:
            game.mark_unranked(UNCHECKED)
        self._dailies.note(self._name, self._day, None)
        return True

    def _try_again(self, game: Game, state: DailyState) -> None:
        """A later try gives the answer away to a first one that is still open."""
        game.mark_unranked(LATER_TRY)
        saves, occasions = self._profile.store.saves, ("", occasion_for(self._profile, self._day))
        if state.result:
            return
        with self._profile.store.database.tolerant(), self._profile.store.strict():
            for slot in saves.slots(self._game_class.name, self._name):
                if slot.is_first_try and slot.day == self._day and slot.occasion in occasions:
                    saves.unrank(slot, TRIED_TWICE)
                    return
            self.give_up()

    def give_up(self) -> None:
        """End the first try with no result."""
        self._dailies.note(self._name, self._day, GAVE_UP)

    def finish(self, game: Game, is_first: bool) -> str:
        """Keep the result of a first try, and return the day's text to share."""
        self._profile.last_daily = self._day
        if self.state().result:
            game.mark_unranked(LATER_TRY)
        elif is_first:
            helped = f" [{game.unranked}]" if game.unranked else ""
            self._dailies.note(self._name, self._day, printable(game.share() + helped))
        return share_text([self.state()], self._day)

    def state(self) -> DailyState:
        """Return how the player stands on this day."""
        tries, day = self._dailies.tries(self._name), self._day
        return DailyState(self._game_class, tries.get(day), _streak(tries, day), day in tries)


def today(profile: Profile, game_classes: Iterable[type[Game]]) -> list[DailyState]:
    """Return how the player stands with each game today."""
    return [Tries(profile, game_class, utc_day()).state() for game_class in game_classes]


def calendar(
    profile: Profile, game_class: type[Game], days: int = 28
) -> list[tuple[str, str | None]]:
    """Return the last days, ending with today, each with the player's result if they have one."""
    tries, last = _dailies(profile, game_class.name).tries(profile.player), utc_day()
    return [(day, tries.get(day)) for day in (_before(last, n) for n in reversed(range(days)))]


def others_today(profile: Profile, game_class: type[Game]) -> list[tuple[str, str]]:
    """Return the name and result of everyone else who has had today's try."""
    results = _dailies(profile, game_class.name).results(utc_day())
    return [(name, result) for name, result in results if not profile.is_called(name)]


def latest_share_text(profile: Profile, game_classes: Iterable[type[Game]]) -> str:
    """Return the text of the day whose round has just been finished, or else today's."""
    day = profile.last_daily or utc_day()
    return share_text([Tries(profile, each, day).state() for each in game_classes], day)


def share_text(states: Iterable[DailyState], day: str) -> str:
    """Return the results to paste to a friend, or nothing if there are none."""
    lines = [
        f"{state.game_class.title}: {state.result} (streak: {counted(state.streak, 'day')})"
        for state in states
        if state.result
    ]
    return "\n".join([f"Arcade daily {day}", *lines]) if lines else ""


def _dailies(profile: Profile, game: str) -> Dailies:
    return Dailies(profile.store.database, game, mode_for(profile))


def _streak(tries: Mapping[str, str | None], day: str) -> int:
    """Count the days in a row that have a result, up to this day or the one before."""
    last = day if tries.get(day) else _before(day, 1)
    days = 0
    while tries.get(_before(last, days)):
        days += 1
    return days


def _before(day: str, days: int) -> str:
    return (date.fromisoformat(day) - timedelta(days)).isoformat()
