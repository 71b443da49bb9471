"""Which keys to show for a word: enough to spell it, and too many to give it away."""

import unicodedata
from collections.abc import Iterable

from arcade import Refused, Rng, quoted
from arcade.games.hangman.rules.entries import normalise
from arcade.games.hangman.rules.letters import letters_of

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


def alphabet_for(word: str, listed: Iterable[str], rng: Rng) -> str:
    """Return the keys for `word`, given the letters of the whole list that it came from."""
    needed = set(letters_of(word))
    scripts = {_script(letter) for letter in needed}
    keys = needed | {letter for letter in listed if _script(letter) in scripts}
    for script in scripts:
        keys.update(_ALPHABETS.get(script, ""))
    keys = _topped_up(needed, keys, MOST_KEYS, rng)
    if len(keys) < _FEWEST_KEYS:
        keys = _topped_up(keys, _neighbours(needed, rng), _FEWEST_KEYS, rng)
    return "".join(sorted(sorted(keys), key=lambda key: unicodedata.normalize("NFD", key)))


def check_script(guess: str, alphabet: str) -> None:
    """Refuse a letter of a script that no key has: the player's keyboard is just set wrongly."""
    letter = letters_of(normalise(guess))
    if len(letter) == 1 and _script(letter) not in map(_script, alphabet):
        raise Refused(f"{quoted(letter)} is not in this word's alphabet. Try a letter shown.")


def _topped_up(keys: set[str], decoys: set[str], most: int, rng: Rng) -> set[str]:
    spare = sorted(decoys - keys)
    return {*keys, *rng.sample(spare, min(len(spare), most - len(keys)))}


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def _neighbours(letters: set[str], rng: Rng) -> set[str]:
    """Return letters from nearby in Unicode, for a script whose alphabet is not known here."""
    found: set[str] = set()
    for letter in sorted(letters):
        first = ord(letter) - rng.below(2 * _FEWEST_KEYS)
        nearby = letters_of(normalise(" ".join(map(chr, range(first, first + 2 * _FEWEST_KEYS)))))
        found.update(other for other in nearby if _script(other) == _script(letter))
    return found
