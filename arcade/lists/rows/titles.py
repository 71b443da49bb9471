"""Telling titles, headings and instructions from entries."""

from itertools import islice

from arcade.entries import normalise
from arcade.lists import cells
from arcade.lists.cells import compiled
from arcade.lists.names import (
    SURE_WORD_NAMES,
    WORD_NAMES,
    column_name,
    stands_out,
)
from arcade.lists.rows.lines import Lines

_PART = r"(?:week|unit|lesson|list|chapter|term|group|year|grade|class|woche|semaine|semana)"
_HEADING = rf"(?i:{_PART} #?\d\d?[a-z]?(?: \w+)?$|(?:name|date|class):? ?_{{3}})"
_TITLE = rf"(?=[A-Z].* )(?i:.*\b(?:{_PART} #?\d\d?[a-z]?|spellings?|vocabulary|word ?list)\b)"
_COLONS = (":", "：", ":**", ':"')


def is_heading(text: str) -> bool:
    """Whether some text that stands alone heads a part of a list: `Nouns:` or `Week 2`."""
    return text.endswith(_COLONS) or (text[:1].isupper() and bool(compiled(_HEADING).match(text)))


def is_title(text: str) -> bool:
    """Whether some text at the top of a list says that it is a title: `Year 4 spellings`."""
    return bool(compiled(_TITLE).match(text[:200]))


def is_sentence(text: str) -> bool:
    """Whether some text reads as a remark to the reader."""
    return text.count(" ") > 2 and text.rstrip('*_"”)').endswith((".", "!", "?"))


def has_clue_with_colon(line: str, separator: str | None, is_at_top: bool) -> bool:
    """Tell `badger,Finish the rhyme:` from `Spelling, week 12:`, where lines have `separator`."""
    if separator is None or len(cells.filled(cells.split(line, separator))) < 2:
        return False
    return not (is_at_top and _is_prose(line, separator))


def top_titles(lines: Lines, after_gap: set[int], marked: set[int]) -> set[int]:
    """Return the numbers of the first lines, if they name the list or its only column."""
    titles = set()
    top = list(islice(lines, 3))
    if len(top) > 1 and top[0] not in marked:
        first, second = lines[top[0]], lines[top[1]]
        is_apart = top[1] in after_gap and _stands_apart(lines, after_gap)
        is_only_unmarked = len(marked) == len(lines) - 1 > 1
        is_underlined = len(second) > 2 and not second.strip("=-")
        is_named = is_title(first) and not is_title(second) and not _has_clue(first, second)
        if is_apart or is_only_unmarked or is_underlined or is_named:
            titles.add(top[0])
    top = [n for n in top if n not in titles and not lines[n].endswith(_COLONS)]
    if len(top) > 1 and top[0] not in marked and _is_column_name(lines[top[0]], lines[top[1]]):
        titles.add(top[0])
    return titles


def _is_column_name(line: str, below: str) -> bool:
    """`word` always is. `Term` is when it has a capital and the word below has none."""
    names = [*WORD_NAMES, "english"] if stands_out(line, below) else SURE_WORD_NAMES
    return column_name(line) in names


def _stands_apart(lines: Lines, after_gap: set[int]) -> bool:
    """Is the first line above a single-spaced list that neither repeats it nor is like it?"""
    first, *rest = lines.values()
    if len(rest) == 1:
        is_list = cells.first_separator(rest[0]) in cells.GRID_SEPARATORS
        is_single_spaced = is_list or _is_spaced_list(rest[0], first)
    else:
        gaps = sum(number in after_gap for number in islice(lines, 2, None))
        is_single_spaced = 2 * gaps < len(rest) - 1
    return is_single_spaced and not _is_like(first, rest[0]) and not _is_repeated(first, rest)


def _is_spaced_list(line: str, above: str) -> bool:
    """Tell `otter heron badger` under `My list` from the second of two phrases."""
    count = len(line.split())
    return count > 2 and (count > len(above.split()) + 1 or stands_out(above, line))


def _has_clue(first: str, second: str) -> bool:
    separator = cells.first_separator(first)
    return separator is not None and separator == cells.first_separator(second)


def _is_like(first: str, second: str) -> bool:
    """`otter;Swims` is a row like the next. `Spelling, week 12` is not, for all its comma."""
    return _has_clue(first, second) and not _is_prose(first, cells.first_separator(first) or "")


def _is_prose(line: str, separator: str) -> bool:
    word, *rest = cells.split(line, separator)
    is_spaced = separator in (cells.DASH, cells.COLON) or "".join(rest).startswith(" ")
    return is_spaced and word[:1].isupper()


def _is_repeated(first: str, rest: list[str]) -> bool:
    title = normalise(cells.unquote(first))
    for line in rest:
        if title in normalise(line):
            separator = cells.first_separator(line)
            entries = cells.split(line, separator) if separator else [line]
            if title in map(normalise, cells.filled(entries)):
                return True
    return False
