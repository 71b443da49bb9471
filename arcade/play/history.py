"""What a finished round means for the scores."""

import time
from typing import NamedTuple

from arcade.core.game import Game, Status
from arcade.core.session import Session
from arcade.core.text import printable
from arcade.store.replay import Replay
from arcade.store.scores import Finished, Ranked, Scores

FINISHED_ELSEWHERE = "finished in another window"


class Outcome(NamedTuple):
    """How a round compares with the others of its mode."""

    is_record: bool = False
    best: Ranked | None = None
    """The best before this round."""
    unranked: str = ""
    played: int = 0
    won: int = 0
    streak: int = 0
    share: str = ""
    """The text to share, after a daily round."""


def keep_score(scores: Scores, session: Session, mode: str, round_id: str) -> Outcome:
    """Store a finished round, once, with its replay if it is a record."""
    game = session.game
    best, totals = scores.record(game.name, mode), scores.totals(game.name, mode)
    if scores.has(round_id):
        return Outcome(False, best, FINISHED_ELSEWHERE, *totals)
    rank = _rank(game, game.timed) if _competes(game) else None
    is_record = rank is not None and (best is None or rank < _rank(best, game.timed))
    replay = Replay.of(session).encode() if is_record else None
    scores.add(_finished(game, mode), rank, replay, round_id)
    return Outcome(is_record, best, game.unranked, *totals.after(game.status is Status.WON))


def _competes(game: Game) -> bool:
    """A win competes, and so does a loss that scored, unless the game goes by time."""
    return not game.unranked and (game.status is Status.WON or (game.score > 0 and not game.timed))


def _rank(result: Game | Ranked, is_timed: bool) -> float:
    """Return what rounds are sorted by, the best first."""
    return result.play_ms if is_timed else -result.score


def _finished(game: Game, mode: str) -> Finished:
    return Finished(
        game=game.name,
        mode=mode,
        name=printable(game.player),
        score=game.score,
        status=game.status.value,
        play_ms=game.play_ms,
        date=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
        unranked=game.unranked,
    )


def shown_score(game_class: type[Game], result: Game | Ranked) -> str:
    """Word a result as it is ranked: "12.3 s" in a timed game, else the score."""
    return f"{result.play_ms / 1000:.1f} s" if game_class.timed else str(result.score)
