"""Word lists in JSON: strings, or objects with a word and a clue, in groups or not."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from arcade.files import bad_file
from arcade.lists.collector import Collector
from arcade.lists.names import (
    CLUE_NAMES,
    LABEL_NAMES,
    WORD_NAMES,
    column_name,
    places_of,
)
from arcade.lists.tables import Row, Table

_MAX_DEPTH = 20
_MOST_KEYS = 100
_MOST_FAILED_SEARCHES = 20
_FIELD_NAMES = {*WORD_NAMES, *CLUE_NAMES, *LABEL_NAMES}

# An unclosed string runs to the end of its line, so that no text is scanned twice.
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_SINGLE_QUOTED = r"'(?:[^'\\\n]|\\.)*+'?"
_ASIDE = r"(?://|#|```)[^\n]*+"
_start = re.compile(
    rf"(?:\s|{_ASIDE})*+(?:\w++ *= *)?"
    r"(?=\{\s*+(?:[\"'}/]|\w++:)"
    rf"|\[(?:\s|{_ASIDE})*+(?:[\"'\[{{]|\]\s*+\Z|[-\w. ]++,))"
)
_looseness = re.compile(rf"{_STRING}|{_SINGLE_QUOTED}|{_ASIDE}|,(?=(?:\s|{_ASIDE})*+[\]}}])")
_between_values = re.compile(r"[\s,;]*+")

# An object is read as a tuple of pairs: a dict would lose a category that is named twice.
_Object = tuple[tuple[str, Any], ...]
_NESTED = (list, tuple)

# Numbers stay as they were written: they are only ever shown.
_decoder = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str, parse_float=str, strict=False)


def json_table(text: str, found: Collector) -> Table | None:
    """Read the text if it is meant as JSON. Each key of its entries is a column."""
    start = _start.match(text)
    if start is None:
        return None
    text = "\n" * start[0].count("\n") + text[start.end() :]
    try:
        try:
            values = list(_values(text))
        except json.JSONDecodeError:
            text = _looseness.sub(_strict_form, text)
            values = list(_values(text))
        walk = _Walk(text, found)
        walk.visit(values[0] if len(values) == 1 else values)
    except json.JSONDecodeError as error:
        cause = f"the JSON is broken at column {error.colno} ({error.msg.removesuffix(' at')})"
        problem = f"{cause}. Check the quotes, commas and brackets there."
        raise bad_file(found.path, problem, error.lineno) from None
    except RecursionError:
        problem = f"the JSON is nested over {_MAX_DEPTH} deep. Make it a plain list of words."
        raise bad_file(found.path, problem) from None
    return walk.table()


def _values(text: str) -> Iterator[Any]:
    """Yield each top-level value: JSON Lines has many."""
    end = 0
    while (gap := _between_values.match(text, end)) and gap.end() < len(text):
        value, end = _decoder.raw_decode(text, gap.end())
        yield value


def _strict_form(match: re.Match[str]) -> str:
    """Mend what people copy from code: comments, a last comma and single quotes."""
    token = match[0]
    if token[0] == token[-1] == "'":
        return json.dumps(token[1:-1].replace("\\'", "'"), ensure_ascii=False)
    return token if token[0] in "\"'" else " " * len(token)


@lru_cache(maxsize=256)
def _roles(keys: tuple[str, ...]) -> tuple[list[int], list[int]]:
    """Return where among these keys a word may be and where a clue, the likeliest first."""
    names = [column_name(key) for key in keys]
    return places_of(WORD_NAMES, names), places_of(CLUE_NAMES, names)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(part for part in value if isinstance(part, str))
    return value if isinstance(value, str) else ""


def _has_field_names(pairs: _Object) -> bool:
    """Tell `{"word": ..., "hint": ...}` from words with their clues, "word" among them."""
    names = [column_name(key) for key, value in pairs if isinstance(value, str)]
    return 2 * sum(name in _FIELD_NAMES for name in names) > len(names)


def _is_entry(pairs: _Object, word: int, clues: list[int]) -> bool:
    """A "word" is always an entry, but a "name" beside a list names a group."""
    key, value = pairs[word]
    if not isinstance(value, str):
        return False
    return key.lower() == "word" or not any(
        isinstance(other, _NESTED) for place, (_, other) in enumerate(pairs) if place not in clues
    )


def _is_pairs(items: list[Any]) -> bool:
    """`[["otter", "Swims on its back"], ...]` is words with clues, not groups of two."""
    if not all(isinstance(item, list) and list(map(type, item)) == [str, str] for item in items):
        return False
    return any(clue.count(" ") > 1 for _, clue in items)


class _Walk:
    """One pass over the parsed values, in file order."""

    def __init__(self, text: str, found: Collector) -> None:
        self._found = found
        self._lines = _LineFinder(text)
        self._records: dict[_Object, int] = {}
        """Each distinct entry, as keys and texts, with its line."""

    def table(self) -> Table:
        """Return the entries. Where they name their word or clue differently, one name serves."""
        keys = list(dict.fromkeys(key for record in self._records for key, _ in record))[
            :_MOST_KEYS
        ]
        synonyms = [places_of(wanted, keys) for wanted in (WORD_NAMES, CLUE_NAMES)]
        return Table(self._rows(keys, [s for s in synonyms if len(s) > 1]), Row(0, keys))

    def _rows(self, keys: list[str], synonyms: list[list[int]]) -> Iterator[Row]:
        for record, line in self._records.items():
            values = dict(record)
            cells = [values.get(key, "") for key in keys]
            for places in synonyms:
                cells[places[0]] = next((cells[place] for place in places if cells[place]), "")
            yield Row(line, cells)

    def visit(self, value: Any, depth: int = 0, name: str | None = None) -> None:
        """Read one value. `name` is its key, or None inside a list."""
        if depth > _MAX_DEPTH:
            raise RecursionError
        if isinstance(value, str):
            self._add((("word", value),))
        elif isinstance(value, tuple):
            self._visit_object(value, depth, name)
        elif not isinstance(value, list):
            self._skip(json.dumps(value), "is not a word")
        elif _is_pairs(value):
            for word, clue in value:
                self._add((("word", word), ("clue", clue)))
        else:
            for item in value:
                self.visit(item, depth + 1)

    def _visit_object(self, pairs: _Object, depth: int, name: str | None) -> None:
        words, clues = _roles(tuple([key for key, _ in pairs]))
        is_in_list = depth > 0 and name is None
        is_record = is_in_list or _has_field_names(pairs)
        if is_record and words and _is_entry(pairs, words[0], clues):
            self._add(pairs)
        elif is_record and name and not words and any(_text(pairs[place][1]) for place in clues):
            self._add((("word", name), *pairs))
        elif any(isinstance(value, _NESTED) for _, value in pairs):
            self._visit_groups(pairs, depth)
        elif not is_in_list:
            for word, clue in pairs:
                self._add((("word", word), ("clue", clue)))
        elif pairs:
            self._add(pairs)

    def _visit_groups(self, pairs: _Object, depth: int) -> None:
        for key, value in pairs:
            if isinstance(value, _NESTED):
                self.visit(value, depth + 1, key)
            else:
                self._skip(value if isinstance(value, str) else key, "is a title or a setting")

    def _add(self, pairs: _Object) -> None:
        record = tuple([(column_name(key), _text(value)) for key, value in pairs])
        if record not in self._records:
            self._records[record] = self._lines.line_of(record[0][1])

    def _skip(self, token: str, problem: str) -> None:
        self._found.skip(self._lines.line_of(token), token, problem)


class _LineFinder:
    """The parser keeps no positions. Values come in file order, so one scan finds their lines."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._encode = json.JSONEncoder(ensure_ascii=text.isascii()).encode
        self._start, self._line = 0, 1
        self._searches_left = _MOST_FAILED_SEARCHES

    def line_of(self, token: str) -> int:
        """Return the line on which a value next appears, or else that of the last one."""
        if self._searches_left:
            spelling = self._encode(token)[1:-1]
            at = self._text.find(spelling, self._start)
            if at < 0:  # It is escaped in some other way, and each such search reads to the end.
                self._searches_left -= 1
            else:
                self._line += self._text.count("\n", self._start, at)
                self._start = at + len(spelling)
        return self._line
