"""How a list without a header is typed, as its first lines show."""

from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from arcade.lists.cells import (
    compiled,
    cut,
    filled,
    first_separator,
    unquote,
)
from arcade.lists.rows.lines import Lines, marker_habits, without_marker
from arcade.lists.rows.separators import (
    own_separator,
    separator_in,
    usual_separator,
)
from arcade.lists.rows.titles import (
    has_clue_with_colon,
    is_heading,
    is_sentence,
    top_titles,
)

_JOINING_WORDS = {"a", "an", "and", "at", "de", "for", "in", "is", "of", "on", "the", "to", "your"}
_EMPTY_CELLS = ",;\t"
_LINES_TO_MEASURE = 50


class Habits(NamedTuple):
    margin: str
    """What to strip from each line, where the first column is empty."""
    markers: list[str]
    """Patterns for the bullets and numbers that count only because most lines have them."""
    columns_before: int
    """How many columns go with the margin and the numbers."""
    has_markers: bool
    first_marked: int | None
    """The first line with a bullet or a number, if most have one."""
    titles: set[int]
    starts: set[int]
    """The first line, and those under a gap."""
    separator: str | None
    """The one that outranks any other in a line."""
    before_clues: str | None
    """The same, if most lines have it."""
    has_short_entries: bool
    only_line: int | None
    """The line that may hold the whole list."""
    is_spaced_grid: bool
    is_numbered_across: bool
    """Whether the numbering goes on in further columns: `1. oak   6. ash`."""

    def why_no_entry(self, number: int, line: str, is_marked: bool) -> str | None:
        """Say what a line is, if it is not an entry."""
        is_start, separator = number in self.starts, self.before_clues
        is_title = is_heading(line) and not has_clue_with_colon(line, separator, is_start)
        if is_title or number in self.titles:
            return "is a title"
        if is_marked or not self.has_short_entries:
            return None
        if self.first_marked is None:
            is_remark = bool(separator) and is_sentence(line) and not separator_in(line, separator)
        else:
            is_apart = (is_start or number < self.first_marked) and not line.islower()
            is_remark = is_apart or cut(number, line, separator).cells[0].count(" ") > 2
        return "is a remark" if is_remark else None


def habits_of(sample: Lines, after_gap: set[int]) -> Habits:
    """Peel the lines from the left: margin, markers, titles, and then the separator."""
    margin = _EMPTY_CELLS if all(line[0] in _EMPTY_CELLS for line in sample.values()) else ""
    lines = {number: line.lstrip(margin) for number, line in sample.items()}
    markers = marker_habits(lines.values())
    bare = {number: without_marker(line, markers) for number, line in lines.items()}
    marked = {number for number, line in lines.items() if bare[number] != line.strip()}
    titles = top_titles(bare, after_gap, marked)
    body = {n: line for n, line in bare.items() if n not in titles and not is_heading(line)}
    separator = own_separator(body.values()) or usual_separator(body.values())
    clued = list(filter(compiled(separator).search, body.values())) if separator else []
    before_clues = separator if 2 * len(clued) >= len(body) else None

    top = dict(islice(body.items(), _LINES_TO_MEASURE))
    taken_off = [sample[number].removesuffix(line) for number, line in top.items()]
    entries = [cut(n, line, separator_in(line, separator)).cells[0] for n, line in top.items()]
    is_alone = len(body) == 1 and not any(
        number > min(body) and has_clue_with_colon(line, before_clues, is_at_top=True)
        for number, line in bare.items()
    )
    return Habits(
        margin=margin,
        markers=markers,
        columns_before=min((sum(map(s.count, _EMPTY_CELLS)) for s in taken_off), default=0),
        has_markers=bool(marked),
        first_marked=min(marked) if 2 * len(marked) >= len(lines) > 2 else None,
        titles=titles,
        starts=after_gap | set(islice(sample, 1)),
        separator=separator,
        before_clues=before_clues,
        has_short_entries=2 * sum(entry.count(" ") < 2 for entry in entries) >= len(entries),
        only_line=min(body) if is_alone else None,
        is_spaced_grid=not marked and not separator and _is_spaced_grid(list(body.values())),
        is_numbered_across=_is_numbered_across([lines[number] for number in marked]),
    )


def _is_numbered_across(lines: Sequence[str]) -> bool:
    numbers = sorted(map(int, compiled(r"(?<!\S)(\d{1,3})[.)]\s").findall("\n".join(lines))))
    return len(numbers) > len(lines) > 1 and all(b == a + 1 for a, b in pairwise(numbers))


def _is_spaced_grid(lines: Sequence[str]) -> bool:
    """Whether these are rows of words with only spaces between, too regular to be phrases."""
    if len(lines) < 2 or not all(" " in line for line in lines[:-1]):
        return False
    if any(first_separator(line) or line != unquote(line) for line in lines):
        return False
    *rows, last = (line.lower().split() for line in lines)
    width = len(rows[0])
    if width < 3 or len(last) > width or any(len(row) != width for row in rows):
        return False
    if all(len(filled(line.split("  "))) == len(line.split()) for line in lines):
        return len(rows) > 1 or len(last) > 1  # set out in columns
    full_rows = len(rows) + (len(last) == width)
    has_phrase = any(_JOINING_WORDS.intersection(row) for row in [*rows, last])
    return full_rows >= (2 if width > 3 else 5) and not has_phrase
