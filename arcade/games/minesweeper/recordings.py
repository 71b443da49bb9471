"""The game in another program's recording: its mouse events, played on its board as moves."""

import re
from collections.abc import Sequence
from functools import partial
from importlib.util import find_spec
from itertools import islice
from tempfile import TemporaryDirectory
from typing import NamedTuple

from arcade import Json, Refused, Status
from arcade.files import MB, bad_file
from arcade.files.child import MOST_MEMORY, Crashed, OverLimit, call_in_child
from arcade.games.common import Point
from arcade.games.minesweeper.controls import Buttons, Move
from arcade.games.minesweeper.rules import FLAG, Board, checked_shape

Event = tuple[int, str, int, int]
"""Milliseconds, a name such as `lc` (left click) or `rr` (right release), a column and a row."""

MOST_EVENTS = 100_000
_BUTTONS = {"l": "left", "r": "right", "m": "middle"}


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


def play(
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


# RAWVF: a header of `Name: value` lines, a grid, and then a line for each mouse event.

# The time, the event, perhaps a column and a row, and the pixel. Movement decides nothing.
_EVENT = (
    r"(?am)^[ \t]*+(-?\d{1,7}(?:\.\d{1,9})?)[ \t]++([lrm][cr]|sc|mt)\b"
    r"(?:[-\d \t]*+\([ \t]*+(-?\d{1,9})[ \t,]++(-?\d{1,9}))?"
)
_USUAL_SQUARE_SIZE = 16


def play_rawvf(path: str, layout: list[str], header: str, event_lines: str) -> BoardFile:
    """Return the game that the events of a RAWVF recording make on its board."""
    stated = _field(header, "SquareSize")
    size = (stated.isdecimal() and int(stated)) or _USUAL_SQUARE_SIZE
    found = islice(re.finditer(_EVENT, event_lines), MOST_EVENTS + 1)
    events = [
        (round(1000 * float(seconds)), name, int(x) // size, int(y) // size)
        for seconds, name, x, y in (match.groups("-1") for match in found)
    ]
    question_marks = _field(header, "(?:Question)?Marks").lower() == "on"
    left_chords = _field(header, "SuperClick").lower() == "on"
    played = play(path, layout, events, left_chords, question_marks)
    return played._replace(player=_field(header, "Player"))


def _field(header: str, name: str) -> str:
    found = re.search(rf"(?im)^[ \t]*+{name}:(.{{0,100}})", header)
    return found[1].strip() if found else ""


# AVF, EVF, RMV and MVF: binary recordings, which ms_toollib reads.

MOST_SECONDS = 10
_OTHER_CAUSES = {
    "MVF": ", or comes from a Minesweeper Clone other than 0.97",
    "RMV": ", or holds a player's name that the reader rejects",
}


def read_video(data: bytes, path: str, name: str) -> BoardFile:
    """Return the board and the game in a recording whose format is `name`."""
    if not find_spec("ms_toollib"):
        cure = "In the arcade's folder, run: pipx install --force '.[recordings]'"
        raise bad_file(path, f"{name} recordings need the extra 'recordings'. {cure}")
    found = _parsed(data, path, name)
    # The library does not say whether question marks were on, but the recorded time does.
    games = [play(path, found["layout"], found["events"], False, on) for on in (False, True)]

    def misfit(game: BoardFile) -> tuple[bool, int]:
        end_ms = game.log[-1][0] if game.log else 0
        return game.status is Status.PLAYING, abs(end_ms - found["play_ms"])

    return min(games, key=misfit)._replace(player=found["player"].strip())


def _parsed(data: bytes, path: str, name: str) -> Json:
    """Parse a recording in a child process, since ms_toollib aborts on one that it cannot read."""
    try:
        with TemporaryDirectory() as folder:  # ms_toollib writes a crash.log wherever it runs
            found = call_in_child(partial(_parse, data, path, name), MOST_SECONDS, folder)
        checked_shape(found)  # some nonsense passes for a recording with no board
    except OverLimit:
        cause = f"was not read within {MOST_SECONDS} seconds and {MOST_MEMORY // MB} MB of memory"
    except (Crashed, ValueError):
        cause = f"cannot be read: it is cut short or damaged{_OTHER_CAUSES.get(name, '')}"
    except OSError as error:
        raise bad_file(path, f"its reader could not start ({error.strerror}). Try again.") from None
    else:
        return found
    raise bad_file(path, f"this {name} recording {cause}. Save it again, or as RAWVF.")


def _parse(data: bytes, path: str, name: str) -> Json:
    """Return a recording's layout, clicks, player and time. This runs in the child."""
    try:
        import ms_toollib
    except ImportError:
        problem = "ms_toollib does not load. Install the extra 'recordings' again."
        raise bad_file(path, problem) from None
    video = getattr(ms_toollib, f"{name.title()}Video")(raw_data=data)
    video.parse()
    size = video.pix_size
    events = [
        (round(1000 * step.time), mouse.mouse, mouse.x // size, mouse.y // size)
        for step in video.events
        if step.event.is_mouse() and (mouse := step.event.unwrap_mouse()).mouse != "mv"
    ]
    layout = ["".join("*" if cell < 0 else "." for cell in row) for row in video.board]
    player, play_ms = video.player_identifier, video.rtime_ms
    return {"layout": layout, "events": events, "player": player, "play_ms": play_ms}
