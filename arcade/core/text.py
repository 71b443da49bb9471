"""Small pieces of wording, and the care that keeps a player's text from being anything but text."""

import unicodedata
from collections.abc import Iterable, Sequence

_UNSAFE_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_JOINERS = "\u200c\u200d"
"""Persian words and some emoji are spelt with these, and no terminal acts on them."""
_EMOJI_PARTS = frozenset(
    map(chr, (0x200D, 0xFE0F, *range(0x1F1E6, 0x1F200), *range(0x1F3FB, 0x1F400)))
)
"""The joiner, the emoji selector, the letters of flags and the skin tones."""
_LONGEST_QUOTE = 40


def printable(text: str) -> str:
    """Return `text` with each control character replaced, so that no terminal can act on it."""
    if text.isprintable():
        return text
    return "".join(
        character if _is_safe(character) else "?" for character in text.replace("\t", " ")
    )


def _is_safe(character: str) -> bool:
    return character in _JOINERS or unicodedata.category(character) not in _UNSAFE_CATEGORIES


def quoted(text: str) -> str:
    """Return a player's text, made safe and short, in quotes for a message."""
    cut = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
    return f"'{printable(cut)}'"


def counted(count: int, noun: str, plural: str = "") -> str:
    """Return "1 mine" or "3 mines"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def ordinal(number: int) -> str:
    """Return "1st", "2nd", "11th" and so on."""
    last = 0 if number % 100 in (11, 12, 13) else number % 10
    return f"{number}{({1: 'st', 2: 'nd', 3: 'rd'}).get(last, 'th')}"


def nearest(mistyped: str, known: Iterable[str]) -> str:
    """Return " Did you mean X?" for the closest known word, or nothing if none is close."""
    from difflib import get_close_matches  # It is slow to load, and few runs have a mistake.

    matches = get_close_matches(mistyped.lower(), list(known), n=1)
    return f" Did you mean {matches[0]}?" if matches else ""


def text_width(text: str) -> int:
    """Return the number of terminal columns that `text` takes."""
    return len(text) if text.isascii() else sum(map(_glyph_width, glyphs(text)))


def glyphs(text: str) -> Sequence[str]:
    """Split `text` into characters, but keep an emoji that is made of several whole."""
    if _EMOJI_PARTS.isdisjoint(text):
        return text
    from wcwidth import iter_graphemes  # It takes longer to load than all of the menu.

    return list(iter_graphemes(text))


def _glyph_width(glyph: str) -> int:
    if len(glyph) > 1:
        from wcwidth import wcswidth

        return max(0, min(wcswidth(glyph), 2))
    if unicodedata.category(glyph) in ("Mn", "Me") or glyph in _JOINERS:
        return 0
    return 2 if unicodedata.east_asian_width(glyph) in "WF" else 1


def shortened(text: str, columns: int) -> str:
    """Return `text`, cut with an ellipsis if it is wider than `columns`."""
    if text_width(text) <= columns:
        return text
    kept = glyphs(text)[:columns]
    while kept and text_width("".join(kept)) >= columns:
        kept = kept[:-1]
    return "".join(kept) + "…"


def wrapped(text: str, columns: int, most: int | None = None) -> list[str]:
    """Break `text` at spaces into lines no wider than `columns`; a longer word is split.

    If that takes more than `most` lines, the last of those is shortened.
    """
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}") <= columns:
            lines[-1] += f" {word}"
        elif text_width(word) <= columns:
            lines.append(word)
        else:
            lines.append("")
            for glyph in glyphs(word):
                if text_width(lines[-1] + glyph) > columns:
                    lines.append("")
                lines[-1] += glyph
    if most and len(lines) > most:
        lines[most - 1 :] = [shortened(" ".join(lines[most - 1 :]), columns)]
    return lines
