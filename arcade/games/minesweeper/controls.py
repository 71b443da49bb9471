"""The cursor, and what keys and clicks mean. Nothing here is a rule, and none of it is logged."""

from arcade import Button
from arcade.games.common import STEPS, Point
from arcade.games.minesweeper.adviser import Adviser
from arcade.games.minesweeper.rules import MOVES, Board

Move = tuple[str, Point]

JUMP = 10
LOOK_AHEAD = 2
_STEPS = STEPS | {f"jump-{way}": (x * JUMP, y * JUMP) for way, (x, y) in STEPS.items()}

_BUTTONS: dict[str, Button] = {"left": "left", "middle": "middle", "right": "right"}


class Controls:
    """The cursor and the odds switch, and the action that a key or a click stands for."""

    def __init__(self, board: Board, adviser: Adviser) -> None:
        self._board, self._adviser = board, adviser
        self.shows_odds = False
        self._aim: tuple[Point, int] | None = None
        self._buttons = Buttons(board, left_chords=True)
        self._pointer: Point | None = None

    @property
    def aim(self) -> tuple[Point, int]:
        """The cursor, and the cells to show beyond it: none after a move, to keep a mouse's aim."""
        if self._aim:
            return self._aim
        hint = self._adviser.hint
        return (hint.point, LOOK_AHEAD) if hint else (self._board.last_move, 0)

    def follow_round(self) -> None:
        """Put the cursor on the hint's cell, or else on that of the last move."""
        self._aim = None

    @property
    def sunk(self) -> list[Point]:
        """The cells that a held button presses down."""
        move = self._buttons.pending(self._pointer)
        if not move:
            return []
        return [*self._board.opened_by(*move), *self._board.opened_by("reveal", move[1])]

    def interpret(self, command: str) -> str | None:
        """Return the action for a key or the mouse, or just move the cursor."""
        self._aim = self.aim  # so that it stays where it is when a hint goes
        verb, *numbers = command.split()
        if verb == "mouse":
            return self._follow_mouse(*numbers)
        x, y = map(int, numbers) if numbers else self.aim[0]
        if verb in _STEPS or verb == "look":
            across, down = _STEPS.get(verb, (0, 0))
            x = max(0, min(x + across, self._board.width - 1))
            y = max(0, min(y + down, self._board.height - 1))
            self._aim = (x, y), LOOK_AHEAD
            return None
        if verb == "odds" and self.shows_odds:
            self.shows_odds = False
            return None
        if verb == "reveal" and self._board[x, y].is_open:
            verb = "chord"
        return f"{verb} {x} {y}" if verb in MOVES else command

    def _follow_mouse(self, kind: str, name: str, *numbers: str) -> str | None:
        """Take `press`, `release` or `move`, any button, and the cell if it is on the board."""
        point = (int(numbers[0]), int(numbers[1])) if numbers else None
        last_point, self._pointer = self._pointer, point
        if point:
            self._aim = point, 0
        buttons, button, move = self._buttons, _BUTTONS.get(name), None
        if kind == "release" and not button:  # old terminals do not say which
            button = min(buttons.held, default=None)
        if not button:
            buttons.let_go()
        elif kind == "press":
            move = buttons.press(button, point)
        elif button not in buttons.held and not self._ends_a_chord(kind, button, point):
            # tmux drops a press that comes soon after a click; a drag or a release gives it away.
            move = buttons.press(button, last_point if kind == "move" else point)
        if button and kind == "release":
            move = buttons.release(button, point) or move
        return f"{move[0]} {move[1][0]} {move[1][1]}" if move else None

    def _ends_a_chord(self, kind: str, button: Button, point: Point | None) -> bool:
        """Return whether the right button comes up on a number that it never seemed to press."""
        return (kind, button) == ("release", "right") and bool(
            point and self._board[point].is_open and not self._buttons.held
        )


class Buttons:
    """Turns presses and releases into moves as the classic game does, for recordings too.

    Left reveals on release and right flags on press. Both, or the middle, chord on release.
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
