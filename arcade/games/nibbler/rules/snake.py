"""The snake's body."""

from collections import deque
from collections.abc import Iterable, Iterator

from arcade.games.common import Point


class Snake:
    """Cells from head to tail. A step takes the same time however long the snake is.

    The deque keeps their order and is quick at both ends; the set says at once if a cell is one.
    """

    def __init__(self, cells: Iterable[Point]) -> None:
        self._order = deque(cells)
        self._cells = set(self._order)

    def __contains__(self, cell: Point) -> bool:
        return cell in self._cells

    def __iter__(self) -> Iterator[Point]:
        return iter(self._order)

    def __len__(self) -> int:
        return len(self._order)

    @property
    def head(self) -> Point:
        """The cell that leads."""
        return self._order[0]

    @property
    def tail(self) -> Point:
        """The last cell."""
        return self._order[-1]

    def add_head(self, cell: Point) -> None:
        """Grow forwards into `cell`."""
        self._order.appendleft(cell)
        self._cells.add(cell)

    def drop_tail(self) -> None:
        """Give up the last cell."""
        self._cells.remove(self._order.pop())
