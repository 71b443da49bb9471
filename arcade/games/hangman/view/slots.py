"""The word as a row of slots, or several rows for a long phrase."""

from typing import NamedTuple

from arcade import Ink, Role, Style, block_letters, inked, text_width
from arcade.games.hangman.rules.letters import glyphs_of
from arcade.games.hangman.rules.puzzle import BLANK, Puzzle

_MOST_LINES = 6
_BLOCK_WIDTH = 5


class Slot(NamedTuple):
    """One place in the word: a letter, a blank or a space."""

    text: str
    style: Style


def fits_in_block_letters(word: str, width: int) -> bool:
    """Whether there are block letters for a word, and room for them."""
    is_plain = word.isascii() and word.replace(" ", "").isalnum()
    return is_plain and len(word) * (_BLOCK_WIDTH + 1) - 1 <= width


def word_lines(puzzle: Puzzle, width: int, *, is_lost: bool, is_large: bool) -> list[list[Ink]]:
    """Return the word as `p _ _ _ m`, or in block letters if it is large."""
    glyphs = glyphs_of("".join(filter(str.isprintable, puzzle.word)))
    slots = [_slot(puzzle, glyph, is_lost) for glyph in glyphs]
    if is_large:
        return _in_block_letters(slots)
    # Every slot is as wide as the widest glyph, so that no blank gives its letter away.
    pitch = max(map(text_width, glyphs)) + 1
    return [
        [cell for text, style in line for cell in _padded(text, style, pitch)][:-1]
        for line in _broken(slots, max(1, (width + 1) // pitch))
    ]


def _slot(puzzle: Puzzle, glyph: str, is_lost: bool) -> Slot:
    if not puzzle.hides(glyph):
        return Slot(glyph, Style(Role.ACCENT if puzzle.hidden else Role.GOOD, bold=True))
    return Slot(glyph, Style(Role.BAD)) if is_lost else Slot(BLANK, Style(bold=True))


def _padded(text: str, style: Style, width: int) -> tuple[Ink, ...]:
    return inked(text + " " * (width - text_width(text)), style)


def _broken(slots: list[Slot], most: int) -> list[list[Slot]]:
    """Break a phrase into lines: between its words, unless that takes too many."""
    lines, rest = [], slots
    while len(rest) > most:
        spaces = [place for place, slot in enumerate(rest[: most + 1]) if slot.text == " "]
        lines.append(rest[: spaces[-1] if spaces else most])
        rest = rest[spaces[-1] + 1 if spaces else most :]
    if len(lines) < _MOST_LINES:
        return [*lines, rest]
    return [slots[start : start + most] for start in range(0, len(slots), most)]


def _in_block_letters(slots: list[Slot]) -> list[list[Ink]]:
    lines: list[list[Ink]] = [[], [], [], []]
    for text, style in slots:
        for line, part in zip(lines, block_letters(text), strict=False):
            line += _padded(f"{part:^{_BLOCK_WIDTH}}", style, _BLOCK_WIDTH + 1)
        underline = "" if text == " " else "▄" * _BLOCK_WIDTH
        rule = style if text == BLANK else Style(Role.FAINT)
        lines[-1] += _padded(underline, rule, _BLOCK_WIDTH + 1)
    return [line[:-1] for line in lines]
