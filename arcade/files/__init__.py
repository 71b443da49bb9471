"""Reading the files that players bring. Whatever goes wrong is a `BadFile` with cause and cure."""

import os
import re
import stat
from os import PathLike

from arcade.core.errors import BadFile
from arcade.core.text import printable

__all__ = [
    "MAX_SIDE",
    "MB",
    "bad_file",
    "check_size",
    "decode",
    "grid_lines",
    "is_office_file",
    "kind_of",
    "read_bytes",
]

MB = 2**20
MAX_SIDE = 255
"""The most cells on a side of a maze or board."""

_WIDEST_CELL = 4  # characters, with the spaces and comma after it
_MARKUP = "a web page or XML document"
_KINDS = {
    rb"PK\x03\x04": "a Word, Excel or other zipped document",
    rb"\xd0\xcf\x11\xe0": "a Word or Excel document",
    rb"%PDF-": "a PDF document",
    rb"\{\\rtf": "a Rich Text document",
    rb"(?i:(\xef\xbb\xbf)?\s{0,9}<(!doctype|html|\?xml))": _MARKUP,
    rb"\x1f\x8b\x08": "a compressed archive",
    rb"GIF8[79]a": "a GIF picture",
    rb"\x89PNG": "a PNG picture",
    rb"BM....\0\0\0\0": "a BMP picture",
    rb"\xff\xd8\xff": "a JPEG picture",
    rb"RIFF....WEBP": "a WebP picture",
    rb"II\*\0\x08|MM\0\*": "a TIFF picture",
}


def bad_file(path: str | PathLike[str], problem: str, line: int | None = None) -> BadFile:
    """Make the error for a problem in a file, which names the file and any line."""
    name = printable(str(path))
    place = f"{name}, line {line}" if line else name
    return BadFile(f"{place}: {problem}", path=str(path))


def read_bytes(path: str | PathLike[str], limit: int, what: str) -> bytes:
    """Read a file or pipe of at most `limit` bytes. `what` names it in errors: "word list"."""
    try:
        source = os.path.expanduser(path)
        status = os.stat(source)
        if not (stat.S_ISREG(status.st_mode) or stat.S_ISFIFO(status.st_mode)):
            kind = "folder" if stat.S_ISDIR(status.st_mode) else "device"
            raise bad_file(path, f"this is a {kind}, not a file. Name the {what} itself.")
        if status.st_size <= limit:
            with open(source, "rb") as file:
                data = file.read(limit + 1)  # a pipe has no size, and may never end
            if len(data) <= limit:
                return data
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise bad_file(path, f"there is no such {what}. Check the name and the folder.") from None
    except OSError as error:
        cause = f"the {what} cannot be read ({error.strerror})"
        raise bad_file(path, f"{cause}. Check its name and permissions.") from None
    size = f"{limit // MB} MB" if limit % MB == 0 else f"{limit:,} bytes"
    raise bad_file(path, f"the {what} is over the limit of {size}. Use a smaller one.")


def kind_of(data: bytes) -> str | None:
    """Say what a well-known file that is not plain text is: "a PDF document"."""
    return next((kind for start, kind in _KINDS.items() if re.match(start, data, re.S)), None)


def is_office_file(data: bytes) -> bool:
    """Whether these bytes may be a spreadsheet or a Word document."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def decode(data: bytes, path: str | PathLike[str], *, markup: bool = False) -> str:
    """Turn UTF-8, UTF-16 or Windows-1252 into text whose lines all end in a line feed.

    HTML and XML are refused like other documents, unless the caller can read `markup`.
    """
    from arcade.files.encodings import SAVE_AS_TEXT, NotText, text_of

    if (kind := kind_of(data)) and not (markup and kind == _MARKUP):
        raise bad_file(path, f"this is {kind}, not plain text. {SAVE_AS_TEXT}")
    try:
        return text_of(data)
    except NotText as fault:
        raise bad_file(path, str(fault), fault.line) from None


def grid_lines(text: str, path: str | PathLike[str], first: int = 1) -> dict[int, str]:
    """Number the lines of a drawn grid, without the blank lines or Markdown fence around it."""
    text = text.replace("\xa0", " ").replace("…", "...")  # a word processor's doing
    drawn = text.strip()
    if not drawn:
        raise bad_file(path, "nothing is drawn in it. Write one line for each row of cells.")
    start = text.rfind("\n", 0, text.index(drawn[0])) + 1
    count = min(drawn.count("\n") + 1, 3 * MAX_SIDE)  # any more are too many, however spaced
    lines = text[start:].split("\n", count)[:count]
    rows = list(enumerate(lines, first + text.count("\n", 0, start)))
    if len(rows) > 2 and drawn.startswith("```") and drawn.endswith("\n```"):
        rows = rows[1:-1]
    if len(rows) > 3 and not any(line for _, line in rows[1::2]):  # double-spaced
        rows = rows[::2]
    longest = max(len(line.rstrip()) for _, line in rows)
    check_size(path, longest // _WIDEST_CELL, len(rows))
    return dict(rows)


def check_size(path: str | PathLike[str], width: int, height: int) -> None:
    """Refuse a maze or board with too many cells on a side."""
    if max(width, height) > MAX_SIDE:
        side = "wide" if width > MAX_SIDE else "tall"
        problem = f"it is too {side}: the limit is {MAX_SIDE} cells on a side. Make it smaller."
        raise bad_file(path, problem)
