"""The review of a move in words, for the result and for the viewer."""

from typing import TYPE_CHECKING

from arcade import Remark, counted
from arcade.games.minesweeper.rules.cell import percent

if TYPE_CHECKING:
    from arcade.games.minesweeper.rules.review import Review


def on_the_loss(review: "Review") -> str:
    """Return one line for the result, on the move that lost."""
    if review.safe:
        return "No need to guess: the marked cell was known to be safe."
    if review.risk == 1:
        lowest = percent(review.lowest_risk)
        return f"That was a known mine. A guess was forced, at {lowest} risk at best."
    if review.exact and _is_safest(review):
        return f"Bad luck: a forced guess, and at {percent(review.risk)} risk none was safer."
    return _forced_guess(review)


def on_a_move(review: "Review", *, is_fatal: bool) -> Remark:
    """Return what the viewer says when this move is next."""
    if review.risk == 1:
        text = "It opens a known mine."
    elif review.safe:
        text = f"A needless guess, at {percent(review.risk)} risk."
    else:
        text = _forced_guess(review)
    if review.safe:
        text += f" {counted(len(review.safe), 'cell was', 'cells were')} known to be safe."
    if is_fatal:
        text = f"Fatal: {text[0].lower()}{text[1:]}"
    return Remark(text, review.is_mistake, is_fatal, "look {} {}".format(*review.point))


def _is_safest(review: "Review") -> bool:
    return percent(review.risk) == percent(review.lowest_risk)


def _forced_guess(review: "Review") -> str:
    taken, lowest = percent(review.risk), percent(review.lowest_risk)
    if not review.exact:
        return f"Probably a forced guess, at about {taken} risk: too big to count exactly."
    best = "none was safer" if _is_safest(review) else f"the safest was {lowest}"
    return f"A forced guess, at {taken} risk; {best}."
