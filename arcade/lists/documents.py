"""Turns HTML into tables. Word documents and Markdown come here as HTML too."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from arcade.files import bad_file
from arcade.lists.cells import starts_like_an_entry
from arcade.lists.headers import WIDEST
from arcade.lists.rows import MOST_ROWS, Line, Reading, Row, Table, filled
from arcade.lists.typed import typed_rows

_UNSEEN = {"nav", "header", "footer", "aside", "title", "script", "style", "select", "rt", "sup"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "caption", "summary"}
_TABLES, _ROWS, _CELLS = {"table", "dl"}, {"tr", "dt"}, {"td", "th", "dt", "dd"}
_BLOCKS = {"p", "div", "li", "br", "hr", "ul", "ol", "pre", "blockquote", "section", "figcaption"}
_BLOCKS |= _HEADINGS | _TABLES | _ROWS | _CELLS


def document_tables(html: str, reading: Reading, is_roster: bool) -> list[Table]:
    """Return a document's tables, or else its lines if they hold far more of the entries."""
    if html.count("<") > MOST_ROWS:
        raise bad_file(reading.path, f"it is over the limit of {MOST_ROWS:,} tags. Split it up.")
    page = _Page(reading)
    try:
        page.feed(html)
        page.close()
    except AssertionError:  # how the parser reports a broken declaration
        raise bad_file(reading.path, "the HTML is broken here.", page.getpos()[0]) from None
    rows = [row for table in page.tables for row in table.rows]
    lines = sorted(page.lines)
    in_tables = sum(starts_like_an_entry(cell) for row in rows for cell in row.cells[:4])
    if in_tables and 2 * in_tables >= sum(starts_like_an_entry(text) for _, text in lines):
        for number, text in lines:
            reading.skip(number, text, "is outside the tables")
        return page.tables
    for row in rows:
        reading.skip_row(row, "is in a table beside the list")
    rows = typed_rows(lines, reading, is_roster)
    # On a page, a tab only lines up the columns of a table.
    return [Table([row._replace(separator=row.separator.strip("\t")) for row in rows])]


@dataclass
class _OpenTable:
    rows: list[Row] = field(default_factory=list)
    cells: list[list[str]] = field(default_factory=list)
    """The paragraphs of each cell of the open row."""
    row_number: int = 0
    covered: dict[int, int] = field(default_factory=dict)
    """For each column, the last row into which a cell reaches."""
    span: int = 1
    """How many columns the open cell takes."""


class _Page(HTMLParser):
    """Gathers a page's tables, and the lines outside them with Markdown's bullets and bold."""

    def __init__(self, reading: Reading) -> None:
        super().__init__()
        self.tables: list[Table] = []
        self.lines: list[Line] = []
        self._reading = reading
        self._open: list[_OpenTable] = []
        self._within: set[str] = set()
        self._text: list[str] = []
        self._line = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        if tag in _BLOCKS:
            self._end_paragraph()
        if tag in _TABLES:
            self._open.append(_OpenTable())
        if tag in _ROWS and self._open:  # The end tags of rows and cells may be left out.
            self._end_row()
        if tag in _CELLS and self._open:
            self._within -= {"th", "li"}
            self._start_cell(_span(values.get("colspan")), _span(values.get("rowspan")))
        if values.get("data-line", "").isdecimal():
            self._line = max(self._line, int(values["data-line"][:9]) - 1)
        is_contents = values.get("href", "").startswith("#") and not self._text
        self._within.add("contents" if is_contents else tag)

    def handle_endtag(self, tag: str) -> None:
        if tag == "p" and not self._text and not self._open:
            self._line += 1  # An empty paragraph is a gap.
        if tag in _BLOCKS:
            self._end_paragraph()
        if tag in _TABLES and self._open:
            self._end_table()
        self._within.discard(tag)

    def handle_data(self, data: str) -> None:
        if self._within & _UNSEEN or not (self._text or data.strip()):
            return
        if self._within & {"b", "strong", "th"}:
            data = re.sub(r"(?s)\S(?:.*\S)?", r"**\g<0>**", data)
        first, *others = data.split("\n") if "pre" in self._within else [data]
        self._text.append(first)
        for line in others:
            self._end_paragraph()
            self._text.append(line)

    def close(self) -> None:
        super().close()
        self._end_paragraph()
        while self._open:
            self._end_table()

    def _next_line(self) -> int:
        self._line += 1
        return self._line

    def _end_paragraph(self) -> None:
        text = " ".join(filled("".join(self._text).split("\n")))
        text = text.replace("****", "").replace("** **", " ")
        self._text = []
        if not text:
            return
        if "contents" in self._within:
            self._within.remove("contents")
            self._reading.skip(self._next_line(), text, "is a link in the contents")
        elif "figcaption" in self._within:
            self._reading.skip(self._next_line(), text, "is a label or a caption")
        elif self._open and self._open[-1].cells:
            self._open[-1].cells[-1].append(text)
        elif self._within & _HEADINGS:
            self._reading.skip(self._next_line(), text, "is a heading")
        else:
            self.lines.append((self._next_line(), f"• {text}" if "li" in self._within else text))

    def _start_cell(self, columns: int, rows: int) -> None:
        """Open a cell, after empty ones in the places that merged cells cover."""
        table = self._open[-1]
        while table.covered.get(len(table.cells), -1) >= table.row_number:
            table.cells.append([])
        for place in range(len(table.cells), min(len(table.cells) + columns, WIDEST)):
            table.covered[place] = table.row_number + rows - 1
        table.cells.append([])
        table.span = columns

    def _end_row(self) -> None:
        table = self._open[-1]
        cells, table.cells = table.cells, []
        table.row_number += 1
        texts = [" ".join(cell).replace("**", "") for cell in cells]
        paragraphs = [text for cell in cells for text in cell]
        are_lists = all(len(cell) != 1 for cell in cells) and len(paragraphs) > 2
        if not paragraphs:
            self._line += table.row_number > 1  # An empty row is a gap.
        elif len(cells[0]) > 3 or (are_lists and all(map(starts_like_an_entry, paragraphs))):
            self.lines += [(self._next_line(), text) for text in paragraphs]  # only a layout
        elif len(cells) == 1 and table.span > 1:
            self._reading.skip(self._next_line(), texts[0], "is a heading across the table")
        else:
            is_bold = all(text[:2] == text[-2:] == "**" for text in paragraphs)
            is_joined = any(text[0].isalpha() for text in cells[0][1:])
            doubt = "was joined from several lines of a cell" if is_joined else ""
            table.rows.append(Row(self._next_line(), texts, "", is_bold, doubt))

    def _end_table(self) -> None:
        self._end_row()
        rows = self._open.pop().rows
        if any(len(row.cells) > 1 for row in rows):
            self.tables.append(Table(rows))
        else:
            self.lines += [(r.line, f"**{r.cells[0]}**" if r.is_bold else r.cells[0]) for r in rows]


def _span(value: str | None) -> int:
    return max(int(value[:9]), 1) if value and value.isdecimal() else 1
