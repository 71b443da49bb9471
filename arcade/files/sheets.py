"""XLSX, XLS and ODS workbooks.

calamine reads them in a child process, since a damaged or very sparse sheet can make it take
gigabytes or abort. The child writes JSON: the sheets, or a sentence that says what is wrong.
"""

import io
import json
import subprocess
import sys
from contextlib import suppress
from os import PathLike
from typing import Any

from arcade.files import MB, bad_file
from arcade.files.tables import MOST_ROWS, Row, Table

_MOST_CELLS = 5_000_000
_MOST_MEMORY = 768 * MB
_MOST_SECONDS = 60
_TOO_LARGE = (
    f"it is over the limit of {MOST_ROWS:,} rows or {_MOST_CELLS:,} cells, counting empty ones. "
    "Copy the list to a new workbook."
)
_UNREADABLE = (
    "this is not an XLSX, XLS, ODS or DOCX file, or it is damaged. "
    "Save it as one of those, or as plain text."
)


def read_sheets(data: bytes, path: str | PathLike[str]) -> list[Table]:
    """Return the visible sheets, each without its empty rows."""
    program = f"import sys; sys.path[:] = {sys.path!a}; import {__name__} as this; this._serve()"
    command = [sys.executable, "-c", program]
    try:
        child = subprocess.run(command, input=data, capture_output=True, timeout=_MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise bad_file(path, _TOO_LARGE) from None
    except OSError as error:
        raise bad_file(path, f"the spreadsheet reader did not start ({error.strerror}).") from None
    if child.returncode:
        raise bad_file(path, _TOO_LARGE if b"memory" in child.stderr.lower() else _UNREADABLE)
    sheets = json.loads(child.stdout)
    if isinstance(sheets, str):
        raise bad_file(path, sheets)
    return [Table([Row(*row) for row in rows], name=name) for name, rows in sheets]


def _sheets_or_problem(data: bytes) -> list[Any] | str:
    try:
        import python_calamine as calamine
    except ImportError:
        return "reading a spreadsheet needs python-calamine. Install the arcade again."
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
                return _TOO_LARGE
            rows = enumerate(map(_texts, sheet.to_python(skip_empty_area=False)), 1)
            sheets.append((about.name, [(number, row) for number, row in rows if row]))
    except calamine.PasswordError:
        return "it is locked with a password. Save a copy without one."
    except calamine.CalamineError as error:
        return _TOO_LARGE if "limit" in str(error).lower() else _UNREADABLE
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


def _serve() -> None:
    """Be the child."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS may refuse
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    print(json.dumps(_sheets_or_problem(sys.stdin.buffer.read())))
