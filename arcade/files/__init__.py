"""Reads the files that players bring. Whatever goes wrong is a `BadFile` with cause and cure."""

import os
import re
import stat
from os import PathLike

from arcade import BadFile, File, Options, Report, printable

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

_TOP = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
_SHIPPED = tuple(
    os.path.join(_TOP, *place) for place in (("arcade", "data", ""), ("assets", ""), ("words.txt",))
)
"""Where the arcade's own files are, installed or in a checkout. They are UTF-8."""
_SAVE_AS_TEXT = "Save it as plain text (UTF-8)."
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


def report_on(option: File, path: str, values: Options) -> Report:
    """Run an option's check, with those of the `values` that refine it and are set."""
    if option.check is None:
        return Report({}, "")
    names = [name for name in option.refined_by if values.get(name) is not None]
    return option.check(path, **{name.replace("-", "_"): values[name] for name in names})


def decode(data: bytes, path: str | PathLike[str], *, markup: bool = False) -> str:
    """Turn the bytes of a text file into text whose lines all end in a line feed.

    HTML and XML are refused like other documents, unless the caller can read `markup`.
    """
    return text_and_encoding(data, path, markup=markup)[0]


def text_and_encoding(
    data: bytes, path: str | PathLike[str], *, markup: bool = False, is_ours: bool = False
) -> tuple[str, str]:
    """Return what `decode` does, and the name of the encoding.

    What the arcade ships or wrote itself is UTF-8, which spares the slow import of chardet.
    """
    if (kind := kind_of(data)) and not (markup and kind == _MARKUP):
        raise bad_file(path, f"this is {kind}, not plain text. {_SAVE_AS_TEXT}")
    is_ours = is_ours or os.path.abspath(path).startswith(_SHIPPED)
    encoding = "utf-8" if is_ours else _encoding_of(data)
    if encoding is None:
        raise bad_file(path, f"this is not a text file. {_SAVE_AS_TEXT}")
    try:
        text = _with_line_feeds(data.decode(encoding).replace("\ufeff", "").rstrip("\x1a"))
    except UnicodeDecodeError as error:
        before = _with_line_feeds(data[: error.start].decode(encoding, "replace"))
        problem = f"the {encoding} text is damaged here. Mend the line and save it as UTF-8."
        raise bad_file(path, problem, before.count("\n") + 1) from None
    if "\0" in text:
        problem = f"a zero byte shows that this is damaged or not text. {_SAVE_AS_TEXT}"
        raise bad_file(path, problem, text.count("\n", 0, text.index("\0")) + 1)
    return text, encoding


def _encoding_of(data: bytes) -> str | None:
    from chardet import EncodingEra, detect

    # All of it is looked at, since a long list may have its first accent near the end.
    return detect(data, encoding_era=EncodingEra.MODERN_WEB, max_bytes=len(data) + 1)["encoding"]


def _with_line_feeds(text: str) -> str:
    if text.count("\r\r\n") == text.count("\n"):  # Windows line ends that were converted twice
        text = text.replace("\r\r\n", "\n")
    for line_end in "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029":
        text = text.replace(line_end, "\n")
    return text
