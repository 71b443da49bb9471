"""What a score earns."""

from arcade.games.flappy.constants import MEDALS


def medal_for(score: int) -> str:
    """Return the best medal that `score` earns, or nothing."""
    earned = [medal for medal, needed in MEDALS.items() if score >= needed]
    return earned[-1] if earned else ""


def medal_news(score: int) -> str:
    """Return a sentence on the medal earned, or nothing."""
    medal = medal_for(score)
    return medal and f"★ {medal.capitalize()} medal!"


def next_medal(score: int) -> str:
    """Return a sentence on the medal to aim for, or nothing."""
    ahead = (f"{needed - score} more for {m}." for m, needed in MEDALS.items() if score < needed)
    return next(ahead, "")
