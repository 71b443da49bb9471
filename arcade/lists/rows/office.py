"""Finding the list in a workbook or a document, which has its cells already."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse, islice, pairwise

from arcade.entries import tidy
from arcade.lists.cells import filled, first_separator, has_letter
from arcade.lists.collector import Collector
from arcade.lists.markup import without_tags
from arcade.lists.names import SURE_WORD_NAMES, column_name, stands_out
from arcade.lists.rows.headers import (
    TOP_ROWS,
    find_header,
    is_really_entries,
)
from arcade.lists.rows.lines import (
    SAMPLE,
    Line,
    content_lines,
    without_marker,
)
from arcade.lists.rows.titles import is_heading, is_sentence, is_title
from arcade.lists.tables import Document, Row, Table

Source = Table | Iterator[Line]
"""A table, or lines that are still to be cut into cells."""


def in_workbook(sheets: Sequence[Table], found: Collector) -> Iterable[Source]:
    """Take the first sheet that holds more than a title or instructions."""
    used = [sheet for sheet in sheets if sheet.rows]
    if not used:
        return []
    sheet = next((sheet for sheet in used if _count_entries(sheet) > 1), used[0])
    if not _has_header(sheet):  # It may be a cover, if a longer sheet has one.
        count = _count_entries(sheet)
        longer = (other for other in used if _count_entries(other) > count)
        sheet = next(filter(_has_header, longer), sheet)
    if len(used) > 1:
        name = tidy(sheet.name)
        found.note = f'Only the sheet "{name}" was read.\nTo use another, move it to the front.'
    return [_shaped(sheet, found)]


def _has_header(sheet: Table) -> bool:
    top = list(islice(sheet.rows, TOP_ROWS))
    is_named = any(column_name(row.cells[-1]) in SURE_WORD_NAMES for row in top[:3])
    return is_named or find_header(top) is not None


def _count_entries(table: Table) -> int:
    rows = (filled(row.cells) for row in islice(table.rows, SAMPLE))
    return sum(len(cells) > 1 or any(map(_may_be_entry, cells)) for cells in rows)


def _may_be_entry(text: str) -> bool:
    return bool(text) and not is_sentence(text) and not is_heading(text)


def in_document(document: Document, found: Collector) -> Iterable[Source]:
    """A document's list is in its tables, unless they are small; else in its items, if any."""
    lines = [(number, line) for number, line in content_lines(document.lines) if line]
    in_lines = sum(_may_be_entry(line) for _, line in lines)
    in_tables = sum(map(_count_entries, document.tables))
    tables = [_shaped(table, found) for table in document.tables]
    named = [table for table in tables if isinstance(table, Table) and _names_words(table)]
    if not named and (not tables or in_lines > 2 * in_tables):
        for row in (row for table in document.tables for row in table.rows):
            found.skip(row.line, " ".join(row.cells), "is in a table beside the list")
        if not _has_a_list([line for _, line in lines]):
            return [iter(document.lines)]
        for number, line in lines:
            if not _is_item(line):
                found.skip(number, line, "is outside the list")
        return [(numbered for numbered in lines if _is_item(numbered[1]))]
    for number, line in lines:
        found.skip(number, line, "is outside the table")
    return tables


def _has_a_list(lines: Sequence[str]) -> bool:
    """Whether the numbered or bulleted lines are the list, and not instructions above one."""
    items = sum(not _is_instruction(without_marker(line)) for line in filter(_is_item, lines))
    plain = filter(_may_be_entry, filterfalse(_is_item, lines))
    return items > max(1, sum(line[0].islower() or " " not in line for line in plain))


def _is_instruction(item: str) -> bool:
    return item.endswith((".", "!")) and not first_separator(item)


def _is_item(line: str) -> bool:
    return without_marker(line) != line.strip()


def _names_words(table: Table) -> bool:
    names = map(column_name, table.header.cells if table.header else ())
    return not set(names).isdisjoint(SURE_WORD_NAMES)


def _shaped(table: Table, found: Collector) -> Source:
    """Find a table's header or its title. A single column is as good as typed lines."""
    rows = [
        row for row in map(_cleaned, table.rows) if row.cells and not row.cells[0].startswith("# ")
    ]
    if table.header and not is_really_entries(table.header):
        return Table(rows, table.header if any(table.header.cells) else None)
    if table.header:
        rows.insert(0, table.header)
    if all(len(filled(row.cells)) < 2 for row in rows):
        return _as_lines(rows)
    if header := find_header(rows[:TOP_ROWS]):
        return Table(rows, header)
    count = _count_titles(rows)
    for row in rows[:count]:
        found.skip(row.line, row.cells[-1], "is a title")
    return Table(rows[count:])


def _cleaned(row: Row) -> Row:
    cells = [cell if cell.isalpha() else tidy(without_tags(cell)) for cell in row.cells]
    while cells and not cells[-1]:
        cells.pop()
    return Row(row.line, cells)


def _as_lines(rows: Sequence[Row]) -> Iterator[Line]:
    last = 0
    for row in rows:
        if row.line > last + 1:
            yield row.line - 1, ""
        yield row.line, "\t".join(cell for cell in row.cells if cell)
        last = row.line


def _count_titles(rows: Sequence[Row]) -> int:
    """Count the lone cells at the top that are not just words without a clue."""
    lone = next(place for place, row in enumerate(rows) if len(filled(row.cells)) > 1)
    below = next((cell for cell in rows[lone].cells if has_letter(cell)), "")
    is_rest_full = all(len(filled(row.cells)) > 1 for row in rows[lone:SAMPLE])
    for place, (row, following) in enumerate(pairwise(rows[: lone + 1])):
        text = row.cells[-1]
        is_unlike = stands_out(text, below) or text.count(" ") > below.count(" ")
        is_apart = following.line > row.line + 1
        if not (
            is_title(text) or (not text.islower() and (is_apart or (is_rest_full and is_unlike)))
        ):
            return place
    return lone
