"""Typed lines as rows of cells. The first lines decide what each of the others means."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from arcade.files.tables import Row, Table
from arcade.games.hangman.files.wordlist import cells
from arcade.games.hangman.files.wordlist.cells import COLON, COMMA, DASH, SEMICOLON, TAB, compiled
from arcade.games.hangman.files.wordlist.collector import Collector
from arcade.games.hangman.files.wordlist.grids import is_spaced_grid
from arcade.games.hangman.files.wordlist.headers import TOP_ROWS, find_header
from arcade.games.hangman.files.wordlist.lines import (
    INNER_MARKER,
    Line,
    Lines,
    content_lines,
    marker_habits,
    take_sample,
    without_marker,
)
from arcade.games.hangman.files.wordlist.separators import (
    cards_in,
    own_separator,
    separator_in,
    usual_separator,
)
from arcade.games.hangman.files.wordlist.titles import (
    has_clue_with_colon,
    is_heading,
    is_sentence,
    top_titles,
)

_LONGEST_PHRASE = 10_000
_LIST_SEPARATOR = f"{COMMA}|{SEMICOLON}|{TAB}"


def typed_table(numbered: Iterable[Line], found: Collector) -> Table:
    """Cut lines as their header says, or else as their own habits do."""
    lines = content_lines(numbered)
    sample, after_gap = take_sample(lines)
    rest = ((number, line) for number, line in lines if line)
    if len(sample) == 1 and (cards := cards_in(*sample.values())):
        usual = own_separator(cards) or usual_separator(cards)
        return Table(cells.cut(min(sample), card, separator_in(card, usual)) for card in cards)
    own = own_separator(sample.values())
    top = [cells.cut(n, line, own or cells.first_separator(line)) for n, line in _top(sample)]
    if header := find_header(top):
        separator = own or _separator_under(header, sample)
        rows = (cells.cut(n, line, separator) for n, line in chain(sample.items(), rest))
        return Table(rows, header)
    return Table(_Habits(sample, after_gap, found).rows(rest))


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


class _Habits:
    """How a list without a header is typed: its margin, bullets, titles and separators."""

    def __init__(self, sample: Lines, after_gap: set[int], found: Collector) -> None:
        self._found = found
        self._sample = sample
        self._starts_of_parts = after_gap | set(islice(sample, 1))
        has_margin = all(line[0] in ",;\t" for line in sample.values())
        self._margin = ",;\t" if has_margin else ""
        lines = {number: line.lstrip(self._margin) for number, line in sample.items()}
        self._markers = marker_habits(lines.values())
        bare = {number: without_marker(line, self._markers) for number, line in lines.items()}
        marked = {number for number, line in lines.items() if bare[number] != line.strip()}
        self._is_marked = bool(marked)
        self._first_marked = min(marked) if 2 * len(marked) >= len(lines) > 2 else None
        self._titles = top_titles(bare, after_gap, marked)
        body = {
            n: line for n, line in bare.items() if n not in self._titles and not is_heading(line)
        }
        self._usual = own_separator(body.values()) or usual_separator(body.values())
        clued = (
            sum(bool(compiled(self._usual).search(v)) for v in body.values()) if self._usual else 0
        )
        self._before_clues = self._usual if 2 * clued >= len(body) else None
        entries = (
            cells.cut(n, line, separator_in(line, self._usual)).cells[0] for n, line in body.items()
        )
        self._has_short_entries = 2 * sum(text.count(" ") < 2 for text in entries) >= len(body)
        self._only_line = min(body) if len(body) == 1 and not self._has_more(bare, body) else None
        self._is_spaced_grid = (
            not marked and not self._usual and is_spaced_grid(list(body.values()))
        )
        self._blanks = [""] * _columns_before(sample, bare, body)

    def _has_more(self, bare: Lines, body: Lines) -> bool:
        others = (line for number, line in bare.items() if number > min(body))
        return any(has_clue_with_colon(line, self._before_clues, True) for line in others)

    def rows(self, rest: Iterable[Line]) -> Iterator[Row]:
        """Yield a row for each entry, and report the lines that are none."""
        # Most lines of most lists are a bare word, or a word and its clue, and need no more look.
        is_plain = not (self._blanks or self._markers or self._is_marked or self._only_line)
        usual = self._before_clues
        for number, line in chain(self._sample.items(), rest):
            if is_plain and line[:2].isalpha() and number not in self._titles:
                row = cells.cut(number, line, usual)
                if line.isalpha() or (len(row.cells) > 1 and not is_heading(line)):
                    yield row
                    continue
            for row in self._rows_in(number, line.lstrip(self._margin)):
                yield row._replace(cells=[*self._blanks, *row.cells]) if self._blanks else row

    def _rows_in(self, number: int, line: str) -> list[Row]:
        bare = without_marker(line, self._markers)
        is_marked = len(bare) < len(line.strip())
        if problem := self._why_no_entry(number, bare, is_marked and line[0] != ">"):
            self._found.skip(number, bare, problem)
            return []
        if line[0] == TAB and self._before_clues == TAB and TAB not in line.lstrip():
            return [Row(number, ["", bare])]  # an empty cell, and no indent
        if entries := self._entries_in(number, bare, is_marked):
            return [Row(number, [entry]) for entry in entries]
        return [cells.cut(number, bare, separator_in(bare, self._usual))]

    def _why_no_entry(self, number: int, line: str, is_marked: bool) -> str | None:
        is_at_top = number in self._starts_of_parts
        if number in self._titles or (
            is_heading(line) and not has_clue_with_colon(line, self._before_clues, is_at_top)
        ):
            return "is a title"
        if is_marked or not self._has_short_entries:
            return None
        if self._first_marked is not None:
            is_apart = (number < self._first_marked or is_at_top) and not line.islower()
            entry = cells.cut(number, line, self._before_clues).cells[0]
            is_remark = is_apart or entry.count(" ") > 2 or is_sentence(entry)
        else:
            separator = self._before_clues
            is_remark = bool(separator and is_sentence(line) and not separator_in(line, separator))
        return "is a remark" if is_remark else None

    def _entries_in(self, number: int, line: str, is_marked: bool) -> list[str]:
        """Return the entries of a line that has several with no columns, or else nothing."""
        if number == self._only_line and self._usual in (None, *cells.SEPARATORS):
            return _one_line_list(number, line, is_marked, self._found)
        if self._is_spaced_grid:
            return line.split()
        if self._is_marked and " " in line and cells.first_separator(line) in (None, TAB):
            entries = compiled(INNER_MARKER).split(line)  # otter 2. heron 3. badger
            return entries if len(entries) > 2 else []
        return []


def _columns_before(sample: Lines, bare: Lines, body: Lines) -> int:
    """Count the empty or numbering columns taken off, so that the others keep their places."""
    starts = (sample[n][: len(sample[n]) - len(bare[n])] for n in islice(body, TOP_ROWS))
    return min((sum(map(start.count, ",;\t")) for start in starts), default=0)


def _one_line_list(number: int, line: str, is_marked: bool, found: Collector) -> list[str]:
    """Return the entries of a file's only line, or none if it is one entry."""
    if line.count(TAB) == 1:  # nobody types a tab inside an entry, so it outranks all else
        return []
    separator = cells.first_separator(line)
    if separator == COLON:
        title, *rest = (row := cells.cut(number, line, COLON)).cells
        entries = cells.split(row.separator.join(rest), _LIST_SEPARATOR)
        if len(entries) > 2 and cells.longest(entries) < 3:
            found.skip(number, title, "is a title")
            return entries
    if separator in (DASH, COLON):
        return []
    if separator or is_marked:
        return cells.distinct_cells(line, _LIST_SEPARATOR if separator else INNER_MARKER)
    is_list = len(cells.filled(cells.split(line[:_LONGEST_PHRASE], r"\s"))) > 2
    return cells.distinct_cells(line, r"\s") if is_list else []
