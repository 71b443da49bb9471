"""A class's names, from any file that could hold a word list."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from arcade import Report, counted
from arcade.entries import tidy
from arcade.files import bad_file
from arcade.lists import cells
from arcade.lists.collector import Collector
from arcade.lists.columns.contents import columns_of
from arcade.lists.names import column_name, places_of, with_plurals
from arcade.lists.rows import sources_in
from arcade.lists.rows.headers import TOP_ROWS
from arcade.lists.rows.lines import (
    Line,
    content_lines,
    marker_habits,
    take_sample,
    without_marker,
)
from arcade.lists.rows.titles import is_heading, is_title, top_titles
from arcade.lists.tables import Row, Table

MOST_NAMES = 500
_LONGEST_NAME = 40
"""The arcade cuts any player's name to this."""

_FULL = with_plurals(
    "full name,pupil name,student name,pupil,student,child,learner,name,nom,élève,nombre,alumno,"
    "nome,aluno,schüler,naam,имя,姓名,氏名,player,roster,class list"
)
_FIRST = with_plurals(
    "first name,firstname,forename,given name,first,vorname,prénom,nombre,nome,name"
)
_LAST = with_plurals("last name,lastname,surname,family name,last,nachname,nom,apellido,name")


def read_roster(path: str | Path) -> list[str]:
    """Return the names as they are written, in order. No two pupils may share one."""
    names: dict[str, str] = {}
    for source in sources_in(Collector(path), "roster"):
        for line, whole in _names_in(source if isinstance(source, Table) else _typed(source)):
            name = whole[:_LONGEST_NAME].strip()
            if name.casefold() in names:
                cure = "Add a surname or an initial to each, or their marks would be mixed."
                raise bad_file(path, f'two pupils are called "{name}". {cure}', line)
            names[name.casefold()] = name
            if len(names) > MOST_NAMES:
                problem = f"the roster is over the limit of {MOST_NAMES} names. Split it up."
                raise bad_file(path, problem)
    if not names:
        raise bad_file(path, "the roster has no names. Write one name on each line.")
    return list(names.values())


def check_roster(path: str | Path) -> Report:
    """Show every name that was read."""
    names = read_roster(path)
    return Report({"names": names}, "\n".join([*names, "", f"{counted(len(names), 'name')}."]))


def _typed(numbered: Iterator[Line]) -> Table:
    """Cut lines at commas, semicolons and tabs. Spaces and dashes are part of a name."""
    lines = content_lines(numbered)
    sample, after_gap = take_sample(lines)
    habits = marker_habits(sample.values())
    titles = top_titles(sample, after_gap, set())
    separator = cells.BETWEEN_ENTRIES
    body = [(number, line) for number, line in sample.items() if number not in titles]
    if _header([cells.cut(number, line, separator) for number, line in sample.items()]):
        body, habits = list(sample.items()), []
    elif len(body) == 1:
        [(number, line)] = body
        return Table(Row(number, [name]) for name in cells.split(line, separator))
    return Table(
        cells.cut(n, without_marker(line, habits) if habits else line, separator)
        for n, line in chain(body, lines)
    )


def _header(top: Sequence[Row]) -> Row | None:
    known = {*_FULL, *_FIRST, *_LAST}
    return next((row for row in top[:TOP_ROWS] if known & set(map(_name_of, row.cells))), None)


def _name_of(heading: str) -> str:
    return column_name(heading).replace("'s ", " ").removeprefix("legal ")


def _names_in(table: Table) -> Iterator[tuple[int, str]]:
    rows = iter(table.rows)
    top = list(islice(rows, 2 * MOST_NAMES))
    header = _header([table.header, *top] if table.header else top) or table.header
    if header:
        top = [row for row in top if row.line >= header.line and row.cells != header.cells]
    places, between = _name_columns(top, header)
    for row in chain(top, rows):
        parts = cells.filled(without_marker(row.cells[p]) for p in places if p < len(row.cells))
        name = tidy(between.join(parts))
        if cells.has_letter(name) and not (is_heading(name) or is_title(name)):
            yield row.line, name


def _name_columns(rows: Sequence[Row], header: Row | None) -> tuple[list[int], str]:
    """Return the places of a name's parts, and what to put between them."""
    names = [_name_of(cell) for cell in header.cells] if header else []
    for first in places_of(_FIRST, names):
        for last in places_of(_LAST, names):
            if first != last:
                return [first, last], " "
    if named := places_of(_FULL + _FIRST + _LAST, names):
        return named[:1], ""
    texts = [c for c in columns_of(rows) if c.has_text and not c.has_codes] or columns_of(rows)
    places = [column.place for column in texts[:2]]
    if len(places) == 2 and texts[1].mostly(lambda value: not any(map(str.isdigit, value))):
        if all(row.cells[1].startswith(" ") for row in rows if len(row.cells) > 1):
            return places, ", "  # Smith, Ann
        if len(set(texts[0].values)) < len(texts[0].values):
            return places, " "  # Two pupils share a first name.
    return places[:1], ""
