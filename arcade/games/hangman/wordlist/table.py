"""Spreadsheets with a header row, which says where the words and the clues are."""

from itertools import islice
from typing import NamedTuple

from arcade.games.hangman.entries import normalise
from arcade.games.hangman.wordlist import cells
from arcade.games.hangman.wordlist.collector import Collector
from arcade.games.hangman.wordlist.lines import Lines, without_marker


def _names(names: str) -> list[str]:
    return [name + plural for name in names.split(",") for plural in ("", "s")]


# Column names and JSON keys, the likeliest first.
SURE_WORD_NAMES = _names("word,spelling word,word list,vocabulary,wort,wörter,mot,palabra,слово")
WORD_NAMES = SURE_WORD_NAMES + _names("answer,term,phrase,entry,spelling,name,text,front,english")
CLUE_NAMES = _names(
    "clue,hint,definition,meaning,description,question,translation,back,"
    "hinweis,indice,définition,pista,definición,подсказка"
)
_OTHER_NAMES = {"", "#", *_names("id,no,number,category,topic,theme,difficulty,level,length,week")}
_LOWEST_HEADER = 6


class Header(NamedTuple):
    line: int
    separator: str
    names: list[str]
    word: int
    clue: int | None


def column_name(text: str) -> str:
    """Spell a column's name, or a JSON key, as the lists of names do."""
    return normalise(cells.unquote(text)).partition(" (")[0].rstrip(":.")


def find_header(lines: Lines) -> Header | None:
    """Find a row of column names. Below the first line it must name both word and clue."""
    for place, (number, line) in enumerate(islice(lines.items(), _LOWEST_HEADER)):
        separator = cells.first_separator(line)
        if separator is None or len(line) > 1000:
            continue
        names = [column_name(cell) for cell in cells.split(line, separator)]
        word, clue = _column(names, WORD_NAMES), _column(names, CLUE_NAMES)
        if len(lines) == 1 and len(names) > 2:
            return None  # a whole list on one line
        if word is not None and clue is not None:
            return Header(number, separator, names, word, clue)
        if place == 0 and (columns := _guess_columns(names, word, clue)):
            return Header(number, separator, names, *columns) if len(lines) > 1 else None
    return None


def collect_table(lines: Lines, header: Header, found: Collector) -> None:
    """Take the word and the clue from each row under the header."""
    unused = [name for n, name in enumerate(header.names) if n not in (header.word, header.clue)]
    note = f"; not used: {', '.join(filter(None, unused))}" if any(unused) else ""
    for number, line in lines.items():
        if number < header.line:
            found.skip(number, line, "is a title")
        elif line == lines[header.line]:
            found.skip(number, line, f"is a header row{note}")
        else:
            _collect_row(number, line, header, found)


def _collect_row(number: int, line: str, header: Header, found: Collector) -> None:
    row = cells.split(line, header.separator)
    row += [""] * (len(header.names) - len(row))
    if header.clue is not None and len(row) > len(header.names):
        _mend_clue(row, line, header.clue, header)
    clue = "" if header.clue is None else cells.unquote(row[header.clue])
    found.add(number, cells.unquote(without_marker(row[header.word])), clue)
    if surplus := cells.filled(row[len(header.names) :]):
        found.skip(number, surplus[0], "is in a column with no name")


def _mend_clue(row: list[str], line: str, clue: int, header: Header) -> None:
    """Put back together a clue that holds the separator but has no quotes."""
    if header.separator == cells.TAB or row[clue].strip() != cells.unquote(row[clue]):
        return
    end = clue + len(row) - len(header.names) + 1
    cut = cells.compiled(header.separator).search(line)
    row[clue:end] = [(cut[0] if cut else " ").join(row[clue:end])]


def _column(names: list[str], wanted: list[str]) -> int | None:
    return next((names.index(name) for name in wanted if name in names), None)


def _guess_columns(
    names: list[str], word: int | None, clue: int | None
) -> tuple[int, int | None] | None:
    """Read a header that names only one of the two: `Animal,Clue` or `Word,French`."""
    others = [n for n, name in enumerate(names) if n not in (word, clue)]
    unknown = [n for n in others if names[n] not in _OTHER_NAMES]
    if any(names[n].count(" ") > (2 if len(names) > 2 else 1) for n in others):
        return None
    if clue is not None:
        is_plain_word = names[clue] in ("back", "question") or (len(names) > 2 and len(unknown) > 1)
        return (unknown[0], clue) if unknown and not is_plain_word else None
    if word is not None and (names[word] in SURE_WORD_NAMES or not unknown):
        return word, next((n for n in unknown if n > word), None)
    return None
