"""Puts an entry, which is a word or a phrase, into one standard form.

The list reader and Hangman's rules share this, so that a word from a file equals the same word
from the keyboard.
"""

import re
import unicodedata

MAX_LENGTH = 60

# Putting a flood of accents in order takes quadratic time, and nothing this long is a word.
_LONGEST_COMPOSED = 1000
_SPELLINGS = dict.fromkeys("’‘ʼ´`′", "'") | dict.fromkeys("‐‑", "-") | {"İ": "i"}
_OTHER_SPELLINGS = frozenset(_SPELLINGS)
_OPTIONAL = r"(?<=\w)\((\w+)\)|\((\w+)\)(?=\w)"
_INVISIBLE = (
    r"\x1b\[[0-9;]*+[A-Za-z]"  # a colour code goes whole
    r"|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    r"\ud800-\udfff\ufeff\ufff9-\ufffb\U000e0000-\U000e007f]"
    # Joiners stay where they are spelling: in Persian, Indic scripts and emoji.
    r"|[\u200c\u200d](?<![\u0600-\u0dff\ufe0f\U0001f300-\U0001faff].)"
)


def visible(text: str) -> str:
    """Drop what would steer a terminal or hide in a word. Tabs and line ends stay."""
    return re.sub(_INVISIBLE, "", text)


def tidy(text: str) -> str:
    """Return visible text on one line, trimmed and composed, with single spaces."""
    if not text.isprintable():
        text = " ".join(visible(text).split())
    text = " ".join(text.split()) if "  " in text else text.strip()
    if text.isascii() or len(text) > _LONGEST_COMPOSED:
        return text
    return unicodedata.normalize("NFC", text)


def normalise(text: str) -> str:
    """Return an entry tidied and in lower case, with straight apostrophes."""
    if text.isascii() and text.isalnum():
        return text.lower()
    text = tidy(text)
    if not _OTHER_SPELLINGS.isdisjoint(text):
        text = "".join(_SPELLINGS.get(character, character) for character in text)
    lower = text.lower()
    return text if lower == text else tidy(lower)  # a small letter may take an accent anew


def forms_of(entry: str) -> list[str]:
    """Return the words that an entry stands for: two for `woman/women` or `forward(s)`."""
    forms = []
    for part in map(str.strip, entry.split("/")):
        forms += [re.sub(_OPTIONAL, r"\1\2", part), re.sub(_OPTIONAL, "", part)]
    return list(dict.fromkeys(filter(None, forms)))


def first_name_first(name: str) -> str:
    """Return `Ashdown, Wren` as Wren Ashdown, and any other name as it is."""
    return tidy(" ".join(reversed(name.split(",")))) if name.count(",") == 1 else name


def script_name(letter: str) -> str:
    """Return Unicode's name for a letter's writing system, such as LATIN."""
    return unicodedata.name(letter, "").partition(" ")[0]
