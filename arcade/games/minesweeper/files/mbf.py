"""Reading MBF: a width, a height, a two-byte mine count, and then the X and Y of each mine."""

from arcade import BadFile
from arcade.files import bad_file, kind_of
from arcade.games.common import Point
from arcade.games.minesweeper.rules.shape import layout_of

_HEADER = 4


def _length(data: bytes) -> int:
    return _HEADER + 2 * int.from_bytes(data[2:_HEADER])


def is_mbf(data: bytes, path: str) -> bool:
    """Even a damaged one is known by its name, or by a mine count that no text starts with."""
    if len(data) == _length(data):
        return True
    if kind_of(data) or data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return False
    if path.lower().endswith(".mbf"):
        return len(data) < _HEADER or min(data) < ord("\t")
    return len(data) >= _HEADER and all(data[:2]) and data[2] < ord("\t")


def read_mbf(data: bytes, path: str) -> list[str]:
    """Return the layout."""

    def damaged(cause: str) -> BadFile:
        return bad_file(path, f"the MBF board is damaged: {cause}. Export it again.")

    if len(data) != _length(data):
        raise damaged(f"it has {len(data)} bytes where its mine count needs {_length(data)}")
    width, height = data[:2]
    if not width or not height:
        raise damaged(f"its size is {width}x{height}")
    mines: set[Point] = set()
    for x, y in zip(data[_HEADER::2], data[_HEADER + 1 :: 2], strict=True):
        if x >= width or y >= height:
            raise damaged(f"the mine at column {x}, row {y} is outside its {width}x{height} cells")
        if (x, y) in mines:
            raise damaged(f"the mine at column {x}, row {y} is listed twice")
        mines.add((x, y))
    return layout_of(width, height, mines)
