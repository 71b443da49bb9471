"""Word lists in JSON: strings, or objects with a word and a clue, in groups or not."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from arcade.files import bad_file
from arcade.games.hangman.files.wordlist.collector import Collector
from arcade.games.hangman.files.wordlist.table import (
    CLUE_NAMES,
    OTHER_NAMES,
    WORD_NAMES,
    column_name,
)

_MAX_DEPTH = 20
_FIELD_NAMES = {*WORD_NAMES, *CLUE_NAMES, *OTHER_NAMES}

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


def collect(text: str, found: Collector) -> bool:
    """Read the text if it is meant as JSON, and say whether it was."""
    start = _start.match(text)
    if start is None:
        return False
    text = "\n" * start[0].count("\n") + text[start.end() :]
    try:
        try:
            values = list(_values(text))
        except json.JSONDecodeError:
            text = _looseness.sub(_strict_form, text)
            values = list(_values(text))
        _Walk(text, found).visit(values[0] if len(values) == 1 else values)
    except json.JSONDecodeError as error:
        cause = f"the JSON is broken at column {error.colno} ({error.msg.removesuffix(' at')})"
        problem = f"{cause}. Check the quotes, commas and brackets there."
        raise bad_file(found.path, problem, error.lineno) from None
    except RecursionError:
        problem = f"the JSON is nested over {_MAX_DEPTH} deep. Make it a plain list of words."
        raise bad_file(found.path, problem) from None
    return True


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
    places = {column_name(key): place for place, key in enumerate(keys)}
    words = [places[name] for name in WORD_NAMES if name in places]
    return words, [places[name] for name in CLUE_NAMES if name in places]


def _clue(pairs: _Object, places: list[int]) -> str:
    for place in places:
        clue = pairs[place][1]
        if isinstance(clue, list):
            clue = "; ".join(part for part in clue if isinstance(part, str))
        if clue and isinstance(clue, str):
            return clue
    return ""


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
        self._tokens = _tokens(text)

    def visit(self, value: Any, depth: int = 0, name: str | None = None) -> None:
        """Read one value. `name` is its key, or None inside a list."""
        if depth > _MAX_DEPTH:
            raise RecursionError
        if isinstance(value, str):
            self._add(value)
        elif isinstance(value, tuple):
            self._visit_object(value, depth, name)
        elif not isinstance(value, list):
            self._skip(json.dumps(value), "is not a word")
        elif _is_pairs(value):
            for word, clue in value:
                self._add(word, clue)
        else:
            for item in value:
                self.visit(item, depth + 1)

    def _visit_object(self, pairs: _Object, depth: int, name: str | None) -> None:
        words, clues = _roles(tuple([key for key, _ in pairs]))
        is_in_list = depth > 0 and name is None
        is_record = is_in_list or _has_field_names(pairs)
        if is_record and words and _is_entry(pairs, words[0], clues):
            self._add(pairs[words[0]][1], _clue(pairs, clues))
        elif is_record and name and not words and _clue(pairs, clues):
            self._add(name, _clue(pairs, clues))
        elif any(isinstance(value, _NESTED) for _, value in pairs):
            self._visit_groups(pairs, depth)
        elif not is_in_list:
            for word, clue in pairs:
                self._add(word, clue if isinstance(clue, str) else "")
        elif pairs:
            self._skip(pairs[0][0], 'starts an object that has no "word"')

    def _visit_groups(self, pairs: _Object, depth: int) -> None:
        for key, value in pairs:
            if isinstance(value, _NESTED):
                self.visit(value, depth + 1, key)
            else:
                self._skip(value if isinstance(value, str) else key, "is a title or a setting")

    def _add(self, entry: str, clue: str = "") -> None:
        if problem := self._found.offer(entry, clue):
            self._skip(entry, problem)

    def _skip(self, token: str, problem: str) -> None:
        # The parser keeps no positions. Skips come in file order, so one scan finds them all.
        line = next((number for number, text in self._tokens if text == token), 1)
        self._found.skip(line, token, problem)


def _tokens(text: str) -> Iterator[tuple[int, str]]:
    """Yield each key and plain value, with its line."""
    token = re.compile(rf"{_STRING}|[-+.\w]++")
    for number, line in enumerate(text.split("\n"), 1):
        for match in token.finditer(line):
            yield number, _unescaped(match[0])


def _unescaped(token: str) -> str:
    if "\\" not in token:
        return token.strip('"')
    try:
        return str(_decoder.decode(token))
    except json.JSONDecodeError:  # part of a string with a line break in it
        return token
