"""Reading any file that holds a board, and perhaps the game that was played on it."""

import json
import os
import re
from codecs import BOM_BE, BOM_LE
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from tempfile import TemporaryDirectory
from typing import NamedTuple

from arcade import BadFile, Recording, Refused, Report, Status, counted, printable, shortened
from arcade.files import MB, bad_file, check_size, decode, grid_lines, kind_of, read_bytes
from arcade.files.child import MOST_MEMORY, Crashed, OverLimit, call_in_child
from arcade.games.common import Point
from arcade.games.minesweeper import rules
from arcade.games.minesweeper.controls import Buttons, Move
from arcade.games.minesweeper.rules import FLAG, MINE, SAFE, Board, Shape

Event = tuple[int, str, int, int]
"""Milliseconds, a name such as `lc` (left click) or `rr` (right release), a column and a row."""

MOST_EVENTS = 100_000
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


class BoardFile(NamedTuple):
    """What a file holds: a layout and, in a recording, the game that was played on it."""

    layout: list[str]
    log: Sequence[tuple[int, str]] = ()
    """The clock starts at the first reveal, as in the classic game."""
    wasted: int = 0
    status: Status = Status.PLAYING
    player: str = ""
    first: Point | None = None
    """The safe cell at which the game began."""


def read_board(path: str) -> BoardFile:
    """Return the board in a text grid, an MBF file, a recording or one of our replays."""
    data = read_bytes(path, MAX_BYTES, "board or recording")
    if (name := _binary_format(data, path)) == "MBF":
        found = BoardFile(_read_mbf(data, path))
    elif name:
        found = _read_video(data, path, name)
    elif re.match(r"\s*+\{", text := _text_of(data, path)) and "arcade replay" in text:
        found = _read_replay(text, path)
    else:
        found = _read_rawvf(text, path) or BoardFile(_read_grid(grid_lines(text, path), path))
    if SAFE not in "".join(found.layout):
        raise bad_file(path, f"every cell is a mine, so there is nothing to open. {_CURE}")
    return found


def as_replay(path: str, data: bytes) -> Recording | None:
    """Return the game in another program's recording, or None if this is no recording."""
    found: BoardFile | None
    if (name := _binary_format(data, path)) in _SIGNATURES:
        found = _read_video(data, path, name)
    else:
        try:
            text = _text_of(data, path)
        except BadFile:
            return None
        found = _read_rawvf(text, path)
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
    three_bv = len(rules.needed_reveals(board))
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
    with suppress(BadFile):  # MBF has no signature, but nothing else is sound MBF by chance
        _read_mbf(data, path)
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
                rules.checked_shape(material)
            case {"game": "minesweeper"}:
                raise bad_file(path, "this replay ends before its mines were laid. Use another.")
            case _:
                raise bad_file(path, "this replay is not of Minesweeper. Use one that is.")
    except (ValueError, RecursionError):
        raise bad_file(path, "the replay is damaged. Ask for a new copy.") from None
    reveal = re.search(r'"reveal (\d{1,3}) (\d{1,3})"', text)
    clicked = (int(reveal[1]), int(reveal[2])) if reveal else None
    first = tuple(material["start"]) if "start" in material else clicked
    return BoardFile(layout, first=first if rules.is_safe_point(first, layout) else None)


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


def _read_mbf(data: bytes, path: str) -> list[str]:
    length = 4 + 2 * int.from_bytes(data[2:4])
    mines = list(zip(data[4:length:2], data[5:length:2], strict=False))
    if len(data) != length:
        fault = f"it has {len(data)} bytes where its mine count needs {length}"
    elif not all(data[:2]):
        fault = f"its size is {data[0]}x{data[1]}"
    elif outside := [(x, y) for x, y in mines if x >= data[0] or y >= data[1]]:
        fault = "the mine at column {}, row {} is outside it".format(*outside[0])
    elif len(set(mines)) < len(mines):
        fault = "a mine is listed twice"
    else:
        return Shape(data[0], data[1], len(mines)).layout(mines)
    raise bad_file(path, f"the MBF board is damaged: {fault}. Export it again.")


# RAWVF: a header of `Name: value` lines, a grid after `Board:`, and then mouse events.

# The time, the event, perhaps a column and a row, and the pixel. Movement decides nothing.
_EVENT = (
    r"(?am)^[ \t]*+(-?\d{1,7}(?:\.\d{1,9})?)[ \t]++([lrm][cr]|sc|mt)\b"
    r"(?:[-\d \t]*+\([ \t]*+(-?\d{1,9})[ \t,]++(-?\d{1,9}))?"
)
_USUAL_SQUARE_SIZE = 16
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
    events = _rawvf_events(text[label.end() + len(grid) :], _field(header, "SquareSize"))
    question_marks = _field(header, "(?:Question)?Marks").lower() == "on"
    left_chords = _field(header, "SuperClick").lower() == "on"
    played = _play(path, layout, events, left_chords, question_marks)
    return played._replace(player=_field(header, "Player"))


def _rawvf_events(lines: str, square_size: str) -> list[Event]:
    size = (square_size.isdecimal() and int(square_size)) or _USUAL_SQUARE_SIZE
    found = (match.groups("-1") for match in islice(re.finditer(_EVENT, lines), MOST_EVENTS + 1))
    return [
        (round(1000 * float(t)), kind, int(x) // size, int(y) // size) for t, kind, x, y in found
    ]


def _field(header: str, name: str) -> str:
    found = re.search(rf"(?im)^[ \t]*+{name}:(.{{0,100}})", header)
    return found[1].strip() if found else ""


# AVF, EVF, RMV and MVF: binary recordings, which ms_toollib reads.

MOST_SECONDS = 10
_OTHER_CAUSES = {
    "MVF": ", or comes from a Minesweeper Clone other than 0.97",
    "RMV": ", or holds a player's name that the reader rejects",
}


def _read_video(data: bytes, path: str, name: str) -> BoardFile:
    """Read a recording of the format `name`, in a child process, as ms_toollib may abort."""
    try:
        with TemporaryDirectory() as folder:  # ms_toollib writes a crash.log wherever it runs
            return call_in_child(partial(_play_video, data, path, name), MOST_SECONDS, folder)
    except OverLimit:
        cause = f"was not read within {MOST_SECONDS} seconds and {MOST_MEMORY // MB} MB of memory"
    except Crashed:
        cause = f"cannot be read: it is cut short or damaged{_OTHER_CAUSES.get(name, '')}"
    except OSError as error:
        raise bad_file(path, f"its reader could not start ({error.strerror}). Try again.") from None
    raise bad_file(path, f"this {name} recording {cause}. Save it again, or as RAWVF.")


def _play_video(data: bytes, path: str, name: str) -> BoardFile:
    try:
        import ms_toollib
    except ImportError:
        cure = "In the arcade's folder, run: pipx install --force '.[recordings]'"
        raise bad_file(path, f"{name} recordings need the extra 'recordings'. {cure}") from None
    video = getattr(ms_toollib, f"{name.title()}Video")(raw_data=data)
    video.parse()
    size = video.pix_size
    events = [
        (round(1000 * step.time), mouse.mouse, mouse.x // size, mouse.y // size)
        for step in video.events
        if step.event.is_mouse() and (mouse := step.event.unwrap_mouse()).mouse != "mv"
    ]
    layout = ["".join(MINE if cell < 0 else SAFE for cell in row) for row in video.board]
    rules.checked_shape({"layout": layout})  # some nonsense passes for a recording with no board

    def misfit(game: BoardFile) -> tuple[bool, int]:
        end_ms = game.log[-1][0] if game.log else 0
        return game.status is Status.PLAYING, abs(end_ms - video.rtime_ms)

    # The library does not say whether question marks were on, but the recorded time does.
    games = [_play(path, layout, events, False, marks) for marks in (False, True)]
    return min(games, key=misfit)._replace(player=video.player_identifier.strip())


# The game in a recording: its mouse events, played on its board as moves.

_BUTTONS = {"l": "left", "r": "right", "m": "middle"}


def _play(
    path: str, layout: list[str], events: Sequence[Event], left_chords: bool, question_marks: bool
) -> BoardFile:
    """Play events on a board. With `question_marks`, taking a flag off leaves one."""
    if len(events) > MOST_EVENTS:
        problem = f"the recording has over {MOST_EVENTS:,} presses and releases, the limit."
        raise bad_file(path, f"{problem} Use a shorter one.")
    board = Board.of(layout)
    buttons = Buttons(board, left_chords=left_chords)
    log: list[tuple[int, str]] = []
    questioned: set[Point] = set()
    first = None
    wasted = began_ms = play_ms = 0
    for time_ms, name, x, y in events:
        question_marks ^= name == "mt"
        is_inside = board.contains((x, y))
        if not (move := _move(buttons, name, (x, y) if is_inside else None, not board.opened)):
            continue
        began_ms = began_ms if board.opened else time_ms
        play_ms = max(play_ms, time_ms - began_ms)
        verb, point = move
        if verb == "flag" and point in questioned:
            questioned.remove(point)
            wasted += 1
            continue
        try:
            board.move(verb, point)
        except Refused:
            wasted += 1
            continue
        if question_marks and verb == "flag" and board[point].face != FLAG:
            questioned.add(point)
        first = first or (point if board.opened else None)
        log.append((play_ms, f"{verb} {point[0]} {point[1]}"))
        if board.status is not Status.PLAYING:
            break
    return BoardFile(layout, log, wasted, board.status, first=first)


def _move(buttons: Buttons, name: str, point: Point | None, is_start: bool) -> Move | None:
    if name == "pf":  # a flag planted before the recording began
        return point and ("flag", point)
    if name == "sc":  # left with Shift, which chords
        buttons.press("left", point)
        buttons.press("right", point)
        buttons.held.remove("right")
        return None
    if name == "cc":  # whichever button is the second
        name = "rc" if "left" in buttons.held else "lc"
    if not (button := _BUTTONS.get(name[0])) or name[1:] not in ("c", "r", ""):
        return None
    if name[1:] == "c" or not (name[1:] or button in buttons.held):  # a lone letter toggles
        return buttons.press(button, point)
    if is_start and not buttons.held and button == "left":  # some recordings begin at the release
        buttons.press(button, point)
    return buttons.release(button, point) if button in buttons.held else None
