"""Hints, odds and the review of a move, each worked out only when someone looks at it."""

from copy import copy, deepcopy
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from arcade import Json
from arcade.games.common import Point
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
        self._known_safe: frozenset[Point] = frozenset()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Share what has been worked out, which is replaced but never changed."""
        twin = copy(self)
        twin._board = deepcopy(self._board, memo)
        return twin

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
        from arcade.games.minesweeper.rules.review import Review
        from arcade.games.minesweeper.solver import odds

        board = self._board
        return Review.of(board.exploded, odds(board.rows_before_move, board.mine_count))

    def review_ahead(self, verb: str, point: Point) -> "Review | None":
        """Judge a move before it is made. A proved one gets no review, nor a safe first one."""
        from arcade.games.minesweeper.rules.review import Review

        opened = self._board.opened_by(verb, point)
        is_fatal = not self._board.mines.isdisjoint(opened)
        # A cell once proved safe stays so, which spares the solver on most moves.
        if self._known_safe.issuperset(opened) or not (self._board.opened or is_fatal):
            return None
        review = Review.of(opened, self.odds)
        self._known_safe = review.safe
        return review if review.risk else None
