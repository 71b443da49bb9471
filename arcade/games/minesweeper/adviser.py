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
    """Asks the solver about a board when an answer is first read, and keeps the answer.

    So a replay with a thousand hints works out only those that someone looks at.
    """

    def __init__(self, board: Board) -> None:
        self._board = board
        self.shows_odds = False
        self.marked: Point | None = None
        """A safe cell to point out: where a recorded game began, or one that a loss passed by."""
        self.on_the_loss = ""
        self._last_action = ""
        self._hint: Hint | None = None
        self._hints_since_move = 0
        self._odds: Odds | None = None
        self._known_safe: set[Point] = set()

    def follow(self, action: str, *, has_moved: bool, has_opened: bool) -> None:
        """Take note of an action, and drop the advice that it has made stale."""
        self._last_action, self._hint = action, None
        self._hints_since_move = 0 if has_moved else self._hints_since_move + (action == "hint")
        is_playing = self._board.status is Status.PLAYING
        self.shows_odds = is_playing and (self.shows_odds or action == "odds")
        if has_opened or self._board.exploded:
            self.marked = self._odds = None
        if self._board.exploded:
            self._review_loss()

    @property
    def hint(self) -> "Hint | None":
        """The hint, if the last action asked for one."""
        if self._last_action == "hint" and not self._hint:
            self._hint = self._next_step()
        return self._hint

    @property
    def odds(self) -> "Odds | None":
        """The odds, while they are shown."""
        if self.shows_odds and not self._odds:
            self._odds = self._odds_in(self._board.rows)
        return self._odds if self.shows_odds else None

    def answer(self) -> Json:
        """Return what an observation gains, if the last action was a question."""
        if self._last_action == "odds" and (odds := self.odds):
            return {"odds": odds.chances, "odds_exact": odds.exact}
        if not (hint := self.hint):
            return {}
        (x, y), numbers = hint.point, list(map(list, hint.numbers))
        return {"hint": {"x": x, "y": y, "kind": hint.kind, "why": hint.why, "numbers": numbers}}

    def _next_step(self) -> "Hint":
        """Find a hint. Asking twice without a move skips mines, to a cell to open."""
        from arcade.games.minesweeper import hints

        board, is_first = self._board, self._hints_since_move == 1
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
