"""Reading any file that holds a board, told apart by its content, and reporting on it."""

import json
import os
import re
from codecs import BOM_BE, BOM_LE

from arcade import BadFile, Recording, Report, counted, printable, shortened
from arcade.files import MB, bad_file, check_size, decode, grid_lines, kind_of, read_bytes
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
)

MAX_BYTES = 20 * MB  # a recording's events can be long
_LONGEST_NAME = 40
_MOST_VALUES = 1_000_000  # parsed JSON takes many times the room of its text
_CURE = "Use * or x for a mine, and . or a digit for a safe cell."
_SIGNATURES = {
    "RMV": rb"\*rmv",
    "MVF": rb"\x11Minesweeper Clone",
    "AVF": rb".{5}[\x03-\x06].{0,2000}?\[\d\|",
    "EVF": rb"[\0-\x04].{13,400}?\0\d{10,16}\0\d{10,16}\0",  # by its two timestamps
}


def read_board(path: str) -> BoardFile:
    """Return the board in a text grid, an MBF file, a recording or one of our replays."""
    data = read_bytes(path, MAX_BYTES, "board or recording")
    if (name := _binary_format(data, path)) == "MBF":
        found = BoardFile(_read_mbf(data, path))
    elif name:
        found = recordings.read_video(data, path, name)
    elif re.match(r"\s*+\{", text := _text_of(data, path)) and "arcade replay" in text:
        found = _read_replay(text, path)
    else:
        found = _read_rawvf(text, path) or BoardFile(_read_grid(grid_lines(text, path), path))
    if SAFE not in "".join(found.layout):
        raise bad_file(path, f"every cell is a mine, so there is nothing to open. {_CURE}")
    return found


def as_replay(path: str, data: bytes) -> Recording | None:
    """Return the game in another program's recording, or None if this is no recording."""
    try:
        text = _text_of(data, path)
    except BadFile:
        text = ""
    name = _binary_format(data, path)
    is_video = name in _SIGNATURES
    found = recordings.read_video(data, path, name) if is_video else _read_rawvf(text, path)
    if not found:
        return None
    if not found.log:
        cure = "Play its board with: arcade minesweeper --board FILE"
        raise bad_file(path, f"the recording holds no moves. {cure}")
    player = shortened(printable(found.player), _LONGEST_NAME) or "unknown"
    return Recording({}, {"layout": found.layout}, found.log, player, found.wasted)


def check_board(path: str) -> Report:
    """Read a board as playing it would. Give its size, mines and 3BV, and how its game went."""
    found = read_board(path)
    shape, board = Shape.of(found.layout), Board.of(found.layout)
    three_bv = len(needed_reveals(board))
    data: dict[str, object] = {**shape._asdict(), "three_bv": three_bv}
    lines = [f"{shape.width}x{shape.height} with {counted(shape.mines, 'mine')}, 3BV {three_bv}"]
    if found.log:
        play_ms, clicks = found.log[-1][0], len(found.log) + found.wasted
        data |= {"status": found.status.value, "play_ms": play_ms, "clicks": clicks}
        ending, spent = found.status.replace("playing", "unfinished"), counted(clicks, "click")
        lines.append(f"Recorded: {ending} after {play_ms / 1000:.2f} s and {spent}")
    return Report(data, "\n".join([*lines, *(row.replace("0", ".") for row in board.solution)]))


def _binary_format(data: bytes, path: str) -> str:
    """Name the format by the content or, if that is damaged, by the suffix. Text has none."""
    if not _fault_in_mbf(data):  # it has no signature, but nothing else is sound MBF by chance
        return "MBF"
    if kind_of(data):
        return ""
    for name, start in _SIGNATURES.items():
        if re.match(start, data, re.S):
            return name
    suffix = os.path.splitext(path)[1][1:].upper()
    is_binary = re.search(rb"[\0-\x08]", data[:100]) and data[:2] not in (BOM_BE, BOM_LE)
    return suffix if is_binary and suffix in (*_SIGNATURES, "MBF") else ""


def _text_of(data: bytes, path: str) -> str:
    """Return a file as text. RAWVF may name its player in any encoding; the rest is ASCII."""
    if b"Board:" in data and not kind_of(data):
        data = data.decode(errors="replace").replace("\0", "").encode()
    return decode(data, path)


def _read_replay(text: str, path: str) -> BoardFile:
    if sum(map(text.count, ",[{")) > _MOST_VALUES:
        raise bad_file(path, f"this replay has over {_MOST_VALUES:,} values. Use a shorter one.")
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
    x, y = material.get("start") or (map(int, reveal.groups()) if reveal else (-1, -1))
    return BoardFile(layout, first=(x, y) if is_safe_point((x, y), layout) else None)


# A text grid


def _read_grid(lines: dict[int, str], path: str) -> list[str]:
    """Return the layout in numbered lines. The first may give the size, either way round."""
    try:
        return _layout(lines, path)
    except BadFile:
        (_, top), *rest = lines.items()
        size = re.fullmatch(r"(\d{1,3})[ \t,x×]+(\d{1,3})(?:[ \t,]+\d{1,5})?", top.strip())
        if not (rest and size):
            raise
    sides = sorted(map(int, size.groups()))
    if rest[-1][1].split() == ["0", "0"] and len(rest) > 1 and len(rest) not in sides:
        rest.pop()  # the end mark of a programming exercise
    layout = _layout(dict(rest), path)
    width, height, _ = Shape.of(layout)
    if sides != sorted([width, height]):
        problem = f"the size is {size[1]} by {size[2]} here but the grid is {width}x{height}."
        raise bad_file(path, f"{problem} Make them agree.", min(lines))
    return layout


def _layout(lines: dict[int, str], path: str) -> list[str]:
    rows = {number: line.strip() for number, line in lines.items()}
    is_spaced = re.compile(r"(?:[^\s,;](?:[,;\t] *+| ++|$))*+").fullmatch
    if all(map(is_spaced, rows.values())):  # with a space, comma or tab between the cells
        rows = {number: re.sub(r"[\s,;]", "", row) for number, row in rows.items()}
    width = len(rows[min(rows)])
    for number, row in rows.items():
        if odd := re.search(r"[^*xX.0-9]", row):
            column = lines[number].index(odd[0], len(lines[number]) - len(lines[number].lstrip()))
            problem = f"{odd[0]!r} in column {column + 1} is not a cell. {_CURE}"
            raise bad_file(path, problem, number)
        check_size(path, len(row), len(rows))
        if len(row) != width or not row:
            problem = f"this row has {len(row)} cells and the first has {width}. Make them equal."
            raise bad_file(path, problem, number)
    symbols = set("".join(rows.values()))
    mines = {"1"} if symbols <= {"0", "1"} else {"*", "x", "X"}
    if not symbols & mines and symbols - {".", "0"}:
        raise bad_file(path, f"the board has numbers but no mine. {_CURE}")
    return ["".join(MINE if cell in mines else SAFE for cell in row) for row in rows.values()]


# MBF: a width, a height, a two-byte mine count, and then the X and Y of each mine.


def _fault_in_mbf(data: bytes) -> str:
    """Say why these bytes are not an MBF board, if they are not."""
    length = 4 + 2 * int.from_bytes(data[2:4])
    if len(data) != length:
        return f"it has {len(data)} bytes where its mine count needs {length}"
    width, height = data[:2]
    mines = list(zip(data[4::2], data[5::2], strict=True))
    for x, y in mines:
        if x >= width or y >= height:
            return f"the mine at column {x}, row {y} is outside its {width}x{height} cells"
    if len(set(mines)) < len(mines):
        return "a mine is listed twice"
    return "" if width and height else f"its size is {width}x{height}"


def _read_mbf(data: bytes, path: str) -> list[str]:
    if fault := _fault_in_mbf(data):
        raise bad_file(path, f"the MBF board is damaged: {fault}. Export it again.")
    mines = list(zip(data[4::2], data[5::2], strict=True))
    return Shape(data[0], data[1], len(mines)).layout(mines)


# RAWVF: a header of `Name: value` lines, a grid after `Board:`, and then mouse events.

_END_OF_GRID = r"(?im)^[ \t]*+(?:events:|```|-?\d++\.\d++ ++[a-wyz]{2})"


def _read_rawvf(text: str, path: str) -> BoardFile | None:
    """Return the board and any game, or None if the text has no label or header of RAWVF."""
    if not (label := re.search(r"(?im)^[ \t]*+board:[ \t]*+$", text)):
        if re.match(r"(?i)\s*+(rawvf_version|width|height|mines):", text):
            raise bad_file(path, 'the recording has no line "Board:". Add it above the grid.')
        return None
    header = text[: label.start()]
    grid = re.split(_END_OF_GRID, text[label.end() :], maxsplit=1)[0]
    layout = _read_grid(grid_lines(grid, path, first=header.count("\n") + 1), path)
    shape = Shape.of(layout)
    for claim in re.finditer(r"(?aim)^[ \t]*+(width|height|mines):[ \t]*+(\d{1,9})", header):
        if int(claim[2]) != (actual := getattr(shape, claim[1].lower())):
            problem = f"{claim[1]} is {claim[2]} here but {actual} in the grid. Make them agree."
            raise bad_file(path, problem, header.count("\n", 0, claim.start()) + 1)
    return recordings.play_rawvf(path, layout, header, text[label.end() + len(grid) :])
