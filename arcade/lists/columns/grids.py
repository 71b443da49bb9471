"""Telling a grid, in which every cell is a word, from words with their clues."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Literal

from arcade.lists.cells import GRID_SEPARATORS, filled, longest, pattern_of
from arcade.lists.columns.contents import Column
from arcade.lists.names import is_known, is_series
from arcade.lists.tables import Row


def grid_separators(rows: Sequence[Row], columns: Sequence[Column]) -> Collection[str]:
    """Return the separators that stand between entries in this table, and not before a clue."""
    texts = [column for column in columns if column.has_text]
    names = [column.name for column in texts if column.name]
    if is_series(names):
        return GRID_SEPARATORS
    if len(texts) < 2 or any(map(is_known, names)):
        return ()
    numbering = [column.place for column in columns if column.has_numbers]
    if all(columns[text.place - 1].counts_up and longest(text.values) < 3 for text in texts[1:]):
        return GRID_SEPARATORS  # 1, oak, 6, ash
    if _are_unlike([column for column in texts if column.is_full and len(column.values) > 1]):
        return ()
    shapes = Counter(
        (pattern_of(row.separator), shape_of(row, numbering, row is rows[-1]))
        for row in rows
        if len(row.cells) > 1
    )
    return [s for s in GRID_SEPARATORS if shapes[s, "entries"] >= max(1, shapes[s, "clue"])]


def _are_unlike(columns: Sequence[Column]) -> bool:
    """Is one of these a column of labels, or of translations into another script?"""
    repeats = [3 * len(set(column.values)) <= 2 * len(column.values) for column in columns]
    scripts = {column.script for column in columns} - {""}
    return len(scripts) > 1 or any(c.has_codes for c in columns) or len(set(repeats)) > 1


def shape_of(
    row: Row, numbering: Collection[int] = (), is_last: bool = False
) -> Literal["entries", "clue", "either", "short"]:
    """Say what one row looks like by itself."""
    texts = filled(cell for place, cell in enumerate(row.cells) if place not in numbering)
    if len(texts) <= 2:
        return "short" if len(texts) < 2 or (is_last and longest(texts[1:]) < 3) else "clue"
    if longest(texts) == 1:
        return "entries"
    is_alike = longest(texts) == 2 and texts[0][0].isupper() == texts[1][0].isupper()
    return "either" if is_alike else "clue"
