"""Reads a word list: its entries in order and without repeats, and all that is known of them."""

from collections.abc import Iterable
from itertools import chain, islice
from typing import NamedTuple

from arcade import BadOption, Json, Report
from arcade.entries import MAX_LENGTH, normalise, tidy
from arcade.files import bad_file
from arcade.lists.columns import (
    EVERY_COLUMN,
    GRAMMAR,
    NAMES,
    NO_COLUMN,
    Ambiguous,
    Layout,
    choose_layout,
    find_header,
    names_words,
)
from arcade.lists.doubts import Entry, doubts_about, list_report
from arcade.lists.formats import tables_in
from arcade.lists.rows import SAMPLE, Reading, Row, Skipped, Table, filled, has_letter, most
from arcade.lists.typed import PART_OF_SPEECH, compiled, is_heading, plain, without_marker

_AMBIGUOUS = (
    "this may be a row of entries, or a word and its clue. "
    'Add the header row "Word,Clue", or give --word-column all or --word-column 1.'
)
_NOTE = (
    # laufen(1), das Brot (-e), run (v.)
    rf"(?i)(?<=\S)(?: ?[(（\[] ?(?:\d\d?|¨?-¨?\w{{0,3}}|(?:nur )?{GRAMMAR}) ?[)）\]]"
    r"|, ?[¨\"]?[-–¨/] ?(?:[-/¨\w]{0,6}+)(?:, ?-?\w{1,3}+)?|, [äöü], -?\w{0,3}+"  # Birne, -n
    rf"|(?<=\w\w) (?:{PART_OF_SPEECH})\.(?:[ ,/&]++{GRAMMAR})?(?: [ABC][12])?"  # run v. A1
    r"| /[^/ ][^/]*+/| \[[^\[\]]*?[ˈˌːəɪʊæɔʌ][^\[\]]*+\]"  # the sound
    r"| ?[*†‡¹²³✓✔]++| ?[:：,;]| +# .*)$"  # a footnote's star, a stray separator, a comment
    r"|(?<=[\u3040-\u9fff])\[[\u3040-\u30ff]++\]"  # furigana
)
_TOTAL = r"(?:Grand [tT]|T)(?i:otals?(?: words)?\W*\d[\d\W]*(?:words)?)"


class WordList(NamedTuple):
    words: list[str]
    """In lower case, as they are guessed."""
    clues: dict[str, str]
    skipped: list[Skipped]
    """Titles, headers and lost entries, up to a limit."""
    written: dict[str, str]
    """How the file spells a word, where that differs."""
    lost: int
    """How many entries cannot be played."""
    doubts: dict[str, str]
    """Each word that is unlike the rest, and the end of a sentence that says why."""
    note: str
    """What was guessed about the whole file, a sentence to a line."""
    encoding: str | None
    sheets: list[str]
    choices: dict[str, Json]
    """For the sheet and each column option, its value `now` and the values `offered`."""

    def report(self) -> Report:
        """Return what `arcade check words` and the menu's preview show."""
        clues, written = self.clues, self.written
        lines = [written.get(w, w) + (f"  -  {clues[w]}" if w in clues else "") for w in self.words]
        data = self._asdict()
        data["doubts"] = [{"word": word, "reason": why} for word, why in self.doubts.items()]
        summary = f"Words: {len(self.words):,}. Clues: {len(clues):,}."
        doubts = {written.get(word, word): why for word, why in self.doubts.items()}
        return list_report(data, lines, summary, doubts, self.skipped)


def read(path: str, word_column: str, clue_column: str, sheet: str) -> WordList:
    """Read a list. Each choice is a name or a number from 1, or else empty."""
    reading = Reading(path)
    found, layouts, refusals = _Entries(reading), [], []
    tables = [_under_header(table, reading) for table in tables_in(reading, sheet)]
    start = min((h.line for *_, h in tables if h and names_words(h)), default=0)
    for top, rest, header in tables:
        if not top:
            continue
        if not header and top[0].line < start:
            reading.doubts |= {row.line: "is above the table of words" for row in top}
        try:
            layouts.append(layout := choose_layout(top, header, word_column, clue_column))
        except Ambiguous:
            raise bad_file(path, _AMBIGUOUS, top[0].line) from None
        except BadOption as refusal:  # Another table of the document may have that column.
            refusals.append(refusal)
            reading.skip_row(top[0], "starts a table without that column")
            continue
        found.add_rows(chain(top, rest), layout, can_have_headings=not header or header.line > 0)
    if refusals and not layouts:
        raise refusals[0]
    if not (entries := found.entries):
        skipped = reading.skipped
        line, cause = skipped[-1] if skipped else (None, "it is empty, or all comments")
        raise bad_file(path, f"the list has no words: {cause}. Write one word on each line.", line)
    doubts = doubts_about(entries.values(), reading)
    return WordList(
        words=list(entries),
        clues={word: entry.clue for word, entry in entries.items() if entry.clue},
        skipped=reading.skipped,
        written={word: entry.text for word, entry in entries.items() if entry.text != word},
        lost=found.lost,
        doubts={normalise(text): reason for text, reason in doubts.items()},
        note="\n".join([*_column_notes(layouts[0]), *reading.notes]),
        encoding=reading.encoding,
        sheets=reading.sheets,
        choices=_choices(layouts[0], reading),
    )


def _under_header(table: Table, reading: Reading) -> tuple[list[Row], Iterable[Row], Row | None]:
    """Return the first rows under a table's titles and header, the other rows, and the header."""
    rows = iter(table.rows)
    top = list(islice(rows, SAMPLE))
    header = table.header or (find_header(top) if top else None)
    if header is None:
        is_wide = most(len(filled(row.cells)) > 1 for row in top[1:])
        if is_wide and len(title := filled(top[0].cells)) == 1 and not title[0].islower():
            is_set_off = title[0].count(" ") > 1 or top[1].line > top[0].line + 1
            if is_set_off:
                reading.skip_row(top.pop(0), "is a title")
        return top, rows, None
    for row in top:
        if row.line < header.line:
            reading.skip_row(row, "is a title")
    if header.line:  # Anki and JSON name their columns without a row.
        reading.skip_row(header, "is a header row")
    top = [row for row in top if row.line > header.line and row.cells != header.cells]
    return top, (row for row in rows if row.cells != header.cells), header


class _Entries:
    """Gathers the entries that can be played, and notes the rest."""

    def __init__(self, reading: Reading) -> None:
        self.entries: dict[str, Entry] = {}
        self.lost = 0
        self._reading = reading

    def add_rows(self, rows: Iterable[Row], layout: Layout, can_have_headings: bool) -> None:
        """Add the entries of a table."""
        previous = -1
        for row in rows:
            starts_group, previous = row.line > previous + 1 and can_have_headings, row.line
            has_entry, doubt = False, self._reading.doubts.get(row.line, "")
            if problem := _why_no_entry(row):
                self._reading.skip_row(row, problem)
                continue
            for word, clue in layout.entries(row):
                if word or clue:
                    has_entry = True
                    self._add(row.line, Entry(_bare(word), _clue(clue), starts_group, doubt))
            if not has_entry and filled(row.cells):
                self._reading.skip_row(row, "has nothing in the column of the words")

    def _add(self, line: int, entry: Entry) -> None:
        word = normalise(entry.text)
        if problem := _why_unplayable(word):
            self.lost += any(map(str.isalnum, word or entry.clue))
            if word or entry.clue:
                self._reading.skip(line, entry.text or entry.clue, problem)
            return
        known = self.entries.setdefault(word, entry)
        if entry.clue and not known.clue:
            self.entries[word] = known._replace(clue=entry.clue)
        elif entry.clue and entry.clue != known.clue:
            self._reading.skip(line, entry.text, "already has a clue, which is kept")
            if word in NAMES:  # Example: ...
                self.entries[word] = known._replace(
                    doubt="may be a label: it comes again and again"
                )


def _why_no_entry(row: Row) -> str | None:
    first = row.cells[0] if row.cells else ""
    if (
        first.replace(" ", "").isalpha() and "total" not in first.lower()
    ):  # the common case, quickly
        return None
    cells = filled(row.cells[:100])
    if cells and all(is_heading(plain(cell)) for cell in cells):
        return "is a title"
    return "is a total" if compiled(_TOTAL).fullmatch(" ".join(cells)) else None


def _bare(cell: str) -> str:
    """Return a word without its markup, its number, or a dictionary's notes after it."""
    if cell.replace(" ", "").isalpha() or len(cell) > 10 * MAX_LENGTH:
        return tidy(cell)
    word = plain(without_marker(plain(cell)))
    while (shorter := compiled(_NOTE).sub("", word)) != word:
        word = plain(shorter)
    return tidy(word)


def _clue(cell: str) -> str:
    clue = tidy(plain(cell)).removeprefix("- ").removeprefix("– ") if cell else ""
    return clue[1:-1] if clue[-1:] == ")" and clue.rfind("(") == 0 else clue


def _why_unplayable(word: str) -> str | None:
    if not (word.isalpha() or has_letter(word)):
        return "has no letter" if word else "is a clue with no word"
    if len(word) > MAX_LENGTH:
        return f"is over the limit of {MAX_LENGTH} characters"
    return "has lost a letter to a wrong encoding" if "\ufffd" in word else None


def _in_use(layout: Layout) -> tuple[str, str]:
    """Name the column of the words, and that of the clues."""
    if not layout.pairs:
        return EVERY_COLUMN, NO_COLUMN
    titles: dict[int | None, str] = {column.place: column.title for column in layout.columns}
    word, clue = layout.pairs[0]
    return titles.get(word, ""), titles.get(clue, NO_COLUMN)


def _column_notes(layout: Layout) -> list[str]:
    """Admit a guess, and name the columns of text that were left out."""
    notes = []
    if layout.is_guess:
        notes += [
            "The columns are a guess.",
            "Word column: {}. Clue column: {}.".format(*_in_use(layout)),
            "To choose, give --word-column or --clue-column a header or a number.",
        ]
    used = set(chain(*layout.pairs))
    unused = [
        column.title
        for column in layout.columns[: layout.width]
        if column.place not in used and (column.has_text or (column.place and column.values))
    ]
    return notes + [f"Columns not used: {', '.join(unused)}."] * bool(unused)


def _choices(layout: Layout, reading: Reading) -> dict[str, Json]:
    choices = {}
    if len(reading.sheets) > 1:
        choices["sheet"] = {"now": reading.sheet, "offered": {s: s for s in reading.sheets}}
    texts = {str(column.place + 1): column.title for column in layout.columns if column.has_text}
    used = {str(column.place + 1): column.title for column in layout.columns if column.values}
    if len(used) > 1:
        words, clues = _in_use(layout)
        choices["word-column"] = {"now": words, "offered": texts | {EVERY_COLUMN: EVERY_COLUMN}}
        choices["clue-column"] = {"now": clues, "offered": used | {NO_COLUMN: NO_COLUMN}}
    return choices
