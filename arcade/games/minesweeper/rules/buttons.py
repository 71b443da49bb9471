"""The classic game's mouse: which presses and releases make a move. Recordings follow it too."""

from arcade import Button
from arcade.games.common import Point
from arcade.games.minesweeper.rules.board import Board

Move = tuple[str, Point]


class Buttons:
    """Left reveals on release and right flags on press. Both, or the middle, chord on release.

    A point is None when the pointer is off the board.
    """

    def __init__(self, board: Board, *, left_chords: bool) -> None:
        self._board = board
        self._left_chords = left_chords
        self.held: set[Button] = set()
        self._on_release = ""
        self._idle_right: Point | None = None
        """Where the right button went down on an open cell: a wasted click, unless it chords."""

    def press(self, button: Button, point: Point | None) -> Move | None:
        """Take a button going down."""
        if button in self.held:  # its release was lost
            self.let_go()
        self.held.add(button)
        self._idle_right = None
        if len(self.held) > 1 or button == "middle":
            self._on_release = "chord"
        elif button == "left":
            self._on_release = "reveal"
        elif point and not self._board[point].is_open:
            return "flag", point
        else:
            self._idle_right = point
        return None

    def release(self, button: Button, point: Point | None) -> Move | None:
        """Take a button coming up. Of two, the first chords and the second does nothing."""
        move = ("flag", self._idle_right) if self._idle_right else self.pending(point)
        self.held.discard(button)
        self._on_release, self._idle_right = "", None
        return move

    def let_go(self) -> None:
        """Forget the buttons that are down, with no move."""
        self.held, self._on_release, self._idle_right = set(), "", None

    def pending(self, point: Point | None) -> Move | None:
        """Return the reveal or chord that a release here would make."""
        if not (point and self._on_release):
            return None
        is_chord = self._left_chords and self._board[point].is_open
        return "chord" if is_chord else self._on_release, point
