"""Reading any file that holds a board, told apart by content, and reporting on it."""

import json
import re

from arcade import BadFile, Recording, Report, counted, printable, shortened
from arcade.files import MB, bad_file, decode, grid_lines, kind_of, read_bytes
from arcade.games.minesweeper.files import grid, mbf, rawvf, video
from arcade.games.minesweeper.files.clicks import BoardFile
from arcade.games.minesweeper.rules.board import Board
from arcade.games.minesweeper.rules.cell import SAFE
from arcade.games.minesweeper.rules.shape import Shape, checked_shape, is_safe_point, mines_in
from arcade.games.minesweeper.rules.three_bv import needed_reveals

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
        raise bad_file(path, f"every cell is a mine, so there is nothing to open. {grid.CURE}")
    return found


def as_replay(path: str, data: bytes) -> Recording | None:
    """Return the game in another program's recording, or None if this is no recording."""
    try:
        text = _text_of(data, path)
    except BadFile:
        text = ""
    if rawvf.is_rawvf(text):
        found = rawvf.read_rawvf(text, path)
    elif name := video.format_of(data, path):
        found = video.read_video(data, path, name)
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
    board.lay(mines_in(found.layout))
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
    """Decode. RAWVF may name its player in any encoding, and the rest of it is ASCII."""
    if b"Board:" in data and not kind_of(data):
        data = data.decode(errors="replace").replace("\0", "").encode()
    return decode(data, path)


def _from_text(text: str, path: str) -> BoardFile:
    if re.match(r"\s*+\{", text) and "arcade replay" in text:
        return _from_replay(text, path)
    if rawvf.is_rawvf(text):
        return rawvf.read_rawvf(text, path)
    return BoardFile(grid.read_grid(grid_lines(text, path), path))


def _from_binary(data: bytes, path: str) -> BoardFile | None:
    """A sound MBF file may look like a recording by chance, but never the other way round."""
    name = video.format_of(data, path)
    if mbf.is_mbf(data, path):
        try:
            return BoardFile(mbf.read_mbf(data, path))
        except BadFile:
            if not name:
                raise
    return video.read_video(data, path, name) if name else None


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
