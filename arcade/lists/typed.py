"""Turns lines of text into rows: takes off titles and numbering, and cuts at the separator."""

import csv
import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, islice, pairwise

from arcade.lists.rows import SAMPLE, Line, Reading, Row, Table, filled, has_letter, most

PART_OF_SPEECH = "n|v|vb|vt|vi|adj|adv|prep|pron|conj|det|interj|int|exclam|num|art|aux|phr"

_VOTERS = 200
"""How many lines decide the separator and the numbering."""
_LOWEST_TITLE, _LONGEST_CARD = 20, 2000

# Patterns for what may follow a word.
_TAB = "\t"
_BETWEEN_CELLS = (_TAB, ";|；", ",|，|、|،")
_BEFORE_A_CLUE = (
    _TAB,
    " [-–—=] | -- |—",
    ": |：",
    rf"(?<! ) ++(?=(?:{PART_OF_SPEECH})\. ?[^\sABC]"  # oak n. a tree
    rf"|\((?:{PART_OF_SPEECH}|noun|verb)\.?\) \w|[\[/][^\]/ ][^\]/]*+[\]/] \w)",
)
# These are also parts of entries, so they count only where most lines have them.
_BY_HABIT = (
    r"\|",
    r" ?(?:=>|->|→) ?| / |[:=]|(?<=\w)[-–] | [-–](?=\w{4})| ?\.{3,}+ ?(?=\w)",
    r"(?<=\S)  ++(?=\S)",
    r"(?<=[a-z]) (?=[\u0370-\u1dff\u3040-\ud7af])|(?<=[\u0370-\u1dff\u3040-\ud7af]) (?=[A-Za-z])",
    r"(?<=\w\*\*) (?=\S+ )",  # **oak** a tree
)
_AT_THE_END = r" (?=\([^()]++\)$|[\d.]++$)"  # there (a place), the 23135
_ANY_SEPARATOR = "|".join((*_BEFORE_A_CLUE, *_BETWEEN_CELLS))
_OWN_SEPARATOR = r"(?<=[\w ])(?:([#/:@|~;=>%$&+^])\1++|-{3,}+)"
_MANY_CELLS = r"[\t,;|，、،；]|(\W)\1+"

_BULLET = "[•◦‣⁃·∙・→\u25a0-\u27bf\u2b50\uf0a7\uf0b7\U0001f300-\U0001faff]\ufe0f?"
_NUMBER = r"\d{1,7}(?:\.\d{1,3})*+[.)．）、](?!\d)|[(\[]\d{1,7}[)\]]\.?|[①-⑳]|\d\ufe0f?\u20e3"
_MARKER = (
    rf"(?:(?:{_BULLET}|[-*+–—>o§]\t|[-*+–—>] |\[[ xX]\] |\(?[A-Za-z]\)\s|{_NUMBER})\s*+){{1,3}}"
)
# These also start "101 dalmatians", "e. coli" and "-ing".
_MARKER_BY_HABIT = (
    rf"(?:{_BULLET} ?)?(\d{{1,7}}+)(?: ?[-–:])? *+(?=[^\W\d]|[\"'‘“])"
    r"|(?i:[a-z]|[ivx]{1,6})\.\s+|[-*–](?=\w[^*]*$)"
)

_PART = "week|unit|lesson|list|set|chapter|term|group|year|grade|class|woche|semaine|semana"
_HEADING = rf"(?i:(?:{_PART}) #?\d\d?[a-z]?(?: \w+)?|(?:name|date|class):? ?_{{3}}.*)"
_TITLE = rf"(?=[A-Z].* )(?i:.*\b(?:(?:{_PART}) #?\d\d?[a-z]?|spellings?|vocabulary|word ?list)\b)"
_COMMENT = r"(?i)\s*+(?:sep=.?$|```|#(?![,;\t] ?\"?\w+[,;\t]|[,;\t]word)|\"#[^\"]*+\"$)"
_TALL_CELL = r'(?m)(?<![^\n,;\t])"(?:[^"]++|"")*+"(?![^\n,;\t])'
_QUOTED = r"\"([^\"]*)\"|[“„”]([^“„”]*)[”“]|«([^«»]*)»|「(.*)」|`(.*)`|['‘’](\w.*)['’]"

# Only real tags go, so that `<otter>` and `a < b` stay.
_INLINE = "a|b|i|u|s|em|strong|span|font|small|big|sub|mark|code|kbd|ruby|rb|ins|del|abbr|center"
_BREAKS = r"br|hr|p|div|li|ul|ol|img|table|tbody|tr|td|th|details|summary|blockquote|audio|h\d"
_MARKUP = (
    (r"(?i)<(rt|rp|sup|style)\b[^<>]*+>[^<]*+</\1>|\[sound:[^\[\]]*+\]", ""),
    (rf"(?i)</?(?:{_INLINE})(?:\s[^<>]*+)?/?>", ""),
    (rf"(?i)</?(?:{_BREAKS})(?:\s[^<>]*+)?/?>", " "),
    (r"(?<![\w*])(\*{1,3}+|_{1,3}+)(?=\w)([^*_]++)(?<=\S)\1(?![\w*])", r"\2"),
)


compiled = cache(re.compile)
"""Quicker than the cache of `re`, for patterns that every line meets."""


def lines_of(text: str) -> Iterator[Line]:
    """Yield the lines that are no comments. A quoted cell of several lines stays in one."""
    if '"' in text:
        text = re.sub(_TALL_CELL, lambda cell: cell[0].replace("\n", "\v"), text)
    number, seen = 1, set[str]()
    for found in re.finditer("(?m)^.*", text.replace("\xa0", " ")):
        line = found[0]
        if line not in seen and (line.isalpha() or not compiled(_COMMENT).match(line)):
            yield number, line
        if len(seen) < 10 * SAMPLE and number > SAMPLE:  # A flood of repeats is passed quickly.
            seen.add(line)
        number += 1 + line.count("\v")


def typed_table(lines: Iterable[Line], reading: Reading, is_roster: bool = False) -> Table:
    """Cut lines into rows, in the way that the first of them show."""
    lines = ((number, line) for number, line in lines if line.strip(" \t,;"))
    top = _side_by_side(list(islice(lines, SAMPLE)))
    marker = _marker_of([line for _, line in top[:_VOTERS]])
    top = _without_titles(top, marker, reading)
    if len(top) == 1 and not is_roster:
        top = [(top[0][0], part) for part in _parts_of_only_line(top[0][1])]
    sample = [line for _, line in top[:: len(top) // _VOTERS + 1]]
    bare = [without_marker(line, marker) for line in sample]
    separator = _separator_of(bare, is_roster)
    is_table = most(re.search(separator, line) for line in bare)
    others = _BEFORE_A_CLUE if is_table else (*_BEFORE_A_CLUE, *_BETWEEN_CELLS)
    separators = [separator] if is_roster else [separator, *others]
    marked = sum(is_short(line) for line in sample if re.match(marker, line.lstrip(" ")))
    is_numbered = marked > 1 and 3 * marked >= sum(map(is_short, bare))
    has_padding = _has_padding(bare)

    def rows() -> Iterator[Row]:
        for number, whole in chain(top, lines):
            if whole.isalpha() and not is_numbered:  # the common case, quickly
                yield Row(number, [whole])
                continue
            line = without_marker(whole, marker).replace(":** ", "**: ")
            cells, used = cut(re.sub("\t[ \t]*", "\t", line) if has_padding else line, separators)
            if not is_table and used in ",;" and f"{used} " in line and not is_roster:
                is_row_of_words = len(cells) > 2 and " " not in "".join(filled(cells))
                cells = cells if is_row_of_words else [line]  # a phrase with a comma
            if is_numbered and line == whole.strip(" ") and not (is_table and len(cells) > 1):
                if " " in line and not line.islower():
                    reading.skip(number, line, "is outside the numbered or bulleted list")
                    continue
                reading.doubts[number] = "has no number or bullet, unlike the others"
            elif not is_numbered and len(cells) == 1 and whole[:2] == "* " and len(sample) > 2:
                reading.doubts[number] = "may be a footnote"
            yield Row(number, cells, used)

    return Table(rows())


def cut(line: str, separators: Iterable[str]) -> tuple[list[str], str]:
    """Cut a line at the first of these separators that it has. Return the cells and that text."""
    masked = _masked(line)
    for separator in separators:
        if not (found := compiled(separator).search(masked)):
            continue
        used = found[0]
        if not compiled(_MANY_CELLS).fullmatch(used) or separator in _BEFORE_A_CLUE[1:]:
            return [line[: found.start()], line[found.end() :]], used
        if '"' in line and len(used) == 1:
            is_spaced = f'{used} "' in line
            try:
                reader = csv.reader([line], delimiter=used, skipinitialspace=is_spaced, strict=True)
                return next(reader), used
            except csv.Error:
                pass  # The quotes are a part of the text.
        return (re.split(separator, line), "\t") if "  " in used else (line.split(used), used)
    return [line], "\t"


def plain(cell: str) -> str:
    """Return a cell's text without HTML, Markdown's emphasis or the quotes around it."""
    if compiled(r"[<\[*_&]").search(cell):
        for pattern, replacement in _MARKUP:
            cell = re.sub(pattern, replacement, cell)
        cell = re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), cell)
    cell = cell.strip()
    if not cell[:1].isalnum() and (quoted := re.fullmatch(_QUOTED, cell)):
        return quoted[quoted.lastindex or 0].strip()
    return cell


def without_marker(text: str, marker: str = _MARKER) -> str:
    """Return some text without its bullet or number."""
    text = text.strip(" ")
    found = compiled(marker).match(text)
    return (text[found.end() :] or text) if found else text


def is_heading(text: str) -> bool:
    """Whether some text that stands alone heads a part of a list: `Nouns:` or `Week 2`."""
    return text.endswith((":", "：")) or (text[:1].isupper() and bool(re.fullmatch(_HEADING, text)))


def is_short(line: str) -> bool:
    """Whether a line starts with something as short as an entry, and not with a sentence."""
    line = without_marker(line[:200])
    words = re.split(_ANY_SEPARATOR, line)[0].split()
    is_sentence = len(words) > 3 or (len(words) > 2 and words[-1].endswith("."))
    return has_letter("".join(words)) and not is_sentence and not line.endswith(":")


def _masked(line: str) -> str:
    """Hide a quoted first cell, whose commas and dashes separate nothing."""
    if not line.startswith(('"', "“")):
        return line
    return re.sub(r'^(?:"(?:[^"]|"")*+"|“[^”]*+”)', lambda cell: "x" * len(cell[0]), line)


def _marker_of(lines: Sequence[str]) -> str:
    """Return a pattern for the bullets and numbers of these lines."""
    found = [re.match(_MARKER_BY_HABIT, line.lstrip()) for line in lines]
    numbers = [int(each[1]) for each in found if each and each[1]]
    counts_up = not numbers or most(b == a + 1 for a, b in pairwise(numbers))
    has_initials = any(re.match(r"[^aAiI\d]\.", line) for line in lines[:1])
    is_habit = most(found) and counts_up and not has_initials
    marker = f"{_MARKER_BY_HABIT}|{_MARKER}" if is_habit else _MARKER
    if any("\t" in line.strip() and not re.match(marker, line.lstrip()) for line in lines[:5]):
        return rf"(?![^\t ]*+\t)(?:{marker})"  # Under a header, the numbers keep their column.
    return marker


def _side_by_side(lines: list[Line]) -> list[Line]:
    """Give a line to each entry of `1. oak   6. ash` and of `• oak • ash`."""
    text = "\n".join(line for _, line in lines)
    numbers = sorted(map(int, re.findall(r"(?<!\S)(\d{1,3})[.)]\s", text)))
    counts_up = all(b == a + 1 for a, b in pairwise(numbers))
    between = r"(?<=[^\s,;])[\s,;]++(?=• " + (r"|\d{1,3}[.)]\s)" if counts_up else ")")
    return [
        (number, part)
        for number, line in lines
        for part in (re.split(between, line) if re.match(r" *(• \D|\d+[.)]\s)", line) else [line])
    ]


def _without_titles(lines: list[Line], marker: str, reading: Reading) -> list[Line]:
    """Skip the first line if it names the list: by its words, a colon or a gap beneath it."""
    if len(lines) == 1 and (
        named := re.fullmatch(r"([A-Z][^:,]*:) ((?:[^,]+,){2}.*)", lines[0][1])
    ):
        lines = [(lines[0][0], part) for part in named.groups()]
    if len(lines) < 2 or re.match(marker, lines[0][1].lstrip()):
        return lines
    (number, first), (below, second) = lines[:2]
    first, others = first.strip(" \t,;"), [line for _, line in lines[1:]]
    separator = _separator_of(others[:_VOTERS], is_roster=False)
    cells = cut(first, [separator])[0]
    is_prose = separator == _BETWEEN_CELLS[2] and len(cells) == 2 and cells[1].startswith(" ")
    is_prose |= separator in _BEFORE_A_CLUE[1:] and any(map(is_heading, filled(cells)))
    is_like_a_row = len(cells) > 1 and most(re.search(separator, line) for line in others)
    is_named = is_heading(first) or (re.match(_TITLE, first[:200]) and not re.match(_TITLE, second))
    is_set_off = not first.islower() and (
        (below > number + 1 and not most(b[0] > a[0] + 1 for a, b in pairwise(lines[1:])))
        or not second.strip("=-")
        or (len(others) > 1 and all(re.match(marker, line.lstrip()) for line in others))
    )
    is_repeated = first.lower() in (line.strip().lower() for line in others)
    is_title = (is_named and is_prose) if is_like_a_row else (is_named or is_set_off)
    if not is_title or is_repeated or number > _LOWEST_TITLE:
        return lines
    reading.skip(number, first, "is a title")
    return _without_titles(lines[1:], marker, reading)


def _parts_of_only_line(line: str) -> list[str]:
    """Split a list that has no line ends: words between spaces, or Quizlet's cards."""
    start = line[:_LONGEST_CARD]
    marks = list(dict.fromkeys(mark[0] for mark in re.finditer(f"[\t;]|{_OWN_SEPARATOR}", start)))
    for inner, outer in pairwise(marks[:2] if len(marks) > 1 else [",", *marks]):
        if len(cards := filled(line.split(outer))) > 1 and all(inner in card for card in cards):
            return cards
    if re.search(f"{_ANY_SEPARATOR}|{_OWN_SEPARATOR}", start):
        return [line]
    words = list(dict.fromkeys(re.findall(r'"[^"]*+"|\S+', without_marker(line))))
    return words if len(words) > 2 else [line]


def _separator_of(lines: Sequence[str], is_roster: bool) -> str:
    """Return a pattern for the separator that most lines have, of those that often come first."""
    lines = [_masked(line[:300]) for line in lines]
    if most("\t" in line.strip() for line in lines) or all(map(str.isalpha, lines)):
        return _TAB
    if not is_roster and most(
        re.match(rf"[\w'’]+(?:[ -][\w'’]+)*?{_AT_THE_END}", x) for x in lines
    ):
        return _AT_THE_END
    own = Counter(found[0] for line in lines if (found := re.search(_OWN_SEPARATOR, line)))
    habits = [*(re.escape(mark) for mark, _ in own.most_common(1)), *_BY_HABIT]
    habits = [mark for mark in habits if most(re.search(mark, line) for line in lines)]
    candidates = _BETWEEN_CELLS if is_roster else (*_BEFORE_A_CLUE, *_BETWEEN_CELLS, *habits)
    having, leading = Counter[str](), Counter[str]()
    for line in lines:
        places = {mark: found.start() for mark in candidates if (found := re.search(mark, line))}
        having.update(list(places))
        leading.update(sorted(places, key=places.__getitem__)[:1])
    usual = [mark for mark in leading if 3 * leading[mark] >= leading.total()]
    return max(usual, key=lambda mark: (having[mark], leading[mark]), default=_TAB)


def _has_padding(lines: Sequence[str]) -> bool:
    """Whether runs of tabs only line the cells up: taken as one, they make the rows more alike."""
    tabbed = [line for line in lines if "\t" in line]
    widths = Counter(line.count("\t") for line in tabbed)
    merged = Counter(len(re.findall("\t[ \t]*", line)) for line in tabbed)
    return max(merged.values(), default=0) > max(widths.values(), default=0)
