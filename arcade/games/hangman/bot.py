"""A player that knows the word list, and sees of the round only what anyone sees."""

from collections import Counter
from collections.abc import Sequence

from arcade import Json
from arcade.games.hangman.letters import glyphs_of, letters_of, plain
from arcade.games.hangman.puzzle import BLANK


class Guesser:
    """Keeps the words that still fit, and tries the letter that most of them have."""

    def __init__(self, words: Sequence[str]) -> None:
        self.candidates = words

    def __call__(self, seen: Json) -> str:
        guessed = set(seen["guessed"])
        pattern = glyphs_of(seen["pattern"])
        self.candidates = [
            word
            for word in self.candidates
            if _fits(word, pattern, guessed) and word not in seen["wrong_words"]
        ]
        counts = Counter(
            letter for word in self.candidates for letter in set(letters_of(word)) - guessed
        )
        if len(self.candidates) == 1:
            return f"solve {self.candidates[0]}"
        untried = sorted(counts or set(seen["alphabet"]) - guessed)
        return f"guess {max(untried, key=counts.__getitem__)}"


def _fits(word: str, pattern: Sequence[str], guessed: set[str]) -> bool:
    """Whether `word` would show as `pattern` after these guesses."""
    glyphs = word if word.isascii() else glyphs_of(word)
    return len(glyphs) == len(pattern) and all(
        shown == (BLANK if glyph[0].isalpha() and plain(glyph[0]) not in guessed else glyph)
        for glyph, shown in zip(glyphs, pattern, strict=True)
    )
