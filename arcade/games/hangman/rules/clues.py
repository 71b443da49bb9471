"""A clue must not hold its own answer."""

import re

from arcade import text_width
from arcade.entries import forms_of, normalise
from arcade.games.hangman.rules.letters import plain

_GAP = "___"
_SHOWS_IN_OTHER_WORDS = 4
"""From this length on, as *ball* does in *football*; *cat* is safe in *catch*."""


def blanked(clue: str, word: str) -> str:
    """Return a clue with a gap wherever it has a form of the word, whatever case and accents."""
    forms = [word, *(form for form in forms_of(word) if len(form) > 1)]
    pattern = "|".join(map(_pattern_for, sorted(forms, key=len, reverse=True)))
    for found in reversed(list(re.finditer(pattern, _folded(clue)))):
        clue = clue[: found.start()] + _GAP + clue[found.end() :]
    return clue


def _pattern_for(word: str) -> str:
    pattern = re.escape(_folded(word))
    if text_width(word) > len(word) or re.match("[\u0e00-\u0eff]", word):  # written unspaced
        return pattern
    if len(word) >= _SHOWS_IN_OTHER_WORDS:  # An ending stays, but `t___` for train would mislead.
        return rf"(?<!\w)(?:{pattern}|\w+{pattern}\w*)"
    return rf"(?<!\w){pattern}(?=s?(?!\w))" if len(word) > 2 else rf"(?<!\w){pattern}(?!\w)"


def _folded(text: str) -> str:
    """Return one plain character for each of those in `text`."""
    return "".join(plain((normalise(character) or " ")[0]) for character in text)
