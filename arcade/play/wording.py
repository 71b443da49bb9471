"""Words that the front ends share."""

from arcade.core.game import Game
from arcade.store.scores import Ranked


def shown_score(game_class: type[Game], result: Game | Ranked) -> str:
    """Word a result as it is ranked: "12.3 s" in a timed game, else the score."""
    return f"{result.play_ms / 1000:.1f} s" if game_class.timed else str(result.score)
