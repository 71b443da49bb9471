"""The daily set: a round of each game, the same for everyone on one UTC date. One try counts."""

import time
import zlib
from collections.abc import Sequence
from datetime import date, timedelta
from enum import Enum
from typing import NamedTuple

from arcade import Game, Status, catalog, printable
from arcade.core import slow_work
from arcade.core.session import Session
from arcade.play.profile import Profile
from arcade.store.history import ABANDONED, PastRound
from arcade.store.saves import Slot
from arcade.store.store import CHOICES

MODE = "daily"
SERVER_MODE = "server daily"
"""Visitors are dealt another round than the one at home, so the two never mix."""
GAVE_UP = "gave up"
LATER_TRY = "not the first try"
TRIED_TWICE = "tried again before the end"
UNCHECKED = "earlier tries could not be read"


class Sign(Enum):
    """How a day went, as a glyph that needs no colour."""

    NOT_PLAYED = "·"
    PLAYED = "•"
    LOST = "✗"
    WON = "✓"
    AT_PAR = "★"


class DailyState(NamedTuple):
    """How a player stands with one game's round of one day."""

    game_class: type[Game]
    result: str | None
    """Empty while the first try is being played, and None until then."""
    par: float | None
    """None if there is none, or if it has not been worked out."""
    round: PastRound | None
    can_be_won: bool

    @property
    def progress(self) -> str:
        """The result, or else how far the first try has come."""
        return "not played yet" if self.result is None else self.result or "begun"

    @property
    def sign(self) -> Sign:
        """How the day went. An endless round under par is neither won nor lost."""
        past = self.round
        if not self.result:
            return Sign.NOT_PLAYED
        if past and reaches_par(self.game_class, past, self.par):
            return Sign.AT_PAR
        if past and past.status == Status.WON:
            return Sign.WON
        return Sign.LOST if self.result == GAVE_UP or (past and self.can_be_won) else Sign.PLAYED

    @property
    def against_par(self) -> str:
        """The par, after the player's own score if the two can be compared."""
        if self.par is None:
            return ""
        past, par = self.round, shown_par(self.game_class, self.par)
        if past and past.status != ABANDONED and not self.game_class.timed:
            return f"score {past.score}, {par}"
        return par


class DailySet(NamedTuple):
    """How a player stands with every game on one day."""

    day: str
    states: list[DailyState]
    days_in_a_row: int
    """The days on which they played any of the games, up to this one or the one before."""

    @property
    def summary(self) -> str:
        """How much of the set is done, and the days played in a row."""
        done = sum(bool(state.result) for state in self.states)
        said = f"{done} of {len(self.states)} done"
        return said + f", {self.days_in_a_row:,} days in a row" * (self.days_in_a_row > 1)

    @property
    def share_text(self) -> str:
        """The card to paste to a friend, or nothing if there is no result."""
        lines = []
        for state in filter(lambda state: state.result, self.states):
            par = "" if state.par is None else shown_par(state.game_class, state.par)
            par += " reached" * (state.sign is Sign.AT_PAR)
            lines.append(f"{state.game_class.title}: {state.result}" + f" ({par})" * bool(par))
        run = [f"Played {self.days_in_a_row:,} days in a row"] * (self.days_in_a_row > 1)
        return "\n".join([f"Arcade daily {self.day}", *lines, *run]) if lines else ""


def utc_day() -> str:
    """Return today's date, the same all over the world."""
    return time.strftime("%Y-%m-%d", time.gmtime(time.time()))


def seed_of(game_class: type[Game], day: str, secret: str = "") -> int:
    """Return the seed of a game on a day. One from a server's secret cannot be studied at home."""
    message = f"{day} {game_class.name}".encode()
    if not secret:
        return zlib.crc32(message)
    import hmac  # It loads OpenSSL, which only a server needs.

    return int.from_bytes(hmac.digest(secret.encode(), message, "sha256")[:8]) >> 1


def mode_for(profile: Profile) -> str:
    """Return the mode that a player's daily rounds are scored under."""
    return SERVER_MODE if profile.daily_secret else MODE


def occasion_for(profile: Profile, day: str) -> str:
    """Return the occasion of a player's daily rounds of one day."""
    return f"{mode_for(profile)}:{day}"


def _first_result(profile: Profile, game: str, day: str) -> str | None:
    """Return how the player's first try went: empty while it is played, and None until then."""
    return profile.scores.daily_results(game, mode_for(profile), profile.player, [day]).get(day)


def note_first_try(profile: Profile, slot: Slot, result: str | None = None) -> None:
    """Note that the first try has begun, or how it ended, under the day on which it was dealt."""
    profile.scores.note_daily(slot.game, mode_for(profile), profile.player, slot.day, result)


def is_secret_from(profile: Profile, past: PastRound) -> bool:
    """Whether a round would show a visitor a daily that they can still try."""
    mode, _, day = past.occasion.partition(":")
    if not (profile.daily_secret and mode == SERVER_MODE):
        return False
    with profile.store.strict():
        result = _first_result(profile, past.game, day)
    return day >= utc_day() if result is None else not result


def check_try(profile: Profile, game: Game, slot: Slot) -> bool:
    """Return whether a new round is the first try, and unrank it if not.

    A later try gives the answer away to a first one that is still open, so that is unranked too.
    """
    store, result = profile.store, _first_result(profile, slot.game, slot.day)
    if result is None:
        return True
    game.mark_unranked(LATER_TRY)
    with store.database.tolerant(), store.strict():
        slots = [] if result else store.saves.slots(slot.game, slot.name)
        if saved := [s for s in slots if s.is_first_try and s.occasion == slot.occasion]:
            store.saves.unrank(saved[0], TRIED_TWICE)
        elif not result:
            note_first_try(profile, slot, GAVE_UP)
    return False


def finish(profile: Profile, game: Game, slot: Slot) -> None:
    """Keep the result of a first try."""
    profile.last_daily = slot.day
    if _first_result(profile, slot.game, slot.day):
        game.mark_unranked(LATER_TRY)
    elif slot.is_first_try:
        reason = f" [{game.unranked}]" if game.unranked else ""
        note_first_try(profile, slot, printable(game.share() + reason))


def par(profile: Profile, game_class: type[Game], day: str) -> float | None:
    """Return the par of a day's round. It is slow to work out, so it is stored for everyone."""
    pars, key = profile.store.memory(CHOICES), _par_key(profile, game_class, day)
    if (found := pars.numbers([key]).get(key)) is None:
        seed = seed_of(game_class, day, profile.daily_secret)
        with catalog.blaming(game_class):
            session = Session.deal_alone(game_class, game_class.daily_options, seed, daily=True)
            found = slow_work.scheduler.par(game_class, session.game.deal)
        if found is not None:
            found = round(found, -3) if game_class.timed else found  # as it is shown
            pars[key] = found
    return found


def _par_key(profile: Profile, game_class: type[Game], day: str) -> str:
    return f"par {game_class.name} {occasion_for(profile, day)}"


def shown_par(game_class: type[Game], par: float) -> str:
    """Word a par."""
    return f"par {par / 1000:.0f} s" if game_class.timed else f"par {round(par, 2):g}"


def reaches_par(game_class: type[Game], result: Game | PastRound, par: float | None) -> bool:
    """Whether a round that is over is ranked, and as good as its par."""
    if par is None or result.unranked or result.status == ABANDONED:
        return False
    if game_class.timed:
        return result.status == Status.WON and result.play_ms <= par
    return result.score >= par


def calendar(profile: Profile, game_class: type[Game], last: str, count: int) -> list[DailyState]:
    """Return how the player stands with one game on so many days, which end with the `last`."""
    days = [str(date.fromisoformat(last) - timedelta(back)) for back in reversed(range(count))]
    whose = game_class.name, mode_for(profile), profile.player
    results = profile.scores.daily_results(*whose, days)
    rounds = _first_tries(profile, game_class, [day for day in results if results[day]])
    can_be_won = bool(rounds) and profile.scores.totals(*whose).can_be_won
    keys = {day: _par_key(profile, game_class, day) for day in days}
    pars = profile.store.memory(CHOICES).numbers(list(keys.values()))
    return [
        DailyState(game_class, results.get(day), pars.get(keys[day]), rounds.get(day), can_be_won)
        for day in days
    ]


def _first_tries(profile: Profile, game_class: type[Game], days: list[str]) -> dict[str, PastRound]:
    """Return the round that was the player's first try on each of some days."""
    day_of = {occasion_for(profile, day): day for day in days}
    history = profile.store.history
    rounds = history.of_occasions(list(day_of), game_class.name, profile.player) if days else []
    return {day_of[past.occasion]: past for past in reversed(rounds) if past.unranked != LATER_TRY}


def set_of(profile: Profile, game_classes: Sequence[type[Game]], day: str = "") -> DailySet:
    """Return how the player stands with each game, today or on another day."""
    day, names = day or utc_day(), [game_class.name for game_class in game_classes]
    states = [calendar(profile, game_class, day, 1)[0] for game_class in game_classes]
    earlier = profile.scores.days_in_a_row(names, mode_for(profile), profile.player, day)
    return DailySet(day, states, earlier + any(state.result for state in states))


def next_to_play(profile: Profile, game_classes: Sequence[type[Game]]) -> type[Game] | None:
    """Return the first of these games that has no result today."""
    states = set_of(profile, game_classes).states
    return next((state.game_class for state in states if not state.result), None)


def others_today(profile: Profile, game_class: type[Game]) -> list[tuple[str, str]]:
    """Return the name and result of everyone else who has had today's try."""
    whose = game_class.name, mode_for(profile), profile.player
    return profile.scores.others_daily(*whose, utc_day())


def latest_share_text(profile: Profile, game_classes: Sequence[type[Game]]) -> str:
    """Return the card of the day whose round has just been finished, or else today's.

    It has these games, and all others that are on offer.
    """
    games = {each.name: each for each in (*profile.games(), *game_classes)}
    return set_of(profile, list(games.values()), profile.last_daily).share_text
