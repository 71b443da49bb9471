"""Opens spreadsheets, Word documents and Markdown with outside libraries, within limits.

A damaged or vast file can make a library abort or take gigabytes, so each runs in a child process.
"""

import gc
import io
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from arcade.files import MB, bad_file
from arcade.files.child import Crashed, OverLimit, call_in_child

MOST_UNPACKED = 100 * MB
_MOST_PARTS = 10_000
_MOST_ROWS, _MOST_CELLS, _MOST_SECONDS = 1_000_000, 5_000_000, 60
_PART_MARK = b"PK\x01\x02"
_ODT = b"application/vnd.oasis.opendocument.text"
_TOO_LARGE = (
    f"it is over the limit of {_MOST_ROWS:,} rows, {_MOST_CELLS:,} cells (counting empty ones) or "
    f"{_MOST_SECONDS} seconds of reading. Copy the list to a new workbook, or to plain text."
)
_UNREADABLE = (
    "this is not an XLSX, XLS, ODS or DOCX file, or it is damaged. "
    "Save it as one of those, or as plain text."
)
_ANKI = (
    "this is an Anki package. In Anki, choose File, Export, "
    '"Notes in Plain Text", and use the text file that it makes.'
)
_WORD_STYLES = "\n".join(f"p[style-name='{name}'] => h1:fresh" for name in ("Title", "Subtitle"))
_WORD_STYLES += "".join(f"\np.List{kind} => ul > li:fresh" for kind in ("Bullet", "Number"))

Sheets = dict[str, list[tuple[int, list[str]]]]
"""The numbered rows of each visible sheet, by its name."""
Result = TypeVar("Result")


def open_office_file(data: bytes, path: str) -> str | Sheets:
    """Return a Word document as HTML, or the sheets of a workbook."""
    parts = _checked_parts(data, path) if data.startswith(b"PK") else []
    if any(part.startswith("word/") for part in parts):
        return _in_child(partial(_word_html, data), path)
    return _in_child(partial(_visible_sheets, data, path), path)


def markdown_html(text: str, path: str) -> str:
    """Return Markdown as HTML, in which each block states its line."""
    return _in_child(partial(_markdown_html, text), path)


def _checked_parts(data: bytes, path: str) -> list[str]:
    """Return the names in a zip file, which is measured before anything is unpacked."""
    if data.count(_PART_MARK) > _MOST_PARTS:
        raise bad_file(path, f"it is over the limit of {_MOST_PARTS:,} parts. Use a smaller one.")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        parts, names = archive.infolist(), archive.namelist()
        if any(name.startswith("collection.anki") for name in names):
            raise bad_file(path, _ANKI)
        if sum(part.file_size for part in parts) > MOST_UNPACKED:
            limit = f"{MOST_UNPACKED // MB} MB"
            raise bad_file(path, f"unpacked, it is over the limit of {limit}. Use a smaller one.")
        # Only these two methods unpack a piece at a time. The test catches understated sizes.
        methods = {part.compress_type for part in parts}
        if methods <= {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED} and archive.testzip() is None:
            if "mimetype" in names and archive.read("mimetype").startswith(_ODT):
                raise bad_file(path, "this is an ODT document. Save it as DOCX or plain text.")
            return names
    except (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError):
        pass
    raise bad_file(path, "the file is damaged or cut short. Open it and save it again.")


def _in_child(call: Callable[[], Result], path: str) -> Result:
    try:
        return call_in_child(call, _MOST_SECONDS)
    except OverLimit:
        raise bad_file(path, _TOO_LARGE) from None
    except Crashed:
        raise bad_file(path, _UNREADABLE) from None
    except OSError as error:
        raise bad_file(path, f"its reader did not start ({error.strerror}).") from None


def _word_html(data: bytes) -> str:
    import mammoth  # type: ignore[import-untyped]

    gc.disable()  # Collecting takes half of the time, and this process is about to end.
    result = mammoth.convert_to_html(
        io.BytesIO(data),
        style_map=_WORD_STYLES,
        include_embedded_style_map=False,
        ignore_empty_paragraphs=False,
        convert_image=lambda image: [],
    )
    return str(result.value)


def _markdown_html(text: str) -> str:
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"breaks": True}).enable("table")
    tokens = markdown.parse(text)
    for token in tokens:
        if token.map:
            token.attrSet("data-line", token.map[0] + 1)
    return str(markdown.renderer.render(tokens, markdown.options, {}))


def _visible_sheets(data: bytes, path: str) -> Sheets:
    import python_calamine as calamine

    sheets, cells = {}, 0
    try:
        workbook = calamine.load_workbook(io.BytesIO(data))
        for about in workbook.sheets_metadata:
            if about.visible != calamine.SheetVisibleEnum.Visible:
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            bottom, right = sheet.end or (0, 0)
            cells += (bottom + 1) * (right + 1)
            if cells > _MOST_CELLS or bottom >= _MOST_ROWS:
                raise bad_file(path, _TOO_LARGE)
            rows = (list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False))
            sheets[about.name] = [(number, row) for number, row in enumerate(rows, 1) if any(row)]
    except calamine.PasswordError:
        raise bad_file(path, "it is locked with a password. Save a copy without one.") from None
    except calamine.CalamineError as error:
        raise bad_file(path, _TOO_LARGE if "limit" in str(error).lower() else _UNREADABLE) from None
    return sheets


def _text(value: object) -> str:
    if isinstance(value, bool):  # what a spreadsheet makes of the word "true"
        return str(value).lower()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value).strip()
