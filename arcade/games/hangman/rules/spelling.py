"""Which guesses find a letter, and which words count as the answer.

A deal names its rules, since an old replay holds guesses that newer rules would judge otherwise.
"""

import re
import unicodedata

from arcade.entries import normalise
from arcade.games.hangman.rules.letters import letters_of, plain

# Hebrew's final forms, alef with its signs, and the Persian shapes of kaf and yeh.
_ONE_KEY = str.maketrans("ךםןףץأإآٱکی", "כמנפצااااكي")
_TWO_LETTERS = str.maketrans({"œ": "oe", "æ": "ae"})
# Full and half widths, and the ligatures and joined shapes that come from typeset text.
_OTHER_SHAPES = "[\u0133\ufb00-\ufbff\ufe80-\ufefc\uff01-\uffdc]+"
# From Thaana to the scripts of South-East Asia, a mark is a vowel or a tone, and is always written.
_VOWEL_SIGNS = "[\u0780-\u1aaf\u1b00-\u1cff\ua800-\uabff\U00011000-\U00011fff]"


class Spelling:
    """The rules of a deal that names none."""

    def shapes(self, text: str) -> str:
        """Return a word with each character in the shape that is guessed and shown."""
        return text

    def letters(self, text: str) -> str:
        """Return the key that finds each letter of `text`."""
        return letters_of(text)

    def skeleton(self, text: str) -> str:
        """Return what must be right in a whole word."""
        return letters_of(normalise(text)).casefold()  # STRASSE solves straße

    def is_part_of_a_letter(self, letter: str) -> bool:
        """Whether a character is only a piece of what fills one place in a word."""
        return False


class ScriptAwareSpelling(Spelling):
    """The rules of every new deal, which follow the customs of more scripts."""

    def shapes(self, text: str) -> str:
        if text.isascii():
            return text
        usual = re.sub(_OTHER_SHAPES, lambda run: unicodedata.normalize("NFKC", run[0]), text)
        return normalise(usual) if usual != text and letters_of(usual) else text

    def letters(self, text: str) -> str:
        if text.isascii():
            return letters_of(text)
        return letters_of(self.shapes(text)).translate(_ONE_KEY)

    def skeleton(self, text: str) -> str:
        kept = (
            plain(character) if character.isalpha() else character
            for character in self.exact(text)
            if character.isalpha() or re.match(_VOWEL_SIGNS, character)
        )
        return "".join(kept).translate(_ONE_KEY).casefold()

    def exact(self, text: str) -> str:
        """Return the letters of a word with all their accents."""
        # Thai's AM is typed either whole or as its two signs.
        text = self.shapes(normalise(text)).replace("\u0e4d\u0e32", "\u0e33")
        kept = (character for character in text if unicodedata.category(character)[0] in "LM")
        return "".join(kept).translate(_TWO_LETTERS)

    def is_part_of_a_letter(self, letter: str) -> bool:
        name = unicodedata.name(letter, "")
        return name.startswith("HANGUL") and not name.startswith("HANGUL SYLLABLE")


NEWEST_NAME = "2"
NEWEST = ScriptAwareSpelling()
SPELLINGS = {"": Spelling(), NEWEST_NAME: NEWEST}
