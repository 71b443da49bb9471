"""Reading, writing and checking a player's maze file. Pillow is imported only for a picture."""

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from arcade import BadFile, Report, counted, wrapped
from arcade.files import MB, bad_file, check_size, decode, grid_lines, kind_of, read_bytes
from arcade.files.writing import write_atomically
from arcade.games.nibbler.maze import DOT, FLOOR, MARK, START, WALL, Maze, marked, named
from arcade.games.nibbler.rules import GROW_EVERY
from arcade.games.nibbler.searches import finish
from arcade.games.nibbler.solver import judge

VISIBLE_FLOOR = "_"
"""Stands for floor where a space would be lost: in an action, or at the edge of a text file."""
MAX_BYTES = 70 * MB  # the largest picture, as a BMP with four bytes a pixel
MAX_TEXT_BYTES = 1 * MB
_PICTURES = ("a GIF picture", "a PNG picture", "a BMP picture")

_LINES_AND_BLOCKS = "".join(map(chr, range(ord("─"), ord("■") + 1)))
_GHOSTS = "Gg1234"
_PLAYERS = "PpSC<>"
_LEGEND = {
    **dict.fromkeys(WALL + "%|-+=" + _LINES_AND_BLOCKS, WALL),
    **dict.fromkeys(DOT + "·•∙●○◉◎⦿oO0*", DOT),
    **dict.fromkeys(FLOOR + VISIBLE_FLOOR + _GHOSTS, FLOOR),
    START: START,
}
_FORMATS = {".gif": "GIF", ".png": "PNG", ".bmp": "BMP"}
_OTHER_PICTURES = (".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".svg", ".pdf")


def read_maze(path: str) -> Maze:
    """Return the maze in a file, flaws and all."""
    return maze_in(read_bytes(path, MAX_BYTES, "maze"), path)


def maze_in(data: bytes, path: str) -> Maze:
    """Return the maze in a file's content."""
    kind = kind_of(data)
    if kind in _PICTURES:
        from arcade.games.nibbler.maze_pictures import picture_maze

        return picture_maze(data, path)
    if kind:
        raise bad_file(path, f"this is {kind}. Save the maze as PNG, GIF, BMP or plain text.")
    if len(data) > MAX_TEXT_BYTES:
        check_size(path, 1, len(data))
    return Maze(_text_rows(decode(data, path), path), is_typed=True)


def _text_rows(text: str, path: str) -> list[str]:
    lines = grid_lines(text, path)
    rows = [line.rstrip() for line in lines.values()]
    legend = _legend_for(rows)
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
    if len(lengths) == 1 and not any(row[width - 1 :] == WALL for row in rows):
        width = lengths.pop()
    check_size(path, width, len(rows))
    return [row.ljust(width) for row in rows]


def _legend_for(rows: Sequence[str]) -> dict[str, str]:
    """Return the cell that each character stands for, in our own mazes and Pac-Man layouts."""
    legend, counts = dict(_LEGEND), Counter("".join(rows))
    # A letter is the player only if it stands once, with no @. Several of P are power pills.
    legend["P"] = DOT
    player = next((letter for letter in _PLAYERS if counts[letter] == 1), None)
    if player and not counts[START]:
        legend[player] = START
    if wall := _outer_wall(rows):
        legend[wall] = WALL
    return legend


def _outer_wall(rows: Sequence[str]) -> str | None:
    """Return the character that makes most of the border, if that can be a wall: X, W, * or 1."""
    border = rows[0] + rows[-1] + "".join(row[:1] + row[-1:] for row in rows[1:-1])
    for character, count in Counter(border).most_common(1):
        is_taken = character in DOT + FLOOR + START + VISIBLE_FLOOR or not character.isprintable()
        if 2 * count > len(border) and len(rows) > 2 and not is_taken:
            return character
    return None


def check_format(path: str) -> None:
    """Refuse a name that promises a format which is not written."""
    if path.lower().endswith(_OTHER_PICTURES):
        raise bad_file(path, "a maze cannot be saved so. End its name in .gif, .png, .bmp or .txt.")


def write_maze(path: str, rows: Sequence[str]) -> bytes:
    """Save a maze, as a picture if the name asks for one and else as text. Return the bytes."""
    check_format(path)
    if picture_format := _picture_format(path):
        from arcade.games.nibbler.maze_pictures import picture_bytes

        content = picture_bytes(rows, picture_format)
        if not _reads_back(content, rows):  # it would pass for blocks, which a start rules out
            content = picture_bytes(marked(rows, [Maze(rows).start], START), picture_format)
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


def survives_saving(data: bytes, path: str, maze: Maze) -> bool:
    """Whether a file holds nothing but its maze's cells, in the format that its name asks for."""
    if maze.is_typed:
        plain = {WALL, DOT, FLOOR, START, VISIBLE_FLOOR, *"\r\n"}
        return not _picture_format(path) and set(decode(data, path)) <= plain
    from arcade.games.nibbler.maze_pictures import is_only_cells

    return bool(_picture_format(path)) and is_only_cells(data, maze)


def _picture_format(path: str) -> str | None:
    return _FORMATS.get(os.path.splitext(path)[1].lower())


def _reads_back(content: bytes, rows: Sequence[str]) -> bool:
    with suppress(BadFile):
        return maze_in(content, "").rows == tuple(rows)
    return False


def check_maze(path: str) -> Report:
    """Report whether a maze can be played and whether it can be cleared: `arcade check maze`."""
    maze = read_maze(path)
    verdict = finish(judge(maze, GROW_EVERY))
    data = {
        "rows": list(maze.rows),
        "dots": len(maze.dots),
        "start": list(maze.start),
        "problems": [flaw.message for flaw in verdict.flaws],
        "winnable": verdict.winnable,
        "solution": verdict.route and "".join(move[0].upper() for move in verdict.route),
        "why_unwinnable": verdict.proof and verdict.proof.message,
        "marked": [list(cell) for cell in sorted(verdict.marks)],
    }
    size = f"{maze.width}x{maze.height} cells, {counted(len(maze.dots), 'dot')}"
    lines = [*marked(maze.rows, verdict.marks, MARK), "", f"{size}, start at {named(maze.start)}."]
    if verdict.marks:
        lines.append(f"{MARK} marks the cells at fault. Columns and rows count from 0.")
    if not verdict.flaws:
        lines += wrapped(verdict.in_words, 79)
    problems = [str(bad_file(path, flaw.message)) for flaw in verdict.flaws]
    return Report(data, "\n".join(lines), problems)
