"""What counts as a letter, which texts count as the word, and which keys a word is given."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from arcade import Rng, text_width
from arcade.entries import forms_of, normalise, script_name

_SAME_AS = {"ς": "σ", "ı": "i"}
_COMBINING = {"Mn", "Mc", "Me", "Cf"}  # Unicode's categories of accents, signs and joiners


@lru_cache(maxsize=4096)
def plain(letter: str) -> str:
    """Return the key that guesses a letter: `e` for É and `o` for ø, but `й` for Й."""
    small = letter.lower()[0]
    name, has_accent, _ = unicodedata.name(small, "").partition(" WITH ")
    if has_accent and name.startswith("GREEK"):
        small = unicodedata.normalize("NFD", small)[0]
    elif has_accent and name[:-1] == "LATIN SMALL LETTER ":
        small = name[-1].lower()
    return _SAME_AS.get(small, small)


def letters_of(text: str) -> str:
    """Return the plain letters of `text` in order, and nothing else."""
    if text.isascii() and text.isalpha():
        return text.lower()
    return "".join(plain(character) for character in text if character.isalpha())


def glyphs_of(text: str) -> list[str]:
    """Split `text` into characters, each with the vowel signs and accents that sit on it."""
    glyphs: list[str] = []
    for character in text:
        if glyphs and unicodedata.category(character) in _COMBINING:
            glyphs[-1] += character
        else:
            glyphs.append(character)
    return glyphs


# Spelling: which guesses find a letter, and which words count as the answer

# Hebrew's final forms, alef with its signs, and the Persian shapes of kaf and yeh.
_ONE_KEY = str.maketrans("ךםןףץأإآٱکی", "כמנפצااااكي")
_TWO_LETTERS = str.maketrans({"œ": "oe", "æ": "ae"})
# Full and half widths, and the ligatures and joined shapes that come from typeset text.
_OTHER_SHAPES = "[\u0133\ufb00-\ufbff\ufe80-\ufefc\uff01-\uffdc]+"
# From Thaana to the scripts of South-East Asia, a sign is a vowel or a tone, and is always written.
_VOWEL_SIGNS = "[\u0780-\u1aaf\u1b00-\u1cff\ua800-\uabff\U00011000-\U00011fff]"


class Spelling(NamedTuple):
    """A set of rules. A deal names its own, since newer ones would misjudge an old replay."""

    knows_scripts: bool
    """Whether it follows the customs of each script, and not only those of European ones."""
    takes_either_form: bool
    """Whether either form of `woman/women` or `forward(s)` is the answer."""

    def shapes(self, text: str) -> str:
        """Return a word with each character in the shape that is guessed and shown."""
        if text.isascii() or not self.knows_scripts:
            return text
        usual = re.sub(_OTHER_SHAPES, lambda run: unicodedata.normalize("NFKC", run[0]), text)
        return normalise(usual) if usual != text and letters_of(usual) else text

    def letters(self, text: str) -> str:
        """Return the key that finds each letter of `text`."""
        if text.isascii() or not self.knows_scripts:
            return letters_of(text)
        return letters_of(self.shapes(text)).translate(_ONE_KEY)

    def skeleton(self, text: str) -> str:
        """Return what must be right in a whole word. STRASSE solves straße."""
        if not self.knows_scripts:
            return letters_of(normalise(text)).casefold()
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
        """Whether a character is only a piece of what fills one place in a word."""
        name = unicodedata.name(letter, "")
        return self.knows_scripts and name.startswith("HANGUL") and "SYLLABLE" not in name

    def answers(self, word: str) -> list[str]:
        """Return each way of giving the whole word."""
        forms = forms_of(word) if self.takes_either_form else []
        longest = max(map(len, forms), default=0)
        # What follows the stroke in `amigo/a` or `actor/-ress` is only an ending.
        return [word, *(form for form in forms if 2 * len(form) >= longest and form[0] != "-")]


NEWEST_NAME, NEWEST = "3", Spelling(knows_scripts=True, takes_either_form=True)
SPELLINGS = {"": Spelling(False, False), "2": Spelling(True, False), NEWEST_NAME: NEWEST}


def is_spelt_right(typed: str, word: str) -> bool:
    """Whether a try is the word exactly, but for capitals and the style of its punctuation."""
    case = str.upper if typed.isupper() else str  # STRASSE spells straße

    def plainly(text: str) -> str:
        return case(re.sub(" ?/ ?", "/", NEWEST.shapes(text)))

    return plainly(normalise(typed)) in map(plainly, NEWEST.answers(word))


# Clues, which must not hold their own answer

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


# The keyboard: enough keys to spell the word, and too many to give it away

MOST_KEYS = 72
_FEWEST_KEYS = 24

LATIN = "abcdefghijklmnopqrstuvwxyz"
_ALPHABETS = {
    "LATIN": LATIN,
    "CYRILLIC": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "GREEK": "αβγδεζηθικλμνξοπρστυφχψω",
    "HEBREW": "אבגדהוזחטיךכלםמןנסעףפץצקרשת",
    "ARABIC": "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
    "HIRAGANA": "あいうえおかきくけこさしすせそたちつてとなにぬねの"
    "はひふへほまみむめもやゆよらりるれろわをん",
    "KATAKANA": "アイウエオカキクケコサシスセソタチツテトナニヌネノ"
    "ハヒフヘホマミムメモヤユヨラリルレロワヲン",
}


def alphabet_for(word: str, listed: Iterable[str], rng: Rng, spelling: Spelling = NEWEST) -> str:
    """Return the keys for `word`, given the letters of the whole list that it came from."""
    needed = set(spelling.letters(word))
    scripts = {script_name(letter) for letter in needed}
    keys = needed | {letter for letter in listed if script_name(letter) in scripts}
    for script in scripts:
        keys.update(spelling.letters(_ALPHABETS.get(script, "")))
    keys = _topped_up(needed, keys, MOST_KEYS, rng)
    if len(keys) < _FEWEST_KEYS and not scripts <= _ALPHABETS.keys():
        keys = _topped_up(keys, _neighbours(needed, rng, spelling), _FEWEST_KEYS, rng)
    return "".join(sorted(sorted(keys), key=lambda key: unicodedata.normalize("NFD", key)))


def keys_to_spell(word: str, listed: Iterable[str]) -> str:
    """Return the keys to type a word with. Those of its whole list keep it from being guessed."""
    characters = set("".join(listed)) - set("/()")
    alphabet = alphabet_for(word, NEWEST.letters("".join(characters)), Rng(0))
    others = {each for each in characters if plain(each) in alphabet or not each.isalpha()}
    others = {each for each in others if unicodedata.category(each) not in _COMBINING}
    extra = sorted(others - set(alphabet), key=lambda key: (not key.isalpha(), plain(key), key))
    return (alphabet + "".join(extra))[:MOST_KEYS]


def _topped_up(keys: set[str], decoys: set[str], most: int, rng: Rng) -> set[str]:
    spare = sorted(decoys - keys)
    return {*keys, *rng.sample(spare, min(len(spare), most - len(keys)))}


def _neighbours(letters: set[str], rng: Rng, spelling: Spelling) -> set[str]:
    """Return letters from nearby in Unicode, for a script whose alphabet is not known here."""
    found: set[str] = set()
    for letter in sorted(letters):
        first = ord(letter) - rng.below(2 * _FEWEST_KEYS)
        codes = range(first, first + 2 * _FEWEST_KEYS)
        nearby = spelling.letters(normalise(" ".join(map(chr, codes))))
        found.update(other for other in nearby if script_name(other) == script_name(letter))
    return found
