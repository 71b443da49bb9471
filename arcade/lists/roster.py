"""Reads a class's names, from a typed list, a spreadsheet or a gradebook's export."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from arcade import Report
from arcade.entries import first_name_first, tidy
from arcade.files import bad_file
from arcade.lists.cells import has_letter, plain, without_marker
from arcade.lists.columns import cell_at, columns_of
from arcade.lists.doubts import Entry, doubts_about_names
from arcade.lists.formats import tables_in
from arcade.lists.headers import (
    WIDEST,
    find_header,
    spelt_as_a_name,
    with_plurals,
    without_headings,
)
from arcade.lists.rows import Reading, Row, Skipped, Table, filled, list_report, most

MOST_NAMES = 500
_LONGEST_NAME = 40
"""The arcade cuts any player's name to this."""
_LOWEST_HEADER = 20

_FULL = with_plurals(
    "full name,pupil name,student name,display name,pupil,student,child,learner,name,nom complet,"
    "nom,élève,nombre completo,nombre,alumno,estudiante,nome completo,nome,aluno,"
    "vollständiger name,schüler,naam,имя,фио,姓名,氏名,player,roster,class list"
)
_FIRST = with_plurals(
    "first name,firstname,forename,given name,first,vorname,prénom,nombre,nome,voornaam,förnamn,"
    "fornavn,etunimi,imię,jméno,имя,keresztnév,ad,name"
)
_LAST = with_plurals(
    "last name,lastname,surname,family name,last,nachname,nom de famille,nom,apellido,cognome,"
    "sobrenome,apelido,achternaam,efternamn,etternavn,efternavn,sukunimi,nazwisko,příjmení,"
    "фамилия,vezetéknév,soyad,name"
)
_NOT_A_PUPIL = (
    r"(?i)points(?: possible)?|(?:due )?date|(?:class |overall )?average|totals?\b.*|test student"
    r"|(?:boys|girls|\w+ (?:group|table|team))[\W\d]*"
)
_QUALIFIER = r"^(?:legal|preferred|student|pupil) (?=\w+ ?name)|(?<=name) of .*"
_STAFF = r"(?i)organi[sz]er|(?:non-editing )?teacher|instructor"
_GUEST = r"(?i) \((?:guest|external|unverified)\)$| ?<\S+@\S+>$"
_LOG_COLUMNS = {"user action", "join time"}
"""A meeting's log has a row for each time that somebody came or went."""


class Roster(NamedTuple):
    names: list[str]
    doubts: dict[str, str]
    """Each name that is unlike the rest, and the end of a sentence that says why."""
    skipped: list[Skipped]
    note: str
    encoding: str | None
    sheets: list[str]

    def report(self) -> Report:
        """Return what `arcade check roster` shows."""
        return list_report(self._asdict(), self.names, f"Names: {len(self.names)}.", self.doubts)


def read(path: str, sheet: str) -> Roster:
    """Read the names as they are written, first name first. No two pupils may share one."""
    reading = Reading(path)
    pupils: dict[str, Entry] = {}
    for table in tables_in(reading, sheet, is_roster=True):
        for pupil in _pupils_in(_table_of_names(table, reading), reading):
            if pupils.setdefault(pupil.text.casefold(), pupil) is not pupil:
                cure = "Add a surname or an initial to each, or their marks would be mixed."
                raise bad_file(path, f'two pupils are called "{pupil.text}". {cure}', pupil.line)
            if len(pupils) > MOST_NAMES:
                problem = f"the roster is over the limit of {MOST_NAMES} names. Split it up."
                raise bad_file(path, problem)
    if not pupils:
        raise bad_file(path, "the roster has no names. Write one name on each line.")
    doubts = doubts_about_names(list(pupils.values()), reading)
    names, note = [pupil.text for pupil in pupils.values()], "\n".join(reading.notes)
    return Roster(names, doubts, sorted(reading.skipped), note, reading.encoding, reading.sheets)


def _table_of_names(table: Table, reading: Reading) -> Table:
    """Return the header and the rows of pupils, which end where another table begins."""
    if table.header:
        return table
    rows = without_headings(table.rows, reading)
    named = [row for row in rows[:_LOWEST_HEADER] if _named_columns(row)]
    header = max(named, key=lambda row: len(filled(row.cells)) > 1, default=None)
    header = header or _classroom_header(rows) or (find_header(rows) if rows[1:] else None)
    if not header:
        is_one_line = len(rows) == 1 and not _is_surname_first(rows[0])
        return Table([Row(rows[0].line, [name]) for name in rows[0].cells] if is_one_line else rows)
    body = [row for row in rows if row.line > header.line and row.cells != header.cells]
    next_headers = (n for n, row in enumerate(body) if row.cells[0] == header.cells[0] != "")
    body = body[: next(next_headers, None)]
    for row in rows:
        if row is not header and not (body and body[0].line <= row.line <= body[-1].line):
            reading.skip_row(row, "is outside the table of names")
    return Table(body, header)


def _classroom_header(rows: list[Row]) -> Row | None:
    """Google Classroom's spreadsheet has no header. Its pupils follow the class average."""
    for row, below in pairwise(rows[:_LOWEST_HEADER]):
        if filled(row.cells)[0].lower() == "class average" and "@" in cell_at(below.cells, 2):
            return Row(row.line, ["surname", "first name"])
    return None


def _named_columns(header: Row) -> list[int]:
    """Return the places of the first name and the surname, or of the whole name, or none."""
    names = [spelt_as_a_name(cell).replace("'s ", " ") for cell in header.cells[:WIDEST]]
    names = [re.sub(_QUALIFIER, "", n) for n in names]
    firsts, lasts, fulls = (
        [names.index(name) for name in wanted if name in names] for wanted in (_FIRST, _LAST, _FULL)
    )
    pairs = [[first, last] for first in firsts for last in lasts if first != last]
    return pairs[0] if pairs else (fulls + firsts + lasts)[:1]


def _name_columns(table: Table) -> tuple[list[int], str]:
    """Return the places of a name's parts, and a doubt if they are a guess."""
    if table.header and (named := _named_columns(table.header)):
        return named, ""
    texts = [column for column in columns_of(table) if column.has_text and not column.is_label]
    if len(texts) < 2:
        return [texts[0].place if texts else 0], ""
    if most(" " not in name for name in texts[0].values):
        reason = 'was joined from two columns: head them "First name" and "Surname"'
        return [texts[0].place, texts[1].place], reason
    reason = 'has more text beside it: head the column of names "Name"'
    return [texts[0].place], reason if texts[1].is_varied else ""


def _is_surname_first(row: Row, is_usual: bool = False) -> bool:
    """Whether a typed line is `Ashdown, Wren`, and not two pupils or a pupil and a class."""
    if row.separator != "," or len(row.cells) != 2 or not re.fullmatch(r" [^\d@]+", row.cells[1]):
        return False
    return is_usual or not all(" " in cell.strip() for cell in row.cells)


def _pupils_in(table: Table, reading: Reading) -> Iterator[Entry]:
    """Yield each pupil, with any email address as the clue."""
    rows, headings = table.rows, table.header.cells if table.header else []
    if len(headings) < 2:
        is_usual = most(map(_is_surname_first, rows))
        rows = [
            Row(r.line, [",".join(r.cells)]) if _is_surname_first(r, is_usual) else r for r in rows
        ]
    places, doubt = _name_columns(Table(rows, table.header))
    if not headings and any(has_letter(c.cells[0]) and not c.has_text for c in columns_of(table)):
        rows[0] = rows[0]._replace(doubt='may be a header: head the column of names "Name"')
    is_log = not _LOG_COLUMNS.isdisjoint(map(spelt_as_a_name, headings))
    seen = set()
    for row in rows:
        parts = [plain(without_marker(cell_at(row.cells, place)[:200].strip())) for place in places]
        name = re.sub(_GUEST, "", tidy(" ".join(parts)))
        name = (first_name_first(name) if len(parts) == 1 else name)[:_LONGEST_NAME].strip()
        address = next((cell for cell in row.cells if "@" in cell), "")
        if not has_letter(name) or re.fullmatch(_NOT_A_PUPIL, name):
            reading.skip_row(row, "is not a pupil")
        elif (name, address) in seen and (address or is_log):
            reading.skip(row.line, name, "is listed again")
        else:
            seen.add((name, address))
            is_staff = any(re.fullmatch(_STAFF, cell) for cell in filled(row.cells))
            reason = "is listed as a teacher or an organiser" if is_staff else row.doubt or doubt
            yield Entry(name, address, row.line, doubt=reason)
