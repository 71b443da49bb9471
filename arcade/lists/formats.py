"""Turns any file that holds a list into tables. It goes by the content, never by the name."""

import json
import re
from collections.abc import Iterator
from typing import Any

from arcade import BadOption, quoted
from arcade.entries import tidy, visible
from arcade.files import MB, bad_file, is_office_file, read_bytes, text_and_encoding
from arcade.lists.cells import compiled, starts_like_an_entry
from arcade.lists.headers import CLUES, NAMES, SURE_WORDS, WIDEST, spelt_as_a_name
from arcade.lists.rows import MOST_ROWS, Reading, Row, Table, filled, most
from arcade.lists.typed import cells_of, lines_of, typed_rows

MAX_BYTES = 20 * MB
_MAX_DEPTH = 20
_MOST_LETTERLESS = 20_000

_LETTERLESS = r"(?m)^(?:[^\w\n]|\d)++$"
_WEB_PAGE = r"""(?ixm)
    \A\s*+(?:<\?xml[^>]*>\s*+)?<(?:!doctype\ html|html|body|[uod]l)\b
  | \A\s*+<h[1-6]\b(?s:.*?)<li\b  # a heading alone may open Markdown too
  | ^\ *+<table\b
"""
_MARKDOWN = r"""(?xm)
    ^(?=.*\|)[ |:]*+-[-|: ]*+$  # the rule under a table's header
  | \]\([^()\s]++[()]           # a link
  | ^<!-- | \A---\n\w+:         # a comment, or front matter
"""
_ANKI_SETTING = r"(?m)^#(separator|html|columns|[a-z]+ column):(.*)"
_ANKI_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "pipe": "|", "colon": ":"}
_CLOZE = r"\{\{c[\d,]+::([^{}]*?)(?:::[^{}]*+)?\}\}"
_HUNSPELL_COUNT = r"(?:#.*\n)*+\d+(?: *[#/;\t].*| *)\n"
_HUNSPELL_FLAGS = r"(?<!\\)/.*|\t.*| \w\w:.*| #.*"
_JSON_COMMENT = r"(?://|#|```).*+"
_JSON_GAP = rf"(?:\s|{_JSON_COMMENT})*+"
_BEFORE_JSON = rf"""{_JSON_GAP}(?:\w+ *= *)?(?=\{{{_JSON_GAP}["'}}]|\[{_JSON_GAP}["'\[\]{{])"""
_JSON_STRING = r"""'(?:[^'\\\n]|\\.)*+'?|"(?:[^"\\\n]|\\.)*+"?"""
_LOOSE_JSON = rf"{_JSON_STRING}|{_JSON_COMMENT}|,(?={_JSON_GAP}[\]}}])"


def tables_in(reading: Reading, sheet: str, is_roster: bool = False) -> list[Table]:
    """Return the parts of a file that hold its list."""
    path = reading.path
    data = read_bytes(path, MAX_BYTES, "roster" if is_roster else "word list")
    if is_office_file(data):
        from arcade.lists.libraries import in_child, office_file

        content = in_child(office_file, data, path)
        if not isinstance(content, str):
            sheets = {tidy(name): [Row(*row) for row in rows] for name, rows in content.items()}
            return [_chosen_sheet(sheets, sheet, reading, is_roster)]
    if sheet:
        raise BadOption("Only a spreadsheet has sheets: drop --sheet.", about=("sheet",))
    if not is_office_file(data):
        text = _decoded(data, reading)
        if table := _anki(text) or _hunspell(text) or _json(text, reading):
            return [table]
        if not (content := _as_html(text, path)):
            return [Table(typed_rows(list(lines_of(text)), reading, is_roster))]
    from arcade.lists.documents import document_tables

    return document_tables(str(content), reading, is_roster)


def _decoded(data: bytes, reading: Reading) -> str:
    text, reading.encoding = text_and_encoding(data, reading.path, markup=True)
    if text.count("\n") > MOST_ROWS:
        raise bad_file(reading.path, f"it is over the limit of {MOST_ROWS:,} lines. Split it up.")
    if len(set(re.findall(_LETTERLESS, text))) > _MOST_LETTERLESS:
        limit = f"{_MOST_LETTERLESS:,} different lines with no letter"
        raise bad_file(reading.path, f"it is over the limit of {limit}. Is it the right file?")
    if reading.is_encoding_guessed:
        advice = "Save as UTF-8 to be sure."
        reading.notes.append(f"The encoding, {reading.encoding}, is a guess. {advice}")
    return visible(text)


def _as_html(text: str, path: str) -> str:
    """Return a web page, or Markdown that has tables or links, as HTML. Other text gives none."""
    top = text[:100_000]
    if "<" in top and re.search(_WEB_PAGE, top):
        return text
    if re.match(r"(?i)\s*+<(?:\?xml|!doctype)", top):
        raise bad_file(path, "this is an XML document. Save the list as plain text or CSV.")
    if not re.search(_MARKDOWN, top):
        return ""
    from arcade.lists.libraries import in_child, markdown_html

    return in_child(markdown_html, text, path)


def _chosen_sheet(
    sheets: dict[str, list[Row]], wanted: str, reading: Reading, is_roster: bool
) -> Table:
    """Return the sheet that is asked for, or else the first with three entries, or the most."""

    def entries(name: str) -> int:
        rows = sheets[name][:50]
        return min(3, sum(any(map(starts_like_an_entry, row.cells[:10])) for row in rows))

    by_number = {str(number): name for number, name in enumerate(sheets, 1)}
    known = by_number | {name.casefold(): name for name in sheets}
    if wanted and wanted.casefold() not in known:
        has = ", ".join(f"{number} ({name})" for number, name in by_number.items())
        problem = f"The workbook has no sheet {quoted(wanted)}. It has {has}."
        raise BadOption(problem, about=("sheet",))
    reading.sheets = [name for name, rows in sheets.items() if rows]
    reading.sheet = known[wanted.casefold()] if wanted else max(sheets, key=entries, default="")
    if len(reading.sheets) > 1:
        names = ", ".join(reading.sheets)
        reading.notes.append(f'Only the sheet "{reading.sheet}" was read. The sheets are: {names}.')
    rows = sheets.get(reading.sheet, [])
    if len({place for row in rows for place, cell in enumerate(row.cells) if cell}) > 1:
        return Table(rows)
    return Table(typed_rows([(row.line, "".join(row.cells)) for row in rows], reading, is_roster))


def _anki(text: str) -> Table | None:
    """Read notes that follow Anki's `#key:value` lines, or that hide words in clozes."""
    settings = dict(re.findall(_ANKI_SETTING, text[:2000].lower()))
    if not (settings or re.search(_CLOZE, text[:2000])):
        return None
    lines = list(lines_of(text))
    stated = settings.get("separator", "tab").strip(" \t,;")
    stated = _ANKI_SEPARATORS.get(stated, stated[:1] or "\t")
    # A spreadsheet may have saved the notes again with another separator.
    marks = (mark for _, line in lines[:1] for mark in (stated, *"\t|;,") if mark in line)
    separator = next(marks, stated) if settings else stated
    names = dict(enumerate(settings.get("columns", "").split(separator)))
    for key, value in settings.items():
        if key.endswith(" column") and (number := re.match(r"[1-9]\d?", value.strip())):
            names[int(number[0]) - 1] = "tags"  # or the deck or the id, which are no words either
    front = next(place for place in range(WIDEST) if names.get(place) != "tags")
    rows = []
    for line_number, line in lines:
        fields = cells_of(line, separator)
        if cloze := re.search(_CLOZE, sentence := "".join(fields[front : front + 1])):
            clue = re.sub(_CLOZE, r"\1", sentence.replace(cloze[0], "___"))
            fields[front : front + 2] = cloze[1], clue
        if filled(fields) and [field.lower() for field in fields[:2]] != ["front", "back"]:
            rows.append(Row(line_number, fields))
    return Table(rows, Row(0, [names.get(place, "") for place in range(max(names) + 1)]))


def _hunspell(text: str) -> Table | None:
    """Read a count and then `word/FLAGS` lines, if that is what the text is."""
    if not re.match(_HUNSPELL_COUNT, text) or not re.search(r"\w/\S", text):
        return None
    rows = [
        Row(number, [re.sub(_HUNSPELL_FLAGS, "", line).replace("\\/", "/")])
        for number, line in list(lines_of(text))[1:]
        if line[0] not in " \t/*"  # The others are comments and forbidden words.
    ]
    return Table(rows, Row(0, ["word"]))


def _json(text: str, reading: Reading) -> Table | None:
    """Read the text if it is meant as JSON. Each key of its entries is a column."""
    if not (before := re.match(_BEFORE_JSON, text)):
        return None
    text = re.sub(_LOOSE_JSON, _strict_form, text)
    try:
        values = list(_json_values(text, before.end()))
        records = list(_records(values if values[1:] else values[0]))
    except json.JSONDecodeError as error:
        cause = f"the JSON is broken at column {error.colno} ({error.msg.removesuffix(' at')})"
        problem = f"{cause}. Check the quotes, commas and brackets there."
        raise bad_file(reading.path, problem, error.lineno) from None
    except RecursionError:
        problem = f"the JSON is nested over {_MAX_DEPTH} deep. Make it a plain list of words."
        raise bad_file(reading.path, problem) from None
    numbered = reversed(list(enumerate(text.split("\n"), 1)))
    lines = {string: number for number, line in numbered for string in line.split('"')}
    keys = list(dict.fromkeys(key for record in records for key in record if key))[:WIDEST]
    rows, number = [], 1
    for record in filter(None, records):
        number = lines.get(next(iter(record.values())), number)
        if "" in record:
            reading.skip(number, record[""], "is a title or a setting")
        else:
            rows.append(Row(number, [record.get(key, "") for key in keys]))
    return Table(rows, Row(0, keys))


def _strict_form(found: re.Match[str]) -> str:
    """Mend what people copy from code: single quotes change, and comments and last commas go."""
    token = found[0]
    if token[0] == token[-1] == "'":
        return json.dumps(token[1:-1].replace("\\'", "'"), ensure_ascii=False)
    return token if token[0] in "\"'" else " " * len(token)


def _json_values(text: str, place: int) -> Iterator[Any]:
    """Yield each value from a place in the text onwards. JSON Lines has many."""
    # An object is read as a tuple of pairs: a dict would lose a group that is named twice.
    decoder = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str, strict=False)
    while start := compiled(r"[^\s,;]").search(text, place):
        value, place = decoder.raw_decode(text, start.start())
        yield value


def _records(value: Any, depth: int = 0, key: str = "") -> Iterator[dict[str, str]]:
    """Yield the entries in a JSON value, which stood under `key`. Other text has an empty key."""
    if depth > _MAX_DEPTH:
        raise RecursionError
    if isinstance(value, tuple):
        yield from _object_records(value, depth, key)
    elif not isinstance(value, list):
        yield {"word": value} if isinstance(value, str) else {"": json.dumps(value)}
    elif all(isinstance(pair, list) and list(map(type, pair)) == [str, str] for pair in value):
        yield from ({"word": word, "clue": clue} for word, clue in value)
    else:
        for item in value:
            yield from _records(item, depth + 1)


def _object_records(
    pairs: tuple[tuple[str, Any], ...], depth: int, key: str
) -> Iterator[dict[str, str]]:
    """An object is one entry, or groups of entries, or words with their clues."""
    record = {spelt_as_a_name(name): _text(value) for name, value in pairs}
    texts = {spelt_as_a_name(name) for name, value in pairs if isinstance(value, str)}
    groups = {name for name, value in pairs if isinstance(value, list | tuple)}
    is_in_a_list = depth > 0 and not key
    has_fields = is_in_a_list or most(name in NAMES for name in texts or record)
    has_clue = has_fields and record.keys() & CLUES and "words" not in record
    if (has_fields and texts & set(SURE_WORDS)) or (is_in_a_list and (has_clue or not groups)):
        yield record
    elif key and has_clue:
        yield {"word": key} | record
    elif groups:
        for name, value in pairs:
            yield from _records(value, depth + 1, name) if name in groups else [{"": f"{value}"}]
    else:
        yield from ({"word": word, "clue": _text(clue)} for word, clue in pairs)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(part for part in value if isinstance(part, str))
    return value if isinstance(value, str) else ""
