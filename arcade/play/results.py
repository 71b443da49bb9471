"""A player's results: looking them up, and putting them into words."""

from functools import partial
from typing import NamedTuple

from arcade import Game, Status, counted, ordinal
from arcade.play import daily
from arcade.play.profile import Profile
from arcade.store.history import ABANDONED, Order, PastRound
from arcade.store.scores import Totals

ROUNDS_CHARTED = 35
"""As many as the widest chart has room for."""
ROUNDS_AVERAGED = 10


class Outcome(NamedTuple):
    """How a round compares with the others of its mode."""

    is_record: bool = False
    best: PastRound | None = None
    """The best before this round."""
    unranked: str = ""
    totals: Totals = Totals()
    own_best: PastRound | None = None
    """The player's best before this round."""
    own_place: int | None = None
    """Where it comes among the player's own rounds. Equal results share a place."""
    is_own_best: bool = False
    """Whether it beat an earlier best of the player's."""


def modes(profile: Profile, game_class: type[Game], count: int) -> list[str]:
    """Return so many of the player's own modes, and then of everyone's: the latest first."""
    played = partial(profile.scores.modes, game_class.name, count, only_public=not profile.files)
    return list(dict.fromkeys(played(profile.player) + played()))


def shown_score(game_class: type[Game], result: Game | PastRound) -> str:
    """Word a result as it is ranked: "12.34 s" in a timed game, else the score."""
    return f"{result.play_ms / 1000:.2f} s" if game_class.timed else str(result.score)


def shown_result(past: PastRound, can_be_won: bool) -> str:
    """Word how a round ended. In a race that is its place, and an endless round is not lost."""
    if past.place:
        return f"{ordinal(past.place)} of {past.racers}"
    if past.status == ABANDONED:
        return daily.GAVE_UP
    return past.status if can_be_won or past.status == Status.WON else "played"


def shown_totals(totals: Totals) -> str:
    """Word a player's totals, with no win rate where nothing can be won."""
    if not totals.played:
        return ""
    wins = f", {totals.won:,} won ({totals.won / totals.played:.0%})" * totals.can_be_won
    run = f", {totals.streak:,} wins in a row" * (totals.streak > 1)
    return f"{counted(totals.played, 'round')} played{wins}{run}"


def shown_standing(game_class: type[Game], outcome: Outcome) -> list[str]:
    """Word how a round stands among the others of its mode, the most telling phrase first."""
    played, place, streak = outcome.totals.played, outcome.own_place, outcome.totals.streak
    record, best = (
        each and shown_score(game_class, each) for each in (outcome.best, outcome.own_best)
    )
    to_beat = best and f"your best is {best}"
    run, rounds = f"{streak:,} wins in a row" * (streak > 1), counted(played, "round")
    if outcome.is_record:
        said = [
            "New record!",
            f"your best of {rounds}" * (played > 1),
            record and f"it was {record}",
        ]
    elif outcome.is_own_best:
        said = [f"Your best of {rounds}!", f"it was {best}", f"the record is {record}"]
    elif outcome.unranked:
        said = [f"Not ranked: {outcome.unranked}", to_beat]
    elif not place:
        said = [shown_totals(outcome.totals), to_beat]
    elif place > 1:
        said = [f"Your {ordinal(place)} best of {played:,}", to_beat, run]
    elif best:
        said = [f"Equal to your best of {rounds}", run]
    else:
        said = ["Your first score", f"the record is {record}"]
    return list(filter(None, said))


def in_mode(
    profile: Profile, game_class: type[Game], mode: str, count: int, order: Order
) -> list[PastRound]:
    """Return the first of the player's rounds in one of the `modes`."""
    return profile.store.history.in_mode(game_class.name, mode, profile.player, count, order)


def charted(profile: Profile, game_class: type[Game], mode: str) -> list[PastRound]:
    """Return the last rounds that show progress, the oldest first: unaided, and if timed won."""
    statuses = [Status.WON] if game_class.timed else [Status.WON, Status.LOST]
    whose = game_class.name, mode, profile.player
    return profile.store.history.latest_unaided(*whose, statuses, ROUNDS_CHARTED)
