"""Opens spreadsheets, Word documents and Markdown with outside libraries, within limits.

A damaged or vast file can make a library abort or take gigabytes, so each runs in a child process.
"""

import gc
import io
import zipfile
from collections.abc import Callable
from functools import partial
from typing import TypeVar
from xml.etree import ElementTree

from arcade.files import MB, bad_file
from arcade.files.child import Crashed, OverLimit, call_in_child
from arcade.lists.rows import MOST_ROWS

MOST_UNPACKED = 100 * MB
_MOST_CELLS, _MOST_SECONDS = 5_000_000, 60
_MOST_LABELS = 4
"""More text boxes of one line than this are cards with the words on them."""
_TOO_LARGE = (
    f"it is over the limit of {MOST_ROWS:,} rows, {_MOST_CELLS:,} cells (counting empty ones) or "
    f"{_MOST_SECONDS} seconds of reading. Copy the list to a new workbook, or to plain text."
)
_UNREADABLE = (
    "this is not an XLSX, XLS, ODS or DOCX file, or it is damaged or cut short. "
    "Save it as one of those, or as plain text."
)
_ANKI = (
    "this is an Anki package. In Anki, choose File, Export, "
    '"Notes in Plain Text", and use the text file that it makes.'
)
_WORD_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name='Subtitle'] => h1:fresh
p.ListBullet => ul > li:fresh
p.ListNumber => ul > li:fresh
p.Label => figcaption:fresh
"""

Sheets = dict[str, list[tuple[int, list[str]]]]
"""The numbered rows of each visible sheet, by its name."""
Source = TypeVar("Source")
Result = TypeVar("Result")


def in_child(convert: Callable[[Source, str], Result], source: Source, path: str) -> Result:
    """Call one of the converters below, and turn whatever stops it into a `BadFile`."""
    try:
        return call_in_child(partial(convert, source, path), _MOST_SECONDS)
    except OverLimit:
        raise bad_file(path, _TOO_LARGE) from None
    except Crashed:
        raise bad_file(path, _UNREADABLE) from None
    except OSError as error:
        raise bad_file(path, f"its reader did not start ({error.strerror}).") from None


def office_file(data: bytes, path: str) -> str | Sheets:
    """Return a Word document as HTML, or the sheets of a workbook."""
    if not data.startswith(b"PK"):
        return _visible_sheets(data, path)
    archive = zipfile.ZipFile(io.BytesIO(data))
    names = archive.namelist()
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
        limit = f"{MOST_UNPACKED // MB} MB"
        raise bad_file(path, f"unpacked, it is over the limit of {limit}. Use a smaller one.")
    if archive.testzip():  # It also finds a part that understates its size.
        raise bad_file(path, _UNREADABLE)
    if any(name.startswith("collection.anki") for name in names):
        raise bad_file(path, _ANKI)
    if "mimetype" in names and archive.read("mimetype").endswith(b"opendocument.text"):
        raise bad_file(path, "this is an ODT document. Save it as DOCX or plain text.")
    is_word = any(name.startswith("word/") for name in names)
    return _word_html(archive) if is_word else _visible_sheets(data, path)


def _word_html(archive: zipfile.ZipFile) -> str:
    import mammoth  # type: ignore[import-untyped]

    gc.disable()  # Collecting takes half of the time, and this process is about to end.
    parts = {name: archive.read(name) for name in archive.namelist()}
    styles = ElementTree.fromstring(parts.get("word/styles.xml", b"<none/>"))
    hidden = {_value(style, "styleId") for style in styles if _is_hidden(style, set())}
    with zipfile.ZipFile(document := io.BytesIO(), "w") as copy:
        for name, part in parts.items():
            needs_work = hidden or b"vanish" in part or b"txbxContent" in part
            is_xml = name.startswith("word/") and name.endswith(".xml")
            copy.writestr(name, _as_it_is_seen(part, hidden) if is_xml and needs_work else part)
    result = mammoth.convert_to_html(
        document,
        style_map=_WORD_STYLES,
        include_embedded_style_map=False,
        ignore_empty_paragraphs=False,
        convert_image=lambda image: [],
    )
    return str(result.value)


def _is_hidden(element: ElementTree.Element, hidden_styles: set[str]) -> bool:
    """Whether a paragraph, a run or a style is hidden, by itself or by its style."""
    if (mark := element.find("{*}rPr/{*}vanish")) is not None:
        return _value(mark, "val") not in ("0", "false", "off")
    styles = element.findall("{*}pPr/{*}pStyle") + element.findall("{*}rPr/{*}rStyle")
    return any(_value(style, "val") in hidden_styles for style in styles)


def _value(element: ElementTree.Element, name: str) -> str:
    """Return an attribute, which is in the namespace of its element."""
    return element.get(element.tag.partition("}")[0] + "}" + name, "")


def _as_it_is_seen(xml: bytes, hidden_styles: set[str]) -> bytes:
    """Drop a document's hidden text and mark its labels. mammoth gives both as ordinary text."""
    root = ElementTree.fromstring(xml)
    word = root.tag.partition("}")[0] + "}"
    for text in root.findall(f".//{word}r") + root.findall(f".//{word}p"):
        if _is_hidden(text, hidden_styles):
            text.clear()
    boxes = root.findall(f".//{word}pict//{word}txbxContent")
    texts = ([line for line in box if "".join(line.itertext()).strip()] for box in boxes)
    labels = [lines[0] for lines in texts if len(lines) == 1]
    for label in labels if len(labels) <= _MOST_LABELS else ():
        label.insert(0, style := ElementTree.Element(f"{word}pPr"))
        ElementTree.SubElement(style, f"{word}pStyle", {f"{word}val": "Label"})
    return bytes(ElementTree.tostring(root))


def markdown_html(text: str, path: str) -> str:
    """Return Markdown as HTML, in which each block states its line."""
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
            if cells > _MOST_CELLS or bottom >= MOST_ROWS:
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
