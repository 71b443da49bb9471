"""Any file that holds a list, as tables of cells or as typed lines."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from arcade.files import MB, bad_file, decode, is_office_file, read_bytes
from arcade.files.tables import Document, Row, Table
from arcade.games.hangman.files.wordlist import exports
from arcade.games.hangman.files.wordlist.cells import compiled, filled
from arcade.games.hangman.files.wordlist.collector import Collector
from arcade.games.hangman.files.wordlist.headers import TOP_ROWS, find_header, is_really_entries
from arcade.games.hangman.files.wordlist.lines import (
    SAMPLE,
    Line,
    content_lines,
    numbered_lines,
)
from arcade.games.hangman.files.wordlist.markup import without_tags
from arcade.games.hangman.files.wordlist.names import SURE_WORD_NAMES, column_name, stands_out
from arcade.games.hangman.files.wordlist.titles import is_heading, is_sentence, top_titles
from arcade.games.hangman.rules.entries import tidy, visible

MAX_BYTES = 20 * MB

Source = Table | Iterator[Line]
"""A table, or lines that are still to be cut into cells."""

_WEB_PAGE = r"(?im)\A\s*+(?:<\?xml[^>]*+>\s*+)?<(?:!doctype html|html|body|[uod]l)\b|^ *+<table\b"
_XML = r"(?i)\s*+<(?:\?xml|!doctype)"


def sources_in(found: Collector, what: str) -> Iterable[Source]:
    """Return the parts of a file that hold its list. `what` names the file in errors."""
    data = read_bytes(found.path, MAX_BYTES, what)
    if is_office_file(data):
        from arcade.files.office import read_office

        content = read_office(data, found.path)
        if isinstance(content, Document):
            return _in_document(content, found)
        return _in_workbook(content, found)
    return _in_text(visible(decode(data, found.path, markup=True)), found)


def _in_text(text: str, found: Collector) -> Iterable[Source]:
    if table := exports.anki_table(text) or exports.hunspell_table(text):
        return [table]
    if "<" in text and compiled(_WEB_PAGE).search(text, 0, 100_000):
        from arcade.files.documents import web_page

        return _in_document(web_page(text, found.path), found)
    if "<" in text and compiled(_XML).match(text):
        raise bad_file(found.path, "this is an XML document. Save the list as plain text or CSV.")
    if "[" in text or "{" in text:
        from arcade.games.hangman.files.wordlist.from_json import json_table

        if table := json_table(text, found):
            return [table]
    text = exports.without_hidden_text(text)
    if document := exports.markdown_document(text):
        return _in_document(document, found)
    return [numbered_lines(text)]


def _in_workbook(sheets: Sequence[Table], found: Collector) -> Iterable[Source]:
    """Take the first sheet that holds more than a title or instructions."""
    used = [sheet for sheet in sheets if sheet.rows]
    if not used:
        return []
    sheet = next((sheet for sheet in used if _count_entries(sheet) > 1), used[0])
    if len(used) > 1:
        found.notes.append(
            f'Only the sheet "{tidy(sheet.name)}" was read. To use another, move it to the front.'
        )
    return [_shaped(sheet, found)]


def _count_entries(table: Table) -> int:
    rows = (filled(row.cells) for row in islice(table.rows, SAMPLE))
    return sum(len(cells) > 1 or any(map(_may_be_entry, cells)) for cells in rows)


def _may_be_entry(text: str) -> bool:
    return bool(text) and not is_sentence(text) and not is_heading(text)


def _in_document(document: Document, found: Collector) -> Iterable[Source]:
    """A document's list is in its tables, unless they are small beside the rest of it."""
    lines = [(number, line) for number, line in content_lines(document.lines) if line]
    in_lines = sum(_may_be_entry(line) for _, line in lines)
    in_tables = sum(map(_count_entries, document.tables))
    tables = [_shaped(table, found) for table in document.tables]
    named = [table for table in tables if isinstance(table, Table) and _names_words(table)]
    if not named and (not tables or in_lines > 2 * in_tables):
        for row in (row for table in document.tables for row in table.rows):
            found.skip(row.line, " ".join(row.cells), "is in a table beside the list")
        return [iter(document.lines)]
    for number, line in lines:
        found.skip(number, line, "is outside the table")
    return tables


def _names_words(table: Table) -> bool:
    names = map(column_name, table.header.cells if table.header else ())
    return not set(names).isdisjoint(SURE_WORD_NAMES)


def _shaped(table: Table, found: Collector) -> Source:
    """Find a table's header or its title. A single column is as good as typed lines."""
    rows = [Row(row.line, [_cleaned(cell) for cell in row.cells]) for row in table.rows]
    rows = [row for row in rows if any(row.cells) and not _is_comment(row)]
    if table.header and not is_really_entries(table.header):
        return Table(rows, table.header if any(table.header.cells) else None)
    if table.header:
        rows.insert(0, table.header)
    if all(len(filled(row.cells)) < 2 for row in rows):
        return _as_lines(rows)
    if header := find_header(rows[:TOP_ROWS]):
        return Table(rows, header)
    titles = _titles(rows[:SAMPLE])
    for row in rows[:TOP_ROWS]:
        if row.line in titles:
            found.skip(row.line, " ".join(row.cells), "is a title")
    return Table([row for row in rows if row.line not in titles])


def _cleaned(cell: str) -> str:
    return cell if cell.isalpha() else tidy(without_tags(cell))


def _is_comment(row: Row) -> bool:
    return row.cells[0].startswith("# ")


def _as_lines(rows: Sequence[Row]) -> Iterator[Line]:
    last = 0
    for row in rows:
        if row.line > last + 1:
            yield row.line - 1, ""
        yield row.line, "\t".join(cell for cell in row.cells if cell)
        last = row.line


def _titles(rows: Sequence[Row]) -> set[int]:
    """Return the lines of the lone cells at the top that are no entries."""
    lone = 0
    while len(filled(rows[lone].cells)) < 2 and lone < len(rows) - 1:
        lone += 1
    lines = {number: line for number, line in _as_lines(rows) if line}
    after_gap = {number + 1 for number, line in _as_lines(rows) if not line}
    titles = top_titles(lines, after_gap, set())
    if all(len(filled(row.cells)) > 1 for row in rows[lone:]):
        below = filled(rows[lone].cells)[0]
        for row in rows[:lone]:
            text = lines[row.line]
            if stands_out(text, below) or (
                text[0].isupper() and text.count(" ") > below.count(" ")
            ):
                titles.add(row.line)
    return titles & {row.line for row in rows[:lone]}
