"""The one spelling of a word, whether it came from a file or from the keyboard."""

import re
import unicodedata

MAX_LENGTH = 60

# Putting a flood of accents in order takes quadratic time, and nothing this long is a word.
_LONGEST_COMPOSED = 1000
_SPELLINGS = str.maketrans("’‘ʼ´`′‐‑İ", "''''''--i")
_INVISIBLE = (
    r"\x1b\[[0-9;]*+[A-Za-z]"  # a colour code goes whole
    r"|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    r"\ud800-\udfff\ufeff\ufff9-\ufffb\U000e0000-\U000e007f]"
    r"|[\u200c\u200d](?<![\u0600-\u0dff].)"  # joiners are spelling in Persian and Indic scripts
)


def visible(text: str) -> str:
    """Drop what would steer a terminal or hide in a word. Tabs and line ends stay."""
    return re.sub(_INVISIBLE, "", text)


def tidy(text: str) -> str:
    """Return visible text on one line, trimmed and composed, with single spaces."""
    text = " ".join((text if text.isprintable() else visible(text)).split())
    return unicodedata.normalize("NFC", text) if len(text) <= _LONGEST_COMPOSED else text


def normalise(text: str) -> str:
    """Return an entry tidied and in lower case, with straight apostrophes."""
    if text.isascii():
        return tidy(text).lower().replace("`", "'")
    return tidy(tidy(text).translate(_SPELLINGS).lower())
