"""The board and its figures in words, for text mode, the top line and the result."""

from collections.abc import Sequence

from arcade import Json
from arcade.games.common import Point, percent
from arcade.games.minesweeper.adviser import Adviser
from arcade.games.minesweeper.rules import COVERED, Board

NOT_LAID = "The mines are laid at the first click."
_SQUARES = 10
_SHORT_VERBS = {"": "reveal", "r": "reveal", "f": "flag", "c": "chord"}


def spelt_out(line: str) -> str:
    """Return the action for a short line of text mode, such as `3 4` or `f 3 4`."""
    words = line.lower().split()
    verb, point = " ".join(words[:-2]), words[-2:]
    is_short = verb in _SHORT_VERBS and len(point) == 2 and all(map(str.isdecimal, point))
    return " ".join([_SHORT_VERBS[verb], *point]) if is_short else line


def clock(play_ms: int, *, is_final: bool) -> str:
    """Return a time as minutes and seconds, with hundredths once it has stopped for good."""
    if not is_final:
        return "{}:{:02}".format(*divmod(play_ms // 1000, 60))
    minutes, seconds = divmod(round(play_ms / 1000, 2), 60)  # rounded as every other time is
    return f"{minutes:.0f}:{seconds:05.2f}"


def _odds_caption(board: Board, exact: bool) -> str:
    """Say what the figures on the covered cells are."""
    if not board.is_laid:
        return "The chance of a mine in each cell. The first click is safe all the same."
    if exact:
        return "The exact chance of a mine in each covered cell."
    return "An estimate of the chance of a mine: this position is too big to count."


def statistics(facts: Json, play_ms: int, wasted: int) -> str:
    """Return a round's figures."""
    solved, total = facts["three_bv_solved"], facts["three_bv"]
    figures = [
        f"{play_ms / 1000:.2f} s",
        f"3BV {total}" if solved == total else f"3BV {solved}/{total}",
        f"3BV/s {facts['three_bv_per_second']:.2f}" if play_ms else "3BV/s -",
        f"clicks {facts['clicks']}" + (f" ({wasted} wasted)" if wasted else ""),
        f"efficiency {facts['efficiency']:.0%}",
    ]
    return "  ".join(figures)


def estimate(facts: Json, play_ms: int) -> str:
    """Say how long a lost board would have taken at the same pace, if it got beyond one reveal."""
    if facts["three_bv_solved"] < 2 or not play_ms:
        return ""
    seconds = facts["three_bv"] / facts["three_bv_per_second"]
    return f"At that pace the board would have taken {seconds:.1f} s"


def share(board: Board, play_ms: int) -> str:
    """Return a daily round's result. Its squares show how much was cleared, and not where."""
    if board.is_cleared:
        return f"{'🟩' * _SQUARES} cleared in {clock(play_ms, is_final=True)}"
    cleared = 100 * board.opened // board.safe_count
    squares = "🟩" * min(cleared * _SQUARES // 100, _SQUARES - 1) + "🟥"
    return f"{squares.ljust(_SQUARES, '⬛')} boom, {cleared}% cleared"


def describe(board: Board, adviser: Adviser, debug: bool) -> str:
    """Return what text mode prints: the board, the counter and the answer to a question."""
    rows: list[Sequence[str]] = list(board.rows)
    notes = [f"Mines left: {board.mines_left}"]
    if board.exploded and board.wrong_flags:
        notes.append(f"Wrong flags: {_points(sorted(board.wrong_flags))}")
    if board.exploded and (safe_point := adviser.review.nearest_safe):
        x, y = safe_point
        rows[y] = [*rows[y][:x], "+", *rows[y][x + 1 :]]
        notes.append(f"Marked with +: {x} {y}")
    if adviser.question == "odds":
        rows = list(map(with_odds, board.rows, adviser.odds.chances))
        notes.append(_odds_caption(board, adviser.odds.exact))
    if hint := adviser.hint:
        notes.append(f"Hint for {_points([hint.point])}: {hint.why}")
        if hint.numbers:
            notes.append(f"Look at {_points(hint.numbers)}.")
    if debug:
        notes += ["As it really is:", *_table(board.solution)] if board.is_laid else [NOT_LAID]
    return "\n".join(_table(rows) + notes)


def with_odds(row: str, chances: Sequence[float | None]) -> list[str]:
    """Return a row's faces with the chance of each covered cell: `25%`, or `F25%` if flagged."""
    return [
        face if chance is None else face.strip(COVERED) + percent(chance)
        for face, chance in zip(row, chances, strict=True)
    ]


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
