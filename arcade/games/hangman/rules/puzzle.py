"""A hidden word and the guesses made at it."""

from arcade import Refused, quoted
from arcade.games.hangman.rules.entries import normalise
from arcade.games.hangman.rules.letters import glyphs_of, letters_of, plain

BLANK = "_"


class Puzzle:
    """The word, what has been tried, and what that shows. It knows nothing of lives."""

    def __init__(self, word: str) -> None:
        self.word = word
        self.letters = letters_of(word)
        self.guessed: dict[str, bool] = {}
        """Each letter tried, in order, and whether the word has it."""
        self.wrong_words: dict[str, str] = {}
        """Each wrong word as it was typed, by its spelling."""
        self.misses = 0
        self.hidden = set(self.letters)

    def guess(self, text: str) -> int:
        """Try a letter, and return how many times the word has it."""
        glyphs = glyphs_of(normalise(text) or text)
        if len(glyphs) != 1:
            raise Refused("Guess one letter at a time.")
        if not glyphs[0][0].isalpha():
            raise Refused(f"{quoted(text)} is not a letter.")
        letter = plain(glyphs[0][0])
        if letter in self.guessed:
            raise Refused(f"You have already tried {quoted(letter)}.")
        self.guessed[letter] = letter in self.hidden
        self.misses += letter not in self.hidden
        self.hidden.discard(letter)
        return self.letters.count(letter)

    def solve(self, text: str) -> None:
        """Try the whole word."""
        spelling = _spelling(text)
        if not spelling:
            raise Refused("A word needs at least one letter.")
        if spelling in self.wrong_words:
            raise Refused(f"You have already tried {quoted(text)}.")
        if self.is_answer(text):
            self.hidden.clear()
        else:
            self.wrong_words[spelling] = text
            self.misses += 1

    def is_answer(self, text: str) -> bool:
        """Whether `text` is the word, whatever its case, accents, spaces and punctuation."""
        return _spelling(text) == _spelling(self.word)

    def hides(self, glyph: str) -> bool:
        """Whether a glyph of the word is still a blank."""
        return glyph[0].isalpha() and plain(glyph[0]) in self.hidden

    @property
    def pattern(self) -> list[str]:
        """The word's glyphs, with blanks for the letters not yet found."""
        return [BLANK if self.hides(glyph) else glyph for glyph in glyphs_of(self.word)]

    @property
    def stat(self) -> float:
        """Letters in the word for each letter guessed, to two decimals; a half rounds up."""
        guesses = max(1, len(self.guessed))
        return (200 * len(self.letters) + guesses) // (2 * guesses) / 100


def _spelling(text: str) -> str:
    # Folding the case lets STRASSE solve straße.
    return letters_of(normalise(text)).casefold()
