"""Reading RAWVF: a header of `Name: value` lines, a grid after `Board:`, and then mouse events."""

import re
from itertools import islice

from arcade.files import bad_file, grid_lines
from arcade.games.minesweeper.files.clicks import MOST_EVENTS, BoardFile, Event, play
from arcade.games.minesweeper.files.grid import read_grid
from arcade.games.minesweeper.rules.shape import Shape

_LABEL = re.compile(r"(?im)^[ \t]*+board:[ \t]*+$")
_END_OF_GRID = re.compile(r"(?im)^[ \t]*+(?:events:|```|-?\d++\.\d++ ++[a-wyz]{2})")
# The time, the event, perhaps a column and a row, and the pixel. Movement decides nothing.
_EVENT = re.compile(
    r"(?am)^[ \t]*+(-?\d{1,7}(?:\.\d{1,9})?)[ \t]++([lrm][cr]|sc|mt)\b"
    r"(?:[-\d \t]*+\([ \t]*+(-?\d{1,9})[ \t,]++(-?\d{1,9}))?"
)
_USUAL_SQUARE_SIZE = 16


def is_rawvf(text: str) -> bool:
    """Whether text has the label or the header of the format."""
    return bool(
        _LABEL.search(text) or re.match(r"(?i)\s*+(rawvf_version|width|height|mines):", text)
    )


def read_rawvf(text: str, path: str) -> BoardFile:
    """Return the board, and the game if there are events."""
    if not (label := _LABEL.search(text)):
        raise bad_file(path, 'the recording has no line "Board:". Add it above the grid.')
    header = text[: label.start()]
    end = _END_OF_GRID.search(text, label.end())
    grid = text[label.end() : end.start() if end else None]
    layout = read_grid(grid_lines(grid, path, first=header.count("\n") + 1), path)
    _compare_with_header(Shape.of(layout), header, path)
    size = _field(header, "SquareSize")
    events = _events(text[label.end() + len(grid) :], int(size) if size.isdecimal() else 0)
    marks = _field(header, "(?:Question)?Marks").lower() == "on"
    left_chords = _field(header, "SuperClick").lower() == "on"
    played = play(path, layout, events, left_chords=left_chords, marks=marks)
    return played._replace(player=_field(header, "Player"))


def _field(header: str, name: str) -> str:
    found = re.search(rf"(?im)^[ \t]*+{name}:(.{{0,100}})", header)
    return found[1].strip() if found else ""


def _events(text: str, square_size: int) -> list[Event]:
    size = square_size or _USUAL_SQUARE_SIZE
    found = (match.groups("-1") for match in islice(_EVENT.finditer(text), MOST_EVENTS + 1))
    return [
        (round(1000 * float(t)), name, int(x) // size, int(y) // size) for t, name, x, y in found
    ]


def _compare_with_header(shape: Shape, header: str, path: str) -> None:
    for claim in re.finditer(r"(?aim)^[ \t]*+(width|height|mines):[ \t]*+(\d{1,9})", header):
        actual = getattr(shape, claim[1].lower())
        if int(claim[2]) != actual:
            problem = f"{claim[1]} is {claim[2]} here but {actual} in the grid. Make them agree."
            raise bad_file(path, problem, header.count("\n", 0, claim.start()) + 1)
