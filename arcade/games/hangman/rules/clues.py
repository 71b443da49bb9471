"""A clue must not hold its own answer."""

import re

from arcade import text_width
from arcade.games.hangman.rules.entries import normalise
from arcade.games.hangman.rules.letters import plain

_GAP = "___"
_SHOWS_IN_OTHER_WORDS = 4
"""From this length on, as *ball* does in *football*; *cat* is safe in *catch*."""


def blanked(clue: str, word: str) -> str:
    """Return a clue with a gap wherever it has the word, whatever the case and accents."""
    pattern = re.escape(_folded(word))
    is_unspaced = text_width(word) > len(word) or re.match("[\u0e00-\u0eff]", word)
    if len(word) < _SHOWS_IN_OTHER_WORDS and not is_unspaced:
        pattern = rf"(?<!\w){pattern}(?=s?(?!\w))" if len(word) > 2 else rf"(?<!\w){pattern}(?!\w)"
    for found in reversed(list(re.finditer(pattern, _folded(clue)))):
        clue = clue[: found.start()] + _GAP + clue[found.end() :]
    return clue


def _folded(text: str) -> str:
    """Return one plain character for each of those in `text`."""
    return "".join(plain((normalise(character) or " ")[0]) for character in text)
