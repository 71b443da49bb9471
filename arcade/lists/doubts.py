"""Compares each entry with the others, and says why any is unlike them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from arcade import Json, Report
from arcade.entries import forms_of
from arcade.lists.columns import script_of
from arcade.lists.rows import MOST_SKIPS_LISTED, Reading, Skipped, most, nearly_all

_SAMPLE = 500
_FIRST_NOT_LATIN = "\u0370"
# UTF-8 that some program took for Windows-1252, so that é became Ã©.
_GARBLED = "Ã[¡-ª¬-º¼-¿Ÿ]|â€[™œ“”˜¢]|Ð[°-¿][ÐÑ]|\ufffd"
_STRAY_SIGN = (
    r"[][{}_\\@*:;()（）【】\"]|#(?!$)| [-–—]|\w[-–—] |\.{4}|\w{4}\. "
    r"|[A-Za-z] [\u0370-\u1dff\u3040-\ud7af]"  # two alphabets
)
_FLAGS = r"[a-z]/(?:[A-Z]{1,9}|\d+)$|^/"
_ABOUT_WORDS = (
    r"(?i) (?:words|spellings|vocabulary|nouns|verbs|adjectives)\b|^(?:words|[ivx]+\.) "
    r"|^(?:part|unit|week|lesson|section|chapter) (?:one|two|three|four|five|six|[b-z])$"
)
_TOTAL = r"(?i)(?:grand )?(?:totals?|totale|totaal|summe|gesamt|итого|合计|合計)(?: words)?$"
_ALWAYS_CAPITAL = r"I\b|Mrs?\b|(?:[A-Z]{2,3}|\w+(?:day|uary|[mo]ber)|March|April|May|Ju..|August)$"
_SMALL = "(?:an?|the|to|of|in|on|at|up|out|off|over|under|down|for|by|with|and|it|i|you|my)"
_ARTICLE = "(?:l[aeo]s?|il|el|un[aeo]?|de[rs]?|die|das|eine?|het|en|ett|se|sich)"
_PHRASE = rf"(?i)^{_SMALL} | {_SMALL}$|^\S+ {_SMALL} \S+$|^{_ARTICLE} \S+$"


class Entry(NamedTuple):
    """A word or a name as it is written, with its clue."""

    text: str
    clue: str = ""
    starts_group: bool = False
    """Whether it is the first, or stands under a gap."""
    doubt: str = ""
    """What was already found odd in its line."""


_Check = tuple[Callable[[Entry], object], str]
"""A test, and the reason to doubt an entry that passes it."""


def doubts_about(
    entries: Collection[Entry], reading: Reading, is_roster: bool = False
) -> dict[str, str]:
    """Return the reason for each doubtful entry, by its text, in the order of the entries."""
    listed = list(entries)
    sample = listed[:: len(listed) // _SAMPLE + 1]
    script = Counter(script_of(entry.text) for entry in sample).most_common(1)[0][0]
    unusual = [
        *(_UNUSUAL_NAME if is_roster else _UNUSUAL_WORD),
        (lambda e: "," in e.text, "has a comma in it"),
        (lambda e: script_of(e.text) != script, "is in another alphabet than the others"),
    ]
    checks: list[_Check] = [
        (lambda e: re.search(_GARBLED, e.text + e.clue), "has garbled letters"),
        (lambda e: _has_stray_sign(e.text), "has signs or letters that are no part of it"),
        *(() if is_roster else _by_clues(listed, sample)),
        *(() if is_roster else _by_place(listed, sample)),
        *((test, reason) for test, reason in unusual if most(not test(e) for e in sample)),
    ]
    has_clues, has_phrases = most(e.clue for e in sample), most(" " in e.text for e in sample)

    def is_plain(e: Entry) -> bool:
        spaces = 3 if (e.clue or has_phrases) and max(e.text) < _FIRST_NOT_LATIN else 0
        is_alike = script_of(e.text) == script and bool(e.clue) >= has_clues
        is_word = e.text.replace(" ", "", spaces).replace("'", "").isalpha()
        return is_word and is_alike and not (e.starts_group or e.doubt)

    # In a long list, plain words need no tests if those in the sample pass them all.
    plain = filter(is_plain, sample)
    is_clean = len(listed) > _SAMPLE and not any(test(e) for e in plain for test, _ in checks)
    is_guessed = reading.is_encoding_guessed
    doubts = {}
    for entry in listed:
        if is_guessed and not (entry.text + entry.clue).isascii():
            reason = f"may have wrong letters: the encoding, {reading.encoding}, is a guess"
        elif is_clean and entry is not listed[-1] and is_plain(entry):
            continue
        else:
            reason = entry.doubt or next((why for test, why in checks if test(entry)), "")
        if reason:
            doubts[entry.text] = reason
    return doubts


def _has_stray_sign(text: str) -> bool:
    if text.isalpha():
        return False
    kinds = {unicodedata.category(sign) for sign in text.rstrip("+")}  # c++
    is_stray = re.search(_FLAGS, text) or re.search(_STRAY_SIGN, "/".join(forms_of(text)))
    return bool(is_stray or kinds & {"So", "Sm", "No"})


_UNUSUAL_NAME: list[_Check] = [
    (lambda e: " " not in e.text, "is one name, where others have two"),
    (lambda e: e.text.split()[-1].islower(), "ends without a capital, unlike the others"),
    (lambda e: re.match(r"(?:Mrs?|Ms|Miss|Dr)\b", e.text), "may be a teacher"),
    (lambda e: re.search(r"\d", e.text), "has a number in it"),
]
_UNUSUAL_WORD: list[_Check] = [
    (lambda e: re.search(_ABOUT_WORDS, e.text), "reads like a heading"),
    (lambda e: e.text.endswith(".") and e.text.count(".") < 2, "ends in a full stop"),
]
"""These count only where most entries are not like that."""


def _by_clues(entries: Sequence[Entry], sample: Sequence[Entry]) -> Iterator[_Check]:
    """Yield what is doubtful because of the clues, or the lack of them."""
    if not most(entry.clue for entry in sample):
        if _may_hold_clues([entry.text for entry in sample]):
            reason = "may be several words, or a word and its clue: put a comma between them if so"
            yield lambda e: " " in e.text and not e.clue, reason
        return
    has_small_letters = nearly_all(entry.text.islower() for entry in sample if entry.clue)
    is_rare = nearly_all(entry.clue for entry in sample) or not entries[0].clue

    def lacks_clue(e: Entry) -> bool:
        is_unlike = " " in e.text or (has_small_letters and not e.text.islower())
        return not e.clue and (is_rare or is_unlike or e.starts_group)

    yield lacks_clue, "has no clue, unlike most: a heading, or part of a clue?"
    if _may_be_header(entries[0], entries[1:_SAMPLE]):
        yield lambda e: e is entries[0], "may be the heading of its column"
    yield lambda e: re.match("(?:and|or|but|which) ", e.text), "may be part of the clue above it"


def _may_hold_clues(texts: Sequence[str]) -> bool:
    """Whether these lines look less like phrases than like `oak chêne`, or rows of words."""
    lines = [text.split() for text in texts]
    phrases = sum(text.istitle() or bool(re.search(_PHRASE, text)) for text in texts)
    if not nearly_all(len(words) > 1 for words in lines) or 4 * phrases >= len(texts):
        return False
    widths = {len(words) for words in lines[:-1]}
    if len(widths) == 1 and min(widths) > (2 if len(lines) > 4 else 3):
        return True
    # Phrases share their first or last words: der Hund, der Baum, oak tree, ash tree.
    firsts, rests = {words[0] for words in lines}, {tuple(words[1:]) for words in lines}
    return len(lines) > 3 and min(len(firsts), len(rests)) > 0.85 * len(lines)


def _may_be_header(first: Entry, others: Sequence[Entry]) -> bool:
    """Whether the first row of a table has something that none of the others has."""
    if len(others) < 2 or not first.clue or first.clue.count(" ") > 3:
        return False
    words, clues = [other.text for other in others], [other.clue for other in others if other.clue]
    has_only_capitals = first.text[0].isupper() and first.clue[0].isupper()
    has_only_capitals &= all(map(str.islower, words)) and not any(c[0].isupper() for c in clues)
    is_only_word = " " not in first.clue and all(clue.count(" ") > 1 for clue in clues)
    is_only_word &= len(clues) > 3 or not first.text.islower()
    is_in_language_of_clues = not (first.text.isascii() or "".join(clues).isascii())
    is_in_language_of_clues &= "".join(words).isascii() and (
        len(words) > 4 or not first.text.islower()
    )
    has_own_script = script_of(first.clue) not in map(script_of, clues)
    return has_only_capitals or is_only_word or is_in_language_of_clues or has_own_script


def _by_place(entries: Sequence[Entry], sample: Sequence[Entry]) -> Iterator[_Check]:
    """Yield what is doubtful because of the lines around it."""
    first, texts = entries[0], [entry.text for entry in entries[:_SAMPLE]]
    yield lambda e: re.search(r"\d", e.text), "has a number in it"
    yield lambda e: e is entries[-1] and re.match(_TOTAL, e.text), "may be the total of a table"
    if len(texts) > 6 and texts[1:] == sorted(texts[1:], key=str.lower) and texts[0] > texts[2]:
        yield lambda e: e is first, "may be a heading: the others are in alphabetical order"
    inside = [entry.text for entry in sample if not entry.starts_group]
    starts = [entry.text for entry in sample if entry.starts_group]
    usual = Counter(map(_capitals, inside)).most_common(1)[0][0] if inside else 0
    is_regular = len(inside) > 1 and nearly_all(_capitals(text) == usual for text in inside)

    def stands_out(e: Entry) -> bool:
        return _capitals(e.text) > usual and (not e.clue or len(starts) > 1)

    has_title = stands_out(first) and len(entries) < _SAMPLE  # A dictionary may start with Aachen.

    def is_heading(e: Entry) -> bool:
        is_placed = e.starts_group or has_title or e.text.count(" ") > 1
        return stands_out(e) and (is_placed or (e.text.isupper() and len(e.text) > 4))

    if is_regular:
        yield is_heading, "may be a heading, to judge by its capitals"
    if (
        len(starts) > 1
        and all(" " in t for t in starts)
        and nearly_all(" " not in t for t in inside)
    ):
        yield lambda e: e.starts_group, "may be a heading: it is a phrase above single words"
    if any(len(text) > 1 for text in texts):
        yield lambda e: re.fullmatch("[A-HJ-Z]", e.text), "may be a heading: it is one capital"
    widths = [len(text.split()) for text in texts]
    most_words = 2 * sorted(widths)[len(widths) // 2]

    def is_long(e: Entry) -> bool:
        return len(e.text.split()) > max(most_words, 5 if e.clue else 3)

    takes_turns = len(widths) > 3 and max(widths[::2]) < 3 <= min(widths[1::2])
    is_in_pairs = len(starts) > 2 and [e.starts_group for e in sample] == [True, False] * len(
        starts
    )
    are_homophones = most(a[0] == b[0] for a, b in zip(starts, inside, strict=False))
    if takes_turns or (is_in_pairs and not are_homophones):
        seconds = {entry.text for entry in entries[1::2] if not entry.clue}
        yield lambda e: e.text in seconds, "may be the clue of the word above it"
    yield is_long, "is much longer than the others"


def _capitals(text: str) -> int:
    """Return 2 if all its letters are capitals, 1 if the first is and need not be, or else 0."""
    return 0 if re.match(_ALWAYS_CAPITAL, text) else text[0].isupper() + text.isupper()


def list_report(
    data: Json, lines: list[str], summary: str, doubts: dict[str, str], skipped: list[Skipped]
) -> Report:
    """Make what `check` prints: the doubts, the entries, a summary, and what was skipped."""
    doubtful = [f'Doubt: "{text}" {reason}' for text, reason in doubts.items()]
    count = f"{len(skipped):,}{' or more' if len(skipped) == MOST_SKIPS_LISTED else ''}"
    summary += f" Skipped: {count}." + (f" Doubts: {len(doubts):,}." if doubts else "")
    skips = [f"Skipped on line {line}: {reason}" for line, reason in skipped]
    text = "\n".join([*doubtful, *lines, "", summary, *skips, *data["note"].splitlines()])
    return Report(data | {"skipped": [skip._asdict() for skip in skipped]}, text)
