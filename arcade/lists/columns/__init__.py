"""Deciding which cells of a table are the words and which the clues, whatever its source."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade import BadOption, shortened
from arcade.entries import tidy
from arcade.lists.cells import (
    COLON,
    DASH,
    GRID_SEPARATORS,
    longest,
    pattern_of,
)
from arcade.lists.columns.contents import Column, columns_of
from arcade.lists.columns.grids import grid_separators, shape_of
from arcade.lists.columns.layout import Layout, has_columns_from
from arcade.lists.names import (
    CLUE_NAMES,
    WORD_NAMES,
    column_name,
    head_noun,
    places_of,
)
from arcade.lists.tables import Row

EVERY_COLUMN, NO_COLUMN = "all", "none"


class Wanted(NamedTuple):
    """The player's own choice: each is a header or a number from 1, or else empty."""

    word: str = ""
    clue: str = ""


class Ambiguous(Exception):
    """The rows could all be entries, or all be words with clues, and a wrong guess loses words."""


def choose_layout(rows: Sequence[Row], header: Row | None, wanted: Wanted) -> Layout:
    """Go by what the player asked for, else by the header, else by what the columns hold."""
    columns = columns_of(rows, header)
    first = next((column.place for column in columns if column.has_text), 0)
    if len(columns) == 1 and not any(wanted):  # Later rows may yet have clues.
        return Layout(columns, [(0, 1)])
    if wanted.word.lower() == EVERY_COLUMN:
        return Layout(columns, [(first, first + 1)], GRID_SEPARATORS)
    if not any(wanted) and (grids := grid_separators(rows, columns)):
        return Layout(columns, [(first, first + 1)], grids, is_guess=len(rows) > 1)
    is_prose = not header and not all(has_columns_from(row, first + 1) for row in rows)
    if is_prose and not any(wanted):
        shapes = [shape_of(row) for row in rows if pattern_of(row.separator) in GRID_SEPARATORS]
        if shapes.count("either") > 1 and "clue" not in shapes:
            raise Ambiguous
        return Layout(columns, [(first, first + 1)])

    has_no_clues = wanted.clue.lower() == NO_COLUMN
    clues = _find(wanted.clue, columns, "clue") if wanted.clue and not has_no_clues else None
    free = [column for column in columns if column is not clues] or columns
    words = _find(wanted.word, columns, "word") if wanted.word else _word_column(free, rows)
    if not wanted.clue or clues is words:
        clues = _clue_column(columns, words, has_header=bool(header))
    shifts = [0]
    if words.name and not wanted.word:  # Word, Clue, Word, Clue
        shifts = [other.place - words.place for other in columns if other.name == words.name]
    pairs = [(words.place + by, clues.place + by if clues else None) for by in shifts]
    is_regular = bool(wanted.clue) and len({len(row.cells) for row in rows}) == 1
    width = len(header.cells) if header else len(columns) * is_regular
    return Layout(columns, pairs, (), width, _is_guess(columns, words, clues, wanted))


def _find(wanted: str, columns: Sequence[Column], role: str) -> Column:
    by_number = [column for column in columns if wanted == str(column.place + 1)]
    by_heading = [column for column in columns if wanted.casefold() == column.heading.casefold()]
    by_name = [column for column in columns if column.name and column_name(wanted) == column.name]
    if found := by_number + by_heading + by_name:
        return found[0]
    known = ", ".join(column.title for column in columns[:12])
    problem = f"The list has no column '{shortened(tidy(wanted), 40)}'. It has {known}."
    raise BadOption(problem, about=(f"{role}-column",))


def _word_column(columns: Sequence[Column], rows: Sequence[Row]) -> Column:
    """The one named so, or else the first that holds neither labels nor clues."""
    if named := places_of(WORD_NAMES, [column.name for column in columns]):
        return columns[named[0]]
    first, *later = [c for c in columns if c.has_text and c.name not in CLUE_NAMES] or columns
    if not first.name and any(pattern_of(row.separator) in (DASH, COLON) for row in rows):
        return first  # Nobody types a clue, a dash and then the word.
    # A list may be about parts of speech, but then they have no header and do not repeat.
    is_subject = len(later) == 1 and not first.name and len(set(first.values)) == len(first.values)
    later = [c for c in later if c.is_full and not c.is_label and not c.is_reading]
    if not first.is_full or (first.is_label and not is_subject):
        first = next((c for c in later if c.name or c.mostly(lambda v: v.count(" ") < 3)), first)
    return next((c for c in later if c.place > first.place and _is_clue_first(first, c)), first)


def _is_clue_first(first: Column, later: Column) -> bool:
    """Are these sentences, each followed by a single word?"""
    if len(first.values) < 3 or not later.mostly(str.isalpha):
        return False
    is_always_so = all(value[0].isupper() and value.count(" ") > 1 for value in first.values)
    if is_always_so and all(map(str.islower, later.cells)):
        return True
    return later.script == first.script and first.mostly(lambda value: value.count(" ") > 4)


def _clue_column(columns: Sequence[Column], words: Column, has_header: bool) -> Column | None:
    """The one named so, or else the nearest that neither sorts the words nor gives them away."""
    others = [column for column in columns if column is not words]
    for names in [c.name for c in others], [head_noun(c.name) for c in others]:
        if named := places_of(CLUE_NAMES, names):
            return others[named[0]]
    before, after = others[: words.place], others[words.place :]
    used = [column for column in others if column.values]
    if not has_header and after and len(used) < 2 and not any(c.values for c in before):
        return after[0]
    fit = [
        column
        for column in after + before
        if column.has_text
        and (column.is_full or column in after[:1])
        and column.name != (words.name or None)
        and not (column.is_label or column.is_reading or column.gives_away(words))
    ]
    if after and after[0] not in fit and not any(column.name for column in fit):
        # In a dictionary's row, the meaning has more words than the other spellings do.
        fit.sort(key=lambda column: longest(column.values) < 2)
    return fit[0] if fit else None


def _is_guess(
    columns: Sequence[Column], words: Column, clues: Column | None, wanted: Wanted
) -> bool:
    """What the player or the header says is no guess, nor is a word and then its clue."""
    others = [c for c in columns if c.has_text and c not in (words, clues)]
    rivals = [c for c in others if words.is_label or not c.is_label]  # Red group, Blue group
    is_clue_sure = bool(wanted.clue) or (clues is not None and clues.name in CLUE_NAMES)
    if wanted.word or words.name in WORD_NAMES:
        return bool(rivals) and not is_clue_sure
    is_first = not any(column.has_text for column in columns[: words.place] if not column.name)
    could_swap = clues is not None and not is_clue_sure and bool(words.name)
    return bool(rivals) or could_swap or not is_first
