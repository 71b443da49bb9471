"""Turns any file that holds a list into tables. It goes by the content, never by the name."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from arcade import BadOption, quoted
from arcade.entries import tidy, visible
from arcade.files import MB, bad_file, is_office_file, read_bytes, text_and_encoding
from arcade.lists.columns import CLUE_NAMES, NAMES, WORD_NAMES, column_name
from arcade.lists.rows import Reading, Row, Table, filled, most
from arcade.lists.typed import cut, is_short, lines_of, typed_table

MAX_BYTES = 20 * MB
_MAX_DEPTH, _MOST_KEYS = 20, 100

_WEB_PAGE = r"(?im)\A\s*+(?:<\?xml[^>]*+>\s*+)?<(?:!doctype html|html|body|[uod]l)\b|^ *+<table\b"
_FRONT_MATTER = r"(?s)\A---\n\w+:.{0,2000}?\n---(?=\n)"
_MARKDOWN = r"(?m)^(?=.*\|)[ |:]*+-[-|: ]*+$|\]\([^()\s]++[()]|^<!--|\A---\n\w+:"

_ANKI_SETTING = r"(?m)^#(separator|html|columns|[a-z]+ column):(.*)"
_ANKI_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "pipe": "|", "colon": ":"}
_CLOZE = r"\{\{c[\d,]++::([^{}]*?)(?:::[^{}]*+)?\}\}"

_HUNSPELL = r"(?:#.*+\n)*+\d++(?:[ \t]*+[#/].*+|\t.*+| ;.*+| *+)\n"
_FLAGS_AND_FIELDS = r"(?<!\\)/.*|\t.*| \w\w:.*| +#.*"

_ASIDE = r"(?://|#|```)[^\n]*+"
_JSON = rf"(?:\s|{_ASIDE})*+(?:\w++ *= *)?(?=\{{\s*+[\"'}}/]|\[\s*+(?:[\"'\[{{]|\]\s*+\Z|[\w ]++,))"
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_LOOSE_JSON = rf"{_STRING}|'(?:[^'\\\n]|\\.)*+'?|{_ASIDE}|,(?=(?:\s|{_ASIDE})*+[\]}}])"

_Record = dict[str, str]


def tables_in(reading: Reading, sheet: str, is_roster: bool = False) -> list[Table]:
    """Return the parts of a file that hold its list."""
    path = reading.path
    data = read_bytes(path, MAX_BYTES, "roster" if is_roster else "word list")
    if is_office_file(data):
        from arcade.lists.libraries import open_office_file

        content = open_office_file(data, path)
        if not isinstance(content, str):
            sheets = {tidy(name): [Row(*row) for row in rows] for name, rows in content.items()}
            return [_chosen_sheet(sheets, sheet, reading, is_roster)]
    if sheet:
        raise BadOption("Only a spreadsheet has sheets: drop --sheet.", about=("sheet",))
    if not is_office_file(data):
        text, reading.encoding = text_and_encoding(data, path, markup=True)
        text = visible(text)
        if table := _anki(text) or _hunspell(text) or _json(text, reading):
            return [table]
        if not (content := _as_html(text, path)):
            return [typed_table(lines_of(text), reading, is_roster)]
    from arcade.lists.documents import document_tables

    return document_tables(str(content), reading, is_roster)


def _as_html(text: str, path: str) -> str:
    """Return a web page, or Markdown that has tables or links, as HTML. Other text gives none."""
    top = text[:100_000]
    if "<" in top and re.search(_WEB_PAGE, top):
        return text
    if re.match(r"(?i)\s*+<(?:\?xml|!doctype)", top):
        raise bad_file(path, "this is an XML document. Save the list as plain text or CSV.")
    if not re.search(_MARKDOWN, top):
        return ""
    from arcade.lists.libraries import markdown_html

    return markdown_html(re.sub(_FRONT_MATTER, lambda hit: "\n" * hit[0].count("\n"), text), path)


def _chosen_sheet(
    sheets: dict[str, list[Row]], wanted: str, reading: Reading, is_roster: bool
) -> Table:
    """Return the sheet that is asked for, or else the first with three entries, or the most."""

    def entries(name: str) -> int:
        return min(3, sum(any(map(is_short, row.cells[:10])) for row in sheets[name][:50]))

    by_number = {str(number): name for number, name in enumerate(sheets, 1)}
    known = by_number | {name.casefold(): name for name in sheets}
    if wanted and wanted.casefold() not in known:
        has = ", ".join(f"{number} ({name})" for number, name in by_number.items())
        problem = f"The workbook has no sheet {quoted(wanted)}. It has {has}."
        raise BadOption(problem, about=("sheet",))
    reading.sheets = [name for name, rows in sheets.items() if rows]
    reading.sheet = known[wanted.casefold()] if wanted else max(sheets, key=entries, default="")
    rows = sheets.get(reading.sheet, [])
    if len({place for row in rows for place, cell in enumerate(row.cells) if cell}) > 1:
        return Table(rows)
    return typed_table(((row.line, "".join(row.cells)) for row in rows), reading, is_roster)


def _anki(text: str) -> Table | None:
    """Read notes that follow Anki's `#key:value` lines, or that hide words in clozes."""
    settings = dict(re.findall(_ANKI_SETTING, text[:2000].lower())) if text[:1] == "#" else {}
    if not settings and not ("{{c" in text and re.search(_CLOZE, text[:2000])):
        return None
    stated = settings.get("separator", "tab").strip(" \t,;")
    stated = _ANKI_SEPARATORS.get(stated, stated[:1] or "\t")
    # A spreadsheet may have saved the notes again with another separator.
    first = "".join(line for _, line in islice(lines_of(text), 1))
    mark = next((mark for mark in (stated, *"\t|;,") if settings and mark in first), stated)
    names = dict(enumerate(settings.get("columns", "").split(mark)))
    special = {
        int(number[0]) - 1: "tags"
        for key, value in settings.items()
        if key.endswith(" column") and (number := re.match(r"[1-9]\d?", value.strip()))
    }
    front = min(set(range(_MOST_KEYS)) - set(special))

    def rows() -> Iterator[Row]:
        for number, line in lines_of(text):
            fields = cut(line, [re.escape(mark)])[0]
            if cloze := re.search(_CLOZE, sentence := "".join(fields[front : front + 1])):
                clue = re.sub(_CLOZE, r"\1", sentence.replace(cloze[0], "___"))
                fields[front : front + 2] = cloze[1], clue
            if filled(fields) and [field.lower() for field in fields[:2]] != ["front", "back"]:
                yield Row(number, fields)

    names |= special
    return Table(rows(), Row(0, [names.get(place, "") for place in range(max(names) + 1)]))


def _hunspell(text: str) -> Table | None:
    """Read a count and then `word/FLAGS` lines, if that is what the text is."""
    if not re.match(_HUNSPELL, text) or not re.search(r"\w/\S", text):
        return None
    rows = (
        Row(number, [re.sub(_FLAGS_AND_FIELDS, "", line).replace("\\/", "/")])
        for number, line in islice(lines_of(text), 1, None)
        if line[:1].strip(" \t/*")  # The others are comments and forbidden words.
    )
    return Table(rows, Row(0, ["word"]))


def _json(text: str, reading: Reading) -> Table | None:
    """Read the text if it is meant as JSON. Each key of its entries is a column."""
    if not (start := re.match(_JSON, text)):
        return None
    text = "\n" * start[0].count("\n") + text[start.end() :]
    text = re.sub(_LOOSE_JSON, _strict_form, text)
    lines: dict[str, int] = {}
    for number, line in enumerate(text.split("\n"), 1):
        for string in re.findall(_STRING, line):
            lines.setdefault(string[1:-1], number)
    # An object is read as a tuple of pairs: a dict would lose a group that is named twice.
    decoder = json.JSONDecoder(
        object_pairs_hook=tuple, parse_int=str, parse_float=str, strict=False
    )
    values, end, gap = [], 0, re.compile(r"[^\s,;]")
    try:
        while following := gap.search(text, end):  # JSON Lines has many values.
            value, end = decoder.raw_decode(text, following.start())
            values.append(value)
        found = _records(values[0] if len(values) == 1 else values)
        records = list({tuple(record.items()): record for record in found}.values())
    except json.JSONDecodeError as error:
        cause = f"the JSON is broken at column {error.colno} ({error.msg.removesuffix(' at')})"
        problem = f"{cause}. Check the quotes, commas and brackets there."
        raise bad_file(reading.path, problem, error.lineno) from None
    except RecursionError:
        problem = f"the JSON is nested over {_MAX_DEPTH} deep. Make it a plain list of words."
        raise bad_file(reading.path, problem) from None
    keys = list(dict.fromkeys(key for record in records for key in record if key))[:_MOST_KEYS]
    rows, number = [], 1
    for record in records:
        number = lines.get(next(iter(record.values())), number)
        if "" in record:
            reading.skip(number, record[""], "is a title or a setting")
        else:
            rows.append(Row(number, [record.get(key, "") for key in keys]))
    return Table(rows, Row(0, keys))


def _strict_form(match: re.Match[str]) -> str:
    """Mend what people copy from code: comments, a last comma and single quotes."""
    token = match[0]
    if token[0] == token[-1] == "'":
        return json.dumps(token[1:-1].replace("\\'", "'"), ensure_ascii=False)
    return token if token[0] in "\"'" else " " * len(token)


def _records(value: Any, depth: int = 0, key: str = "") -> Iterator[_Record]:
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


def _object_records(pairs: tuple[tuple[str, Any], ...], depth: int, key: str) -> Iterator[_Record]:
    """An object is one entry, or words with their clues, or groups of entries."""
    record = {column_name(name): _text(value) for name, value in pairs}
    texts = [column_name(name) for name, value in pairs if isinstance(value, str)]
    groups = [name for name, value in pairs if isinstance(value, list | tuple)]
    is_named = (depth and not key) or most(name in NAMES for name in texts or record)
    has_clue = is_named and not CLUE_NAMES.isdisjoint(record) and (texts or len(record) < 3)
    has_word = not WORD_NAMES.isdisjoint(texts)
    if is_named and record and ("word" in texts or (has_word and has_clue)):
        yield record
    elif key and has_clue:
        yield {"word": key} | record
    elif groups:
        for name, value in pairs:
            is_group = name in groups
            yield from _records(value, depth + 1, name) if is_group else [{"": f"{value}"}]
    elif depth and not key:
        yield from [record] if record else []
    else:
        yield from ({"word": word, "clue": _text(clue)} for word, clue in pairs)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(part for part in value if isinstance(part, str))
    return value if isinstance(value, str) else ""
