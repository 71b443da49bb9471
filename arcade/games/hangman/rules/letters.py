"""What counts as a letter, and which letters count as the same."""

import unicodedata
from functools import lru_cache

_SAME_AS = {"ς": "σ", "ı": "i"}
_RIDERS = {"Mn", "Mc", "Me", "Cf"}  # marks and joiners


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
    """Split `text` into characters, each with the vowel signs and other marks that sit on it."""
    glyphs: list[str] = []
    for character in text:
        if glyphs and unicodedata.category(character) in _RIDERS:
            glyphs[-1] += character
        else:
            glyphs.append(character)
    return glyphs


def capital(letter: str) -> str:
    """Return a letter as a keyboard shows it. ß stays ß, since SS would be two keys."""
    return letter.upper() if len(letter.upper()) == 1 else letter
