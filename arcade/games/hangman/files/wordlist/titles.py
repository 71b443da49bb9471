"""Telling a title from the first word."""

from itertools import islice

from arcade.games.hangman.files.wordlist import cells
from arcade.games.hangman.files.wordlist.lines import Lines
from arcade.games.hangman.files.wordlist.table import (
    SURE_WORD_NAMES,
    WORD_NAMES,
    column_name,
    stands_out,
)
from arcade.games.hangman.rules.entries import normalise


def find_titles(lines: Lines, after_gap: set[int], marked: set[int]) -> set[int]:
    """Return the numbers of the lines that name the list, a part of it or its only column."""
    titles = {number for number, line in lines.items() if line.endswith((":", "：", ":**", ':"'))}
    top = list(islice(lines, 3))
    if len(top) > 1 and top[0] not in marked:
        is_apart = top[1] in after_gap and _stands_apart(lines, after_gap)
        is_only_unmarked = len(marked) == len(lines) - 1 > 1
        is_underlined = len(lines[top[1]]) > 2 and not lines[top[1]].strip("=-")
        if is_apart or is_only_unmarked or is_underlined:
            titles.add(top[0])
    top = [number for number in top if number not in titles]
    if len(top) > 1 and top[0] not in marked and _is_column_name(lines[top[0]], lines[top[1]]):
        titles.add(top[0])
    return titles


def _is_column_name(line: str, below: str) -> bool:
    """`word` always is. `Term` is when it has a capital and the word below has none."""
    return column_name(line) in (WORD_NAMES if stands_out(line, below) else SURE_WORD_NAMES)


def _stands_apart(lines: Lines, after_gap: set[int]) -> bool:
    """Is the first line above a single-spaced list that neither repeats it nor is like it?"""
    first, *rest = lines.values()
    if len(rest) == 1:
        is_list = cells.first_separator(rest[0]) in (cells.COMMA, cells.SEMICOLON, cells.TAB)
        is_single_spaced = is_list or _is_spaced_list(rest[0], first)
    else:
        gaps = sum(number in after_gap for number in islice(lines, 2, None))
        is_single_spaced = 2 * gaps < len(rest) - 1
    return is_single_spaced and not _is_like(first, rest[0]) and not _is_repeated(first, rest)


def _is_spaced_list(line: str, above: str) -> bool:
    """Tell `otter heron badger` under `My list` from the second of two phrases."""
    count = len(line.split())
    return count > 2 and (count > len(above.split()) + 1 or stands_out(above, line))


def _is_like(first: str, second: str) -> bool:
    """`otter;Swims` is a row like the next. `Spelling, week 12` is not, for all its comma."""
    separator = cells.first_separator(first)
    if separator is None or separator != cells.first_separator(second):
        return False
    word, *rest = cells.split(first, separator)
    is_prose = separator in (cells.DASH, cells.COLON) or "".join(rest).startswith(" ")
    return not (is_prose and word[:1].isupper())


def _is_repeated(first: str, rest: list[str]) -> bool:
    title = normalise(cells.unquote(first))
    for line in rest:
        if title in normalise(line):
            separator = cells.first_separator(line)
            entries = cells.split(line, separator) if separator else [line]
            if title in map(normalise, cells.filled(entries)):
                return True
    return False
