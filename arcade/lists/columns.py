"""Chooses the columns of a table's words and its clues."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from arcade import BadOption, quoted, shortened
from arcade.lists.cells import alphabet_of, has_letter, is_code, is_heading, plain
from arcade.lists.headers import (
    CLUES,
    NAMES,
    NEITHER,
    WIDEST,
    WORDS,
    heads_several_lists,
    name_of,
    spelt_as_a_name,
)
from arcade.lists.rows import SAMPLE, Row, Table, filled, most, nearly_all

EVERY_COLUMN, NO_COLUMN = "all", "none"
_ALL_WORDS = "and all beside it were taken as words: if those are clues, give --word-column 1"
_UNCLEAR = (
    "starts a row that may be a header, or more words: put the words down a column "
    "that is headed Word, or give --word-column a number or all"
)


class Column(NamedTuple):
    """One column of a table's first rows. Places count from 0."""

    place: int
    heading: str
    cells: list[str]

    @property
    def name(self) -> str:
        return name_of(self.heading)

    @property
    def values(self) -> list[str]:
        return filled(self.cells)

    @property
    def title(self) -> str:
        """Its number, with its header or its first value, for a person to know it by."""
        hint = self.heading or next(iter(self.values), "empty")
        return f"{self.place + 1} ({shortened(hint, 20)})"

    @property
    def has_text(self) -> bool:
        """Whether it holds more than numbers and gaps."""
        return 2 * sum(map(has_letter, self.values)) >= len(self.values) > 0

    @property
    def is_label(self) -> bool:
        """Whether it is named, or filled, like a column of numbers, levels or parts of speech."""
        return self.name in NEITHER or nearly_all(map(is_code, self.values))

    @property
    def is_varied(self) -> bool:
        """Whether most rows have a value of their own, as they do not in a column of topics."""
        return 2 * len(set(self.values)) >= len(self.cells)

    def copies(self, other: "Column") -> bool:
        """Whether a third of its cells only repeat those of another column."""
        pairs = zip(self.cells, other.cells, strict=True)
        return 3 * sum(a.lower() == b.lower() for a, b in pairs if a) >= len(self.values)


class Layout(NamedTuple):
    """Where a table's words and clues are."""

    columns: list[Column]
    pairs: list[tuple[int, int | None]]
    """The place of the words and that of their clues, for each list. Empty if all are words."""
    width: int = 0
    """Where a row has more cells than this, its clue holds the separator."""
    doubt: str = ""
    """Why the table may have been misread. Its first entry carries this doubt."""

    def entries(self, row: Row) -> list[tuple[str, str]]:
        """Return each word of a row with its clue, both as they stand in their cells."""
        cells = row.cells
        if not self.pairs:
            return [(c, "") for c in filled(cells) if has_letter(c) and not is_heading(c)]
        clue = self.pairs[0][1]
        if row.separator.strip() and clue is not None and len(cells) > self.width:
            end = clue + 1 + len(cells) - self.width
            whole = row.separator.join(cells[clue:end]).rstrip(row.separator)
            cells = [*cells[:clue], whole, *cells[end:]]
        return [(cell_at(cells, word), cell_at(cells, clue)) for word, clue in self.pairs]


def cell_at(cells: Sequence[str], place: int | None) -> str:
    """Return a cell, which is empty if the row has none there."""
    return cells[place] if place is not None and place < len(cells) else ""


def columns_of(table: Table) -> list[Column]:
    """Return the columns of a table's first rows."""
    grid = [table.header.cells if table.header else (), *(r.cells for r in table.rows[:SAMPLE])]
    texts = ([plain(cell[:200]) for cell in cells[:WIDEST]] for cells in grid)
    turned = zip_longest(*texts, fillvalue="")
    return [Column(place, heading, cells) for place, (heading, *cells) in enumerate(turned)]


def choose_layout(table: Table, word: str, clue: str) -> Layout:
    """Go by the columns that the player asked for, else by the header, else by what they hold."""
    columns = columns_of(table)
    if len(columns) == 1 and not (word or clue):  # Later rows may yet have clues.
        return Layout(columns, [(0, 1)], 2)
    texts = [column for column in columns if column.has_text]
    if word.lower() == EVERY_COLUMN or (not (word or clue) and _are_several_lists(columns)):
        return Layout(columns, [])
    if not (word or clue or _is_explained(table)) and _is_grid_of_words(texts):
        capitals = {most(value[0].isupper() for value in column.values) for column in texts}
        do_columns_differ = table.header or (len(capitals) > 1 and len(table.rows) > 1)
        return Layout(columns, [], len(columns), _ALL_WORDS if do_columns_differ else "")
    return _words_and_clues(table, columns, word, clue)


def _is_explained(table: Table) -> bool:
    """Whether a table has a header with a known name in it, or one that its format states."""
    if not (header := table.header):
        return False
    return not header.line or any(name_of(cell) in NAMES for cell in header.cells[:WIDEST])


def _words_and_clues(table: Table, columns: list[Column], word: str, clue: str) -> Layout:
    clues = _find(clue, columns, "clue") if clue.lower() not in ("", NO_COLUMN) else None
    free = [column for column in columns if column is not clues] or columns
    words = _find(word, columns, "word") if word else _word_column(free)
    width = len(columns)
    if table.header and table.header.line:
        width = len(table.header.cells)
    elif not (table.header or clue) and _has_commas_in_clues(table.rows[:SAMPLE], words):
        width = words.place + 2
    if not clue or clues is words:
        clues = _clue_column(columns[:width], words)
    shifts = [0]
    if words.heading and not word:  # Word, Clue, Word, Clue
        shifts = [other.place - words.place for other in columns if other.heading == words.heading]
    pairs = [(words.place + by, clues.place + by if clues else None) for by in shifts]
    is_unclear = not (word or clue) and _is_unclear(table, columns[:width], words)
    return Layout(columns, pairs, width, _UNCLEAR if is_unclear else "")


def _are_several_lists(columns: Sequence[Column]) -> bool:
    """Whether columns are headed `Week 1` and `Week 2`, or are numbered on: `1. oak   6. ash`."""
    texts = [column for column in columns if column.has_text]
    if len(texts) < 2:
        return False
    are_numbered = all(re.match(r"(?!1\D)\d+[.)] ?\w+$", c.values[0]) for c in texts[1:])
    numbers_between = [value.rstrip(".)") for value in columns[texts[1].place - 1].values[:2]]
    rows = len(texts[0].values)
    counts_on = numbers_between == [str(rows + 1), str(rows + 2)]
    return are_numbered or counts_on or heads_several_lists([c.heading for c in texts])


def _is_grid_of_words(texts: Sequence[Column]) -> bool:
    """Whether there are three columns or more of different words, all in one alphabet."""
    cells = [value for column in texts for value in column.values]
    if len(texts) < 3 or len(texts[0].cells) == 1:
        return len(texts) > 2 and most(cell.count(" ") < 2 for cell in cells)
    is_alike = len(set(map(alphabet_of, cells))) == 1 and not any(c.is_label for c in texts[1:])
    is_short = most(" " not in cell for cell in cells) and all(c.count(" ") < 2 for c in cells)
    return is_alike and is_short and texts[2].is_varied and len(set(cells)) > 0.9 * len(cells)


def _has_commas_in_clues(rows: Sequence[Row], words: Column) -> bool:
    """People put a space after a comma, or write `1,000 years`. Programs put none between cells."""
    place = words.place + 2
    ends = (row.separator + row.cells[place] for row in rows if cell_at(row.cells, place))
    return most(re.match(r"[,;] |,\d{3} |[，；、]| / ", end) for end in ends)


def _find(wanted: str, columns: Sequence[Column], role: str) -> Column:
    by_number = [column for column in columns if wanted == str(column.place + 1)]
    by_heading = [column for column in columns if wanted.casefold() == column.heading.casefold()]
    name = spelt_as_a_name(wanted)
    by_name = [c for c in columns if c.heading and name == spelt_as_a_name(c.heading)]
    if found := by_number + by_heading + by_name:
        return found[0]
    known = ", ".join(column.title for column in columns[:12])
    problem = f"The list has no column {quoted(wanted)}. It has {known}."
    raise BadOption(problem, about=(f"{role}-column",))


def _named(columns: Sequence[Column], names: list[str]) -> Column | None:
    """Return the column of text with the likeliest of these names. `Word` beats `Root word`."""
    named = [column for column in columns if column.name in names and column.has_text]
    named.sort(key=lambda c: (c.name != spelt_as_a_name(c.heading), names.index(c.name)))
    return named[0] if named else None


def _word_column(columns: Sequence[Column]) -> Column:
    """The one named so, or else the first that holds varied text and no labels."""
    texts = [c for c in columns if c.has_text and c.name not in CLUES] or list(columns)
    return _named(columns, WORDS) or min(texts, key=lambda c: (c.is_label, not c.is_varied))


def _clue_column(columns: Sequence[Column], words: Column) -> Column | None:
    """The one named so, or else the next of text that is neither a label nor the word again."""
    others = [*columns[words.place + 1 :], *columns[: words.place]]
    if named := _named(others, CLUES):
        return named
    fit = [c for c in others if c.has_text and not (c.is_label or c.copies(words))]
    fit = [c for c in fit if c.is_varied or c.place == words.place + 1]
    fit = [c for c in fit if not c.heading or c.heading != words.heading]
    phrases = [c for c in fit if c.heading or any(" " in value for value in c.values)]
    return next(iter(phrases + fit), None)


def _is_unclear(table: Table, columns: Sequence[Column], words: Column) -> bool:
    """Whether the first row may be something other than a word and its clue.

    Single words side by side may be a header, or two lists, or a table that lies on its side.
    """
    first, word = table.rows[0], words.cells[0]
    if _is_explained(table):
        return spelt_as_a_name(word) in ("clue", "clues", "definition", "meaning")
    others = [c for c in columns if c is not words and not is_code(c.cells[0])]
    singles = [c for c in others if _could_be_a_word_too(c.cells[0], word) and not c.copies(words)]
    separator = first.separator.strip(" |/")  # These stand between words as often as before a clue.
    if separator and len(singles) == 1 and _is_typed_clue(first, words, singles[0], len(columns)):
        singles = []
    if separator not in ("", "\t", ",", ";"):  # A dash or the like has a word before it.
        return bool(singles)
    is_after_text = any(column.place < words.place and not column.is_label for column in others)
    return bool(singles) or is_after_text or name_of(word) in WORDS


def _is_typed_clue(first: Row, words: Column, single: Column, width: int) -> bool:
    """Whether a single word is a clue, as in `perro,dog`. It is not if no later one is like it."""
    later = single.values[1:]
    is_unlike = len(later) > 1 and all(" " in cell or is_code(cell) for cell in later)
    has_more = len(first.cells) > width  # The clue goes on after a comma.
    is_next = single.place == words.place + 1
    return is_next and words.cells[0].count(" ") < 2 and (has_more or not is_unlike)


def _could_be_a_word_too(cell: str, word: str) -> bool:
    """Whether a cell is one word in the alphabet of `word`, with no capital to set it apart."""
    is_set_apart = word.islower() and not cell.islower()
    return " " not in cell and alphabet_of(cell) == alphabet_of(word) and not is_set_apart
