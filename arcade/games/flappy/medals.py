"""What a score earns."""

from arcade.games.flappy.constants import MEDALS


def medal_for(score: int) -> str:
    """Return the best medal that `score` earns, or nothing."""
    earned = [medal for medal, needed in MEDALS.items() if score >= needed]
    return earned[-1] if earned else ""


def medal_news(score: int) -> str:
    """Return a line on the medal earned and the one to aim for."""
    medal = medal_for(score)
    earned = [f"★ {medal.capitalize()} medal!"] if medal else []
    ahead = [f"{needed - score} more for {m}." for m, needed in MEDALS.items() if score < needed]
    return " ".join(earned + ahead[:1])
