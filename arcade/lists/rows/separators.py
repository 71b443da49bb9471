"""Working out what stands between the cells of a typed list."""

import re
from collections import Counter
from collections.abc import Collection

from arcade.lists import cells
from arcade.lists.cells import ANY_SEPARATOR, SEPARATORS, TAB, compiled
from arcade.lists.markup import without_notes
from arcade.lists.names import GRAMMAR, SHORT_PART_OF_SPEECH

# Quizlet lets an author choose any separator: `/////`, `::`, `|` or `=>`.
_SYMBOLS = r"[-=]{1,3}>|[-/\\|~:;=+#$%@&^<>]{2,20}+|[|~→⇒]|(?<=[^\W\d])[:=](?=[^\W\d])|(?<= )/(?= )"
_OWN = rf"(?<=[^-\s/\\|~:;=+#$%@&^<>]) ?({_SYMBOLS}) ?(?=[^\s,;])"
# One of these is a separator only before a phrase, or `t-shirt` would be cut.
_OWN_BEFORE_PHRASE = r"^[^-/]++(?<=\w)([-/])(?=[^\W\d][\w']*+ \w\S*+ \w)"
# A dictionary has only a space before the sound, the part of speech or another script.
_BEFORE_GLOSS = (
    rf"(?<=[a-zé]) (?= *+(?:\[[^\]]++\]|/[^/ ][^/]*+/|(?:a|{SHORT_PART_OF_SPEECH})\.[ ,/&]*+[^a-z ]"
    rf"|(?:{SHORT_PART_OF_SPEECH})\.|\({GRAMMAR}\) ++[^\W\d]|[\u3040-\u9fff\uac00-\ud7af]))"
    r"|(?<=\w\*\*) (?=\w)|(?<=\S) {3,}+(?=\S++(?: \S++)++$)"
)
_BEFORE_COUNT = r"(?<=\S) (?=\d++$)"
_FEWEST_COUNTS = 20
_LONGEST_LINE = 500


def own_separator(lines: Collection[str]) -> str | None:
    """Return a pattern for an unusual separator, if most lines have it before any usual one."""
    starts = [line[:_LONGEST_LINE] for line in lines if not line.isalpha() and TAB not in line]
    if 2 * len(starts) <= len(lines):
        return None
    for pattern in _OWN, _OWN_BEFORE_PHRASE, _BEFORE_GLOSS, _BEFORE_COUNT:
        hits = [hit for hit in map(compiled(pattern).search, starts) if hit]
        firsts = [hit for hit in hits if _comes_first(hit)]
        fewest = {_OWN: 1, _BEFORE_COUNT: _FEWEST_COUNTS}.get(pattern, 2)
        if len(hits) < fewest or 3 * len(hits) < 2 * len(lines) or 2 * len(firsts) <= len(hits):
            continue
        if not hits[0].groups():
            return pattern
        [(symbols, count)] = Counter(hit[1] for hit in hits).most_common(1)
        if 3 * count >= 2 * len(lines):
            return " / " if symbols == "/" and pattern == _OWN else re.escape(symbols)
    return None


def _comes_first(hit: re.Match[str]) -> bool:
    usual = compiled(ANY_SEPARATOR).search(hit.string)
    return usual is None or usual.start() > hit.start(hit.lastindex or 0)


def usual_separator(lines: Collection[str]) -> str | None:
    """Return the commonest separator, if all the lines that have any hold it."""
    firsts = {line: first for line in lines if (first := _strongest(line))}
    if not firsts:
        return None
    if 2 * sum(TAB in line for line in firsts) > len(firsts) > 1:
        return TAB
    usual = max(SEPARATORS, key=Counter(firsts.values()).__getitem__)
    is_held = (
        first == usual or len(cells.split(line, usual)) > 1 for line, first in firsts.items()
    )
    return usual if all(is_held) else None


def separator_in(line: str, usual: str | None) -> str | None:
    """Return the separator at which to cut one line."""
    if usual and compiled(usual).search(line) and len(cells.split(line, usual)) > 1:
        return usual
    return _strongest(line)


def _strongest(line: str) -> str | None:
    """A line's only tab comes before its clue, whatever the entry holds. Else the first wins."""
    if line.count(TAB) == 1 and ('"' not in line or len(cells.split(line, TAB)) == 2):
        return TAB
    return cells.first_separator(line)


def with_bracket_as_clue(line: str) -> str:
    """Put a tab in `there (a place)`, unless the line has a separator or the bracket is grammar."""
    if not line.endswith(")") or without_notes(line) != line:
        return line
    word, _, clue = line[:-1].partition(" (")
    is_clue = clue and ")" not in clue and not cells.first_separator(word + " ")
    return f"{word}{TAB}{clue}" if is_clue else line


def cards_in(line: str) -> list[str]:
    """Return the cards of a Quizlet export that has them all on one line, or else nothing."""
    symbols = list(dict.fromkeys(compiled(_OWN).findall(line[:_LONGEST_LINE])))[:2]
    for outer in *reversed(symbols), ";":
        others = [re.escape(inner) for inner in symbols if inner != outer]
        inner = compiled("|".join([r"\t| - |,(?=[^\s\d])", *others]))
        if outer not in line or not inner.search(line.partition(outer)[0]):
            continue
        pieces = [piece for piece in line.split(outer) if piece]
        cards: list[list[str]] = []
        for piece in pieces:
            if inner.search(piece) or not cards:
                cards.append([piece])
            else:  # The definition holds the outer separator too.
                cards[-1].append(piece)
        is_pairs = all(len(inner.findall(card[0])) == 1 or " " in card[0] for card in cards[:50])
        if is_pairs and len(cards) > max(1, len(pieces) // 2):
            return [outer.join(card) for card in cards]
    return []
