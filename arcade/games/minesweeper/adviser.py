"""A round's questions to the solver, and the answers that are kept."""

from copy import copy, deepcopy
from functools import cached_property
from types import ModuleType
from typing import TYPE_CHECKING, Any, Self

from arcade import Json
from arcade.games.common import Point
from arcade.games.minesweeper.rules import Board

if TYPE_CHECKING:
    from arcade.games.minesweeper.hints import Hint, Review
    from arcade.games.minesweeper.solver import Odds


def _hints() -> ModuleType:
    from arcade.games.minesweeper import hints  # with the solver, which many rounds never need

    return hints


class Adviser:
    """Asks the solver about a board, when an answer is first read, and keeps the answer."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.question = ""
        """The last action, if that was `hint` or `odds`."""
        self._hints_asked = 0
        self._hint: Hint | None = None
        self._odds: tuple[int, Odds] | None = None
        self._known_safe: frozenset[Point] = frozenset()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Return a copy that shares the answers, which are replaced but never changed."""
        twin = copy(self)
        twin._board = deepcopy(self._board, memo)
        return twin

    def ask(self, question: str) -> None:
        """Note a request for a `hint` or the `odds`."""
        self.question, self._hint = question, None
        self._hints_asked += question == "hint"

    def note_move(self) -> None:
        """Drop the hint that a move has made stale."""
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
        self._hint = self._hint or _hints().hint_for(self._board, self._hints_asked == 1)
        return self._hint

    @property
    def odds(self) -> "Odds":
        """The chance of a mine in each covered cell. Flags do not change it."""
        board = self._board
        if self._odds is None or self._odds[0] != board.opened:
            self._odds = board.opened, _hints().odds(board.rows, board.mine_count)
        return self._odds[1]

    @cached_property
    def review(self) -> "Review":
        """What could have been known before the move that lost."""
        board = self._board
        odds = _hints().odds(board.rows_before_move, board.mine_count)
        review: Review = _hints().Review.of(board.exploded, odds)
        return review

    def review_ahead(self, verb: str, point: Point) -> "Review | None":
        """Judge a move before it is made. A proved one gets no review, nor a safe first one."""
        board = self._board
        opened = board.opened_by(verb, point)
        # A cell once proved safe stays so, which spares the solver on most moves.
        if self._known_safe.issuperset(opened) or not (board.opened or board.is_fatal(verb, point)):
            return None
        review: Review = _hints().Review.of(opened, self.odds)
        self._known_safe = review.safe
        return review if review.risk else None
