"""Which keys to show for a word: enough to spell it, and too many to give it away."""

import unicodedata
from collections.abc import Iterable

from arcade import Refused, Rng, quoted
from arcade.entries import normalise, script_name
from arcade.games.hangman.rules.spelling import NEWEST, Spelling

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


def check_script(letter: str, alphabet: str, spelling: Spelling) -> None:
    """Refuse a letter that no key is like: the player's keyboard is just set wrongly."""
    if script_name(letter) not in map(script_name, alphabet):
        raise Refused(f"{quoted(letter)} is not in this word's alphabet. Try a letter shown.")
    if letter not in alphabet and spelling.is_part_of_a_letter(letter):
        raise Refused(f"{quoted(letter)} is only part of a syllable. Guess a whole syllable.")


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
