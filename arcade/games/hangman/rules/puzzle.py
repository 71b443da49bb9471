"""A hidden word and the guesses made at it."""

from arcade import Refused, quoted
from arcade.entries import MAX_LENGTH, normalise
from arcade.games.hangman.rules.letters import glyphs_of
from arcade.games.hangman.rules.spelling import NEWEST, Spelling

BLANK = "_"

# Unlimited lives allow any number of guesses, and every observation repeats those that it lists.
MOST_LETTERS_LISTED = 100
MOST_WORDS_LISTED = 20


class Puzzle:
    """The word, what has been tried, and what that shows. It knows nothing of lives."""

    def __init__(self, word: str, written: str, spelling: Spelling, *, is_strict: bool) -> None:
        self.word = word
        self.written = written if normalise(written) == word else word
        """The word with the capitals and apostrophes that its author gave it."""
        self.spelling = spelling
        self.is_strict = is_strict
        self.glyphs = glyphs_of(spelling.shapes(word))
        self.letters = spelling.letters(word)
        self.guessed: dict[str, bool] = {}
        """Each letter tried, in order, and whether the word has it."""
        self.wrong_words: dict[str, str] = {}
        """Each wrong word as it was typed, by the part of it that counts."""
        self.misses = 0
        self.hidden = set(self.letters)

    def key_for(self, text: str) -> str:
        """Return the key that a guess stands for, or refuse it if it is not one letter."""
        glyphs = glyphs_of(self.spelling.shapes(normalise(text)) or text)
        if len(glyphs) != 1:
            raise Refused("Guess one letter at a time.")
        if not glyphs[0][0].isalpha():
            raise Refused(f"{quoted(text)} is not a letter.")
        return self.spelling.letters(glyphs[0][0])

    def guess(self, text: str) -> int:
        """Try a letter, and return how many times the word has it."""
        letter = self.key_for(text)
        if letter in self.guessed:
            raise Refused(f"You have already tried {quoted(letter)}.")
        self.guessed[letter] = letter in self.hidden
        self.misses += letter not in self.hidden
        self.hidden.discard(letter)
        return self.letters.count(letter)

    def solve(self, text: str) -> None:
        """Try the whole word."""
        if not self.spelling.letters(normalise(text)):
            raise Refused("A word needs at least one letter.")
        if self.is_answer(text):
            self.hidden.clear()
        elif self._what_counts(text) in self.wrong_words:
            raise Refused(f"You have already tried {quoted(text)}.")
        else:
            self.wrong_words[self._what_counts(text)] = text
            self.misses += 1

    def is_answer(self, text: str) -> bool:
        """Whether `text` is the word, whatever its case, spaces and punctuation."""
        answer = self.word
        if self.is_strict and (text.isupper() or self.written.isupper()):
            text, answer = text.upper(), answer.upper()  # capitals do not tell ß from ss
        return self._what_counts(text) == self._what_counts(answer)

    def lacks_only_accents(self, text: str) -> bool:
        """Whether a wrong word would be right if the puzzle were not strict."""
        return self.spelling.skeleton(text) == self.spelling.skeleton(self.word)

    def _what_counts(self, text: str) -> str:
        return NEWEST.exact(text) if self.is_strict else self.spelling.skeleton(text)

    def hides(self, glyph: str) -> bool:
        """Whether a glyph of the word is still a blank."""
        return self.spelling.letters(glyph[0]) in self.hidden

    @property
    def pattern(self) -> list[str]:
        """The word's glyphs, with blanks for the letters not yet found."""
        return [BLANK if self.hides(glyph) else glyph for glyph in self.glyphs]

    @property
    def latest_letters(self) -> list[str]:
        """The last letters tried, in order. There is room for every key of the keyboard."""
        return list(self.guessed)[-MOST_LETTERS_LISTED:]

    @property
    def latest_wrong_words(self) -> list[str]:
        """The last wrong words, in order, each cut to the length of the longest answer."""
        return [word[:MAX_LENGTH] for word in list(self.wrong_words.values())[-MOST_WORDS_LISTED:]]

    @property
    def fraction_found(self) -> float:
        """How much of the word shows, from 0 to 1."""
        return sum(letter not in self.hidden for letter in self.letters) / max(1, len(self.letters))

    @property
    def stat(self) -> float:
        """Letters in the word for each letter guessed, to two decimals; a half rounds up."""
        guesses = max(1, len(self.guessed))
        return (200 * len(self.letters) + guesses) // (2 * guesses) / 100
