"""Compares each entry with the others, and says why any is unlike them."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from arcade import Json, Report
from arcade.entries import forms_of
from arcade.lists.columns import script_of
from arcade.lists.rows import MOST_SKIPS_LISTED, SAMPLE, Reading, Skipped, most, nearly_all

# UTF-8 that some program took for Windows-1252, so that é became Ã©.
_GARBLED = "Ã[¡-ª¬-º¼-¿Ÿ]|â€[™œ“”˜¢]|Ð[°-¿][ÐÑ]|\ufffd"
_STRAY_SIGN = (
    r"[][{}<>|=_\\@*:;()（）【】\"~]|[#+](?![#+]?$)| [-–—] | -$"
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


_Test = Callable[[Entry], object]


def doubts_about(
    entries: Collection[Entry], reading: Reading, tests: Sequence[tuple[_Test, str]] = ()
) -> dict[str, str]:
    """Return the reason for each doubtful entry, by its text. `tests` add what may be unusual."""
    sample = list(entries)[:: len(entries) // SAMPLE + 1]
    checks = [*_always(reading), *_where_unusual(sample, tests)]
    doubts = {entry.text: entry.doubt for entry in entries if entry.doubt}
    for test, reason in checks:
        for entry in filter(test, entries):
            doubts.setdefault(entry.text, reason)
    return {entry.text: doubts[entry.text] for entry in entries if entry.text in doubts}


def _always(reading: Reading) -> Iterator[tuple[_Test, str]]:
    """Yield what is doubtful however many entries share it."""

    def has_stray_sign(entry: Entry) -> bool:
        if entry.text.isalpha():
            return False
        is_flagged = re.search(r"[a-z]/[A-Z]{1,9}$", entry.text)
        return bool(is_flagged) or any(re.search(_STRAY_SIGN, f) for f in forms_of(entry.text))

    def is_unplain(entry: Entry) -> bool:
        return not (entry.text.isascii() and entry.clue.isascii())

    if reading.is_encoding_guessed:
        yield is_unplain, f"may have wrong letters: the encoding, {reading.encoding}, is a guess"
    yield lambda e: is_unplain(e) and re.search(_GARBLED, e.text + e.clue), "has garbled letters"
    yield has_stray_sign, "has signs or letters that are no part of the word"
    yield (
        lambda e: not e.clue and " " in e.text and re.match(r"[a-z]+ [A-Z]\w* [a-z]+ ", e.text),
        "may be a word and its clue with only a space between",
    )


def _where_unusual(
    sample: Sequence[Entry], tests: Sequence[tuple[_Test, str]]
) -> Iterator[tuple[_Test, str]]:
    """Yield what is doubtful because most entries are not like that."""
    script = Counter(script_of(entry.text) for entry in sample).most_common(1)[0][0]
    unusual: list[tuple[_Test, str]] = [
        *tests,
        (lambda e: e.text.count(" ") > (4 if e.clue else 2), "is much longer than the others"),
        (lambda e: not e.text.isalpha() and re.search(r"\d", e.text), "has a number in it"),
        (lambda e: "," in e.text, "has a comma in it"),
        (lambda e: e.text.endswith(".") and e.text.count(".") < 2, "ends in a full stop"),
        (lambda e: script_of(e.text) != script, "is in another alphabet than the others"),
    ]
    if most(entry.clue for entry in sample):
        has_small_letters = nearly_all(e.text.islower() for e in sample if e.clue)
        is_rare = nearly_all(entry.clue for entry in sample)

        def lacks_clue(e: Entry) -> bool:
            is_unlike = " " in e.text or (has_small_letters and not e.text.islower())
            return not e.clue and (is_rare or is_unlike or e.starts_group)

        yield lacks_clue, "has no clue, as most others do: it may be a heading or part of a clue"
        if _may_be_header(sample[0], sample[1:]):
            yield lambda entry: entry is sample[0], "may be the heading of its column"
    for test, reason in unusual:
        if most(not test(entry) for entry in sample):
            yield test, reason
    inside = [_capitals(entry.text) for entry in sample if not entry.starts_group]
    usual = max(set(inside), key=inside.count, default="")

    def stands_out(e: Entry) -> bool:
        return e.starts_group and not e.clue and _capitals(e.text) not in (usual, "none")

    is_regular = len(inside) > 1 and nearly_all(each == usual for each in inside)
    if is_regular and most(stands_out(entry) for entry in sample if entry.starts_group):
        yield stands_out, "may be a heading: its capitals differ from those of the words under it"
    widths = {entry.text.count(" ") + 1 for entry in sample[:-1]}
    if len(widths) == 1 and (min(widths) > 3 or (min(widths) == 3 and len(sample) > 4)):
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
