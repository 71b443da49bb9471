"""What `arcade check words` and the menu's preview say about a list."""

from pathlib import Path

from arcade import Json, Report, shortened
from arcade.entries import forms_of
from arcade.lists.collector import MOST_SKIPS_LISTED, WordList
from arcade.lists.columns import EVERY_COLUMN, NO_COLUMN
from arcade.lists.columns.layout import Layout
from arcade.lists.words import read


def report_on(path: str | Path, word_column: str | None, clue_column: str | None) -> Report:
    """Show every word and clue, what was skipped, and any doubt about the columns."""
    listed, layout = read(path, word_column, clue_column)
    words, clues, skipped, written, lost, sheet_note = listed
    doubts = sheet_note, layout.is_guess and _guess(layout), _several_forms(words), _title(listed)
    notes = [note for note in doubts if note]
    count = f"{len(skipped):,}{' or more' if len(skipped) == MOST_SKIPS_LISTED else ''}"
    lines = [written.get(w, w) + (f"  -  {clues[w]}" if w in clues else "") for w in words]
    lines += ["", f"Words: {len(words):,}. Clues: {len(clues):,}. Skipped: {count}."]
    lines += [f"Skipped on line {line}: {reason}" for line, reason in skipped]
    data = {
        "words": words,
        "clues": clues,
        "skipped": [skip._asdict() for skip in skipped],
        "written": written,
        "lost": lost,
        "note": "\n".join(notes),
        "choices": _choices(layout),
    }
    return Report(data, "\n".join(lines + notes))


def _several_forms(words: list[str]) -> str:
    several = [word for word in words if not word.isalpha() and forms_of(word) != [word]]
    if not several:
        return ""
    named = shortened(", ".join(several[:10]), 48)
    return f"Played exactly as written: {named}\nTo ask for one form at a time, give each a line."


def _title(listed: WordList) -> str:
    """Nothing tells a title such as `Homophones` from a word such as `February` for certain."""
    first, *rest = listed.words[:100]
    if len(rest) < 2 or first in listed.clues or listed.written.keys() != {first}:
        return ""
    doubt = f'If "{listed.written[first]}" is a title, put a colon after it.'
    return doubt if all(word in listed.clues for word in rest) else ""


def _guess(layout: Layout) -> str:
    words, clues = _in_use(layout)
    return (
        f"The columns are a guess.\nWord column: {words}. Clue column: {clues}.\n"
        "To choose, give --word-column or --clue-column a header or a number."
    )


def _in_use(layout: Layout) -> tuple[str, str]:
    """Name the column of the words, and that of the clues."""
    if layout.grids:
        return EVERY_COLUMN, NO_COLUMN
    titles: dict[int | None, str] = {column.place: column.title for column in layout.columns}
    word, clue = layout.pairs[0]
    return titles.get(word, ""), titles.get(clue, NO_COLUMN)


def _choices(layout: Layout) -> Json:
    """Return what each of the two column options may be, and what it is now."""
    texts = {str(column.place + 1): column.title for column in layout.columns if column.has_text}
    used = {str(column.place + 1): column.title for column in layout.columns if column.values}
    if len(used) < 2:
        return {}
    words, clues = _in_use(layout)
    return {
        "word-column": {"now": words, "offered": texts | {EVERY_COLUMN: EVERY_COLUMN}},
        "clue-column": {"now": clues, "offered": used | {NO_COLUMN: NO_COLUMN}},
    }
