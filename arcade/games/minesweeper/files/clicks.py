"""Turning the mouse buttons in another program's recording into moves."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade import Button, Refused, Status
from arcade.files import bad_file
from arcade.games.common import Point
from arcade.games.minesweeper.rules.board import Board
from arcade.games.minesweeper.rules.buttons import Buttons, Move
from arcade.games.minesweeper.rules.shape import Shape, mines_in

Event = tuple[int, str, int, int]
"""Milliseconds, a name such as `lc` (left click) or `rr` (right release), a column and a row."""

MOST_EVENTS = 100_000
_BUTTONS: dict[str, Button] = {"l": "left", "r": "right", "m": "middle"}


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
    path: str,
    layout: list[str],
    events: Sequence[Event],
    *,
    left_chords: bool = False,
    marks: bool = False,
) -> BoardFile:
    """Play events on a board. With `marks`, a flag that is taken off leaves a question mark."""
    if len(events) > MOST_EVENTS:
        problem = (
            f"the recording has over {MOST_EVENTS:,} presses and releases, which is the limit."
        )
        raise bad_file(path, f"{problem} Use a shorter one.")
    board = Board(*Shape.of(layout))
    board.lay(mines_in(layout))
    buttons = Buttons(board, left_chords=left_chords)
    log: list[tuple[int, str]] = []
    questioned: set[Point] = set()
    first = None
    wasted = began_ms = play_ms = 0
    for time_ms, name, x, y in events:
        marks ^= name == "mt"
        is_inside = 0 <= x < board.width and 0 <= y < board.height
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
        if marks and verb == "flag" and point not in board.flags:
            questioned.add(point)
        first = first or (point if board.opened else None)
        log.append((play_ms, f"{verb} {point[0]} {point[1]}"))
        if board.is_over:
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
