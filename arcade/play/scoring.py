"""What a round that has ended, or was given up, leaves in the history and means for the scores."""

import time

from arcade.core.game import Game, Status
from arcade.core.text import printable
from arcade.play import daily
from arcade.play.option_layers import files_in
from arcade.play.profile import Profile
from arcade.play.results import Outcome
from arcade.play.saves import KeptRound
from arcade.store.columns import is_fact
from arcade.store.history import ABANDONED, PastRound
from arcade.store.replay import Replay

FINISHED_ELSEWHERE = "finished in another window"
MOST_SAVES = 100
"""For one player in one game, besides those of lessons and daily rounds."""

Place = tuple[int, int]
"""Where a round came in its race, and out of how many."""


def finish(profile: Profile, kept: KeptRound, mode: str, place: Place | None = None) -> Outcome:
    """Store a round that is over, and return how it compares."""
    game, slot = kept.game, kept.slot
    if not kept.is_storable:
        kept.drop()
        return Outcome(unranked="demo" if game.is_demo else "another's round")
    if kept.heed_other_windows():
        profile.warn("This round had also gone on in another window. It ends there too.")
    if slot.day:
        daily.finish(profile, game, slot)
    outcome = _add_to_history(profile, kept, mode, place)
    if outcome.unranked != FINISHED_ELSEWHERE:
        kept.let_game_keep()
    return outcome


def abandon(profile: Profile, kept: KeptRound, mode: str, place: Place | None = None) -> None:
    """Store a round that is given up. Another player's save, or another window's, is left."""
    slot = kept.slot
    if slot.revision and not profile.is_called(slot.name):
        return
    if not kept.is_storable or kept.heed_other_windows():
        kept.drop()
        return
    kept.session.pause()
    _add_to_history(profile, kept, mode, place)
    if slot.is_first_try:
        daily.first_try(profile, slot.game, slot.day).note(daily.GAVE_UP)


def abandon_oldest_save(profile: Profile, game_class: type[Game]) -> None:
    """Give one round up, if the player has too many saved."""
    slots = profile.store.saves.slots(game_class.name, profile.player)
    slots = [slot for slot in slots if not (slot.occasion or slot.has_failed)]
    if len(slots) > MOST_SAVES and (kept := KeptRound.load(profile, game_class, slots[-1])):
        abandon(profile, kept, printable(kept.game.mode))


def _add_to_history(profile: Profile, kept: KeptRound, mode: str, place: Place | None) -> Outcome:
    """Put a round in the history, once, with its facts and its replay."""
    game, slot, store = kept.game, kept.slot, profile.store
    whose = game.name, mode, printable(game.player)
    best, own_best = store.scores.record(game.name, mode), store.scores.own_best(*whose)
    is_over_elsewhere = store.history.id_of(slot.round_id) is not None
    rank = _rank(game, game) if _competes(game) and not is_over_elsewhere else None
    may_be_from_a_file = kept.is_dealt_elsewhere or files_in(type(game), slot.options)
    store.history.add(
        Replay.of(kept.session).encode(),
        # A fact that cannot be stored, such as an infinite rate, becomes None.
        {name: value if is_fact(value) else None for name, value in game.round_facts().items()},
        game=game.name,
        mode=mode,
        name=printable(game.player),
        score=game.score if abs(game.score) < 2**63 else float(game.score),
        status=game.status.value if game.is_over else ABANDONED,
        play_ms=game.play_ms,
        date=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
        unranked=printable(game.unranked),
        rank=rank,
        round_id=slot.round_id,
        occasion=slot.occasion,
        can_be_won=game.can_be_won,
        is_public=not (profile.files and may_be_from_a_file),
        is_practice=kept.is_dealt_elsewhere and not slot.occasion,  # a retry, and not a race
        place=place and place[0],
        racers=place and place[1],
    )
    store.database.tell_if_unwritten(profile.warn)
    record = None if rank is None else store.scores.record(game.name, mode)
    is_record = record is not None and record.id == store.history.id_of(slot.round_id)
    totals = store.scores.totals(*whose)
    unranked = FINISHED_ELSEWHERE if is_over_elsewhere else game.unranked
    own_place = None if rank is None else store.scores.own_place(*whose, rank)
    is_own_best = bool(own_best and rank is not None and rank < _rank(game, own_best))
    return Outcome(is_record, best, unranked, totals, own_best, own_place, is_own_best)


def _competes(game: Game) -> bool:
    """Whether a round can set a record: a win, or unless it is timed, a loss that scored."""
    has_scored = game.status is Status.LOST and game.score > 0 and not game.timed
    return not game.unranked and (game.status is Status.WON or has_scored)


def _rank(game: Game, result: Game | PastRound) -> float:
    """Return what rounds are sorted by, the best first."""
    return float(result.play_ms if game.timed else -result.score)
