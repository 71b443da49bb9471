"""Compares each entry with the others, and says why any is unlike them."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from arcade import Json, Report
from arcade.entries import forms_of
from arcade.lists.columns import script_of
from arcade.lists.rows import MOST_SKIPS_LISTED, Reading, Skipped, most, nearly_all

# UTF-8 that some program took for Windows-1252, so that é became Ã©.
_GARBLED = "Ã[¡-ª¬-º¼-¿Ÿ]|â€[™œ“”˜¢]|Ð[°-¿][ÐÑ]|\ufffd"
_SAMPLE = 500
_FLAGS = r"[a-z]/[A-Z]{1,9}$"
_ABOUT_WORDS = r"(?i)\b(?:words|spellings|vocabulary|nouns|verbs|adjectives)\b"
_STRAY_SIGN = (
    r"[][{}<>|=_\\@*:;()（）【】\"~]|[#+](?![#+]?$)| [-–—]|\w[-–—] "
    r"|[A-Za-z] [\u0370-\u1dff\u3040-\ud7af]"  # two alphabets
)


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

_ALWAYS: list[_Check] = [
    (lambda e: re.search(_GARBLED, e.text + e.clue), "has garbled letters"),
    (
        lambda e: re.search(_FLAGS, e.text) or re.search(_STRAY_SIGN, "/".join(forms_of(e.text))),
        "has signs or letters that are no part of it",
    ),
    (
        lambda e: not e.clue and re.match(r"[a-z]+ [A-Z]\w* [a-z]+ ", e.text),
        "may be a word and its clue with only a space between",
    ),
]
# The others count only where most entries are not like that.
_IN_ANY_ENTRY: list[_Check] = [
    (lambda e: re.search(r"\d", e.text), "has a number in it"),
    (lambda e: "," in e.text, "has a comma in it"),
]
_IN_A_NAME: list[_Check] = [(lambda e: " " not in e.text, "is one name, where others have two")]
_IN_A_WORD: list[_Check] = [
    (lambda e: e.text.count(" ") > (4 if e.clue else 2), "is much longer than the others"),
    (lambda e: " " in e.text and re.search(_ABOUT_WORDS, e.text), "reads like a heading"),
    (lambda e: e.text.endswith(".") and e.text.count(".") < 2, "ends in a full stop"),
]


def doubts_about(
    entries: Collection[Entry], reading: Reading, is_roster: bool = False
) -> dict[str, str]:
    """Return the reason for each doubtful entry, by its text, in the order of the entries."""
    sample = list(entries)[:: len(entries) // _SAMPLE + 1]
    script = Counter(script_of(entry.text) for entry in sample).most_common(1)[0][0]
    unusual = [
        *(_IN_A_NAME if is_roster else _IN_A_WORD),
        *_IN_ANY_ENTRY,
        (lambda e: script_of(e.text) != script, "is in another alphabet than the others"),
    ]
    checks = [*_ALWAYS, *(() if is_roster else _by_clues(sample))]
    checks += [(test, reason) for test, reason in unusual if most(not test(e) for e in sample)]
    checks += () if is_roster else _by_place(sample)
    has_clues, is_guessed = most(entry.clue for entry in sample), reading.is_encoding_guessed
    doubts = {}
    for entry in entries:
        if is_guessed and not (entry.text + entry.clue).isascii():
            reason = f"may have wrong letters: the encoding, {reading.encoding}, is a guess"
        elif len(entries) > _SAMPLE and _is_plain(entry, script, has_clues):
            continue
        else:
            reason = entry.doubt or next((why for test, why in checks if test(entry)), "")
        if reason:
            doubts[entry.text] = reason
    return doubts


def _is_plain(entry: Entry, script: str, has_clues: bool) -> bool:
    """Whether this is a word like its neighbours, which a long list need not test."""
    is_alike = script_of(entry.text) == script and bool(entry.clue) >= has_clues
    letters = entry.text.replace(" ", "", 1) if entry.clue and entry.text.isascii() else entry.text
    return letters.isalpha() and is_alike and not (entry.starts_group or entry.doubt)


def _by_clues(sample: Sequence[Entry]) -> Iterator[_Check]:
    """Yield what is doubtful in a list that has clues."""
    if not most(entry.clue for entry in sample):
        return
    first, *others = sample
    has_small_letters = nearly_all(entry.text.islower() for entry in sample if entry.clue)
    is_rare = nearly_all(entry.clue for entry in sample)

    def lacks_clue(e: Entry) -> bool:
        is_unlike = " " in e.text or (has_small_letters and not e.text.islower())
        return not e.clue and (is_rare or is_unlike or e.starts_group)

    yield lacks_clue, "has no clue, unlike most: a heading, or part of a clue?"
    if _may_be_header(first, others):
        yield lambda entry: entry is first, "may be the heading of its column"
    if re.match(r"(?i)(?:grand )?totals?\b", sample[-1].text):
        yield lambda entry: entry is sample[-1], "may be the total of a table"


def _by_place(sample: Sequence[Entry]) -> Iterator[_Check]:
    """Yield what is doubtful because of the lines around it."""
    inside = [_capitals(entry.text) for entry in sample if not entry.starts_group]
    usual = max(sorted(set(inside)), key=inside.count, default="")

    def stands_out(e: Entry) -> bool:
        return e.starts_group and not e.clue and _capitals(e.text) not in (usual, "none")

    is_regular = len(inside) > 1 and nearly_all(each == usual for each in inside)
    if is_regular and most(stands_out(entry) for entry in sample if entry.starts_group):
        yield stands_out, "may be a heading, to judge by its capitals"
    widths = [len(entry.text.split()) for entry in sample]
    if len(widths) > 3 and max(widths[::2]) < 3 <= min(widths[1::2]):
        yield lambda e: e.text.count(" ") > 1 and not e.clue, "may be the clue of the word above it"
    if len(set(widths[:-1])) == 1 and (widths[0] > 3 or (widths[0] == 3 and len(widths) > 4)):
        yield lambda e: not e.clue, "may be a row of words: put commas between them if so"


def _capitals(text: str) -> str:
    return "all" if text.isupper() else "first" if text[0].isupper() else "none"


def _may_be_header(first: Entry, others: Sequence[Entry]) -> bool:
    """Whether the first row of a table has something that none of the others has."""
    if len(others) < 2 or not first.clue or first.clue.count(" ") > 3 or first.text.islower():
        return False
    clues = [other.clue for other in others if other.clue]
    has_only_capitals = not first.clue.islower() and all(
        other.text.islower() and not other.clue[:1].isupper() for other in others
    )
    is_only_word = " " not in first.clue and all(clue.count(" ") > 1 for clue in clues)
    is_only_word &= len(clues) > 3 or all(other.text.islower() for other in others)
    is_in_language_of_clues = not (first.text.isascii() or "".join(clues).isascii()) and all(
        other.text.isascii() for other in others
    )
    has_own_script = script_of(first.clue) not in map(script_of, clues)
    return has_only_capitals or is_only_word or is_in_language_of_clues or has_own_script


def report_on(
    data: Json, lines: list[str], summary: str, doubts: dict[str, str], skipped: list[Skipped]
) -> Report:
    """Make what `check` prints: the doubts, the entries, a summary, and what was skipped."""
    doubtful = [f'Doubt: "{text}" {reason}' for text, reason in doubts.items()]
    count = f"{len(skipped):,}{' or more' if len(skipped) == MOST_SKIPS_LISTED else ''}"
    summary += f" Skipped: {count}." + (f" Doubts: {len(doubts):,}." if doubts else "")
    skips = [f"Skipped on line {line}: {reason}" for line, reason in skipped]
    text = "\n".join([*doubtful, *lines, "", summary, *skips, *data["note"].splitlines()])
    return Report(data | {"skipped": [skip._asdict() for skip in skipped]}, text)
