"""Finding the lines that hold something, and taking off their bullets and numbers."""

import re
from itertools import islice, pairwise

from arcade.games.hangman.files.wordlist.cells import compiled, first_separator

Lines = dict[int, str]
"""Text by line number."""

_BULLETS = "•◦▪▫‣⁃·∙●○■□◆❖★☐☑☒✓✔→►▶➢➤・\uf0a7\uf0b7"
_NUMBER = r"\d{1,7}(?:\.\d{1,3})*+[.)](?!\d)|\(\d{1,7}\)|\[\d{1,7}\]|\d{1,7}[．）]"
_marker = re.compile(
    rf"(?:(?:[{_BULLETS}]|[-*+–—>]\s|\[[ xX]\]\s|\(?[A-Za-z]\)\s|{_NUMBER})\s*+){{1,3}}(?=\S)"
)
INNER_MARKER = rf"\s(?:[{_BULLETS}]|\d{{1,3}}[.)]\s)"

# These also start "101 dalmatians", "e. coli" and "-ing", so they count only as a habit.
_BARE_NUMBER = r'"?(\d{1,7})"?(?: ?[-–:] |-(?=[^\W\d])|\s*+[,;]|\s)\s*+(?=\S)'
_BARE_LETTER = r"(?i)(?:[a-z]|[ivx]{1,6})\.\s++(?=\S)"
_BARE_BULLET = r"[-*–](?=[^\W\d][^*]*+$)|[o§]\t"  # Word's inner bullets paste as o and §

# A spreadsheet's own first line, a Markdown fence or a comment; "#" may also head a column.
_aside = re.compile(r"(?i)\s*+(?:sep=.?$|```\w*$|#(?![,;\t] ?\"?word)|\"#[^\"]*+\"$)")
_OPEN_CELL = r'(?:^|[,;\t]) ?"(?:[^"]|"")*+$'
_CLOSED_CELL = r'(?:[^"]|"")*+"(?:[,;\t]|\s*+$)'
_TALLEST_CELL = 10
_LONGEST_PREAMBLE = 20


def content_lines(text: str) -> tuple[Lines, set[int]]:
    """Return the lines with something to read, and the numbers of those with a gap above."""
    lines: Lines = {}
    after_gap: set[int] = set()
    is_after_gap = False
    raw_lines = text.replace("\xa0", " ").split("\n")
    if '"' in text:
        _join_tall_cells(raw_lines)
    for number, line in enumerate(raw_lines, 1):
        if not line.isalpha():
            line = _without_padding(line)
            if not line.strip(' \t,;"'):
                is_after_gap = True
                continue
            if _aside.match(line):
                continue
        lines[number] = line
        if is_after_gap:
            after_gap.add(number)
            is_after_gap = False
    return lines, after_gap


def without_marker(text: str) -> str:
    """Take off a bullet or a number that can be nothing else."""
    text = text.strip()
    marker = None if text[:2].isalpha() else _marker.match(text)
    return text[marker.end() :] if marker else text


def without_markers(lines: Lines) -> tuple[Lines, set[int]]:
    """Take off bullets and numbering, and say which lines had them."""
    bare = {n: without_marker(line) for n, line in lines.items()}
    for pattern in _BARE_NUMBER, _BARE_LETTER, _BARE_BULLET:
        match = compiled(pattern).match
        if not any(map(match, islice(bare.values(), _LONGEST_PREAMBLE))):
            continue
        ends = {n: marker.end() for n, line in bare.items() if (marker := match(line))}
        starts = [bare[number][:end] for number, end in ends.items()]
        if len(ends) > max(1, len(bare) // 2) and _is_in_order(starts, pattern):
            bare |= {number: bare[number][end:] for number, end in ends.items()}
    return bare, {number for number, line in lines.items() if bare[number] != line.strip()}


def _is_in_order(markers: list[str], pattern: str) -> bool:
    if pattern == _BARE_NUMBER:
        numbers = [int("".join(filter(str.isdecimal, marker))) for marker in markers]
        return 2 * sum(b == a + 1 for a, b in pairwise(numbers)) >= len(numbers) - 1
    firsts = [marker.strip().lower() for marker in markers[:2]]
    return pattern == _BARE_BULLET or firsts in (["a.", "b."], ["i.", "ii."])


def _without_padding(line: str) -> str:
    """Drop empty cells and a comment at the end, and turn a Markdown table's bars into tabs."""
    line = line.rstrip().rstrip(" \t,;")
    if "|" in line and line[0] == line[-1] == "|":
        return "" if not line.strip("|-: ") else line[1:-1].replace("|", "\t").strip(" ")
    if "#" in line and (comment := compiled(r"\s#(?!\d)").search(line)):
        entry = line[: comment.start()].rstrip(" \t,;")
        if entry.strip() and not first_separator(without_marker(entry) + " "):
            return entry
    return line


def _join_tall_cells(lines: list[str]) -> None:
    """Put a spreadsheet cell with line breaks in it on its first line."""
    for top, line in enumerate(lines):
        if line.count('"') % 2 and compiled(_OPEN_CELL).search(line):
            below = lines[top + 1 : top + _TALLEST_CELL]
            height = next((n for n, text in enumerate(below, 1) if text.count('"') % 2), 0)
            if height and compiled(_CLOSED_CELL).match(" ".join(below[:height])):
                lines[top : top + height + 1] = [" ".join([line, *below[:height]])] + ["#"] * height
