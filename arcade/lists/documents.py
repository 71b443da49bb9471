"""Turns HTML into tables. Word documents and Markdown come here as HTML too."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from arcade.files import bad_file
from arcade.lists.rows import Line, Reading, Row, Table, filled
from arcade.lists.typed import is_short, typed_table

_UNSEEN = {"nav", "header", "footer", "aside", "title", "script", "style", "select", "rt", "sup"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "caption", "summary"}
_BLOCKS = {*_HEADINGS, "p", "div", "li", "br", "hr", "ul", "ol", "pre", "blockquote", "section"}
_BULLET = "• "
_MOST_TAGS, _WIDEST_SPAN = 1_000_000, 100


def document_tables(html: str, reading: Reading, is_roster: bool) -> list[Table]:
    """Return a document's tables, or else its lines if they hold far more of the entries."""
    if html.count("<") > _MOST_TAGS:
        raise bad_file(reading.path, f"it is over the limit of {_MOST_TAGS:,} tags. Split it up.")
    page = _Page(reading)
    try:
        page.feed(html)
        page.close()
    except AssertionError:  # how the parser reports a broken declaration
        raise bad_file(reading.path, "the HTML is broken here.", page.getpos()[0]) from None
    if 2 * len(page.bold_lines) < len(page.lines):
        reading.doubts |= dict.fromkeys(page.bold_lines, "may be a heading: it is in bold")
    rows = [row for table in page.tables for row in table.rows]
    in_tables = sum(is_short(cell) for row in rows for cell in row.cells[:4])
    if in_tables and 2 * in_tables >= sum(is_short(text) for _, text in page.lines):
        for number, text in page.lines:
            reading.skip(number, text, "is outside the tables")
        return page.tables
    for row in rows:
        reading.skip_row(row, "is in a table beside the list")
    return [typed_table(sorted(page.lines, key=lambda line: line[0]), reading, is_roster)]


@dataclass
class _OpenTable:
    rows: list[Row] = field(default_factory=list)
    stands_out: list[bool] = field(default_factory=list)
    """For each row, whether all of it is bold or marked as a header."""
    cells: list[list[str]] = field(default_factory=list)
    """The paragraphs of each cell of the open row."""
    has_plain_text: bool = False
    covered: dict[int, int] = field(default_factory=dict)
    """For each column, the last row into which a merged cell reaches."""
    row_number: int = 0
    inner_rows: int = 0
    """How many rows the tables inside it have."""
    span: int = 1
    """How many columns the open cell takes."""


class _Page(HTMLParser):
    """Gathers a page's tables, and the lines outside them."""

    def __init__(self, reading: Reading) -> None:
        super().__init__()
        self.tables: list[Table] = []
        self.lines: list[Line] = []
        self.bold_lines: list[int] = []
        self._reading = reading
        self._open: list[_OpenTable] = []
        self._text: list[str] = []
        self._bold_start = ""
        self._within: set[str] = set()
        self._unseen = ""
        self._line = self._stated_line = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        if self._unseen or tag in _UNSEEN:
            self._unseen = self._unseen or tag
            return
        if tag in _BLOCKS or tag in ("table", "dl", "tr", "td", "th", "dt", "dd"):
            self._end_paragraph()
        if tag in ("table", "dl"):
            self._open.append(_OpenTable())
        elif tag in ("tr", "dt") and self._open:  # Their end tags may be left out.
            self._end_row()
        if tag in ("td", "th", "dt", "dd") and self._open:
            self._within -= {"th", "li"}
            self._start_cell(_count(values.get("colspan")), _count(values.get("rowspan")))
        if values.get("data-line", "").isdecimal():
            self._stated_line = int(values["data-line"][:9])
        is_contents = values.get("href", "").startswith("#") and not self._text
        self._within.add("contents" if is_contents else tag)

    def handle_endtag(self, tag: str) -> None:
        if self._unseen:
            self._unseen = "" if tag == self._unseen else self._unseen
            return
        if tag == "p" and not self._text and not self._open:
            self._line += 1  # An empty paragraph is a gap.
        if tag in _BLOCKS or tag in ("td", "th"):
            self._end_paragraph()
        elif tag in ("table", "dl") and self._open:
            self._end_table()
        self._within.discard(tag)

    def handle_data(self, data: str) -> None:
        if self._unseen or not (self._text or data.strip()):
            return
        if "pre" in self._within and "\n" in data:
            for line in data.split("\n"):
                self._text.append(line)
                self._end_paragraph()
            return
        is_bold = not self._within.isdisjoint(("b", "strong", "th"))
        if is_bold and self._bold_start == "".join(self._text[:20]):
            self._bold_start += data
        if self._open and not is_bold and data.strip():
            self._open[-1].has_plain_text = True
        self._text.append(data)

    def close(self) -> None:
        super().close()
        self._end_paragraph()
        while self._open:
            self._end_table()

    def _next_line(self) -> int:
        self._line = max(self._line + 1, self._stated_line)
        return self._line

    def _end_paragraph(self) -> None:
        text, bold = "".join(self._text), self._bold_start
        rest = text.removeprefix(bold)
        self._text, self._bold_start = [], ""
        if not (text := " ".join(filled(text.split("\n")))):
            return
        if bold.strip()[-1:].isalpha() and " " in bold[-1:] + rest[:1] and not self._open:
            # A bold word and its sentence, but not "**ice** cream".
            is_sentence = rest.strip()[:1].isalpha() and len(rest.split()) > 1
            text = f"{bold.strip()}\t{' '.join(rest.split())}" if is_sentence else text
        text = _BULLET + text if "li" in self._within else text
        if "contents" in self._within:
            self._reading.skip(self._next_line(), text, "is a link in the contents")
        elif self._open and self._open[-1].cells:
            self._open[-1].cells[-1].append(text)
        elif not self._within.isdisjoint(_HEADINGS):
            self._reading.skip(self._next_line(), text, "is a heading")
        else:
            self.lines.append((self._next_line(), text))
            self.bold_lines += [self._line] * (not rest.strip())
        self._within.discard("contents")

    def _start_cell(self, columns: int, rows: int) -> None:
        """Open a cell, after empty ones in the places that merged cells cover."""
        table = self._open[-1]
        columns = max(1, min(columns, _WIDEST_SPAN - len(table.cells)))
        table.cells += [[] for _ in range(table.span - 1)]
        while table.covered.get(len(table.cells), -1) >= table.row_number:
            table.cells.append([])
        for place in range(len(table.cells), len(table.cells) + columns):
            table.covered[place] = table.row_number + rows - 1
        table.cells.append([])
        table.span = columns

    def _end_row(self) -> None:
        table = self._open[-1]
        cells = table.cells
        texts = [" ".join(text.removeprefix(_BULLET) for text in cell) for cell in cells]
        bullets = (sum(text.startswith(_BULLET) for text in cell) for cell in cells)
        are_lists = all(len(c) != 1 and all(t.count(" ") < 2 for t in c) for c in cells)
        are_lists &= sum(map(len, cells)) > 2
        if any(cells) and (are_lists or len(cells[0]) > 3 or max(bullets) > 2):  # only a layout
            self.lines += [(self._next_line(), text) for cell in cells for text in cell]
        elif len(cells) == 1 and table.span > 1:
            self._reading.skip(self._next_line(), texts[0], "is a heading across the table")
        elif not any(texts):
            self._line += table.row_number > 0  # An empty row is a gap.
        else:
            table.rows.append(Row(self._next_line(), texts))
            table.stands_out.append(not table.has_plain_text)
            if any(text[0].isalpha() for text in cells[0][1:]):
                self._reading.doubts[self._line] = "was joined from several lines of a cell"
        table.cells, table.span, table.has_plain_text = [], 1, False
        table.row_number += 1

    def _end_table(self) -> None:
        self._end_paragraph()
        self._end_row()
        table = self._open.pop()
        rows = table.rows
        if self._open:
            self._open[-1].inner_rows += len(rows)
        if table.inner_rows > 2 * len(rows):  # It only lays the others out.
            self.lines += [(row.line, cell) for row in rows for cell in filled(row.cells)]
        elif table.stands_out[:2] == [True, False] and not rows[0].cells[0].islower():
            # Markdown demands a header, so an author who has none puts the first entry there.
            self.tables.append(Table(rows[1:], rows[0]))
        elif any(len(row.cells) > 1 for row in rows):
            self.tables.append(Table(rows))
        else:
            self.lines += [(row.line, row.cells[0]) for row in rows]


def _count(span: str | None) -> int:
    return min(max(int(span[:9]), 1), _WIDEST_SPAN) if span and span.isdecimal() else 1
