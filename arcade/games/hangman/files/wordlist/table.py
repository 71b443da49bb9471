"""Spreadsheets with a header row, which says where the words and the clues are."""

from itertools import islice
from typing import NamedTuple

from arcade.games.hangman.files.wordlist import cells
from arcade.games.hangman.files.wordlist.collector import Collector
from arcade.games.hangman.files.wordlist.lines import Lines, without_marker
from arcade.games.hangman.rules.entries import normalise


def _names(names: str) -> list[str]:
    return [name + plural for name in names.split(",") for plural in ("", "s")]


# Column names and JSON keys, the likeliest first.
SURE_WORD_NAMES = _names("word,spelling word,word list,vocabulary,wort,wörter,mot,palabra,слово")
WORD_NAMES = SURE_WORD_NAMES + _names("answer,term,phrase,entry,spelling,name,text,front,english")
CLUE_NAMES = _names(
    "clue,hint,definition,meaning,description,question,translation,back,"
    "hinweis,indice,définition,pista,definición,подсказка"
)
OTHER_NAMES = {"", "#", *_names("id,no,number,category,topic,theme,difficulty,level,length,week")}
_LOWEST_HEADER = 6
_LONGEST_HEADER = 1000


class Header(NamedTuple):
    line: int
    separator: str
    names: list[str]
    word: int
    clue: int | None


def column_name(text: str) -> str:
    """Spell a column's name, or a JSON key, as the lists of names do."""
    return normalise(cells.unquote(text)).partition(" (")[0].rstrip(":.")


def stands_out(heading: str, below: str) -> bool:
    """Whether a heading has a capital while what is below it has none."""
    return below.islower() and not heading.islower()


def find_header(lines: Lines) -> Header | None:
    """Find a row of column names at the top, or under a few lines of title."""
    top = list(islice(lines.items(), _LOWEST_HEADER))
    for place, (number, line) in enumerate(top):
        separator = cells.first_separator(line)
        if separator is None or len(line) > _LONGEST_HEADER:
            continue
        names = [column_name(cell) for cell in cells.split(line, separator)]
        word, clue = _column(names, WORD_NAMES), _column(names, CLUE_NAMES)
        users = [n for n, other in top if len(cells.split(other, separator)) > 1]
        below = [other for _, other in top[place + 1 :]]
        if len(lines) == 1 and len(names) > 2:
            return None  # a whole list on one line
        if word is not None and clue is not None:
            # Further down a list, `front,back` is an entry like any other.
            if users[0] == number or names[word] in SURE_WORD_NAMES:
                return Header(number, _row_separator(below, separator), names, word, clue)
        elif place < 2 and users[0] == number != users[-1]:
            columns = _guess_columns(line, below, names, word, clue)
            if columns:
                return Header(number, separator, names, *columns)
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
    width = len(header.names)
    if len(row) < width:
        row += [""] * (width - len(row))
    elif len(row) > width and header.clue is not None:
        _mend_clue(row, line, header.clue, header)
    clue = "" if header.clue is None else cells.unquote(row[header.clue])
    found.add(number, cells.unquote(without_marker(row[header.word])), clue)
    if len(row) > width and (surplus := cells.filled(row[width:])):
        found.skip(number, surplus[0], "is in a column with no name")


def _mend_clue(row: list[str], line: str, clue: int, header: Header) -> None:
    """Put back together a clue that holds the separator but has no quotes."""
    if header.separator == cells.TAB or row[clue].strip() != cells.unquote(row[clue]):
        return
    end = clue + len(row) - len(header.names) + 1
    cut = cells.compiled(header.separator).search(line)
    row[clue:end] = [(cut[0] if cut else " ").join(row[clue:end])]


def _row_separator(rows: list[str], in_header: str) -> str:
    """`Word, clue:` may head rows that have dashes."""
    firsts = [cells.first_separator(row) for row in rows]
    if not rows or in_header in firsts or len(cells.split(rows[0], in_header)) > 1:
        return in_header
    return firsts[0] or in_header


def _column(names: list[str], wanted: list[str]) -> int | None:
    return next((names.index(name) for name in wanted if name in names), None)


def _guess_columns(
    line: str, below: list[str], names: list[str], word: int | None, clue: int | None
) -> tuple[int, int | None] | None:
    """Read a header that names only one of the two: `Animal,Clue` or `English,French`."""
    unknown = [
        n for n, name in enumerate(names) if n not in (word, clue) and name not in OTHER_NAMES
    ]
    is_entry = any(names[n].count(" ") > 1 for n in unknown)
    is_row_of_words = len(unknown) > 1 and line.islower()
    if is_entry or is_row_of_words or line.endswith(":"):
        return None
    if clue is not None:
        return (unknown[0], clue) if unknown and names[clue] not in ("back", "question") else None
    is_plainly_header = not unknown or stands_out(line, " ".join(below))
    if word is not None and (names[word] in SURE_WORD_NAMES or is_plainly_header):
        return word, next((n for n in unknown if n > word), None)
    return None
