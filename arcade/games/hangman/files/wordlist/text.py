"""Word lists in plain text. The file as a whole decides what each of its lines means."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from arcade.files import bad_file
from arcade.games.hangman.files.wordlist import cells
from arcade.games.hangman.files.wordlist.cells import COLON, COMMA, DASH, SEMICOLON, TAB
from arcade.games.hangman.files.wordlist.collector import Collector
from arcade.games.hangman.files.wordlist.lines import (
    INNER_MARKER,
    Lines,
    content_lines,
    without_marker,
    without_markers,
)
from arcade.games.hangman.files.wordlist.table import collect_table, find_header
from arcade.games.hangman.files.wordlist.titles import find_titles

_LIST_SEPARATOR = f"{COMMA}|{SEMICOLON}|{TAB}"
_JOINING_WORDS = {"a", "an", "and", "at", "de", "for", "in", "is", "of", "on", "the", "to", "your"}


def collect_text(text: str, found: Collector) -> None:
    """Read a table if there is a header, else a whole list on one line, else line by line."""
    lines, after_gap = content_lines(text)
    if header := find_header(lines):
        collect_table(lines, header, found)
        return
    if all(line[0] in ",;\t" for line in lines.values()):  # the first column is empty
        lines = {number: line.lstrip(",;\t") for number, line in lines.items()}
    for number in _clues_without_words(lines):
        found.add(number, "", lines.pop(number))
    lines, marked = without_markers(lines)
    for number in find_titles(lines, after_gap, marked):
        found.skip(number, lines.pop(number), "is a title")
    if len(lines) == 1:
        [(number, line)] = lines.items()
        if entries := _one_line_list(number, line, number in marked, found):
            _add_all(number, entries, found)
            return
    if marked:
        lines = {number: _with_commas(line) for number, line in lines.items()}
    elif _is_grid_of_words(lines):
        for number, line in lines.items():
            _add_all(number, line.split(), found)
        return
    _collect_lines(lines, found)


def _clues_without_words(lines: Lines) -> list[int]:
    """Where tabs stand before clues, a tab at the start is an empty cell and no indent."""
    indented = [n for n, line in lines.items() if line[0] == TAB and TAB not in line.lstrip()]
    has_clues = indented and 2 * sum(TAB in line.lstrip() for line in lines.values()) >= len(lines)
    return indented if has_clues else []


def _add_all(number: int, entries: Sequence[str], found: Collector) -> None:
    for entry in cells.filled(map(without_marker, entries)):
        found.add(number, entry)


def _with_commas(line: str) -> str:
    """Turn `otter 2. heron 3. badger` into a row. A clue may hold such numbers too."""
    if " " not in line or cells.first_separator(line) not in (None, TAB):
        return line
    entries = cells.compiled(INNER_MARKER).split(line)
    return ",".join(entries) if len(entries) > 2 else line


def _one_line_list(number: int, line: str, is_marked: bool, found: Collector) -> list[str]:
    """Return the entries of a file's only line, or none if it is one entry."""
    if line.count(TAB) == 1:  # nobody types a tab inside an entry, so it outranks all else
        return []
    separator = cells.first_separator(line)
    if separator == COLON:
        title = cells.split(line, COLON)[0]
        entries = cells.split(cells.after(line, title, COLON), _LIST_SEPARATOR)
        if len(entries) > 2 and _longest(entries) < 3:
            found.skip(number, title, "is a title")
            return entries
    if separator in (DASH, COLON):
        return []
    if separator:
        return cells.split(line, _LIST_SEPARATOR)
    if is_marked:
        return cells.split(line, INNER_MARKER)
    entries = cells.filled(cells.split(line, r"\s"))
    return entries if len(entries) > 2 else []


def _is_grid_of_words(lines: Lines) -> bool:
    """Are these rows of words with only spaces between? They must be too regular for phrases."""
    if len(lines) < 2 or not all(" " in line for line in list(lines.values())[:-1]):
        return False
    if any(cells.first_separator(line) or line != cells.unquote(line) for line in lines.values()):
        return False
    *rows, last = (line.lower().split() for line in lines.values())
    width = len(rows[0])
    if width < 3 or len(last) > width or any(len(row) != width for row in rows):
        return False
    if all(len(cells.filled(line.split("  "))) == len(line.split()) for line in lines.values()):
        return len(rows) > 1 or len(last) > 1  # set out in columns
    full_rows = len(rows) + (len(last) == width)
    has_phrase = any(_JOINING_WORDS.intersection(row) for row in [*rows, last])
    return full_rows >= (2 if width > 3 else 5) and not has_phrase


def _collect_lines(lines: Lines, found: Collector) -> None:
    separators = cells.separators_of(lines)
    rows = {n: tuple(cells.split(lines[n], separator)) for n, separator in separators.items()}
    of_rows = _separators_of_rows(rows, separators, found)
    if len(rows) == len(lines) > 2 and all(map(_is_clue_first, rows.values(), separators.values())):
        problem = 'the clues seem to come first. Add the header row "Clue,Word" or "Word,Clue".'
        raise bad_file(found.path, problem, min(lines))
    for number, line in lines.items():
        separator = separators.get(number)
        if separator is None:
            found.add(number, cells.unquote(line))
            continue
        row = rows[number]
        if separator in of_rows and (len(row) > 2 or _longest(row[1:]) < 3):
            _add_all(number, row, found)
        elif len(row) == 2:
            found.add(number, cells.unquote(row[0]), cells.unquote(row[1]))
        else:
            _add_with_long_clue(number, line, row, separator, found)


def _is_clue_first(row: Sequence[str], separator: str) -> bool:
    """Is this a spreadsheet's row with a sentence and then a single small word?"""
    first, last = cells.unquote(row[0]), cells.unquote(row[-1])
    is_sentence = first[:1].isupper() and len(first.split()) > 2
    return separator not in (DASH, COLON) and is_sentence and last.isalpha() and last.islower()


def _separators_of_rows(
    cut: dict[int, tuple[str, ...]], separators: dict[int, str], found: Collector
) -> set[str]:
    """Return the separators that stand between entries in this file, and not before a clue."""
    if max(map(len, cut.values()), default=0) <= 2:
        return set()
    last = next(reversed(cut))
    shapes: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for number, separator in separators.items():
        shape = _shape(cut[number], is_last=number == last)
        shapes[separator, shape].append(number)
    of_rows = set()
    for separator in cells.SEPARATORS:
        rows, clues, unclear = (shapes[separator, shape] for shape in ("row", "clue", "either"))
        if len(unclear) > 1 and not rows and not clues:
            problem = (
                "this may be a row of entries, or a word and its clue. "
                'Write one entry on each line, or add the header row "Word,Clue".'
            )
            raise bad_file(found.path, problem, unclear[0])
        if rows and len(rows) >= len(clues):
            of_rows.add(separator)
    return of_rows


def _shape(row: Sequence[str], is_last: bool) -> Literal["row", "clue", "either", "short row"]:
    """Say what one line looks like by itself."""
    if len(row) > 2:
        row = cells.filled(row)
    if len(row) <= 2:
        return "short row" if is_last and _longest(row[1:]) < 3 else "clue"
    if _longest(row) == 1:
        return "row"
    is_alike = _longest(row) == 2 and row[0][0].isupper() == row[1][0].isupper()
    return "either" if is_alike else "clue"


def _add_with_long_clue(
    number: int, line: str, row: Sequence[str], separator: str, found: Collector
) -> None:
    """Take the rest of the line as the clue, unless it is plainly further columns."""
    word, clue, *more = row
    if not _are_columns(clue, more, separator):
        clue, more = cells.after(line, word, separator), []
    clue, *more = cells.filled([clue, *more]) or [""]
    found.add(number, cells.unquote(word), clue)
    if more:
        found.skip(number, more[0], "is in a column after the clue")


def _are_columns(clue: str, more: list[str], separator: str) -> bool:
    """People put a space after a comma, except in 1,000. Spreadsheets do not."""
    if separator in (DASH, COLON):
        return False
    if separator == TAB or clue.strip() != cells.unquote(clue):
        return True
    is_number = clue[-1:].isdigit() and more[0][:3].isdigit()
    return not is_number and not any(cell.startswith(" ") for cell in (clue, *more))


def _longest(entries: Sequence[str]) -> int:
    """Count the words in the longest entry."""
    return max((len(entry.split()) for entry in entries), default=0)
