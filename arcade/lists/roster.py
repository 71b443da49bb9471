"""Reads a class's names, from a typed list, a spreadsheet or a gradebook's export."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from arcade import Report
from arcade.entries import first_name_first, tidy
from arcade.files import bad_file
from arcade.lists.columns import cell_at, column_name, columns_of, find_header, with_plurals
from arcade.lists.doubts import Entry, doubts_about, list_report
from arcade.lists.formats import tables_in
from arcade.lists.rows import Reading, Row, Skipped, Table, filled, has_letter, most
from arcade.lists.typed import is_heading, plain, without_marker

MOST_NAMES = 500
_LONGEST_NAME = 40
"""The arcade cuts any player's name to this."""
_LOWEST_HEADER, _MOST_ROWS = 20, 20 * MOST_NAMES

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
)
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
        data = self._asdict()
        data["doubts"] = [{"word": name, "reason": why} for name, why in self.doubts.items()]
        return list_report(
            data, self.names, f"Names: {len(self.names)}.", self.doubts, self.skipped
        )


def read(path: str, sheet: str) -> Roster:
    """Read the names as they are written, first name first. No two pupils may share one."""
    reading = Reading(path)
    pupils: dict[str, Entry] = {}
    for table in tables_in(reading, sheet, is_roster=True):
        for line, pupil in _pupils_in(table, reading):
            if pupils.setdefault(pupil.text.casefold(), pupil) is not pupil:
                cure = "Add a surname or an initial to each, or their marks would be mixed."
                raise bad_file(path, f'two pupils are called "{pupil.text}". {cure}', line)
            if len(pupils) > MOST_NAMES:
                problem = f"the roster is over the limit of {MOST_NAMES} names. Split it up."
                raise bad_file(path, problem)
    if not pupils:
        raise bad_file(path, "the roster has no names. Write one name on each line.")
    doubts = doubts_about(pupils.values(), reading, is_roster=True)
    names, note = [pupil.text for pupil in pupils.values()], "\n".join(reading.notes)
    return Roster(names, doubts, reading.skipped, note, reading.encoding, reading.sheets)


def _pupils_in(table: Table, reading: Reading) -> Iterator[tuple[int, Entry]]:
    rows = list(islice(table.rows, _MOST_ROWS + 1))
    if len(rows) > _MOST_ROWS:
        raise bad_file(reading.path, f"the roster is over the limit of {MOST_NAMES} names.")
    header, rows = _header_and_rows(table.header, rows, reading)
    if not header and len(rows) == 1 and not _is_surname_first(rows[0]):
        rows = [Row(rows[0].line, [name]) for name in rows[0].cells]
    if not header and (start := _first_in_classroom_sheet(rows)):
        for row in rows[:start]:
            reading.skip_row(row, "is outside the table of names")
        header, rows = Row(0, ["surname", "first name"]), rows[start:]
    if not header or len(header.cells) == 1:
        is_usual = most(map(_is_surname_first, rows))
        rows = [
            row._replace(cells=[",".join(row.cells)]) if _is_surname_first(row, is_usual) else row
            for row in rows
        ]
    places, doubt = _name_columns(rows, header)
    is_log = header and not _LOG_COLUMNS.isdisjoint(map(column_name, header.cells))
    has_addresses = most("@" in "".join(row.cells) for row in rows)
    seen = set()
    for row in rows:
        name = _name_in(row, places)
        address = next((cell for cell in row.cells if "@" in cell), "")
        if not has_letter(name) or is_heading(name) or re.fullmatch(_NOT_A_PUPIL, name):
            reading.skip_row(row, "is not a pupil")
        elif (name, address) in seen and (address or is_log):
            reading.skip(row.line, name, "is listed again")
        else:
            seen.add((name, address))
            reason = (
                "has no email address, unlike the others"
                if has_addresses and not address
                else doubt
            )
            if any(re.fullmatch(_STAFF, cell.strip()) for cell in row.cells):
                reason = "is listed as a teacher or an organiser"
            yield row.line, Entry(name, doubt=reason)


def _header_and_rows(
    stated: Row | None, rows: list[Row], reading: Reading
) -> tuple[Row | None, list[Row]]:
    """Return the header and the rows of pupils, which end where another table begins."""
    known = {*_FULL, *_FIRST, *_LAST}
    every = [stated, *rows] if stated else rows
    headers = [row for row in every if not known.isdisjoint(_names_of(row))]
    top = [row for row in headers[:_LOWEST_HEADER] if row in every[:_LOWEST_HEADER]]
    header = max(top, key=lambda row: min(2, len(filled(row.cells))), default=stated)
    if not (header := header or (find_header(rows) if len(rows) > 1 else None)):
        return None, rows
    others = [
        r.line
        for r in headers
        if r.line > header.line and r.cells != header.cells and r.cells[0] == header.cells[0]
    ]
    body = []
    for row in rows:
        is_after = others and row.line >= others[0] - (len(filled(row.cells)) == 1)
        if row.line < header.line or is_after:
            reading.skip_row(row, "is outside the table of names")
        elif row.cells == header.cells:
            reading.skip_row(row, "is a header row")
        else:
            body.append(row)
    return header, body


def _names_of(header: Row) -> list[str]:
    names = (column_name(cell).replace("'s ", " ") for cell in header.cells[:100])
    return [re.sub(r"^(?:legal|preferred|student|pupil) (?=\w+ ?name)", "", n) for n in names]


def _name_columns(rows: Sequence[Row], header: Row | None) -> tuple[list[int], str]:
    """Return the places of a name's parts, and a doubt if they are a guess."""
    names = _names_of(header) if header else []
    firsts, lasts, fulls = (
        [names.index(name) for name in wanted if name in names] for wanted in (_FIRST, _LAST, _FULL)
    )
    if pairs := [[first, last] for first in firsts for last in lasts if first != last]:
        return pairs[0], ""
    if named := fulls + firsts + lasts:
        return named[:1], ""
    columns = [column for column in columns_of(rows, header) if column.has_text]
    texts = [c for c in columns if not c.holds(lambda value: re.search(r"[\d@]", value))] or columns
    places = [column.place for column in texts[:2]] or [0]
    if len(places) == 1 or texts[1].is_label:
        return places[:1], ""
    if texts[0].holds(lambda value: " " not in value):
        return places, 'was joined from two columns: head them "First name" and "Surname"'
    return places[:1], 'has more text beside it: head the column of names "Name"'


def _first_in_classroom_sheet(rows: Sequence[Row]) -> int:
    """Google Classroom's spreadsheet has no header. Its pupils follow the class average."""
    firsts = ["".join(filled(row.cells)[:1]).lower() for row in rows[:_LOWEST_HEADER]]
    start = firsts.index("class average") + 1 if "class average" in firsts else 0
    return start if any("@" in cell_at(row.cells, 2) for row in rows[start:]) else 0


def _is_surname_first(row: Row, is_usual: bool = False) -> bool:
    """Whether a typed line is `Ashdown, Wren`, and not two pupils or a pupil and a class."""
    if row.separator != "," or len(row.cells) != 2 or not re.fullmatch(r" [^\d@]+", row.cells[1]):
        return False
    return is_usual or not all(" " in cell.strip() for cell in row.cells)


def _name_in(row: Row, places: Sequence[int]) -> str:
    parts = [plain(without_marker(cell_at(row.cells, place)[:200])) for place in places]
    name = re.sub(_GUEST, "", tidy(" ".join(parts)))
    return (first_name_first(name) if len(parts) == 1 else name)[:_LONGEST_NAME].strip()
