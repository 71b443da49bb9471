"""What the solver says about a round: a hint, the odds, and whether a move was a guess.

The solver is imported when it is first asked, since the menu and many rounds never need it.
"""

from collections.abc import Sequence
from math import dist
from typing import TYPE_CHECKING

from arcade import Json, Remark, Status, counted
from arcade.games.common import Point, percent
from arcade.games.minesweeper.rules import Board

if TYPE_CHECKING:
    from arcade.games.minesweeper.hints import Hint
    from arcade.games.minesweeper.solver.counting import Odds


class Adviser:
    """Asks the solver about a board and keeps the answers, so that showing them is quick."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.answer: Json = {}
        """What an observation gains, if the last action was a question."""
        self.hint: Hint | None = None
        self.odds: Odds | None = None
        """The odds, while they are shown."""
        self.marked: Point | None = None
        """A safe cell to point out: where a recorded game began, or one that a loss passed by."""
        self.on_the_loss = ""
        self._hinted_at_click = -1
        self._known_safe: set[Point] = set()

    def follow(self, action: str, has_opened: bool = False) -> None:
        """Bring the advice up to date after an action."""
        self.answer, self.hint = {}, None
        if has_opened or self._board.exploded:
            self.marked = None
        if self._board.status is not Status.PLAYING:
            self.odds = None
        if self._board.exploded:
            self._review_loss()
        elif action == "hint":
            self.hint = (x, y), kind, why, numbers, _ = self._next_step()
            told = {"x": x, "y": y, "kind": kind, "why": why, "numbers": list(map(list, numbers))}
            self.answer = {"hint": told}
        elif action == "odds":
            self.odds = self._odds_in(self._board.rows)
            self.answer = {"odds": self.odds.chances, "odds_exact": self.odds.exact}
        elif self.odds and has_opened:
            self.odds = self._odds_in(self._board.rows)

    def _next_step(self) -> "Hint":
        """Find a hint. Asking twice without a move skips mines, to a cell to open."""
        from arcade.games.minesweeper import hints

        board = self._board
        is_first, self._hinted_at_click = self._hinted_at_click < board.clicks, board.clicks
        if board.is_laid:
            return hints.simplest(board.rows, board.mine_count, with_mines=is_first)
        why = "No mine is laid until the first click, so this cell is safe, as is any other."
        return hints.Hint((board.width // 2, board.height // 2), "safe", why)

    def _odds_in(self, rows: Sequence[str]) -> "Odds":
        from arcade.games.minesweeper.solver import counting

        return counting.odds(rows, self._board.mine_count)

    def _review_loss(self) -> None:
        """Find what could have been known before the move that lost."""
        board = self._board
        self.on_the_loss = self._judge(board.exploded, board.rows_before_move).text
        if self._known_safe:
            self.marked = min(sorted(self._known_safe), key=lambda at: dist(at, board.exploded[0]))
            self.on_the_loss = "No need to guess: the marked cell was known to be safe."

    def remark_on(self, verb: str, point: Point) -> Remark | None:
        """Judge a move before it is made. A proved one gets no remark, nor a safe first one."""
        board = self._board
        opened, is_fatal = board.opened_by(verb, point), board.is_fatal(verb, point)
        # A cell once proved safe stays so, which spares the solver on most moves.
        if self._known_safe.issuperset(opened) or not (board.opened or is_fatal):
            return None
        remark = self._judge(opened, board.rows)
        if is_fatal:
            return remark._replace(text=f"Fatal: a{remark.text[1:]}", is_fatal=True)
        return None if self._known_safe.issuperset(opened) else remark

    def _judge(self, opened: Sequence[Point], rows: Sequence[str]) -> Remark:
        """Describe the riskiest of some cells, and note those that were known to be safe."""
        odds = self._odds_in(rows)
        risks = {
            (x, y): risk
            for y, row in enumerate(odds.chances)
            for x, risk in enumerate(row)
            if risk is not None
        }
        safe = self._known_safe = {point for point, risk in risks.items() if risk == 0}
        x, y = max(opened, key=risks.__getitem__)
        taken, lowest = percent(risks[x, y]), percent(min(risks.values()))
        is_known_mine = risks[x, y] == 1
        if safe:
            text = "A known mine." if is_known_mine else f"A needless guess, at {taken} risk."
            text += f" {counted(len(safe), 'cell was', 'cells were')} known to be safe."
        elif is_known_mine:
            text = f"A known mine. A guess was forced, at {lowest} risk at best."
        elif not odds.exact:
            text = f"A guess, probably forced, at about {taken} risk: too big to count exactly."
        else:
            best = "none was safer" if taken == lowest else f"the safest was {lowest}"
            text = f"A forced guess, at {taken} risk; {best}."
        return Remark(text, bool(safe) or is_known_mine, pointer=f"look {x} {y}")
