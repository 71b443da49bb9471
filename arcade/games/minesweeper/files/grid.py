"""Reading a board that is drawn as text."""

import re

from arcade import BadFile
from arcade.files import bad_file, check_size
from arcade.games.minesweeper.rules.cell import MINE, SAFE

CURE = "Use * or x for a mine, and . or a digit for a safe cell."
_SIZE_LINE = re.compile(r"(\d{1,3})[ \t,x×]+(\d{1,3})(?:[ \t,]+\d{1,5})?")


def read_grid(lines: dict[int, str], path: str) -> list[str]:
    """Return the layout in numbered lines. The first may give the size, either way round."""
    try:
        return _layout(lines, path)
    except BadFile:
        (_, top), *rest = lines.items()
        if not (rest and (size := _SIZE_LINE.fullmatch(top.strip()))):
            raise
    sides = sorted(map(int, size.groups()))
    if rest[-1][1].split() == ["0", "0"] and len(rest) > 1 and len(rest) not in sides:
        rest.pop()  # the end mark of a programming exercise
    layout = _layout(dict(rest), path)
    if sides != sorted([len(layout[0]), len(layout)]):
        problem = f"the size is {size[1]} by {size[2]} here but the grid is"
        raise bad_file(
            path, f"{problem} {len(layout[0])}x{len(layout)}. Make them agree.", min(lines)
        )
    return layout


def _layout(lines: dict[int, str], path: str) -> list[str]:
    rows = _cells(lines)
    width = len(next(iter(rows.values())))
    for number, row in rows.items():
        if odd := re.search(r"[^*xX.0-9]", row):
            column = lines[number].index(odd[0], len(lines[number]) - len(lines[number].lstrip()))
            problem = f"{odd[0]!r} in column {column + 1} is not a cell. {CURE}"
            raise bad_file(path, problem, number)
        check_size(path, len(row), len(rows))
        if len(row) != width or not row:
            problem = f"this row has {len(row)} cells and the first has {width}. Make them equal."
            raise bad_file(path, problem, number)
    is_binary = not "".join(rows.values()).strip("01")
    mine = "1" if is_binary else "[xX]"
    layout = [re.sub(r"\d", SAFE, re.sub(mine, MINE, row)) for row in rows.values()]
    if MINE not in "".join(layout) and any(row.strip(".0") for row in rows.values()):
        raise bad_file(path, f"the board has numbers but no mine. {CURE}")
    return layout


def _cells(lines: dict[int, str]) -> dict[int, str]:
    """Close up rows that all have a space, comma or tab between their cells."""
    rows = {number: line.strip() for number, line in lines.items()}
    is_spaced = re.compile(r"(?:[^\s,;](?:[,;\t] *+| ++|$))*+").fullmatch
    if all(map(is_spaced, rows.values())):
        return {number: "".join(re.split(r"[\s,;]", row)) for number, row in rows.items()}
    return rows
