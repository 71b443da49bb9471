"""Compares each entry with the others, and says why any is unlike them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from arcade.entries import forms_of
from arcade.lists.cells import alphabet_of
from arcade.lists.headers import NEITHER
from arcade.lists.rows import SAMPLE, Reading, most, nearly_all

_GARBLED = "Ã[¡-ª¬-º¼-¿Ÿ]|â€[™œ“”˜¢]|Ð[°-¿][ÐÑ]|\ufffd"  # UTF-8 taken for Windows-1252: é as Ã©
_STRAY_SIGN = r"""(?x)
    [][{}_\\@*:;()（）【】"<>=|~•■-➿\U0001f300-\U0001faff]
  | \ [-–—] | [-–—]\  | \w{4}\.\  | \.{4} | \#.  # a separator that was not cut at
  | ^[Ee]\.?g\.?\                                # an example
  | [a-z]/[A-Z\d]+$                              # Hunspell's flags
  | [A-Za-z]\ [\u0370-\u1dff\u3040-\ud7af]       # two alphabets
"""
_ABOUT_WORDS = r"(?i) (?:words|spellings|nouns|verbs|adjectives)\b|^(?:words|part|week|[ivx]+\.) "
_TOTALS = "(?i:total|totale|totaal|summe|gesamt|итого|合计|合計)|Score|SCORE"
_ALWAYS_CAPITAL = r"I\b|(?:Mrs?|[A-Z]{2,3}|\w+(?:day|uary|[mo]ber)|March|April|May|Ju..|August)$"
_SMALL_WORD = r"(?i)\b(?:an?|the|to|of|in|on|at|up|over|for|and|i|it|is|l[aeo]s?|de[rs]?|das)\b"


class Entry(NamedTuple):
    """A word or a name as it is written, with its clue."""

    text: str
    clue: str = ""
    line: int = 0
    is_bold: bool = False
    doubt: str = ""
    """What was already found odd about its row or its table."""


def doubts_about_words(entries: list[Entry], reading: Reading) -> dict[str, str]:
    """Return the reason for each doubtful word, by its text."""
    first, last, top = entries[0], entries[-1], entries[:SAMPLE]
    trios = zip(top, top[1:], top[2:], strict=False)
    starts = [first] + [c for a, b, c in trios if b.line <= a.line + 1 and c.line > b.line + 1]
    labels = [entry for entry in top if entry.text.lower() in NEITHER]  # Score, Date
    doubts = _unlike(starts + labels, top, _traits_of_a_heading, len(top) // 3)
    if first.text in doubts and len(entries) < SAMPLE:  # Later headings may have no gap above.
        doubts |= _unlike(top, top, _traits_of_a_heading, len(top) // 4)
    doubts |= _unlike(top, top, _look_of_a_heading, len(top) // 6)
    worded = _unlike(starts, top, _wording_of_a_heading, len(top) // 3)
    if len(worded) == len(starts) > 1:  # Many entries are worded so, so each group must start so.
        doubts |= worded
    if reason := _why_the_list_is_odd(top, len(starts), reading):
        doubts[first.text] = reason
    if re.fullmatch(_TOTALS, last.text):
        doubts[last.text] = "may be the total of a table"
    sample = entries[:: len(entries) // SAMPLE + 1]
    usual_width = sorted(len(entry.text.split()) for entry in sample)[(len(sample) - 1) // 2]
    traits = partial(_traits_of_a_word, usual_width)
    doubts |= _unlike(entries, sample, traits, _half_of(sample))
    numbered = (e for e in entries if not e.text.isalpha() and re.search(r"\d", e.text))
    doubts |= {entry.text: "has a number in it" for entry in numbered}
    return doubts | _faults(entries, reading)


def doubts_about_names(entries: list[Entry], reading: Reading) -> dict[str, str]:
    """Return the reason for each doubtful name, by its text."""
    doubts = _unlike(entries, entries, _traits_of_a_name, _half_of(entries))
    return doubts | _faults(entries, reading)


def _unlike(
    suspects: list[Entry], among: list[Entry], traits: Callable[[Entry], Iterator[str]], rare: int
) -> dict[str, str]:
    """Return the suspects that have a trait which no more than `rare` of the entries have."""
    counts = Counter(trait for entry in among for trait in traits(entry))
    return {e.text: trait for e in suspects for trait in traits(e) if counts[trait] <= rare}


def _half_of(entries: list[Entry]) -> int:
    return len(entries) // 2 if len(entries) > 2 else 0  # Of two, neither is the odd one.


def _traits_of_a_word(usual_width: int, entry: Entry) -> Iterator[str]:
    text = entry.text
    if not entry.clue:
        yield "has no clue, unlike most: a heading, or part of a clue?"
    if len(text) == 1 and text in "BCDEFGHJKLMNOPQRSTUVWXYZ":
        yield "may be a heading: it is one capital"
    if text.isalpha():
        return
    if text.startswith(("and ", "or ", "but ", "which ")):
        yield "may be part of the clue above it"
    if re.search(_ABOUT_WORDS, text):
        yield "reads like a heading"
    if text.endswith(".") and text.count(".") == 1:
        yield "ends in a full stop"
    if "," in text:
        yield "has a comma in it"
    if len(text.split()) > max(2 * usual_width, 5 if entry.clue else 3):
        yield "is much longer than the others"


def _traits_of_a_heading(entry: Entry) -> Iterator[str]:
    has_capital = entry.text[0].isupper() and not re.match(_ALWAYS_CAPITAL, entry.text)
    if has_capital and entry.clue.count(" ") < 2 and not entry.clue.islower():
        yield f"may be a heading: it has a capital and {'a' if entry.clue else 'no'} clue"
    yield from _look_of_a_heading(entry)


def _look_of_a_heading(entry: Entry) -> Iterator[str]:
    if (entry.text + entry.clue).isupper() and not re.match(_ALWAYS_CAPITAL, entry.text):
        yield "may be a heading: it is in capitals"
    if entry.is_bold:
        yield "may be a heading: it is in bold"


def _wording_of_a_heading(entry: Entry) -> Iterator[str]:
    if not entry.clue and (" " in entry.text or entry.text.endswith("s")):
        yield "may be a heading: each group starts with a phrase or a plural"


def _traits_of_a_name(entry: Entry) -> Iterator[str]:
    if " " not in entry.text:
        yield "is one name, where others have two"
    elif entry.text.split()[-1].islower():
        yield "ends without a capital, unlike the others"
    if "@" not in entry.clue:
        yield "has no email address, unlike the others"
    if re.match(r"(?:Mrs?|Ms|Miss|Dr)\b", entry.text):
        yield "may be a teacher"
    if re.search(r"\d", entry.text):
        yield "has a number in it"


def _why_the_list_is_odd(entries: list[Entry], groups: int, reading: Reading) -> str:
    """Say what is odd about a list as a whole. Its first entry carries this doubt."""
    commas = sum(entry.text.count(",") for entry in entries)
    if commas > 1 and most(entry.clue and re.search(r", ?\S+$", entry.text) for entry in entries):
        return "may be several words between commas: give each word of the list a row of its own"
    if most(entry.clue for entry in entries):
        return ""
    if _may_be_uncut([entry.text for entry in entries]):
        return "may be several words, or a word and its clue: put a tab or a dash between them"
    first, *others = texts = [entry.text.lower() for entry in entries]
    words, clues = texts[::2], texts[1::2]
    are_homophones = most(word[0] == clue[0] for word, clue in zip(words, clues, strict=False))
    is_in_pairs = groups == len(clues) > 2 and not are_homophones
    takes_turns = all(w.count(" ") < 2 for w in words) and all(c.count(" ") > 1 for c in clues)
    titles = sum(skipped.reason.endswith(':" is a title') for skipped in reading.skipped)
    if is_in_pairs or (takes_turns and len(clues) > 1) or titles >= len(texts) > 1:
        return "is in a list whose clues may have lines of their own: put each beside its word"
    if len(others) > 5 and others == sorted(others) and first > others[1]:
        return "may be a heading: the others are in alphabetical order"
    return ""


def _may_be_uncut(texts: list[str]) -> bool:
    """Whether these lines have several words each, but not the small words that phrases have."""
    widths = [len(text.split()) for text in texts]
    if most(width > 3 for width in widths):
        return not any(re.match(_SMALL_WORD, text) for text in texts)
    are_phrases = most(text.istitle() or re.search(_SMALL_WORD, text) for text in texts)
    are_wide = nearly_all(width > 1 for width in widths) and max(widths) > 2
    return (are_wide and not are_phrases) or most("," in text for text in texts)


def _faults(entries: list[Entry], reading: Reading) -> dict[str, str]:
    """Return the entries that are doubtful whatever the others are like."""
    alphabet = Counter(alphabet_of(entry.text) for entry in entries[:SAMPLE]).most_common(1)[0][0]
    faults = {}
    for text, clue, _, _, doubt in entries:
        has_accents = not (text.isascii() and clue.isascii())
        if has_accents and reading.is_encoding_guessed:
            faults[text] = f"may have wrong letters: the encoding, {reading.encoding}, is a guess"
        elif has_accents and re.search(_GARBLED, text + clue):
            faults[text] = "has garbled letters"
        elif not text.isalpha() and re.search(_STRAY_SIGN, "/".join(forms_of(text))):
            faults[text] = "has signs or letters that are no part of it"
        elif alphabet_of(text) != alphabet:
            faults[text] = "is in another alphabet than the others"
        elif doubt:
            faults[text] = doubt
    return faults
