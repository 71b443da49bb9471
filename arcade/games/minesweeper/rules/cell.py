"""One square of the board, and how its face and its chance of a mine are written."""

COVERED = "#"
FLAG = "F"
MINE = "*"
SAFE = "."


def percent(chance: float) -> str:
    """Return a chance as a whole percentage. Only a certainty is 0% or 100%."""
    whole = round(100 * chance)
    return f"{whole if chance in (0, 1) else min(max(whole, 1), 99)}%"


class Cell:
    """What is really in a square, and what the player has done to it."""

    __slots__ = ("has_mine", "is_flagged", "is_open", "mines_around")

    def __init__(self) -> None:
        self.has_mine = False
        self.mines_around = 0
        self.is_open = False
        self.is_flagged = False

    def copy(self) -> "Cell":
        """Return a cell in the same state."""
        twin = Cell()
        twin.has_mine, twin.mines_around = self.has_mine, self.mines_around
        twin.is_open, twin.is_flagged = self.is_open, self.is_flagged
        return twin

    @property
    def content(self) -> str:
        """What the cell really holds: a mine or its number."""
        return MINE if self.has_mine else str(self.mines_around)

    @property
    def face(self) -> str:
        """What the player sees."""
        if self.is_open:
            return self.content
        return FLAG if self.is_flagged else COVERED

    @property
    def is_blank(self) -> bool:
        """Whether the cell is safe and touches no mine, so that opening it opens its neighbours."""
        return not self.has_mine and self.mines_around == 0

    @property
    def can_open(self) -> bool:
        """Whether the cell is covered and has no flag to protect it."""
        return not (self.is_open or self.is_flagged)
