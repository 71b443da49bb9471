"""Typed lines as rows of cells. The first lines decide what each of the others means."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from arcade.lists import cells
from arcade.lists.cells import BETWEEN_ENTRIES, COLON, DASH, TAB, compiled
from arcade.lists.collector import Collector
from arcade.lists.names import stands_out
from arcade.lists.rows.habits import Habits, habits_of
from arcade.lists.rows.headers import TOP_ROWS, find_header
from arcade.lists.rows.lines import (
    INNER_MARKER,
    Line,
    Lines,
    content_lines,
    take_sample,
    without_marker,
)
from arcade.lists.rows.separators import (
    cards_in,
    own_separator,
    separator_in,
    usual_separator,
    with_bracket_as_clue,
)
from arcade.lists.rows.titles import is_heading
from arcade.lists.tables import Row, Table

_LONGEST_PHRASE = 10_000


def typed_table(numbered: Iterable[Line], found: Collector) -> Table:
    """Cut lines as their header says, or else as their own habits do."""
    lines = content_lines(numbered)
    sample, after_gap = take_sample(lines)
    rest = ((number, line) for number, line in lines if line)
    if 2 * sum(with_bracket_as_clue(line) != line for line in sample.values()) > len(sample) > 1:
        sample = _with_brackets_as_clues(sample, found)
        rest = ((number, with_bracket_as_clue(line)) for number, line in rest)
    every_line = chain(sample.items(), rest)
    if len(sample) == 1 and (cards := cards_in(*sample.values())):
        usual = own_separator(cards) or usual_separator(cards)
        return Table(cells.cut(min(sample), card, separator_in(card, usual)) for card in cards)
    own = own_separator(sample.values())
    top = [cells.cut(n, line, own or cells.first_separator(line)) for n, line in _top(sample)]
    if header := find_header(top):
        separator = own or _separator_under(header, sample)
        rows = (cells.cut(n, line, separator) for n, line in every_line)
        return Table(rows, header)
    return Table(_rows(every_line, habits_of(sample, after_gap), found))


def _with_brackets_as_clues(sample: Lines, found: Collector) -> Lines:
    """Where all lines but the first have a clue, and only that has a capital, it is a title."""
    lines = {number: with_bracket_as_clue(line) for number, line in sample.items()}
    first, *rest = lines.values()
    if TAB not in first and all(TAB in x and stands_out(first, x.split(TAB)[0]) for x in rest):
        found.skip(min(lines), lines.pop(min(lines)), "is a title")
    return lines


def _top(sample: Lines) -> Iterator[Line]:
    return islice(sample.items(), TOP_ROWS)


def _separator_under(header: Row, sample: Lines) -> str | None:
    """Rows are cut as the header is, except that `Word, clue:` may head rows that have dashes."""
    in_header = cells.pattern_of(header.separator) or TAB
    below = [line for number, line in _top(sample) if number > header.line]
    firsts = [cells.first_separator(line) for line in below]
    if not below or in_header in firsts or len(cells.split(below[0], in_header)) > 1:
        return in_header
    return firsts[0] or in_header


def _rows(lines: Iterable[Line], habits: Habits, found: Collector) -> Iterator[Row]:
    """Yield a row for each entry. Its cells keep the places that they have in the file."""
    blanks = [""] * habits.columns_before
    is_plain = not (blanks or habits.has_markers or habits.only_line)
    for number, line in lines:
        if is_plain and line[:2].isalpha() and number not in habits.titles:  # most lines, quickly
            row = cells.cut(number, line, habits.before_clues)
            if line.isalpha() or (len(row.cells) > 1 and not is_heading(line)):
                yield row
                continue
        for row in _rows_in(number, line.lstrip(habits.margin), habits, found):
            yield row._replace(cells=[*blanks, *row.cells]) if blanks else row


def _rows_in(number: int, line: str, habits: Habits, found: Collector) -> list[Row]:
    bare = without_marker(line, habits.markers)
    is_marked = len(bare) < len(line.strip())
    if problem := habits.why_no_entry(number, bare, is_marked and line[0] != ">"):
        found.skip(number, bare, problem)
        return []
    if line[0] == TAB == habits.before_clues and TAB not in line.lstrip():
        return [Row(number, ["", bare])]  # an empty cell, and no indent
    if is_marked and habits.is_numbered_across:
        parts = map(str.strip, compiled(INNER_MARKER).split(bare))
        return [cells.cut(number, part, separator_in(part, None)) for part in parts]
    entries = []
    if number == habits.only_line and habits.separator in (None, *cells.SEPARATORS):
        entries = _one_line_list(number, bare, is_marked, found)
    elif habits.is_spaced_grid:
        entries = bare.split()
    elif habits.has_markers and cells.first_separator(bare) in (None, TAB):
        items = compiled(INNER_MARKER).split(bare)  # otter • heron • badger
        entries = items if len(items) > 2 else []
    rows = [Row(number, [entry]) for entry in entries]
    return rows or [cells.cut(number, bare, separator_in(bare, habits.separator))]


def _one_line_list(number: int, line: str, is_marked: bool, found: Collector) -> list[str]:
    """Return the entries of a file's only line, or none if it is one entry."""
    if line.count(TAB) == 1:  # nobody types a tab inside an entry, so it outranks all else
        return []
    separator = cells.first_separator(line)
    if separator == COLON:
        title, *rest = (row := cells.cut(number, line, COLON)).cells
        entries = cells.split(row.separator.join(rest), BETWEEN_ENTRIES)
        if len(entries) > 2 and cells.longest(entries) < 3:
            found.skip(number, title, "is a title")
            return entries
    if separator in (DASH, COLON):
        return []
    if separator or is_marked:
        return cells.distinct_cells(line, BETWEEN_ENTRIES if separator else INNER_MARKER)
    is_list = len(cells.filled(cells.split(line[:_LONGEST_PHRASE], r"\s"))) > 2
    return cells.distinct_cells(line, r"\s") if is_list else []
