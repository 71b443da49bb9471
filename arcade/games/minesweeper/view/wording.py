"""The board and its figures in words, for text mode and for the lines round the picture."""

from collections.abc import Sequence
from functools import lru_cache

from arcade import counted
from arcade.games.common.grids import Point
from arcade.games.minesweeper.rules.adviser import Adviser
from arcade.games.minesweeper.rules.board import Board
from arcade.games.minesweeper.rules.cell import COVERED, percent

HOW_TO_MOVE = "Move with the arrow keys, or click a cell."
FIRST_IS_SAFE = "The first that you open is safe."
NOT_LAID = "The mines are laid at the first click."
ORDINARY_OFFER = (
    "No board free of guesses was found. Try another cell or fewer mines, "
    "or press the key shown below for an ordinary board."
)
_SHORT_VERBS = {"": "reveal", "r": "reveal", "f": "flag", "c": "chord"}


def spelt_out(line: str) -> str:
    """Return the action for a short line of text mode, such as `3 4` or `f 3 4`."""
    words = line.lower().split()
    verb, point = " ".join(words[:-2]), words[-2:]
    is_short = verb in _SHORT_VERBS and len(point) == 2 and all(map(str.isdecimal, point))
    return " ".join([_SHORT_VERBS[verb], *point]) if is_short else line


def clock(play_ms: int) -> str:
    """Return a time as minutes and seconds."""
    minutes, seconds = divmod(play_ms // 1000, 60)
    return f"{minutes}:{seconds:02}"


def counter(board: Board) -> int:
    """Return the mines left to flag. A cleared board is drawn with all of them flagged."""
    return 0 if board.is_cleared else board.mines_left


def odds_caption(board: Board, exact: bool) -> str:
    """Say what the figures on the covered cells are."""
    if not board.is_laid:
        return "The chance of a mine in each cell. The first click is safe all the same."
    if exact:
        return "The exact chance of a mine in each covered cell."
    return "An estimate of the chance of a mine: this position is too big to count."


def statistics(three_bv: tuple[int, int], clicks: int, play_ms: int) -> str:
    """Return a round's figures. `three_bv` is how much of it was cleared, and the whole."""
    done, total = three_bv
    figures = [
        f"{play_ms / 1000:.2f} s",
        f"3BV {total}" if done == total else f"3BV {done}/{total}",
        f"3BV/s {1000 * done / play_ms:.2f}" if play_ms else "3BV/s -",
        f"clicks {clicks}",
        f"efficiency {round(100 * done / max(clicks, 1))}%",
    ]
    return "Time " + "  ".join(figures)


def share(board: Board, play_ms: int) -> str:
    """Return a daily round's result, which shows nothing of the board."""
    if board.is_cleared:
        return f"cleared in {clock(play_ms)} and {counted(board.clicks, 'click')}"
    return f"boom at {clock(play_ms)}, {100 * board.opened // board.safe_count}% cleared"


def describe(board: Board, adviser: Adviser, debug: bool) -> list[str]:
    """Return the lines of text mode: the board, the counter and the answer to a question."""
    rows: list[Sequence[str]] = list(board.rows)
    notes = [f"Mines left: {board.mines_left}"]
    if board.exploded and board.wrong_flags:
        notes.append(f"Wrong flags: {_points(sorted(board.wrong_flags))}")
    if board.exploded and (safe_point := adviser.review.safe_point):
        x, y = safe_point
        rows[y] = [*rows[y][:x], "+", *rows[y][x + 1 :]]
        notes.append(f"Marked with +: {x} {y}")
    if adviser.question == "odds":
        rows = list(map(with_odds, board.rows, map(tuple, adviser.odds.chances)))
        notes.append(odds_caption(board, adviser.odds.exact))
    if hint := adviser.hint:
        notes.append(f"Hint for {_points([hint.point])}: {hint.why}")
        if hint.numbers:
            notes.append(f"Look at {_points(hint.numbers)}.")
    if debug:
        notes += ["As it really is:", *_table(board.solution)] if board.is_laid else [NOT_LAID]
    return _table(rows) + notes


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
