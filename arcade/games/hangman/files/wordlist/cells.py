"""Cutting one line into cells, with regard for quotes."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

TAB, DASH, COLON, SEMICOLON, COMMA = "\t", " [-–—=] | -- |—", ": |：", ";|；", ",|，|、|،"
SEPARATORS = (TAB, DASH, COLON, SEMICOLON, COMMA)
"""Patterns for what may follow a word. The later ones are likelier to be part of a phrase."""

# No pattern runs past the next opening quote, so that unclosed quotes cost linear time.
_QUOTED = (
    r'"(?:[^"]++|"")*+"|[“„”][^“„”]*+[”“]|«[^«»]*+»|「[^「」]*+」|`[^`]*+`|\*\*[^*]++\*\*'
    r"|['‘’](?:[^'‘’]|(?<=\w)['’](?=\w))*+['’]"
)
_OPENING_QUOTES = frozenset("\"“„”«「`*'‘’")
_quoted = re.compile(_QUOTED)
_any_quote = re.compile(f"[{''.join(_OPENING_QUOTES)}]")
_any_separator = re.compile("|".join(SEPARATORS))
compiled = cache(re.compile)


def unquote(cell: str) -> str:
    """Trim a cell and take off the quotes around it. An apostrophe at one end stays."""
    cell = cell.strip()
    if cell[:1] not in _OPENING_QUOTES:
        return cell
    if cell[0] == cell[-1] == '"' and (_quoted.fullmatch(cell) or cell.count('"') % 2):
        return cell[1:-1].replace('""', '"')
    if _quoted.fullmatch(cell):
        return cell.strip("*") if cell[0] == "*" else cell[1:-1]
    return cell[1:] if cell[0] == '"' and cell.count('"') == 1 else cell


def split(line: str, separator: str) -> list[str]:
    """Cut a line at each separator outside quotes. The cells keep their quotes and spaces."""
    if not _any_quote.search(line):
        return compiled(separator).split(line)
    cells = []
    for cell in _cell_before(separator).finditer(line):
        cells.append(cell[1])
        if not cell[2]:
            break
    return cells


def after(line: str, cell: str, separator: str) -> str:
    """Return the rest of a line that starts with a cell and a separator."""
    cut = compiled(separator).match(line, len(cell))
    return line[cut.end() :] if cut else ""


def first_separator(line: str) -> str | None:
    """Return the separator that comes first in a line, outside quotes."""
    if line.isalpha():
        return None
    if line.lstrip(" ")[:1] in _OPENING_QUOTES:
        cell = _cell_before(_any_separator.pattern).match(line)
        return _separator_for(cell[2]) if cell and cell[2] else None
    cut = _any_separator.search(line)
    return _separator_for(cut[0]) if cut else None


def separators_of(lines: dict[int, str]) -> dict[int, str]:
    """Choose the separator of each line that has one: the usual one, if they all hold it."""
    firsts = {number: first for number, line in lines.items() if (first := _strongest(line))}
    counts = Counter(firsts.values())
    if len(counts) < 2:
        return firsts
    usual = max(SEPARATORS, key=counts.__getitem__)
    if all(first == usual or len(split(lines[n], usual)) > 1 for n, first in firsts.items()):
        return dict.fromkeys(firsts, usual)
    return firsts


def _strongest(line: str) -> str | None:
    """A line's only tab comes before its clue, whatever the entry holds. Else the first wins."""
    if line.count(TAB) == 1 and ('"' not in line or len(split(line, TAB)) == 2):
        return TAB
    return first_separator(line)


def filled(cells: Iterable[str]) -> list[str]:
    """Return the cells that hold something, unquoted."""
    return [text for text in map(unquote, cells) if text]


@cache
def _separator_for(text: str) -> str:
    return next(separator for separator in SEPARATORS if re.fullmatch(separator, text))


@cache
def _cell_before(separator: str) -> re.Pattern[str]:
    """Match a cell, quoted or not, and the separator after it, which is empty at the end."""
    return re.compile(f"( *+(?:{_QUOTED}) *?|.*?)({separator}|$)")
