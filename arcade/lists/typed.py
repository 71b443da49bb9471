"""Turns lines of text into rows: takes off the numbering, and cuts at the separator."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from arcade.lists.cells import (
    MARKER,
    PART_OF_SPEECH,
    compiled,
    is_heading,
    starts_like_an_entry,
    without_marker,
)
from arcade.lists.rows import FAR_DOWN, SAMPLE, Line, Reading, Row, filled, most

_TAB, _DASH, _COLON = "\t", " [-–—=] | -- |—", ": |："
_SPACES = r"(?<=\S)  ++(?=[\w\"])"
_OWN = r"(?<=[\w .!?)])([#/:@|~;=>%$&+^])\1+|-{3,}"  # Quizlet lets people choose: oak::a tree
_COMMA = ",(?! ?[-¨])|[，、،]"  # but not that of "die Birne, -n"
_BETWEEN_CELLS = (_TAB, "[;；]", _COMMA, _OWN, r"\|", " / ", _SPACES)
_BEFORE_A_CLUE = (
    _DASH,
    _COLON,
    r"=>|->|→|[:=]|[-–] | [-–](?=\w{4})|\.{3,}",
    r"(?<=\w\w)-(?=\w+,? \w)",  # oak-a tree
    rf" (?=(?:{PART_OF_SPEECH})\. ?\w\D|\((?:{PART_OF_SPEECH}|noun|verb)\.?\) \w)"  # oak n. a tree
    r"| (?=[\[/][^\[\]/]+[\]/] \w)",  # yew /ju/ a tree
    r" (?=\([^()]+\)$|[\d.]+$|___)",  # there (a place), the 23135, oak ____
    r"(?<=[a-z]) (?=[\u0370-\u1dff\u3040-\ud7af])",  # oak дуб
    r"(?<=[\u0370-\u1dff\u3040-\ud7af]) (?=[A-Za-z])",  # дуб oak
)
_NEVER_IN_AN_ENTRY = (_TAB, _DASH, _COLON, r"(?<=\D)[,;](?=[\w\"])")
"""These cut a line that lacks the separator of the others."""

_LOOSE_MARKER = (
    r"[^\w\"]{0,3}(\d{1,7})(?: ?[-–:])? *(?=[^\W\d]|[\"'‘“])|(?i:[a-z]|[ivx]+)\.\s+|[-*–](?=\w)"
)
"""`1 oak`, `a. oak` and `-oak`. But entries start so too: `7 up`, `e. coli` and `-ing`."""
_DICTATION = r"[A-Z\d][\w'’]* (?:[\w'’,]+ )*\*\*[^*]+\*\*(?!\w)[\w'’, ]*(?:[.!?]|(?<=[.!?]..))"
"""A sentence with a word in bold and no separator: `We sailed to the **island**.`"""
_COMMENT = r"\s*(?:sep=.?$|```|\"#[^\"]*\"$|#(?!\d*[,;\t]\S))"  # but not "#,Word"
_QUOTED_CELL = r'"(?<![^\n,;\t]")(?:[^"]++|"")*+"(?![^\n,;\t])'


def lines_of(text: str) -> Iterator[Line]:
    """Yield the lines that are no comments. A quoted cell of several lines stays in one."""
    if '"' in text:
        text = re.sub(_QUOTED_CELL, lambda cell: cell[0].replace("\n", "\v"), text)
    number, seen = 1, set()
    for line in text.replace("\xa0", " ").split("\n"):
        if number < FAR_DOWN or line not in seen:
            seen.add(line)
            if line.isalpha() or (line.strip(" \t,;") and not compiled(_COMMENT).match(line)):
                yield number, line
        number += 1 + line.count("\v")


def typed_rows(lines: list[Line], reading: Reading, is_roster: bool) -> list[Row]:
    """Cut lines into rows, in the way that most of them show."""
    if len(_sample_of(lines)) == 1 and not is_roster:
        number, only = lines.pop()
        lines += [(number, part) for part in _parts_of_only_line(only)]
    lines = _with_dictated_words_first(lines)
    sample = _sample_of(lines)
    marker = _marker_of(sample)
    usual = _usual_separator([without_marker(text, marker) for text in sample], is_roster)
    entries = [text for text in sample if starts_like_an_entry(text) or re.search(usual, text)]
    marked = [bool(re.match(marker, text)) for text in entries]
    is_numbered = sum(marked) >= max(2, len(marked) / 3)
    is_lined_up = _is_lined_up(sample)
    rows: list[Row] = []
    for number, line in lines:
        if line.isalpha() and not is_numbered:  # the common case, quickly
            rows.append(Row(number, [line]))
            continue
        whole = _without_bold(re.sub("\t[ \t]*", "\t", line) if is_lined_up else line)
        text = without_marker(whole, marker)
        cells, used = _cut(text, usual)
        is_bold, doubt = line[:2] == line[-2:] == "**", ""
        if _is_title(text, used, is_first=not rows):
            cells = [text]
        elif is_numbered and text == whole and not compiled(usual).search(text):
            starts_a_group = not rows or number > rows[-1].line + 1 or is_heading(rows[-1].cells[0])
            if not text.islower() and (" " in text or starts_a_group or is_bold):
                reading.skip(number, text, "is outside the numbered or bulleted list")
                continue
            doubt = "has no number or bullet, unlike the others"
        elif whole.startswith("* ") and not is_numbered:
            doubt = "may be a footnote"
        elif "  " in cells[-1] and re.search(r"  \d+[.)] ", cells[-1]):
            doubt = "may have another entry in its clue: give each a line"
        rows.append(Row(number, cells, used, is_bold, doubt))
    return rows


def _is_title(line: str, separator: str, is_first: bool) -> bool:
    """Whether a line is a title, though it may have a separator: `Week 3: trees`."""
    if not separator:
        return is_heading(line)
    if f"{separator} " not in line or line.count(",") > 1:
        return False
    start, _, rest = line.partition(separator)
    may_end_a_title = "___" in rest or (is_first and len(rest.split()) < 3)
    return is_heading(line if may_end_a_title else start.strip())


def _cut(line: str, usual: str) -> tuple[list[str], str]:
    """Cut a line at the usual separator, or else at a sure one. Return the cells and that text."""
    unquoted = _hiding_quoted_start(line)
    for separator in (usual, *_NEVER_IN_AN_ENTRY):
        if not (found := compiled(separator).search(unquoted)):
            continue
        if separator in _BEFORE_A_CLUE:
            return [line[: found.start()], line[found.end() :]], found[0].strip() or "-"
        cells = re.split(_SPACES, line) if separator == _SPACES else cells_of(line, found[0])
        return cells, found[0]
    return [line], ""


def cells_of(line: str, separator: str) -> list[str]:
    """Cut a line at each separator that is not inside a quoted cell."""
    if '"' in line and len(separator) == 1:
        is_spaced = f'{separator} "' in line
        reader = csv.reader([line], delimiter=separator, skipinitialspace=is_spaced, strict=True)
        with suppress(csv.Error):  # The quotes are a part of the text.
            return next(reader)
    return line.split(separator)


def _hiding_quoted_start(line: str) -> str:
    """Blot out a quoted first cell, whose commas and dashes separate nothing."""
    quoted = line.startswith(('"', "“")) and re.match(r'"(?:[^"]|"")*+"|“[^”]*”', line)
    return "x" * quoted.end() + line[quoted.end() :] if quoted else line


def _without_bold(line: str) -> str:
    """Drop Markdown's bold. A bold word is set off from its sentence by two spaces."""
    if "**" in line:
        line = re.sub(r"(?<=\w)\*\* (?=\w\S* \w)", "  ", line, count=1).replace("**", "")
    return line.strip(" ")


def _with_dictated_words_first(lines: list[Line]) -> list[Line]:
    """If most lines are sentences with a word in bold, make each the clue of that word."""
    sample = [text[:300].strip() for _, text in lines[:SAMPLE] if not is_heading(text)]
    if not most(re.fullmatch(_DICTATION, without_marker(text)) for text in sample):
        return lines
    is_numbered = most(re.match(MARKER, text) for text in sample)
    turned = []
    for number, line in lines:
        text = without_marker(line)
        marker, parts, sentence = line.removesuffix(text), text.split("**"), text.replace("**", "")
        is_listed = marker if is_numbered else sentence.rstrip().endswith((".", "!", "?"))
        if is_listed and len(parts) == 3 and parts[1] != sentence:
            line = f"{marker}{parts[1].strip('.,!?')}\t{sentence}"
        turned.append((number, line))
    return turned


def _sample_of(lines: list[Line]) -> list[str]:
    """Return the lines that decide how all are cut: the first few, but for likely titles."""
    texts = [_without_bold(text) for _, text in lines[:SAMPLE]]
    is_set_off = len(lines) > 1 and lines[1][0] > lines[0][0] + 1 and not texts[0].islower()
    return [text for text in texts[is_set_off:] if not is_heading(text)] or texts


def _usual_separator(lines: Sequence[str], is_roster: bool) -> str:
    """Return the separator that most lines have: a tab, or else the commonest, or the earliest."""
    lines = [_hiding_quoted_start(line[:300]) for line in lines]
    if most("\t" in line.strip() for line in lines) or most(map(str.isalpha, lines)):
        return _TAB
    ranks = {}
    for separator in _BETWEEN_CELLS + (() if is_roster else _BEFORE_A_CLUE):
        places = [found.start() for line in lines if (found := re.search(separator, line))]
        if 2 * len(places) > len(lines):
            ranks[separator] = len(places), -sum(places)
    return max(ranks, key=ranks.__getitem__, default=_TAB)


def _marker_of(lines: Sequence[str]) -> str:
    """Return a pattern for the bullets and numbers. Loose ones count if they run in order."""
    loose = [found for line in lines if (found := re.match(_LOOSE_MARKER, line))]
    numbers = [int(found[1]) for found in loose if found[1]]
    counts_up = most(after == before + 1 for before, after in pairwise(numbers))
    is_loose = 2 * len(loose) > len(lines) and (counts_up or loose[0][0][0] in "aAiI-*–")
    marker = _LOOSE_MARKER if is_loose else MARKER
    if any("\t" in line.strip() and not re.match(marker, line) for line in lines[:1]):
        return "(?!)"  # Under a header, the numbers keep their column.
    return marker


def _is_lined_up(lines: Sequence[str]) -> bool:
    """Whether runs of tabs only line the cells up: taken as one, they make the rows more alike."""
    widths = Counter(line.count("\t") for line in lines if "\t" in line)
    merged = Counter(len(re.findall("\t[ \t]*", line)) for line in lines if "\t" in line)
    return max(merged.values(), default=0) > max(widths.values(), default=0)


def _parts_of_only_line(line: str) -> list[str]:
    """Split a list that has no line ends: a title and its words, Quizlet's cards, or bare words."""
    if titled := re.fullmatch(r"([A-Z][^:,]*:) ((?:[^,]*,){2}.*)", line):
        return list(titled.groups())
    marks = list(dict.fromkeys(mark[0] for mark in re.finditer(f"[\t;]|{_OWN}", line[:2000])))
    for inner, outer in pairwise(marks[:2] if len(marks) > 1 else [",", *marks]):
        if all(inner in card for card in filled(line.split(outer))):
            return filled(line.split(outer))
    words = list(dict.fromkeys(re.findall(r'"[^"]*"|\S+', line)))
    are_bare = not re.search(r"[\d\t,;:=•，、]| [-–—] ", line) and not marks
    return words if len(words) > 2 and are_bare else [line]
