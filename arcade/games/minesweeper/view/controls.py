"""The cursor, and what keys and clicks mean. Nothing here is a rule, and none of it is logged."""

from arcade import Button
from arcade.games.common import STEPS, Point
from arcade.games.minesweeper.rules.adviser import Adviser
from arcade.games.minesweeper.rules.board import MOVES, Board
from arcade.games.minesweeper.rules.buttons import Buttons

JUMP = 10
LOOK_AHEAD = 2
_STEPS = STEPS | {f"jump-{way}": (x * JUMP, y * JUMP) for way, (x, y) in STEPS.items()}

_BUTTONS: dict[str, Button] = {"left": "left", "middle": "middle", "right": "right"}


class Controls:
    """The cursor is where the player last put it, unless a move or a hint has come since."""

    def __init__(self, board: Board, adviser: Adviser) -> None:
        self._board, self._adviser = board, adviser
        self._aim = board.last_move, LOOK_AHEAD
        self._aimed_after, self._odds_hidden_after = -1, 0
        self._buttons = Buttons(board, left_chords=True)
        self._pointer: Point | None = None

    @property
    def aim(self) -> tuple[Point, int]:
        """The cursor, and the cells to show beyond it: none after a move, to keep a mouse's aim."""
        if self._aimed_after == self._adviser.changes:
            return self._aim
        hint = self._adviser.hint
        return (hint.point, LOOK_AHEAD) if hint else (self._board.last_move, 0)

    def point_at(self, point: Point, margin: int = 0) -> None:
        """Move the cursor."""
        self._aim, self._aimed_after = (point, margin), self._adviser.changes

    @property
    def shows_odds(self) -> bool:
        """Whether the odds were asked for and have not been put away since."""
        return self._adviser.odds_asked > self._odds_hidden_after

    def show_odds(self, shown: bool) -> None:
        """Show the odds, or put them away until they are next asked for."""
        self._odds_hidden_after = -1 if shown else self._adviser.odds_asked

    @property
    def sunk(self) -> list[Point]:
        """The cells that a held button presses down."""
        move = self._buttons.pending(self._pointer)
        if not move:
            return []
        return [*self._board.opened_by(*move), *self._board.opened_by("reveal", move[1])]

    def interpret(self, command: str) -> str | None:
        """Return the action for a key or the mouse, or just move the cursor."""
        self.point_at(*self.aim)
        verb, *numbers = command.split()
        if verb == "mouse":
            return self._follow_mouse(*numbers)
        x, y = map(int, numbers) if numbers else self.aim[0]
        if verb in _STEPS or verb == "look":
            across, down = _STEPS.get(verb, (0, 0))
            x = max(0, min(x + across, self._board.width - 1))
            y = max(0, min(y + down, self._board.height - 1))
            self.point_at((x, y), LOOK_AHEAD)
            return None
        if verb == "odds" and self.shows_odds:
            self.show_odds(False)
            return None
        if verb == "reveal" and self._board[x, y].is_open:
            verb = "chord"
        return f"{verb} {x} {y}" if verb in MOVES else command

    def _follow_mouse(self, kind: str, name: str, *numbers: str) -> str | None:
        """Take `press`, `release` or `move`, any button, and the cell if it is on the board."""
        point = (int(numbers[0]), int(numbers[1])) if numbers else None
        last_point, self._pointer = self._pointer, point
        if point:
            self.point_at(point)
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
        """The right button, up on a number that it never seemed to press, wastes no click."""
        return (kind, button) == ("release", "right") and bool(
            point and self._board[point].is_open and not self._buttons.held
        )
