"""Reading a board from a text grid, a RAWVF recording or an MBF file, told apart by content."""

import re
from pathlib import Path

from arcade import BadFile, Report, counted
from arcade.files import MB, bad_file, check_size, decode, grid_lines, kind_of, read_bytes
from arcade.games.common.grids import Point
from arcade.games.minesweeper.rules.board import Board
from arcade.games.minesweeper.rules.cell import MINE, SAFE
from arcade.games.minesweeper.rules.laying import layout_of, mines_in
from arcade.games.minesweeper.rules.three_bv import needed_reveals

MAX_BYTES = 20 * MB  # a recording's events can be long
_MBF_HEADER = 4
_CURE = "Use * or x for a mine, and . or a digit for a safe cell."


def read_board(path: str | Path) -> list[str]:
    """Return a board as rows of `*` and `.`."""
    data = read_bytes(path, MAX_BYTES, "board")
    try:
        layout = _from_text(_text_of(data, path), path)
    except BadFile:
        # MBF has no signature, and its length can fit a text grid by chance: so text goes first.
        if not _is_meant_as_mbf(data, path):
            raise
        layout = _from_mbf(data, path)
    if SAFE not in "".join(layout):
        raise bad_file(path, f"every cell is a mine, so there is nothing to open. {_CURE}")
    return layout


def check_board(path: str) -> Report:
    """Read a board as playing it would, and give its size, mine count and 3BV."""
    layout = read_board(path)
    width, height, mines = len(layout[0]), len(layout), mines_in(layout)
    board = Board(width, height, len(mines))
    board.lay(mines)
    three_bv = len(needed_reveals(board))
    heading = f"{width}x{height} with {counted(len(mines), 'mine')}, 3BV {three_bv}"
    return Report(
        {"width": width, "height": height, "mines": len(mines), "three_bv": three_bv},
        "\n".join([heading, *(row.replace("0", ".") for row in board.solution)]),
    )


def _text_of(data: bytes, path: str | Path) -> str:
    """Decode. A recording may name its player in any encoding, and we have no use for the name."""
    if b"Board:" in data and not kind_of(data):
        header, label, rest = data.partition(b"Board:")
        data = header.decode("ascii", "ignore").encode() + label + rest.partition(b"Events:")[0]
    return decode(data, path)


def _from_text(text: str, path: str | Path) -> list[str]:
    label = re.search(r"(?im)^[ \t]*+board:[ \t]*+$", text)
    if label is None:
        if re.match(r"(?i)\s*+(rawvf_version|width|height|mines):", text):
            raise bad_file(path, 'the recording has no line "Board:". Add it above the grid.')
        return _from_grid(grid_lines(text, path), path)
    header = text[: label.start()]
    grid = re.split(r"(?im)^[ \t]*+(?:events:|```)", text[label.end() :], maxsplit=1)[0]
    layout = _from_grid(grid_lines(grid, path, first=header.count("\n") + 1), path)
    _compare_with_header(layout, header, path)
    return layout


def _compare_with_header(layout: list[str], header: str, path: str | Path) -> None:
    drawn = {"width": len(layout[0]), "height": len(layout), "mines": len(mines_in(layout))}
    for claim in re.finditer(r"(?aim)^[ \t]*+(width|height|mines):[ \t]*+(\d{1,9})", header):
        actual = drawn[claim[1].lower()]
        if int(claim[2]) != actual:
            problem = f"{claim[1]} is {claim[2]} here but {actual} in the grid. Make them agree."
            raise bad_file(path, problem, header.count("\n", 0, claim.start()) + 1)


def _from_grid(lines: dict[int, str], path: str | Path) -> list[str]:
    rows = _cells(lines)
    width = len(next(iter(rows.values())))
    for number, row in rows.items():
        if odd := re.search(r"[^*xX.0-9]", row):
            column = lines[number].index(odd[0], len(lines[number]) - len(lines[number].lstrip()))
            problem = f"{odd[0]!r} in column {column + 1} is not a cell. {_CURE}"
            raise bad_file(path, problem, number)
        check_size(path, len(row), len(rows))
        if len(row) != width or not row:
            problem = f"this row has {len(row)} cells and the first has {width}. Make them equal."
            raise bad_file(path, problem, number)
    layout = [re.sub(r"\d", SAFE, re.sub("[xX]", MINE, row)) for row in rows.values()]
    if MINE not in "".join(layout) and any(row.strip(".0") for row in rows.values()):
        raise bad_file(path, f"the board has numbers but no mine. {_CURE}")
    return layout


def _cells(lines: dict[int, str]) -> dict[int, str]:
    """Close up rows that all have a space, comma or tab between their cells."""
    rows = {number: line.strip() for number, line in lines.items()}
    is_spaced = re.compile(r"(?:[^\s,;](?:[,;\t] *+| ++|$))*+").fullmatch
    if all(map(is_spaced, rows.values())):
        return {number: "".join(re.split(r"[\s,;]", row)) for number, row in rows.items()}
    return rows


def _mbf_length(data: bytes) -> int:
    return _MBF_HEADER + 2 * int.from_bytes(data[2:_MBF_HEADER])


def _is_meant_as_mbf(data: bytes, path: str | Path) -> bool:
    """Even a damaged one is known by its name, or by a mine count that no text starts with."""
    if len(data) == _mbf_length(data):
        return True
    if kind_of(data) or data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return False
    if str(path).lower().endswith(".mbf"):
        return len(data) < _MBF_HEADER or min(data) < ord("\t")
    return len(data) >= _MBF_HEADER and all(data[:2]) and data[2] < ord("\t")


def _from_mbf(data: bytes, path: str | Path) -> list[str]:
    def damaged(cause: str) -> BadFile:
        return bad_file(path, f"the MBF board is damaged: {cause}. Export it again.")

    if len(data) != _mbf_length(data):
        raise damaged(f"it has {len(data)} bytes where its mine count needs {_mbf_length(data)}")
    width, height = data[:2]
    if not width or not height:
        raise damaged(f"its size is {width}x{height}")
    mines: set[Point] = set()
    for x, y in zip(data[_MBF_HEADER::2], data[_MBF_HEADER + 1 :: 2], strict=True):
        if x >= width or y >= height:
            raise damaged(f"the mine at column {x}, row {y} is outside its {width}x{height} cells")
        if (x, y) in mines:
            raise damaged(f"the mine at column {x}, row {y} is listed twice")
        mines.add((x, y))
    return layout_of(width, height, mines)
