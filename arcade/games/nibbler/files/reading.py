"""Reading a maze as it was drawn, in a picture or in text."""

from pathlib import Path

from arcade.files import MB, bad_file, check_size, decode, grid_lines, kind_of, read_bytes
from arcade.games.nibbler.files.legend import legend_for
from arcade.games.nibbler.rules.maze import Maze

MAX_BYTES = 70 * MB  # the largest picture, as a BMP with four bytes a pixel
MAX_TEXT_BYTES = 1 * MB
_PICTURES = ("a GIF picture", "a PNG picture", "a BMP picture")


def read_maze(path: str | Path) -> Maze:
    """Return the maze in a file, flaws and all."""
    return maze_in(read_bytes(path, MAX_BYTES, "maze"), path)


def maze_in(data: bytes, path: str | Path) -> Maze:
    """Return the maze in a file's content."""
    kind = kind_of(data)
    if kind in _PICTURES:
        from arcade.games.nibbler.files.pictures import picture_rows

        return Maze(picture_rows(data, path))
    if kind:
        raise bad_file(path, f"this is {kind}. Save the maze as PNG, GIF, BMP or plain text.")
    if len(data) > MAX_TEXT_BYTES:
        check_size(path, 1, len(data))
    return Maze(_text_rows(decode(data, path), path), is_typed=True)


def _text_rows(text: str, path: str | Path) -> list[str]:
    lines = grid_lines(text, path)
    rows = [line.rstrip() for line in lines.values()]
    legend = legend_for(rows)
    for number, row in zip(lines, rows, strict=True):
        if odd := next((character for character in row if character not in legend), None):
            name = "a tab" if odd == "\t" else repr(odd)
            cause = f"{name} in column {row.index(odd) + 1} is not a cell"
            cure = "Use # for a wall, . for a dot, a space for floor and @ for the start."
            raise bad_file(path, f"{cause}. {cure}", number)
    rows = [row.translate(str.maketrans(legend)) for row in rows]
    width = max(map(len, rows))
    if not width:  # an empty Markdown fence
        raise bad_file(path, "nothing is drawn in it. Write one line for each row of cells.")
    # Spaces after the outer wall are an editor's. With no wall there, even rows mean them.
    lengths = {len(line) for line in lines.values()}
    if len(lengths) == 1 and not any(row[width - 1 :] == "#" for row in rows):
        width = lengths.pop()
    check_size(path, width, len(rows))
    return [row.ljust(width) for row in rows]
