"""Writing a maze so that it reads back the same."""

import io
import os
from collections.abc import Sequence
from contextlib import suppress

from arcade import BadFile
from arcade.files import bad_file
from arcade.files.writing import write_atomically
from arcade.games.nibbler.files.reading import maze_in
from arcade.games.nibbler.rules.maze import DOT, FLOOR, START, VISIBLE_FLOOR, WALL, Maze, marked

_FORMATS = {".gif": "GIF", ".png": "PNG", ".bmp": "BMP"}
_OTHER_PICTURES = (".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".svg", ".pdf")
_COLOURS = {WALL: (0, 0, 0), DOT: (255, 255, 255), START: (255, 0, 0), FLOOR: (0, 200, 0)}


def check_format(path: str) -> None:
    """Refuse a name that promises a format which is not written."""
    if path.lower().endswith(_OTHER_PICTURES):
        raise bad_file(path, "a maze cannot be saved so. End its name in .gif, .png, .bmp or .txt.")


def write_maze(path: str, rows: Sequence[str]) -> None:
    """Save a picture of one pixel a cell if the name asks for one, and else text."""
    check_format(path)
    if picture_format := _FORMATS.get(os.path.splitext(path)[1].lower()):
        content = _picture(rows, picture_format)
        if not _reads_back(content, rows):  # it would pass for blocks, which a start rules out
            content = _picture(marked(rows, [Maze(rows).start], START), picture_format)
    else:
        content = "".join(f"{row}\n" for row in rows).encode()
        if not _reads_back(content, rows):  # floor at an edge would pass for stray spaces
            content = content.replace(FLOOR.encode(), VISIBLE_FLOOR.encode())
    try:
        write_atomically(os.path.expanduser(path), content)
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise bad_file(path, f"the maze was not saved ({cause}). Try another place.") from None


def _reads_back(content: bytes, rows: Sequence[str]) -> bool:
    with suppress(BadFile):
        return maze_in(content, "").rows == tuple(rows)
    return False


def _picture(rows: Sequence[str], picture_format: str) -> bytes:
    from PIL import Image

    indexes = bytes(map(list(_COLOURS).index, "".join(rows)))
    picture = Image.frombytes("P", (len(rows[0]), len(rows)), indexes)
    picture.putpalette([part for colour in _COLOURS.values() for part in colour])
    file = io.BytesIO()
    picture.save(file, picture_format)
    return file.getvalue()
