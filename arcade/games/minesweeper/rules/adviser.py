"""Hints, odds and the review of a loss, each worked out only when someone looks at it."""

from functools import cached_property
from typing import TYPE_CHECKING

from arcade import Json
from arcade.games.minesweeper.rules.board import Board

if TYPE_CHECKING:
    from arcade.games.minesweeper.rules.hints import Hint
    from arcade.games.minesweeper.rules.review import Review
    from arcade.games.minesweeper.solver import Odds


class Adviser:
    """Remembers what the player asked. Asking is free, so a replay cannot be made slow with it."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.question = ""
        """The last action, if that was `hint` or `odds`."""
        self.changes = 0
        """How many moves and hints there have been."""
        self.odds_asked = self._hints_asked = 0
        self._hint: Hint | None = None
        self._odds: tuple[int, Odds] | None = None

    def ask(self, question: str) -> None:
        """Note a request for a `hint` or the `odds`."""
        self.question = question
        if question == "hint":
            self.changes += 1
            self._hints_asked += 1
            self._hint = None
        else:
            self.odds_asked += 1

    def note_move(self) -> None:
        """Drop the hint that a move has made stale."""
        self.changes += 1
        self.question, self._hints_asked, self._hint = "", 0, None

    def answer(self) -> Json:
        """Return what an observation gains if the last action was a question."""
        if self.question == "odds":
            return {"odds": self.odds.chances, "odds_exact": self.odds.exact}
        if hint := self.hint:
            (x, y), numbers = hint.point, list(map(list, hint.numbers))
            return {
                "hint": {"x": x, "y": y, "kind": hint.kind, "why": hint.why, "numbers": numbers}
            }
        return {}

    @property
    def hint(self) -> "Hint | None":
        """The hint just asked for. Asking twice without a move skips mines, to a cell to open."""
        if self.question != "hint":
            return None
        if self._hint is None:
            from arcade.games.minesweeper.rules import hints

            board = self._board
            if board.is_laid:
                self._hint = hints.simplest(board.rows, board.mine_count, self._hints_asked == 1)
            else:
                self._hint = hints.first_click(board.width, board.height)
        return self._hint

    @property
    def odds(self) -> "Odds":
        """The chance of a mine in each covered cell. Flags do not change it."""
        board = self._board
        if self._odds is None or self._odds[0] != board.opened:
            from arcade.games.minesweeper.solver import odds

            self._odds = board.opened, odds(board.rows, board.mine_count)
        return self._odds[1]

    @cached_property
    def review(self) -> "Review":
        """What could have been known before the move that lost."""
        from arcade.games.minesweeper.rules.review import review_loss

        return review_loss(self._board)
