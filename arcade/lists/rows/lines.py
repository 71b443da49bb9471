"""Finding the lines that hold something, and taking off their bullets and numbers."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice, pairwise

from arcade.lists.cells import compiled, first_separator
from arcade.lists.markup import without_tags

Line = tuple[int, str]
Lines = dict[int, str]
"""Text by line number."""

SAMPLE = 2000
"""How many lines or rows decide how the rest are read. The rest are only ever a stream."""

_BULLETS = "•◦▪▫‣⁃·∙●○■□◆❖★☐☑☒✓✔→►▶➢➤・\uf0a7\uf0b7"
_NUMBER = r"\d{1,7}(?:\.\d{1,3})*+[.)](?!\d)|\(\d{1,7}\)|\[\d{1,7}\]|\d{1,7}[．）]"
_MARKER = rf"(?:(?:[{_BULLETS}]|[-*+–—>]\s|\[[ xX]\]\s|\(?[A-Za-z]\)\s|{_NUMBER})\s*+){{1,3}}(?=\S)"
INNER_MARKER = rf"\s(?:[{_BULLETS}]|\d{{1,3}}[.)]\s)"

# These also start "101 dalmatians", "e. coli" and "-ing", so they count only as a habit.
_BARE_NUMBER = r'"?(\d{1,7})"?(?: ?[-–:] |-(?=[^\W\d])|\s*+[,;]|\s)\s*+(?=\S)'
_BARE_LETTER = r"(?i)(?:[a-z]|[ivx]{1,6})\.\s++(?=\S)"
_BARE_BULLET = r"[-*–](?=[^\W\d][^*]*+$)|[o§]\t"  # Word's inner bullets paste as o and §

# A spreadsheet's own first line, a Markdown fence or a comment; "#" may also head a column.
_ASIDE = r"(?i)\s*+(?:sep=.?$|```\w*$|#(?![,;\t] ?\"?word)|\"#[^\"]*+\"$)"
_CLEAN = r"\w[^<\[&#*=]*+(?<![\s,;])"  # has no markup, comment or padding
_OPEN_CELL = r'(?:^|[,;\t]) ?"(?:[^"]|"")*+$'
_CLOSED_CELL = r'(?:[^"]|"")*+"(?:[,;\t]|\s*+$)'
_TALLEST_CELL = 40
_LONGEST_PREAMBLE = 20
_CHUNK = 2**16


def numbered_lines(text: str) -> Iterator[Line]:
    """Yield the lines a chunk at a time. After the first chunk, repeats are dropped early."""
    start, first = 0, 1
    while start <= len(text):
        end = _line_end(text, start + _CHUNK)
        is_in_quotes = text.count('"', start, end) % 2
        for _ in range(_TALLEST_CELL * is_in_quotes):  # Do not stop inside a tall cell.
            top, end = end, _line_end(text, end + 1)
            if text.count('"', top, end) % 2:
                break
        chunk = text[start:end].replace("\xa0", " ")
        lines = chunk.split("\n")
        if '"' in chunk:
            _join_tall_cells(lines)
        if start and 2 * len(distinct := dict.fromkeys(lines)) < len(lines):
            place = 0
            for line in distinct:
                place = lines.index(line, place)
                yield first + place, line
        else:
            yield from enumerate(lines, first)
        start, first = end + 1, first + len(lines)


def _line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return len(text) if end < 0 else end


def _join_tall_cells(lines: list[str]) -> None:
    """Put a spreadsheet cell with line breaks in it on its first line."""
    for top, line in enumerate(lines):
        bottom = top
        while line.count('"') % 2 and compiled(_OPEN_CELL).search(line):
            below = lines[bottom + 1 : top + _TALLEST_CELL]
            closes = compiled(_CLOSED_CELL).match
            height = next(
                (n for n, text in enumerate(below, 1) if '"' in text.replace('""', "")), 0
            )
            if not height or not closes(" ".join(below[:height])):
                break
            line, bottom = " ".join([line, *below[:height]]), bottom + height
            lines[top : bottom + 1] = [line] + ["#"] * (bottom - top)


def content_lines(lines: Iterable[Line]) -> Iterator[Line]:
    """Yield the lines without comments, markup or padding. A blank line comes as ""."""
    is_aside, is_clean = compiled(_ASIDE).match, compiled(_CLEAN).fullmatch
    for number, line in lines:
        if line.isalpha() or is_clean(line):
            yield number, line
            continue
        line = _without_padding(without_tags(line))
        if not line.strip(' \t,;"'):
            yield number, ""
        elif not is_aside(line):
            yield number, line


def take_sample(lines: Iterator[Line]) -> tuple[Lines, set[int]]:
    """Take the first lines with something to read, and the numbers of those with a gap above."""
    sample: Lines = {}
    after_gap: set[int] = set()
    previous = "#"
    for number, line in lines:
        if line:
            sample[number] = line
            if not previous:
                after_gap.add(number)
            if len(sample) == SAMPLE:
                break
        previous = line
    return sample, after_gap


def _without_padding(line: str) -> str:
    """Drop empty cells and a comment at the end, and turn a drawn table's bars into tabs."""
    line = line.rstrip().rstrip(" \t,;").replace(":** ", "**: ")
    if "|" in line and line[0] == line[-1] == "|":
        return "" if not line.strip("|-: ") else line[1:-1].replace("|", "\t").strip(" ")
    if "#" in line and (comment := compiled(r"\s#(?![\d#])").search(line)):
        entry = line[: comment.start()].rstrip(" \t,;")
        if entry.strip() and not first_separator(without_marker(entry) + " "):
            return entry
    return line


def without_marker(text: str, habits: Iterable[str] = ()) -> str:
    """Take off a bullet or a number that can be nothing else, and those of the list's habits."""
    text = text.strip()
    if not text[:2].isalpha() and (marker := compiled(_MARKER).match(text)):
        text = text[marker.end() :]
    for pattern in habits:
        if marker := compiled(pattern).match(text):
            text = text[marker.end() :]
    return text


def marker_habits(lines: Collection[str]) -> list[str]:
    """Return the patterns of the doubtful bullets and numbers that most of these lines have."""
    habits: list[str] = []
    for pattern in _BARE_NUMBER, _BARE_LETTER, _BARE_BULLET:
        match = compiled(pattern).match
        if any(match(without_marker(line, habits)) for line in islice(lines, _LONGEST_PREAMBLE)):
            starts = [found[0] for line in lines if (found := match(without_marker(line, habits)))]
            if len(starts) > max(1, len(lines) // 2) and _is_in_order(starts, pattern):
                habits.append(pattern)
    return habits


def _is_in_order(markers: list[str], pattern: str) -> bool:
    if pattern == _BARE_NUMBER:
        numbers = [int("".join(filter(str.isdecimal, marker))) for marker in markers]
        return 2 * sum(b == a + 1 for a, b in pairwise(numbers)) >= len(numbers) - 1
    firsts = [marker.strip().lower() for marker in markers[:2]]
    return pattern == _BARE_BULLET or firsts in (["a.", "b."], ["i.", "ii."])
