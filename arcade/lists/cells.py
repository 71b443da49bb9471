"""Cutting one line into cells, with regard for quotes."""

import re
from collections.abc import Iterable
from functools import cache

from arcade.lists.tables import Row

TAB, DASH, COLON, SEMICOLON, COMMA = "\t", " [-–—=] | -- |—", ": |：", ";|；", ",|，|、|،"
SEPARATORS = (TAB, DASH, COLON, SEMICOLON, COMMA)
"""Patterns for what may follow a word. The later ones are likelier to be part of a phrase."""
GRID_SEPARATORS = (TAB, COMMA, SEMICOLON)
"""Those that may also stand between one entry and the next."""
BETWEEN_ENTRIES = "|".join(GRID_SEPARATORS)

# No pattern runs past the next opening quote, so that unclosed quotes cost linear time.
_QUOTED = (
    r'"(?:[^"]++|"")*+"|[“„”][^“„”]*+[”“]|«[^«»]*+»|「[^「」]*+」|`[^`]*+`|\*\*[^*]++\*\*'
    r"|['‘’](?:[^'‘’]|(?<=\w)['’](?=\w))*+['’]"
)
_OPENING_QUOTES = frozenset("\"“„”«「`*'‘’")
_ANY_QUOTE = f"[{''.join(_OPENING_QUOTES)}]"
_CHUNK = 2**20
ANY_SEPARATOR = "|".join(SEPARATORS)


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """Compile a pattern when it is first needed: a plain list needs few of them."""
    return re.compile(pattern)


def unquote(cell: str) -> str:
    """Trim a cell and take off the quotes around it. An apostrophe at one end stays."""
    cell = cell.strip()
    if cell[:1] not in _OPENING_QUOTES:
        return cell
    is_quoted = compiled(_QUOTED).fullmatch(cell)
    if cell[0] == cell[-1] == '"' and (is_quoted or cell.count('"') % 2):
        return cell[1:-1].replace('""', '"')
    if is_quoted:
        return cell.strip("*") if cell[0] == "*" else cell[1:-1]
    return cell[1:] if cell[0] == '"' and cell.count('"') == 1 else cell


def filled(cells: Iterable[str]) -> list[str]:
    """Return the cells that hold something, unquoted."""
    return [text for text in map(unquote, cells) if text]


def has_letter(text: str) -> bool:
    """Whether some text is more than numbers and signs."""
    return any(map(str.isalpha, text))


def longest(cells: Iterable[str]) -> int:
    """Count the words in the longest cell."""
    return max((len(cell.split()) for cell in cells), default=0)


def split(line: str, separator: str) -> list[str]:
    """Cut a line at each separator outside quotes. The cells keep their quotes and spaces."""
    if not compiled(_ANY_QUOTE).search(line):
        return compiled(separator).split(line)
    cells = []
    for cell in _cell_before(separator).finditer(line):
        cells.append(cell[1])
        if not cell[2]:
            break
    return cells


def distinct_cells(line: str, separator: str) -> list[str]:
    """Split a line that may be a whole dictionary, a part at a time and without repeats."""
    found: dict[str, None] = {}
    start = 0
    while start < len(line):
        end = compiled(separator).search(line, start + _CHUNK)
        found |= dict.fromkeys(split(line[start : end.start() if end else None], separator))
        start = end.end() if end else len(line)
    return list(found)


def cut(number: int, line: str, separator: str | None) -> Row:
    """Make a row of a line. Only one form of the separator cuts it, so it can be joined again."""
    used = separator and _first_cut(line, separator)
    if not used:
        return Row(number, [line])
    if not compiled(_ANY_QUOTE).search(line):
        return Row(number, line.split(used), used)
    return Row(number, split(line, re.escape(used)), used)


def first_separator(line: str) -> str | None:
    """Return the separator that comes first in a line, outside quotes."""
    return None if line.isalpha() else pattern_of(_first_cut(line, ANY_SEPARATOR))


@cache
def pattern_of(used: str) -> str | None:
    """Return which of the `SEPARATORS` some text is, if any."""
    return next((separator for separator in SEPARATORS if re.fullmatch(separator, used)), None)


def _first_cut(line: str, separator: str) -> str:
    if line.lstrip(" ")[:1] in _OPENING_QUOTES:
        cell = _cell_before(separator).match(line)
        return cell[2] if cell else ""
    found = compiled(separator).search(line)
    return found[0] if found else ""


@cache
def _cell_before(separator: str) -> re.Pattern[str]:
    """Match a cell, quoted or not, and the separator after it, which is empty at the end."""
    return re.compile(f"( *+(?:{_QUOTED}) *?|.*?)({separator}|$)")
