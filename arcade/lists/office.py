"""Excel, OpenDocument and Word files, which are measured before anything is unpacked."""

import io
import zipfile
import zlib
from functools import partial
from os import PathLike
from typing import Any

from arcade.files import MB, bad_file
from arcade.files.child import Crashed, OverLimit, call_in_child
from arcade.lists.documents import word_document
from arcade.lists.tables import MOST_ROWS, Document, Row, Table

MOST_UNPACKED = 100 * MB
_MOST_PARTS = 10_000
_PART_MARK = b"PK\x01\x02"
_WORD_BODIES = ("word/document.xml", "word/document2.xml")
_ODT = b"application/vnd.oasis.opendocument.text"
_DAMAGED = "the file is damaged or cut short. Open it and save it again."
_MOST_CELLS = 5_000_000
_MOST_SECONDS = 60
_TOO_LARGE = (
    f"it is over the limit of {MOST_ROWS:,} rows or {_MOST_CELLS:,} cells, counting empty ones. "
    "Copy the list to a new workbook."
)
_UNREADABLE = (
    "this is not an XLSX, XLS, ODS or DOCX file, or it is damaged. "
    "Save it as one of those, or as plain text."
)


def read_office(data: bytes, path: str | PathLike[str]) -> Document | list[Table]:
    """Return a Word document, or a workbook's visible sheets."""
    if data.startswith(b"PK"):
        archive = _checked_archive(data, path)
        if "mimetype" in archive.namelist() and archive.open("mimetype").read(len(_ODT)) == _ODT:
            raise bad_file(path, "this is an ODT document. Save it as DOCX or plain text.")
        for name in _WORD_BODIES:
            if name in archive.namelist():
                return word_document(archive.open(name), path)
    return _read_sheets(data, path)


def _checked_archive(data: bytes, path: str | PathLike[str]) -> zipfile.ZipFile:
    if data.count(_PART_MARK) > _MOST_PARTS:
        raise bad_file(path, f"it is over the limit of {_MOST_PARTS:,} parts. Use a smaller one.")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > MOST_UNPACKED:
            limit = f"{MOST_UNPACKED // MB} MB"
            raise bad_file(path, f"unpacked, it is over the limit of {limit}. Use a smaller one.")
        # Only these two methods unpack a piece at a time. The test catches understated sizes.
        methods = {part.compress_type for part in parts}
        if methods <= {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED} and archive.testzip() is None:
            return archive
    except (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError):
        pass
    raise bad_file(path, _DAMAGED)


def _read_sheets(data: bytes, path: str | PathLike[str]) -> list[Table]:
    """Return the visible sheets, each without its empty rows.

    A damaged or very sparse sheet can make calamine abort, so it runs in a child process.
    """
    try:
        sheets = call_in_child(partial(_visible_sheets, data, path), _MOST_SECONDS)
    except OverLimit:
        raise bad_file(path, _TOO_LARGE) from None
    except Crashed:
        raise bad_file(path, _UNREADABLE) from None
    except OSError as error:
        raise bad_file(path, f"the spreadsheet reader did not start ({error.strerror}).") from None
    return [Table([Row(*row) for row in rows], name=name) for name, rows in sheets]


def _visible_sheets(data: bytes, path: str | PathLike[str]) -> list[tuple[str, list[Any]]]:
    """Return the name and the numbered rows of each sheet. This runs in the child."""
    try:
        import python_calamine as calamine
    except ImportError:
        problem = "reading a spreadsheet needs python-calamine. Install the arcade again."
        raise bad_file(path, problem) from None
    sheets, cells = [], 0
    try:
        workbook = calamine.load_workbook(io.BytesIO(data))
        for about in workbook.sheets_metadata:
            if about.visible != calamine.SheetVisibleEnum.Visible:
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            bottom, right = sheet.end or (0, 0)
            cells += (bottom + 1) * (right + 1)
            if cells > _MOST_CELLS or bottom >= MOST_ROWS:
                raise bad_file(path, _TOO_LARGE)
            rows = enumerate(map(_texts, sheet.to_python(skip_empty_area=False)), 1)
            sheets.append((about.name, [(number, row) for number, row in rows if row]))
    except calamine.PasswordError:
        raise bad_file(path, "it is locked with a password. Save a copy without one.") from None
    except calamine.CalamineError as error:
        raise bad_file(path, _TOO_LARGE if "limit" in str(error).lower() else _UNREADABLE) from None
    return sheets


def _texts(values: list[Any]) -> list[str]:
    """Return a row as it is shown, without the empty cells at its end."""
    texts = list(map(_text, values))
    while texts and not texts[-1].strip():
        texts.pop()
    return texts


def _text(value: object) -> str:
    if isinstance(value, bool):  # what a spreadsheet makes of the word "true"
        return str(value).lower()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
