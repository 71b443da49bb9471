"""The modes that have been played, and how their results are worded."""

from typing import TYPE_CHECKING

from arcade.core.game import Game
from arcade.core.text import counted
from arcade.play.profile import Profile
from arcade.store.scores import Ranked, Totals

if TYPE_CHECKING:
    from arcade.store.history import PastRound


def modes(profile: Profile, game_class: type[Game], count: int, *, own: bool = False) -> list[str]:
    """Return the modes that anyone has played, or this player has: the latest first."""
    scores, name = profile.store.scores, profile.player if own else None
    return scores.modes(game_class.name, count, name, only_public=not profile.files)


def shown_score(game_class: type[Game], result: "Game | Ranked | PastRound") -> str:
    """Word a result as it is ranked: "12.34 s" in a timed game, else the score."""
    return f"{result.play_ms / 1000:.2f} s" if game_class.timed else str(result.score)


def shown_totals(totals: Totals) -> str:
    """Word a player's totals, with no win rate where nothing can be won."""
    if not totals.played:
        return ""
    wins = f", {totals.won:,} won ({totals.won / totals.played:.0%}), streak {totals.streak:,}"
    return f"{counted(totals.played, 'round')} played{wins if totals.can_be_won else ''}"
