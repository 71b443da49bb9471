"""Reads the files that players bring. Whatever goes wrong is a `BadFile` with cause and cure."""

import codecs
import os
import re
import stat
from os import PathLike

from arcade.core.errors import BadFile
from arcade.core.options import File, Options, Report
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


_SAVE_AS_TEXT = "Save it as plain text (UTF-8)."

_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
    codecs.BOM_UTF8: "UTF-8",
}
_CONTROLS = bytes([*range(0x09), *range(0x0E, 0x1A), *range(0x1C, 0x20)])

# UTF-8 that some program took for Windows-1252, so that é became Ã©.
_GARBLED = "Ã[¡-ª¬-º¼-¿Ÿ]|â€[™œ“”˜¢]|Ð[°-¿][ÐÑ]"
# What the letters of other code pages turn into when they are taken for Windows-1252.
_FOREIGN = (
    r"[a-z][ŠŽŸŒƒ‚]|[a-z][¡-¬¯±¶¸¼-¿„†‡ˆ‰˜÷][a-zß-ÿ]|[¹³][a-zß-ÿ]"  # a symbol inside a word
    r"|‚.‚|ƒ.ƒ|\ufffd"
)


def _fault_after(before: str, path: str | PathLike[str], problem: str) -> BadFile:
    """Make the error for a problem that follows the text `before`, with its line."""
    return bad_file(path, problem, _with_line_feeds(before).count("\n") + 1)


def decode(data: bytes, path: str | PathLike[str], *, markup: bool = False) -> str:
    """Turn UTF-8, UTF-16 or Windows-1252 into text whose lines all end in a line feed.

    HTML and XML are refused like other documents, unless the caller can read `markup`.
    """
    if (kind := kind_of(data)) and not (markup and kind == _MARKUP):
        raise bad_file(path, f"this is {kind}, not plain text. {_SAVE_AS_TEXT}")
    text = _with_line_feeds(_characters(data, path).replace("\ufeff", "").rstrip("\x1a"))
    if "\0" in text:
        problem = f"a zero byte shows that this is damaged or not text. {_SAVE_AS_TEXT}"
        raise _fault_after(text[: text.index("\0")], path, problem)
    if not text.isascii() and (garbled := re.search(_GARBLED, text)):
        problem = f'"{garbled[0]}" is a character garbled by a wrong encoding. Type it again.'
        raise _fault_after(text[: garbled.start()], path, problem)
    return text


def _characters(data: bytes, path: str | PathLike[str]) -> str:
    """Work out the encoding, and decode."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            try:
                return data.decode(encoding)
            except UnicodeDecodeError as error:
                before = data[: error.start].decode(encoding, "replace")
                problem = f"the {encoding} text is damaged here. Mend the line and save it again."
                raise _fault_after(before, path, problem) from None
    controls = len(data) - len(data.translate(None, _CONTROLS))
    if controls and (text := _unmarked_utf16(data)):
        return text
    if controls > 2 + len(data) // 20:
        raise bad_file(path, f"this is not a text file. {_SAVE_AS_TEXT}")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        return _windows_1252(data, path, error.start)


def _unmarked_utf16(data: bytes) -> str | None:
    """Decode in the byte order, if any, that gives whole separators or a single alphabet."""
    even, odd = data[::2], data[1::2]
    readings = []
    for encoding, low, high in ("utf-16-le", even, odd), ("utf-16-be", odd, even):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        has_lines = 2 * sum(map(text.count, "\n\r, ")) > sum(map(low.count, b"\n\r, "))
        has_alphabet = 4 * len(high.translate(None, bytes(range(0x20)))) < len(high)
        if (has_lines or has_alphabet) and not re.search("[\0-\x08]", text):
            readings.append((high.count(0), text))
    return max(readings)[1] if readings else None


def _windows_1252(data: bytes, path: str | PathLike[str], first_odd_byte: int) -> str:
    """Decode, unless the result shows that the bytes meant something else."""
    as_utf8 = data.decode(errors="ignore")
    accents = len(as_utf8) - len(as_utf8.encode("ascii", "ignore"))
    text = data.decode("cp1252", "replace")
    if accents > len(data) - len(as_utf8.encode()) or re.search(_GARBLED, text):
        problem = "this line is not UTF-8, as others are. Type it again and save as UTF-8."
        raise _fault_after(text[:first_odd_byte], path, problem)
    # Western words have an accent here and there. Greek or Russian ones turn into nothing else.
    runs = re.findall("[\xa1-\xff]{3,}", text)
    is_all_accents = sum(map(len, runs)) > max(3, len(re.findall("[\xa1-\xff]", text)) // 2)
    if foreign := re.search(re.escape(runs[0]) if is_all_accents else _FOREIGN, text):
        problem = f"the encoding is not UTF-8, UTF-16 or Windows-1252. {_SAVE_AS_TEXT}"
        raise _fault_after(text[: foreign.start()], path, problem)
    return text


def _with_line_feeds(text: str) -> str:
    if text.count("\r\r\n") == text.count("\n"):  # Windows line ends that were converted twice
        text = text.replace("\r\r\n", "\n")
    for line_end in "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029":
        text = text.replace(line_end, "\n")
    return text
