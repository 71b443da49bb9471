"""Words that the front ends share."""

from arcade.core.game import Game


def shown_score(game_class: type[Game], score: float, play_ms: int) -> str:
    """Word a result as it is ranked: "12.3 s" in a timed game, else the score."""
    return f"{play_ms / 1000:.1f} s" if game_class.timed else str(score)
