"""What the solver has to say: a hint with its reason in one sentence, and the review of a move."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from arcade import Remark, counted
from arcade.games.common import Point, percent
from arcade.games.minesweeper.rules import FLAG, Board, points_of
from arcade.games.minesweeper.solver import Deduction, Odds, Rule, best_guess, deductions, odds


class Hint(NamedTuple):
    """A cell, what to make of it, and the open numbers and proved mines that show it."""

    point: Point
    kind: Literal["safe", "mine", "guess"]
    why: str
    numbers: Sequence[Point] = ()
    known_mines: Sequence[Point] = ()


def hint_for(board: Board, with_mines: bool) -> Hint:
    """Return the next step on a board."""
    if board.is_laid:
        return simplest(board.rows, board.mine_count, with_mines)
    why = "No mine is laid until the first click, so this cell is safe, as is any other."
    return Hint((board.width // 2, board.height // 2), "safe", why)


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


class Review(NamedTuple):
    """The riskiest cell that a move opens, and what else there was to choose."""

    point: Point
    risk: float
    lowest_risk: float
    exact: bool
    safe: frozenset[Point]
    """The cells that were known to be safe."""
    nearest_safe: Point | None

    @classmethod
    def of(cls, opened: Sequence[Point], odds: Odds) -> "Review":
        """Judge opening some cells, from the odds before it."""
        risks = {
            (x, y): chance
            for y, row in enumerate(odds.chances)
            for x, chance in enumerate(row)
            if chance is not None
        }
        x, y = point = max(opened, key=risks.__getitem__)
        safe = [other for other, risk in risks.items() if risk == 0]
        nearest = min(safe, key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2, default=None)
        return cls(point, risks[point], min(risks.values()), odds.exact, frozenset(safe), nearest)

    @property
    def is_mistake(self) -> bool:
        """Whether it opens a known mine, or guesses while some cell is known to be safe."""
        return bool(self.safe) or self.risk == 1

    def on_the_loss(self) -> str:
        """Return one line for the result, on the move that lost."""
        if self.safe:
            return "No need to guess: the marked cell was known to be safe."
        if self.risk == 1:
            lowest = percent(self.lowest_risk)
            return f"That was a known mine. A guess was forced, at {lowest} risk at best."
        if self.exact and self._is_safest():
            return f"Bad luck: a forced guess, and at {percent(self.risk)} risk none was safer."
        return self._forced_guess()

    def on_a_move(self, *, is_fatal: bool) -> Remark:
        """Return what the viewer says when this move is next."""
        if self.risk == 1:
            text = "It opens a known mine."
        elif self.safe:
            text = f"A needless guess, at {percent(self.risk)} risk."
        else:
            text = self._forced_guess()
        if self.safe:
            text += f" {counted(len(self.safe), 'cell was', 'cells were')} known to be safe."
        if is_fatal:
            text = f"Fatal: {text[0].lower()}{text[1:]}"
        return Remark(text, self.is_mistake, is_fatal, "look {} {}".format(*self.point))

    def _is_safest(self) -> bool:
        return percent(self.risk) == percent(self.lowest_risk)

    def _forced_guess(self) -> str:
        taken, lowest = percent(self.risk), percent(self.lowest_risk)
        if not self.exact:
            return f"Probably a forced guess, at about {taken} risk: too big to count exactly."
        best = "none was safer" if self._is_safest() else f"the safest was {lowest}"
        return f"A forced guess, at {taken} risk; {best}."
