"""How a round stands among the others, in words."""

from arcade.core.words import shortened
from arcade.ui.scoring import Outcome
from arcade.ui.sitting import Sitting
from arcade.ui.wording import shown_score


def tally(played: int, won: int, streak: int) -> str:
    """Word a mode's totals. Some modes cannot be won, so wins show from the first."""
    return f"Played {played}" + (f" · Won {won / played:.0%} · Streak {streak}" if won else "")


def player_and_record(sitting: Sitting) -> str:
    """Word the corner of the top line."""
    player, best = sitting.session.game.player, sitting.best
    if best is None:
        return shortened(player, 12)
    whose = "best" if best.name == player else "record"
    return (
        f"{shortened(player, 12)} · {whose} {shown_score(sitting.kind, best.score, best.play_ms)}"
    )


def after_round(sitting: Sitting, outcome: Outcome) -> str:
    """Word the last line of a result."""
    best = outcome.best and shown_score(sitting.kind, outcome.best.score, outcome.best.play_ms)
    if outcome.share and not outcome.unranked:
        return outcome.share.splitlines()[-1]
    if outcome.is_record:
        return "★ New record! ★" + (f" The old one was {best}" if best else "")
    parts = [f"Not ranked: {outcome.unranked}"] if outcome.unranked else []
    parts += [f"Best {best}"] if best else []
    return " · ".join([*parts, tally(outcome.played, outcome.won, outcome.streak)])
