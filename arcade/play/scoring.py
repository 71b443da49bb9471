"""What a round that has ended, or was given up, leaves in the history and means for the scores."""

import time

from arcade.core.deal import Json
from arcade.core.game import Game, Status
from arcade.core.session import Session
from arcade.core.text import printable
from arcade.play.daily import Tries
from arcade.play.history import Outcome
from arcade.play.option_layers import files_in
from arcade.play.profile import Profile
from arcade.play.saves import KeptRound
from arcade.store.columns import is_fact
from arcade.store.history import ABANDONED, PastRound
from arcade.store.replay import Replay
from arcade.store.saves import Slot
from arcade.store.scores import Ranked

FINISHED_ELSEWHERE = "finished in another window"


def finish(profile: Profile, kept: KeptRound, mode: str) -> Outcome:
    """Store a round that is over, and return how it compares."""
    game, slot, share = kept.session.game, kept.slot, ""
    if not kept.is_storable:
        kept.drop()
        return Outcome(unranked="demo" if game.is_demo else "another's round")
    kept.heed_other_windows()
    if slot.day:
        share = Tries(profile, type(game), slot.day).finish(game, slot.is_first_try)
    outcome = _keep(profile, kept.session, mode, slot)
    if outcome.unranked != FINISHED_ELSEWHERE:
        kept.let_game_keep()
    return outcome._replace(share=share)


def abandon(profile: Profile, kept: KeptRound, mode: str) -> None:
    """Store a round that is given up. Another player's save, or another window's, is left."""
    session, slot = kept.session, kept.slot
    if slot.revision and not profile.is_called(slot.name):
        return
    if not kept.is_storable or kept.is_also_elsewhere():
        kept.drop()
        return
    session.pause()
    _keep(profile, session, mode, slot)
    if slot.is_first_try:
        Tries(profile, type(session.game), slot.day).give_up()


def _keep(profile: Profile, session: Session, mode: str, slot: Slot) -> Outcome:
    """Put a round in the history, once, with its facts and its replay."""
    game, store = session.game, profile.store
    failed_reads = store.database.failed_reads
    best = store.scores.record(game.name, mode)
    totals = store.scores.totals(game.name, mode, printable(game.player))
    if store.history.has(slot.round_id):
        return Outcome(False, best, FINISHED_ELSEWHERE, totals)
    rank = _rank(game, game.timed) if _competes(game) else None
    past, replay = _past_round(game, mode, slot.event), Replay.of(session).encode()
    # A retry names no file, but may be of a round that did. Retries are all unranked.
    is_public = profile.is_visitor or not (files_in(type(game), slot.options) or game.unranked)
    store.history.add(
        past, slot.round_id, rank, replay, can_be_won=game.can_be_won, is_public=is_public
    )
    if store.database.failed_reads > failed_reads:  # Better to say nothing than to guess.
        return Outcome(unranked=game.unranked)
    is_record = rank is not None and (best is None or rank < _rank(best, game.timed))
    totals = totals.after(game.status is Status.WON, game.can_be_won)
    return Outcome(is_record, best, game.unranked, totals)


def _competes(game: Game) -> bool:
    """A win competes, and so does a loss that scored, unless the game goes by time."""
    has_scored = game.status is Status.LOST and game.score > 0 and not game.timed
    return not game.unranked and (game.status is Status.WON or has_scored)


def _rank(result: Game | Ranked, is_timed: bool) -> float:
    """Return what rounds are sorted by, the best first."""
    return float(result.play_ms if is_timed else -result.score)


def _past_round(game: Game, mode: str, event: str) -> PastRound:
    return PastRound(
        game=game.name,
        mode=mode,
        name=printable(game.player),
        score=game.score if abs(game.score) < 2**63 else float(game.score),
        status=game.status.value if game.is_over else ABANDONED,
        play_ms=game.play_ms,
        date=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
        unranked=printable(game.unranked),
        facts=_facts(game),
        event=event,
    )


def _facts(game: Game) -> Json:
    """A fact that cannot be stored, such as an infinite rate, must not cost a round."""
    return {name: value if is_fact(value) else None for name, value in game.round_facts().items()}
