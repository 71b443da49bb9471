"""Telling a title from the first word."""

from itertools import islice

from arcade.games.hangman.entries import normalise
from arcade.games.hangman.wordlist import cells
from arcade.games.hangman.wordlist.lines import Lines
from arcade.games.hangman.wordlist.table import SURE_WORD_NAMES, column_name


def find_titles(lines: Lines, after_gap: set[int], marked: set[int]) -> list[int]:
    """Return the numbers of the lines that name the list, or a part of it."""
    titles = [number for number, line in lines.items() if line.endswith((":", "：", ":**", ':"'))]
    if len(lines) > 1:
        first, second = islice(lines, 2)
        if first not in titles and first not in marked:
            is_apart = second in after_gap and _stands_apart(lines, after_gap)
            is_only_unmarked = len(marked) == len(lines) - 1 > 1
            is_underlined = len(lines[second]) > 2 and not lines[second].strip("=-")
            is_column_name = column_name(lines[first]) in SURE_WORD_NAMES
            if is_apart or is_only_unmarked or is_underlined or is_column_name:
                titles.append(first)
    return titles


def _stands_apart(lines: Lines, after_gap: set[int]) -> bool:
    """Is the first line above a single-spaced list that neither repeats it nor is like it?"""
    first, *rest = lines.values()
    if len(rest) == 1:
        is_list = cells.first_separator(rest[0]) in (cells.COMMA, cells.SEMICOLON, cells.TAB)
        is_single_spaced = is_list or len(rest[0].split()) > 2 > len(first.split())
    else:
        gaps = sum(number in after_gap for number in islice(lines, 2, None))
        is_single_spaced = 2 * gaps < len(rest) - 1
    return is_single_spaced and not _is_like(first, rest[0]) and not _is_repeated(first, rest)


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
