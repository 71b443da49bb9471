"""The cursor, and what keys and clicks mean. Nothing here is a rule, and none of it is logged."""

from arcade import MOVE_KEYS, Key
from arcade.games.common.grids import Point
from arcade.games.minesweeper.rules.adviser import Adviser
from arcade.games.minesweeper.rules.board import Board

PLAY_KEYS = (
    *MOVE_KEYS,
    Key("reveal", ("space", "enter"), "open"),
    Key("flag", ("f",), "flag"),
    Key("hint", ("t",), "hint"),
    Key("odds", ("o",), "odds"),
    Key("debug", ("x",), "debug"),
)
JUMP_KEYS = (
    Key("jump-left", ("home",), "jump"),
    Key("jump-up", ("pageup",), "jump"),
    Key("jump-down", ("pagedown",), "jump"),
    Key("jump-right", ("end",), "jump"),
)
ORDINARY_KEY = Key("ordinary", ("n",), "ordinary")
JUMP = 10
LOOK_AHEAD = 2
_STEPS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}
_STEPS |= {f"jump-{way}": (x * JUMP, y * JUMP) for way, (x, y) in _STEPS.items()}


class Controls:
    """The cursor is where the player last put it, unless a move or a hint has come since."""

    def __init__(self, board: Board, adviser: Adviser) -> None:
        self._board, self._adviser = board, adviser
        self._aim = board.last_move, LOOK_AHEAD
        self._aimed_after, self._odds_hidden_after = -1, 0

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

    def interpret(self, command: str) -> str | None:
        """Return the action for a key or a click, or just move the cursor."""
        self.point_at(*self.aim)
        verb, *numbers = command.split()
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
        return f"{verb} {x} {y}" if verb in ("reveal", "chord", "flag") else command
