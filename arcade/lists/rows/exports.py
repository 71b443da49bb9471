"""Text that says how it is laid out: Anki exports, Hunspell dictionaries and Markdown tables."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from arcade.lists import cells
from arcade.lists.cells import compiled
from arcade.lists.markup import without_tags
from arcade.lists.rows.lines import Line, numbered_lines
from arcade.lists.tables import Document, Row, Table

_ANKI_KEYS = "separator|html|columns|tags|deck|notetype|[a-z ]+ column"
_ANKI_SEPARATORS = {
    "comma": ",",
    "semicolon": ";",
    "tab": "\t",
    "space": " ",
    "pipe": "|",
    "colon": ":",
}
_CLOZE = r"\{\{c\d++::([^{}]*?)(?:::[^{}]*+)?\}\}"
_WIDEST_NOTE = 100

_FLAGGED = r"[^\s/]++/\S++(?:\s++\w\w:\S++)*+\s*+$"
_FLAGS_AND_FIELDS = r"(?<!\\)/.*|\t.*| \w\w:.*"

_RULE = r" *+\|? *+:?-++:? *+(?:\| *+:?-++:? *+)*+\|? *+$"
_FRONT_MATTER_OR_COMMENT = r"(?s)\A---\n\w+:.{0,2000}?\n---(?=\n)|<!--(?:(?!<!--).)*?-->"


def anki_table(text: str) -> Table | None:
    """Read notes that follow Anki's `#key:value` lines, if there are such lines."""
    preamble = compiled(r"(?:#.*+\n){0,50}").match(text)
    top = preamble[0] if preamble else ""
    settings = dict(compiled(rf"(?m)^#({_ANKI_KEYS}):(.*)").findall(top.lower())) if top else {}
    if settings.keys() <= {"tags", "deck", "notetype"}:  # These could be anyone's comments.
        return None
    named = settings.get("separator", "")
    notes = text[len(top) : len(top) + 1000]
    stated = _ANKI_SEPARATORS.get(named.strip(" \t,;"), named[:1])
    # A spreadsheet may have saved the notes again with another separator.
    marks = (mark for mark in (stated, *"\t|;,") if mark and mark in notes.partition("\n")[0])
    separator = next(marks, stated or "\t")
    names = dict(enumerate(settings.get("columns", "").split(separator)))
    special = set()
    for key, value in settings.items():
        if key.endswith(" column") and re.fullmatch(r"[1-9]\d?", number := value.strip(" \t,;")):
            names[int(number) - 1] = key.removesuffix(" column")
            special.add(int(number) - 1)
    first_field = min(set(range(_WIDEST_NOTE)) - special)
    header = Row(0, [names.get(place, "") for place in range(max(names) + 1)])
    has_html = not settings.get("html", "").startswith("false")
    return Table(_anki_rows(text, separator, first_field, has_html), header)


def _anki_rows(text: str, separator: str, first_field: int, has_html: bool) -> Iterator[Row]:
    for number, line in numbered_lines(text):
        if line.strip() and not line.startswith("#"):
            fields = [cells.unquote(field) for field in cells.split(line, re.escape(separator))]
            fields = [without_tags(f) if has_html or "[sound:" in f else f for f in fields]
            front = "".join(fields[first_field : first_field + 1])
            if cloze := compiled(_CLOZE).search(front):
                sentence = compiled(_CLOZE).sub(r"\1", front.replace(cloze[0], "___"))
                fields[first_field : first_field + 2] = cloze[1], sentence
            if [field.lower() for field in fields[first_field:]][:2] != ["front", "back"]:
                yield Row(number, fields)


def hunspell_table(text: str) -> Table | None:
    """Read a count and then `word/FLAGS` lines, if that is what the text is."""
    count, *lines = text[:20_000].split("\n")
    if not count.strip().isdecimal() or "/" not in text:
        return None
    words = [line for line in lines if line[:1].strip(" \t#")]
    flagged = list(filter(compiled(_FLAGGED).match, words))
    # A large dictionary may begin with pages of names and abbreviations, which have no flags.
    is_dictionary = len(words) > 500 or 5 * len(flagged) >= len(words)
    return Table(_hunspell_rows(text)) if is_dictionary else None


def _hunspell_rows(text: str) -> Iterator[Row]:
    for number, line in islice(numbered_lines(text), 1, None):
        if line[:1].strip(" \t#/*"):  # The others are comments and forbidden words.
            yield Row(number, [compiled(_FLAGS_AND_FIELDS).sub("", line).replace("\\/", "/")])


def without_hidden_text(text: str) -> str:
    """Blank out Markdown's front matter and comments. The other lines keep their numbers."""
    if not text.startswith("---\n") and "<!--" not in text:
        return text
    return compiled(_FRONT_MATTER_OR_COMMENT).sub(lambda hit: "\n" * hit[0].count("\n"), text)


def markdown_document(text: str) -> Document | None:
    """Part a Markdown file's tables from its other lines, if it has any tables."""
    if "|" not in text or not compiled(rf"(?m)\|.*+\n(?=.*\|){_RULE}").search(text[:100_000]):
        return None
    tables: list[Table] = []
    lines: list[Line] = []
    rows: list[Row] | None = None
    for number, line in numbered_lines(text):
        if "|" not in line:
            rows = None
            lines.append((number, line))
        elif compiled(_RULE).match(line) and (rows or (lines and "|" in lines[-1][1])):
            header = rows.pop() if rows else _markdown_row(*lines.pop())
            rows = []
            tables.append(Table(rows, header))
        elif rows is None:
            lines.append((number, line))
        else:
            rows.append(_markdown_row(number, line))
    return Document(tables, lines)


def _markdown_row(number: int, line: str) -> Row:
    inner = without_tags(line).strip().removeprefix("|").removesuffix("|")
    parts: Sequence[str] = compiled(r"(?<!\\)\|").split(inner)
    return Row(number, [part.strip().replace("\\|", "|") for part in parts])
