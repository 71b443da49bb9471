"""The cursor, and what keys and clicks mean. Nothing here is a rule, and none of it is logged."""

from arcade.games.common import STEPS, Point
from arcade.games.minesweeper.rules import MOVES, Board

Move = tuple[str, Point]

JUMP = 10
LOOK_AHEAD = 2
_STEPS = STEPS | {f"jump-{way}": (x * JUMP, y * JUMP) for way, (x, y) in STEPS.items()}
_STEPS["look"] = 0, 0  # from the cell that it names


class Controls:
    """The cursor, and the action that a key or a click stands for."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.cursor = board.last_move
        self.margin = 0
        """How many cells to show beyond the cursor: none under a mouse, which must keep its aim."""
        self._buttons = Buttons(board, left_chords=True)
        self._pointer: Point | None = None

    @property
    def sunk(self) -> list[Point]:
        """The cells that a held button presses down."""
        move = self._buttons.pending(self._pointer)
        if not move:
            return []
        return [*self._board.opened_by(*move), *self._board.opened_by("reveal", move[1])]

    def interpret(self, command: str) -> str | None:
        """Return the action for a key or the mouse, or just move the cursor."""
        verb, *words = command.split()
        if verb == "mouse":
            move = self._follow_mouse(*words)
            return f"{move[0]} {move[1][0]} {move[1][1]}" if move else None
        x, y = map(int, words) if words else self.cursor
        if verb in _STEPS:
            x = max(0, min(x + _STEPS[verb][0], self._board.width - 1))
            y = max(0, min(y + _STEPS[verb][1], self._board.height - 1))
            self.cursor, self.margin = (x, y), LOOK_AHEAD
            return None
        if verb == "reveal" and self._board[x, y].is_open:
            verb = "chord"
        return f"{verb} {x} {y}" if verb in MOVES else command

    def _follow_mouse(self, kind: str, button: str, *numbers: str) -> Move | None:
        """Take `press`, `release` or `move`, a button or `none`, and any cell under the pointer."""
        point = (int(numbers[0]), int(numbers[1])) if numbers else None
        last_point, self._pointer = self._pointer, point
        self.cursor, self.margin = point or self.cursor, 0
        buttons, move = self._buttons, None
        if (kind, button) == ("release", "none"):  # old terminals do not say which
            button = min(buttons.held, default="none")
        if button == "none":
            buttons.let_go()
            return None
        # tmux drops a press that comes soon after a click, and a drag or a release gives it away.
        # But the right button coming up alone on a number is only the end of a chord.
        is_on_number = point and self._board[point].is_open
        ends_a_chord = (kind, button) == ("release", "right") and is_on_number and not buttons.held
        if kind == "press" or not (button in buttons.held or ends_a_chord):
            move = buttons.press(button, last_point if kind == "move" else point)
        if kind == "release":
            move = buttons.release(button, point) or move
        return move


class Buttons:
    """Turns presses and releases into moves as the classic game does, for recordings too.

    Left reveals on release and right flags on press. Both, or the middle, chord on release.
    A point is None when the pointer is off the board.
    """

    def __init__(self, board: Board, *, left_chords: bool) -> None:
        self._board, self._left_chords = board, left_chords
        self.let_go()

    def let_go(self) -> None:
        """Forget the buttons that are down, with no move."""
        self.held: set[str] = set()
        self._on_release = ""
        self._idle_right: Point | None = None
        """Where the right button went down on an open cell: a wasted click, unless it chords."""

    def press(self, button: str, point: Point | None) -> Move | None:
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

    def release(self, button: str, point: Point | None) -> Move | None:
        """Take a button coming up. Of two, the first chords and the second does nothing."""
        move = ("flag", self._idle_right) if self._idle_right else self.pending(point)
        self.held.discard(button)
        self._on_release, self._idle_right = "", None
        return move

    def pending(self, point: Point | None) -> Move | None:
        """Return the reveal or chord that a release here would make."""
        if not (point and self._on_release):
            return None
        is_chord = self._left_chords and self._board[point].is_open
        return "chord" if is_chord else self._on_release, point
