"""Reads a word list: its entries in order and without repeats, and all that is known of them."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from arcade import BadOption, Json, Report
from arcade.entries import MAX_LENGTH, normalise, tidy
from arcade.files import bad_file
from arcade.lists.cells import bare_clue, bare_word, has_letter
from arcade.lists.columns import EVERY_COLUMN, NO_COLUMN, Layout, choose_layout
from arcade.lists.doubts import Entry, doubts_about_words
from arcade.lists.formats import tables_in
from arcade.lists.headers import CLUES, NAMES, WORDS, with_header
from arcade.lists.rows import Reading, Skipped, Table, filled, list_report

_TOTAL = r"(?i)(?:grand )?totals?(?: words)?\W*\d[\d\W]*(?:words)?"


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
        summary = f"Words: {len(self.words):,}. Clues: {len(clues):,}."
        doubts = {written.get(word, word): why for word, why in self.doubts.items()}
        return list_report(self._asdict(), lines, summary, doubts)


def read(path: str, word_column: str, clue_column: str, sheet: str) -> WordList:
    """Read a list. Each choice is a name or a number from 1, or else empty."""
    reading = Reading(path)
    tables = [with_header(table, reading) for table in tables_in(reading, sheet)]
    laid_out = _laid_out(tables, word_column, clue_column, reading)
    found = chain.from_iterable(_entries_in(table, layout, reading) for table, layout in laid_out)
    entries, lost = _playable(found, reading)
    if not entries:
        line, cause = max(reading.skipped, default=(None, "it is empty, or all comments"))
        raise bad_file(path, f"the list has no words: {cause}. Write one word on each line.", line)
    layout = laid_out[0][1]
    doubts = doubts_about_words(list(entries.values()), reading)
    if all(entry.text.count(" ") == 1 and not entry.clue for entry in entries.values()):
        reading.notes.append("Each line is read as one phrase. Put a dash or a tab before a clue.")
    return WordList(
        words=list(entries),
        clues={word: entry.clue for word, entry in entries.items() if entry.clue},
        skipped=sorted(reading.skipped),
        written={word: entry.text for word, entry in entries.items() if entry.text != word},
        lost=lost,
        doubts={word: doubts[e.text] for word, e in entries.items() if e.text in doubts},
        note="\n".join([*_column_notes(layout, word_column), *reading.notes]),
        encoding=reading.encoding,
        sheets=reading.sheets,
        choices=_choices(layout, reading),
    )


def _laid_out(
    tables: list[Table], word_column: str, clue_column: str, reading: Reading
) -> list[tuple[Table, Layout]]:
    """Pair each table with its layout. Only one table need have the columns that are asked for."""
    laid_out, refusals = [], []
    for table in (table for table in tables if table.rows):
        try:
            laid_out.append((table, choose_layout(table, word_column, clue_column)))
        except BadOption as refusal:
            refusals.append(refusal)
            reading.skip_row(table.rows[0], "starts a table without that column")
    if refusals and not laid_out:
        raise refusals[0]
    return laid_out


def _entries_in(table: Table, layout: Layout, reading: Reading) -> Iterator[Entry]:
    doubt = layout.doubt
    is_first_column = layout.pairs[:1] == [(0, 1)]
    for row in table.rows:
        first = row.cells[0]
        if is_first_column and len(row.cells) == 1 and first.isalpha() and not doubt:
            yield Entry(tidy(first), "", row.line, row.is_bold, row.doubt)  # the common case
            continue
        if "total" in "".join(row.cells).lower() and re.fullmatch(
            _TOTAL, " ".join(filled(row.cells))
        ):
            reading.skip_row(row, "is a total")
            continue
        pairs = [pair for pair in layout.entries(row) if any(pair)]
        if not pairs:
            reading.skip_row(row, "has nothing in the column of the words")
        for word, clue in pairs:
            clue = clue and bare_clue(clue)
            yield Entry(bare_word(word), clue, row.line, row.is_bold, row.doubt or doubt)
            doubt = ""


def _playable(found: Iterator[Entry], reading: Reading) -> tuple[dict[str, Entry], int]:
    """Return the entries that can be played, by their words, and how many others there are."""
    entries: dict[str, Entry] = {}
    lost = 0
    for entry in found:
        word = normalise(entry.text)
        if problem := _why_unplayable(word):
            lost += any(map(str.isalnum, word or entry.clue))
            if word or entry.clue:
                reading.skip(entry.line, entry.text or entry.clue, problem)
            continue
        known = entries.setdefault(word, entry)
        if entry.clue and not known.clue:
            entries[word] = known._replace(clue=entry.clue)
        elif entry.clue and entry.clue != known.clue:
            reading.skip(entry.line, entry.text, "already has a clue, which is kept")
            if word in NAMES:  # Example: ...
                entries[word] = known._replace(doubt="may be a label: it comes again and again")
    return entries, lost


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


def _column_notes(layout: Layout, word_column: str) -> Iterator[str]:
    """Admit a guess among several columns of text, and name those that were left out."""
    texts = [column for column in layout.columns[: layout.width] if column.has_text]
    rivals = [column for column in texts if not column.is_label]
    is_named = word_column or any(column.name in WORDS + CLUES for column in texts)
    if layout.doubt or (not is_named and len(rivals) > (1 if any(c.heading for c in texts) else 2)):
        yield "The columns are a guess."
        yield "Word column: {}. Clue column: {}.".format(*_in_use(layout))
        yield "To choose, give --word-column or --clue-column a header or a number."
    used = set(chain(*layout.pairs))
    if unused := [column.title for column in texts if used and column.place not in used]:
        yield f"Columns not used: {', '.join(unused)}."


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
