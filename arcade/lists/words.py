"""Reading a word list. Every file is read in the same three steps:

1. `rows` turns the file into tables of cells, whatever its format, and finds their headers.
2. `columns` decides where each table has its words and its clues.
3. `collector` keeps the entries that can be played, and notes the rest.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from arcade import BadOption
from arcade.files import bad_file
from arcade.lists.cells import filled, unquote
from arcade.lists.collector import Collector, WordList
from arcade.lists.columns import Ambiguous, Wanted, choose_layout
from arcade.lists.columns.layout import Layout
from arcade.lists.markup import without_emphasis, without_notes
from arcade.lists.rows import sources_in
from arcade.lists.rows.lines import SAMPLE, without_marker
from arcade.lists.rows.titles import is_heading
from arcade.lists.rows.typed import typed_table
from arcade.lists.tables import Row, Table

_AMBIGUOUS = (
    "this may be a row of entries, or a word and its clue. "
    'Add the header row "Word,Clue", or give --word-column all or --word-column 1.'
)


def read(path: str | Path, word: str | None, clue: str | None) -> tuple[WordList, Layout]:
    """Return a list, and the layout of its first table."""
    found = Collector(path)
    layouts, refusals = [], []
    for source in sources_in(found, "word list"):
        table = source if isinstance(source, Table) else typed_table(source, found)
        rows = _under_header(table, found)
        top = list(islice(rows, SAMPLE))
        if not top:
            _report_header(table.header, None, found)
            continue
        try:
            layout = choose_layout(top, table.header, Wanted(word or "", clue or ""))
        except Ambiguous:
            raise bad_file(path, _AMBIGUOUS, top[0].line) from None
        except BadOption as refusal:  # Another table of the document may have that column.
            refusals.append(refusal)
            found.skip(top[0].line, " ".join(top[0].cells), "starts a table without that column")
            continue
        layouts.append(layout)
        _report_header(table.header, layout, found)
        _collect(chain(top, rows), layout, found)
    if refusals and not layouts:
        raise refusals[0]
    return found.word_list(), layouts[0]


def _under_header(table: Table, found: Collector) -> Iterator[Row]:
    header = table.header
    if header is None or not header.line:  # Anki and JSON name their columns without a row.
        yield from table.rows
        return
    for row in table.rows:
        if row.line < header.line:
            found.skip(row.line, row.separator.join(row.cells), "is a title")
        elif row.line > header.line and row.cells != header.cells:
            yield row


def _report_header(header: Row | None, layout: Layout | None, found: Collector) -> None:
    if header and header.line:
        columns = layout.columns if layout and not layout.grids else ()
        used = set(chain(*layout.pairs)) if layout else set()
        unused = ", ".join(c.name for c in columns if c.name and c.place not in used)
        problem = f"is a header row; not used: {unused}" if unused else "is a header row"
        found.skip(header.line, header.separator.join(header.cells), problem)


def _collect(rows: Iterable[Row], layout: Layout, found: Collector) -> None:
    is_usual = layout.pairs == [(0, 1)] and not layout.grids
    for row in rows:
        if is_usual and len(row.cells) < 3 and row.cells[0].isalpha():  # the common case, quickly
            clue = without_emphasis(unquote(row.cells[1])) if row.cells[1:] else ""
            found.add(row.line, row.cells[0], clue)
            continue
        for word, clue in layout.entries(row):
            word = word if word.isalpha() else _bare(word)
            clue = clue and without_emphasis(unquote(clue))
            if not clue and is_heading(word) and len(filled(row.cells)) == 1:
                found.skip(row.line, word, "is a title")
            elif word or clue:
                found.add(row.line, word, clue)


def _bare(cell: str) -> str:
    return without_notes(without_emphasis(unquote(without_marker(cell))))
