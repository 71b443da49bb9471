"""Advice for a player: a hint with its reason in one sentence, the odds, and reviews of moves."""

from collections.abc import Sequence
from copy import copy, deepcopy
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self

from arcade import Json, counted
from arcade.games.common import Point
from arcade.games.minesweeper.review import Review, percent
from arcade.games.minesweeper.rules import FLAG, Board, points_of
from arcade.games.minesweeper.solver import Deduction, Odds, Rule, best_guess, deductions, odds


class Hint(NamedTuple):
    """A cell, what to make of it, and the open numbers and proved mines that show it."""

    point: Point
    kind: Literal["safe", "mine", "guess"]
    why: str
    numbers: Sequence[Point] = ()
    known_mines: Sequence[Point] = ()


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
    def hint(self) -> Hint | None:
        """The hint just asked for. Asking twice without a move skips mines, to a cell to open."""
        if self.question != "hint":
            return None
        board = self._board
        if not board.is_laid:
            why = "No mine is laid until the first click, so this cell is safe, as is any other."
            return Hint((board.width // 2, board.height // 2), "safe", why)
        if self._hint is None:
            self._hint = simplest(board.rows, board.mine_count, self._hints_asked == 1)
        return self._hint

    @property
    def odds(self) -> Odds:
        """The chance of a mine in each covered cell. Flags do not change it."""
        board = self._board
        if self._odds is None or self._odds[0] != board.opened:
            self._odds = board.opened, odds(board.rows, board.mine_count)
        return self._odds[1]

    @cached_property
    def review(self) -> Review:
        """What could have been known before the move that lost."""
        board = self._board
        return Review.of(board.exploded, odds(board.rows_before_move, board.mine_count))

    def review_ahead(self, verb: str, point: Point) -> Review | None:
        """Judge a move before it is made. A proved one gets no review, nor a safe first one."""
        board = self._board
        opened = board.opened_by(verb, point)
        # A cell once proved safe stays so, which spares the solver on most moves.
        if self._known_safe.issuperset(opened) or not (board.opened or board.is_fatal(verb, point)):
            return None
        review = Review.of(opened, self.odds)
        self._known_safe = review.safe
        return review if review.risk else None


def simplest(rows: Sequence[str], mines: int, with_mines: bool = True) -> Hint:
    """Return a flag that is provably wrong, else the simplest deduction, else the best guess."""
    flags = set(points_of(FLAG, rows))
    unproved = set(flags)
    found = None
    for deduction in deductions(rows, mines):
        cells = set(deduction.cells)
        if deduction.is_mine:
            unproved -= cells
        elif cells & flags:
            return _explain(deduction, min(cells & flags), rows)
        if found is None and cells - flags and (with_mines or not deduction.is_mine):
            found = _explain(deduction, min(cells - flags), rows)
        if found and not unproved:
            break
    return found or _guess(rows, mines)


def _guess(rows: Sequence[str], mines: int) -> Hint:
    x, y = best_guess(rows, mines)
    chances, exact, _ = odds(rows, mines)
    chance = chances[y][x]
    if not chance:
        return Hint((x, y), "safe", "No way to lay the mines that fits the numbers puts one here.")
    if exact:
        why = (
            f"Only a guess is left, and this is the best: its chance of a mine is {percent(chance)}"
        )
    else:
        why = (
            "This position is too big to count and no safe cell was found, so guess here: "
            f"its chance of a mine is about {percent(chance)}"
        )
    return Hint((x, y), "guess", why + (", despite its flag." if rows[y][x] == FLAG else "."))


def _explain(deduction: Deduction, point: Point, rows: Sequence[str]) -> Hint:
    values = [rows[y][x] for x, y in deduction.numbers]
    reason = _REASONS[deduction.rule](deduction, values)
    x, y = point
    ending = "this cell is a mine" if deduction.is_mine else "this cell is safe"
    if rows[y][x] == FLAG:
        ending = "this flag is wrong"
    kind: Literal["mine", "safe"] = "mine" if deduction.is_mine else "safe"
    return Hint(point, kind, f"{reason}, so {ending}.", deduction.numbers, deduction.known_mines)


def _one_number(deduction: Deduction, values: list[str]) -> str:
    [value], [need] = values, deduction.needs
    known = len(deduction.known_mines)
    if value == "0":
        return "The blank cell beside it touches no mine"
    if not deduction.is_mine:
        return f"The {value} already touches {counted(known, 'known mine')}"
    if not known:
        return f"The {value} touches just {counted(need, 'covered cell')}"
    return (
        f"The {value} touches {counted(known, 'known mine')} "
        f"and just {counted(need, 'other covered cell')}"
    )


def _overlap(deduction: Deduction, values: list[str]) -> str:
    need, shared = deduction.needs
    first, second = _tell_apart(deduction.numbers, values)
    needs = f"{first.capitalize()} needs {_mines(need, values[0])}"
    elsewhere = counted(need - shared, "other cell")
    if deduction.is_mine:
        return f"{needs}, can share only {shared} with {second} and has just {elsewhere}"
    sated = f"{second}, which needs only {shared}{'' if shared == int(values[1]) else ' more'}"
    if need == shared:
        return f"{needs} in cells that it shares with {sated}"
    return f"{needs} and, with just {elsewhere}, must share {shared} with {sated}"


def _counting(deduction: Deduction, values: list[str]) -> str:
    return f"{_supposing(deduction)} nothing satisfies {_numbers(values)} together"


def _mine_count(deduction: Deduction, values: list[str]) -> str:
    left = counted(deduction.mines_left, "mine")
    if values:
        return f"{_supposing(deduction)} the numbers cannot be met with exactly {left} left"
    if deduction.is_mine:
        return f"There is room for the last {left} in just {counted(len(deduction.cells), 'cell')}"
    return "The numbers already account for every mine on the board"


_REASONS = {
    Rule.ONE_NUMBER: _one_number,
    Rule.OVERLAP: _overlap,
    Rule.COUNTING: _counting,
    Rule.MINE_COUNT: _mine_count,
}


def _mines(need: int, value: str) -> str:
    """Say "more" of a number that has some of its mines already."""
    return counted(need, "mine" if need == int(value) else "more mine")


def _tell_apart(points: Sequence[Point], values: list[str]) -> tuple[str, str]:
    """Name two numbers, by where they are if they look alike."""
    (x, y), (other_x, other_y) = points
    if values[0] != values[1]:
        return f"the {values[0]}", f"the {values[1]}"
    if y == other_y:
        first, second = ("left", "right") if x < other_x else ("right", "left")
    else:
        first, second = ("upper", "lower") if y < other_y else ("lower", "upper")
    return f"the {first} {values[0]}", f"the {second} {values[1]}"


def _numbers(values: list[str]) -> str:
    if len(values) > 5:
        return f"these {len(values)} numbers"
    return f"the {', '.join(values[:-1])} and {values[-1]}"


def _supposing(deduction: Deduction) -> str:
    return "Without a mine here," if deduction.is_mine else "With a mine here,"
