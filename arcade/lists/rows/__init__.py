"""Any file that holds a list, as tables of cells.

`office` looks through workbooks and documents. `exports` and `from_json` read text that states
its own layout. Any other text is `lines`, which `typed` cuts as their `headers` or `habits` say.
"""

from collections.abc import Iterable

from arcade.entries import visible
from arcade.files import MB, bad_file, decode, is_office_file, read_bytes
from arcade.lists.cells import compiled
from arcade.lists.collector import Collector
from arcade.lists.rows import exports
from arcade.lists.rows.lines import numbered_lines
from arcade.lists.rows.office import Source, in_document, in_workbook
from arcade.lists.tables import Document

MAX_BYTES = 20 * MB

_WEB_PAGE = r"(?im)\A\s*+(?:<\?xml[^>]*+>\s*+)?<(?:!doctype html|html|body|[uod]l)\b|^ *+<table\b"
_XML = r"(?i)\s*+<(?:\?xml|!doctype)"


def sources_in(found: Collector, what: str) -> Iterable[Source]:
    """Return the parts of a file that hold its list. `what` names the file in errors."""
    data = read_bytes(found.path, MAX_BYTES, what)
    if is_office_file(data):
        from arcade.lists.office import read_office

        content = read_office(data, found.path)
        if isinstance(content, Document):
            return in_document(content, found)
        return in_workbook(content, found)
    return _in_text(visible(decode(data, found.path, markup=True)), found)


def _in_text(text: str, found: Collector) -> Iterable[Source]:
    if table := exports.anki_table(text) or exports.hunspell_table(text):
        return [table]
    if "<" in text and compiled(_WEB_PAGE).search(text, 0, 100_000):
        from arcade.lists.documents import web_page

        return in_document(web_page(text, found.path), found)
    if "<" in text and compiled(_XML).match(text):
        raise bad_file(found.path, "this is an XML document. Save the list as plain text or CSV.")
    if "[" in text or "{" in text:
        from arcade.lists.rows.from_json import json_table

        if table := json_table(text, found):
            return [table]
    text = exports.without_hidden_text(text)
    if document := exports.markdown_document(text):
        return in_document(document, found)
    return [numbered_lines(text)]
