"""Reading the short text actions that games take."""

from arcade.core.errors import Refused
from arcade.core.text import quoted


def unknown(action: str, known: str) -> Refused:
    """Return the refusal for an action that a game does not have; `known` lists those it has."""
    return Refused(f"There is no action {quoted(action)}. Try: {known}.")


def cell_in(action: str, width: int, height: int) -> tuple[int, int]:
    """Return the X and Y of an action such as `reveal 3 4`, or refuse it if that is no cell."""
    verb, *numbers = action.split()
    try:
        x, y = map(int, numbers)
    except ValueError:
        raise Refused(f"Give a column and a row, as in {quoted(verb + ' 0 0')}.") from None
    if not (0 <= x < width and 0 <= y < height):
        raise Refused(f"That is off the board: X is 0 to {width - 1} and Y is 0 to {height - 1}.")
    return x, y
