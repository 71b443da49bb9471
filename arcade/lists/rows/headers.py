"""Telling a row of column names from a row of entries."""

from collections.abc import Sequence

from arcade.lists.cells import COLON, DASH, filled, longest, pattern_of
from arcade.lists.columns.contents import (
    Column,
    columns_of,
    is_code,
    script_of,
)
from arcade.lists.names import (
    CLUE_NAMES,
    LABEL_NAMES,
    SURE_WORD_NAMES,
    WORD_NAMES,
    column_name,
    head_noun,
    is_known,
    is_series,
    places_of,
    stands_out,
)
from arcade.lists.rows.lines import without_marker
from arcade.lists.rows.titles import is_title
from arcade.lists.tables import Row

TOP_ROWS = 20
"""How many rows `find_header` looks at."""
_LOWEST_HEADER = 6
_LONGEST_HEADER = 1000


def find_header(top: Sequence[Row]) -> Row | None:
    """Find a row of column names at the top, or under a few lines of title."""
    if len(top) == 1 and (len(top[0].cells) > 2 or not _is_header(top[0], [], [])):
        names = _names(top[0])  # A whole list on one line, or a table that is still empty.
        is_table = len(names) > 1 and names[0] in SURE_WORD_NAMES and all(map(is_known, names))
        return top[0] if is_table else None
    rows = enumerate(top[:_LOWEST_HEADER])
    return next((row for n, row in rows if _is_header(row, top[:n], top[n + 1 :])), None)


def _is_header(row: Row, above: Sequence[Row], below: Sequence[Row]) -> bool:
    """The fewer of its names are known, the more a row must differ from those beneath it."""
    if not _may_be_header(row):
        return False
    names = _names(row)
    has_clues = bool(places_of(CLUE_NAMES, names))
    if any(_is_peer(other, row) and not _is_title(other) for other in above):
        # Further down a list, `front,back` is an entry like any other.
        return has_clues and bool(places_of(SURE_WORD_NAMES, names))
    if (has_clues and places_of(WORD_NAMES, names)) or is_series(names):
        return True
    peers = [other for other in below if _is_peer(other, row, fewest=2)]
    if _is_title(row) or not peers:
        return _heads_empty_columns(row, below)
    if _is_in_a_grid_of_names(row, peers):
        return False
    if _are_all_names(row, peers[0]):
        return True
    is_near_top = len(above) < 2 or all(other.cells[0][:1].isupper() for other in above)
    return is_near_top and (_has_a_name(row, peers) or _differs_from(row, peers))


def is_really_entries(header: Row) -> bool:
    """Markdown demands a header, so an author who has none puts the first entries there."""
    names = _names(header)
    is_row_of_words = len(names) > 2 and "".join(header.cells).islower()
    is_word_and_clue = header.cells[0].islower() and longest(names) > 2
    return not any(map(is_known, names)) and (is_row_of_words or is_word_and_clue)


def _may_be_header(row: Row) -> bool:
    first = row.cells[0].strip()
    is_numbered = first[:1].isdecimal() or without_marker(first) != first
    return len(row.cells) > 1 and not is_numbered and sum(map(len, row.cells)) <= _LONGEST_HEADER


def _names(row: Row) -> list[str]:
    return [name for name in map(column_name, row.cells) if name]


def _is_peer(other: Row, row: Row, fewest: int = 0) -> bool:
    """Is another row cut in the same way, and about as wide?"""
    is_alike = pattern_of(other.separator) == pattern_of(row.separator)
    return is_alike and len(other.cells) >= (fewest or max(2, len(row.cells) // 2))


def _is_title(row: Row) -> bool:
    if len(row.cells) > 2 and len(filled(row.cells)) > 1:
        return False
    is_typed = row.separator != "\t" and row.cells[1].startswith(" ")
    return (is_typed or len(filled(row.cells)) == 1) and is_title(" ".join(filled(row.cells)))


def _is_in_a_grid_of_names(row: Row, below: Sequence[Row]) -> bool:
    """Words like `level` and `class` prove nothing if the rows beneath are full of them too."""
    names = [name for other in below for name in _names(other)]
    is_grid = len(row.cells) > 2 and "".join(row.cells).islower() and longest(names) < 3
    return is_grid and 4 * len(set(filter(is_known, names))) >= len(names)


def _are_all_names(row: Row, following: Row) -> bool:
    """`French,Chinese,English` is a header, unless the list is one of languages."""
    if 2 * sum(map(is_known, _names(following))) > len(following.cells):
        return False
    names = _names(row)
    known = [head_noun(name) for name in names if is_known(name)]
    # `level,list,ash` may well be three words.
    is_all_labels = LABEL_NAMES.issuperset(known) and (
        len(known) == len(names) or "".join(row.cells).islower()
    )
    return len(known) > max(1, (len(names) - 1) // 2) and not is_all_labels


def _heads_empty_columns(row: Row, below: Sequence[Row]) -> bool:
    """A practice sheet has words only in its first column, under `Spellings,Look,Cover,Write`."""
    first, second, *_ = row.cells
    is_spreadsheet = pattern_of(row.separator) not in (DASH, COLON) and not second.startswith(" ")
    return (
        is_spreadsheet
        and len(below) > 1
        and first[:1].isupper()
        and column_name(first) in WORD_NAMES
    )


def _has_a_name(row: Row, below: Sequence[Row]) -> bool:
    """Is this a header that names only one of word and clue: `Animal,Clue` or `Word,In short`?"""
    names, line = _names(row), " ".join(row.cells)
    unknown = [name for name in names if name not in (*WORD_NAMES, *CLUE_NAMES, *LABEL_NAMES)]
    if longest(unknown) > 2 or (len(unknown) > 1 and line.islower()) or line.endswith(":"):
        return False
    if clues := set(names).intersection(CLUE_NAMES):
        return bool(unknown) and not clues <= {"back", "question"}
    text_below = " ".join(cell for other in below[:5] for cell in other.cells)
    is_plainly_header = not unknown or stands_out(line, text_below)
    return not set(names).isdisjoint(
        [*WORD_NAMES, "english"] if is_plainly_header else SURE_WORD_NAMES
    )


def _differs_from(row: Row, below: Sequence[Row]) -> bool:
    """Are these names in no list of ours, but plainly unlike the cells beneath them?"""
    columns = [column for column in columns_of(below, row) if column.heading and column.values]
    if pattern_of(row.separator) in (DASH, COLON):
        return False
    if len(below) < 2 or len(columns) < 2 or longest(filled(row.cells)) > 3:
        return False
    if any(map(_is_unlike_its_heading, columns)):
        return True
    if len(below) < 3 or not all(column.heading[0].isupper() for column in columns):
        return False
    has_sentences = any(all(value.count(" ") > 1 for value in c.values) for c in columns[1:])
    if has_sentences and longest(row.cells) == 1:
        return True
    return all(value[0].islower() for column in columns for value in column.values)


def _is_unlike_its_heading(column: Column) -> bool:
    if is_code(column.heading):
        return column.name in LABEL_NAMES and all(map(is_code, column.values))
    if column.name in LABEL_NAMES and len(set(column.values)) < len(column.values):
        return True
    scripts = set(map(script_of, column.values))
    is_foreign = len(column.values) > 2 and script_of(column.heading) not in scripts
    return is_foreign or all(map(is_code, column.values))
