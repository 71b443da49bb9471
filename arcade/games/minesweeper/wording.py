"""A round in words, for text mode and for the note under the board."""

from collections.abc import Sequence
from functools import lru_cache

from arcade.games.common import Point, percent
from arcade.games.minesweeper.adviser import Adviser
from arcade.games.minesweeper.rules import COVERED, Board

NOT_LAID = "The mines are laid at the first click."


def describe(board: Board, adviser: Adviser, debug: bool) -> str:
    """Return what text mode prints: the board, the counter and the answer to a question."""
    rows: list[Sequence[str]] = list(board.rows)
    notes = [f"Mines left: {board.mines_left}"]
    if wrong_flags := board.wrong_flags():
        notes.append(f"Wrong flags: {_points(wrong_flags)}")
    if adviser.marked:
        x, y = adviser.marked
        rows[y] = [*rows[y][:x], "+", *rows[y][x + 1 :]]
        notes.append(f"Marked with +: {x} {y}")
    if chances := adviser.answer.get("odds"):
        rows = list(map(with_odds, board.rows, map(tuple, chances)))
        notes.append(odds_caption(board, adviser.answer["odds_exact"]))
    if hint := adviser.hint:
        notes.append(f"Hint for {_points([hint.point])}: {hint.why}")
        if hint.numbers:
            notes.append(f"Look at {_points(hint.numbers)}.")
    if debug:
        notes += ["As it really is:", *_table(board.solution)] if board.is_laid else [NOT_LAID]
    return "\n".join(_table(rows) + notes)


def odds_caption(board: Board, exact: bool) -> str:
    """Say what the figures on the covered cells are."""
    if not board.is_laid:
        return "The chance of a mine. The first click is safe all the same."
    return "The exact chance of a mine." if exact else "An estimate: too big to count."


@lru_cache(maxsize=128)
def with_odds(row: str, chances: tuple[float | None, ...]) -> tuple[str, ...]:
    """Return a row's faces with the chance of each covered cell: `25%`, or `F25%` if flagged."""
    return tuple(
        face if chance is None else face.strip(COVERED) + percent(chance)
        for face, chance in zip(row, chances, strict=True)
    )


def _points(points: Sequence[Point]) -> str:
    return ", ".join(f"{x} {y}" for x, y in points)


def _table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Return faces in columns, under their X and after their Y."""
    columns = [str(x) for x in range(len(rows[0]))]
    width = max(len(face) for row in [columns, *rows] for face in row)
    margin = len(str(len(rows) - 1))
    return [
        f"{label:>{margin}}  " + " ".join(face.rjust(width) for face in row)
        for label, row in [("", columns), *enumerate(rows)]
    ]
