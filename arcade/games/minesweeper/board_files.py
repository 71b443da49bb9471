"""Reading any file that holds a board, told apart by its content, and reporting on it."""

import json
import re

from arcade import BadFile, Recording, Report, counted, printable, shortened
from arcade.files import MB, bad_file, check_size, decode, grid_lines, kind_of, read_bytes
from arcade.games.common import Point
from arcade.games.minesweeper import recordings
from arcade.games.minesweeper.recordings import BoardFile
from arcade.games.minesweeper.rules import (
    MINE,
    SAFE,
    Board,
    Shape,
    checked_shape,
    is_safe_point,
    needed_reveals,
    points_of,
)

MAX_BYTES = 20 * MB  # a recording's events can be long
_LONGEST_NAME = 40
_MOST_VALUES = 1_000_000  # parsed JSON takes many times the room of its text


def read_board(path: str) -> BoardFile:
    """Return the board in a text grid, an MBF file, a recording or one of our replays."""
    data = read_bytes(path, MAX_BYTES, "board or recording")
    try:
        found = _from_text(_text_of(data, path), path)
    except BadFile:
        # MBF has no signature, and its length can fit a text grid by chance: so text goes first.
        if not (binary := _from_binary(data, path)):
            raise
        found = binary
    if SAFE not in "".join(found.layout):
        raise bad_file(path, f"every cell is a mine, so there is nothing to open. {CURE}")
    return found


def as_replay(path: str, data: bytes) -> Recording | None:
    """Return the game in another program's recording, or None if this is no recording."""
    try:
        text = _text_of(data, path)
    except BadFile:
        text = ""
    if is_rawvf(text):
        found = read_rawvf(text, path)
    elif name := recordings.format_of(data, path):
        found = recordings.read_video(data, path, name)
    else:
        return None
    if not found.log:
        cure = "Play its board with: arcade minesweeper --board FILE"
        raise bad_file(path, f"the recording holds no moves. {cure}")
    player = shortened(printable(found.player), _LONGEST_NAME) or "unknown"
    return Recording({}, {"layout": found.layout}, found.log, player, found.wasted)


def check_board(path: str) -> Report:
    """Read a board as playing it would. Give its size, mines and 3BV, and how its game went."""
    found = read_board(path)
    shape = Shape.of(found.layout)
    board = Board(*shape)
    board.lay(points_of(MINE, found.layout))
    three_bv = len(needed_reveals(board))
    data: dict[str, object] = {**shape._asdict(), "three_bv": three_bv}
    lines = [f"{shape.width}x{shape.height} with {counted(shape.mines, 'mine')}, 3BV {three_bv}"]
    if found.log:
        play_ms, clicks = found.log[-1][0], len(found.log) + found.wasted
        data |= {"status": found.status.value, "play_ms": play_ms, "clicks": clicks}
        ending = found.status.replace("playing", "unfinished")
        lines.append(
            f"Recorded: {ending} after {play_ms / 1000:.2f} s and {counted(clicks, 'click')}"
        )
    return Report(data, "\n".join([*lines, *(row.replace("0", ".") for row in board.solution)]))


def _text_of(data: bytes, path: str) -> str:
    """Return a file as text. RAWVF may name its player in any encoding; the rest is ASCII."""
    if b"Board:" in data and not kind_of(data):
        data = data.decode(errors="replace").replace("\0", "").encode()
    return decode(data, path)


def _from_text(text: str, path: str) -> BoardFile:
    if re.match(r"\s*+\{", text) and "arcade replay" in text:
        return _from_replay(text, path)
    if is_rawvf(text):
        return read_rawvf(text, path)
    return BoardFile(read_grid(grid_lines(text, path), path))


def _from_binary(data: bytes, path: str) -> BoardFile | None:
    """Read MBF or else a recording. MBF may look like one by chance, but never the reverse."""
    name = recordings.format_of(data, path)
    if is_mbf(data, path):
        try:
            return BoardFile(read_mbf(data, path))
        except BadFile:
            if not name:
                raise
    return recordings.read_video(data, path, name) if name else None


def _from_replay(text: str, path: str) -> BoardFile:
    if sum(map(text.count, ",[{")) > _MOST_VALUES:
        raise bad_file(
            path, f"a replay can hold {_MOST_VALUES:,} values at most. Use a shorter one."
        )
    try:
        match json.loads(text):
            case {"game": "minesweeper", "material": {"layout": list(layout)} as material}:
                checked_shape(material)
            case {"game": "minesweeper"}:
                raise bad_file(path, "this replay ends before its mines were laid. Use another.")
            case _:
                raise bad_file(path, "this replay is not of Minesweeper. Use one that is.")
    except (ValueError, RecursionError):
        raise bad_file(path, "the replay is damaged. Ask for a new copy.") from None
    reveal = re.search(r'"reveal (\d{1,3}) (\d{1,3})"', text)
    first = material.get("start") or (reveal and [int(reveal[1]), int(reveal[2])])
    return BoardFile(
        layout, first=(first[0], first[1]) if first and is_safe_point(first, layout) else None
    )


# A text grid

CURE = "Use * or x for a mine, and . or a digit for a safe cell."
_SIZE_LINE = r"(\d{1,3})[ \t,x×]+(\d{1,3})(?:[ \t,]+\d{1,5})?"


def read_grid(lines: dict[int, str], path: str) -> list[str]:
    """Return the layout in numbered lines. The first may give the size, either way round."""
    try:
        return _layout(lines, path)
    except BadFile:
        (_, top), *rest = lines.items()
        if not (rest and (size := re.fullmatch(_SIZE_LINE, top.strip()))):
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


# MBF: a width, a height, a two-byte mine count, and then the X and Y of each mine.

_MBF_HEADER = 4


def _mbf_length(data: bytes) -> int:
    return _MBF_HEADER + 2 * int.from_bytes(data[2:_MBF_HEADER])


def is_mbf(data: bytes, path: str) -> bool:
    """Return whether a file is MBF. A damaged one is known by its name or its mine count."""
    if len(data) == _mbf_length(data):
        return True
    if kind_of(data) or data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return False
    if path.lower().endswith(".mbf"):
        return len(data) < _MBF_HEADER or min(data) < ord("\t")
    return len(data) >= _MBF_HEADER and all(data[:2]) and data[2] < ord("\t")


def read_mbf(data: bytes, path: str) -> list[str]:
    """Return the layout in an MBF file."""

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
    return Shape(width, height, len(mines)).layout(mines)


# RAWVF: a header of `Name: value` lines, a grid after `Board:`, and then mouse events.

_LABEL = r"(?im)^[ \t]*+board:[ \t]*+$"
_END_OF_GRID = r"(?im)^[ \t]*+(?:events:|```|-?\d++\.\d++ ++[a-wyz]{2})"


def is_rawvf(text: str) -> bool:
    """Return whether text has the label or the header of RAWVF."""
    return bool(
        re.search(_LABEL, text) or re.match(r"(?i)\s*+(rawvf_version|width|height|mines):", text)
    )


def read_rawvf(text: str, path: str) -> BoardFile:
    """Return the board, and the game if there are events."""
    if not (label := re.search(_LABEL, text)):
        raise bad_file(path, 'the recording has no line "Board:". Add it above the grid.')
    header = text[: label.start()]
    end = re.compile(_END_OF_GRID).search(text, label.end())
    grid = text[label.end() : end.start() if end else None]
    layout = read_grid(grid_lines(grid, path, first=header.count("\n") + 1), path)
    _compare_with_header(Shape.of(layout), header, path)
    return recordings.play_rawvf(path, layout, header, text[label.end() + len(grid) :])


def _compare_with_header(shape: Shape, header: str, path: str) -> None:
    for claim in re.finditer(r"(?aim)^[ \t]*+(width|height|mines):[ \t]*+(\d{1,9})", header):
        actual = getattr(shape, claim[1].lower())
        if int(claim[2]) != actual:
            problem = f"{claim[1]} is {claim[2]} here but {actual} in the grid. Make them agree."
            raise bad_file(path, problem, header.count("\n", 0, claim.start()) + 1)
