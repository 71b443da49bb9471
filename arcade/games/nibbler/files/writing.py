"""Writing a maze so that it reads back the same."""

import io
import os
from collections.abc import Sequence
from contextlib import suppress

from arcade import BadFile
from arcade.files import bad_file, decode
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


def write_maze(path: str, rows: Sequence[str]) -> bytes:
    """Save and return a picture of one pixel a cell if the name asks for one, and else text."""
    check_format(path)
    if picture_format := _picture_format(path):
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
    return content


def lost_by_saving(data: bytes, path: str, maze: Maze) -> str:
    """Say what a file shows beyond its `maze`, since a save keeps only the cells. Or nothing."""
    if maze.is_typed == bool(_picture_format(path)):
        change = "text into a picture" if maze.is_typed else "picture into text"
        return f"Because of its name, saving turns this {change}."
    if maze.is_typed:
        is_plain = set(decode(data, path)) <= {*_COLOURS, VISIBLE_FLOOR, *"\r\n"}
        return "" if is_plain else "Saving rewrites this layout with only #, ., @ and spaces."
    from PIL import Image

    with Image.open(io.BytesIO(data)) as picture:
        if picture.size != (maze.width, maze.height):
            sizes = f"{picture.width}x{picture.height} picture to {maze.width}x{maze.height}"
            return f"Saving shrinks this {sizes}, a pixel for each cell."
        # With one colour for each kind of cell, there is no artwork to lose.
        if not picture.convert("RGBA").getcolors(len(set("".join(maze.rows)))):
            return "Saving repaints this picture in black, white, red and green."
        with suppress(Exception):  # Pillow fails in many ways on a damaged later frame
            if not getattr(picture, "is_animated", False):
                return ""
    return "Saving keeps only the first frame of this animation."


def _picture_format(path: str) -> str | None:
    return _FORMATS.get(os.path.splitext(path)[1].lower())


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
