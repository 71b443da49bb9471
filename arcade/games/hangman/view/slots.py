"""The word as a row of slots, or several rows for a long phrase: in text, or in large letters."""

from functools import cache
from typing import NamedTuple

from arcade import Canvas, Ink, Look, Role, Status, Style, inked, text_width
from arcade.games.common import Point
from arcade.games.hangman.rules.letters import glyphs_of
from arcade.games.hangman.rules.puzzle import BLANK
from arcade.games.hangman.rules.round import Round
from arcade.games.hangman.view import font

_MOST_LINES = 6
_LARGEST_SCALE = 4
_PITCH = font.WIDTH + 1
_TILE = Style(paper=Role.PANEL)


class Slot(NamedTuple):
    """One place in the word: a letter, a blank or a space."""

    text: str
    style: Style


class LargeWord(NamedTuple):
    """Lines of slots in the font, each pixel `scale` columns wide and half as many rows high."""

    lines: list[list[Slot]]
    scale: int

    @property
    def height(self) -> int:
        """The rows that it takes."""
        return len(self.lines) * self.scale * font.HEIGHT // 2

    def draw(self, canvas: Canvas, top: int) -> None:
        """Draw each line centred."""
        pitch, rows = _PITCH * self.scale, self.height // len(self.lines)
        for number, line in enumerate(self.lines):
            left = (canvas.width - len(line) * pitch + self.scale) // 2
            for place, slot in enumerate(line):
                self._draw_slot(canvas, left + place * pitch, top + number * rows, slot)

    def _draw_slot(self, canvas: Canvas, left: int, top: int, slot: Slot) -> None:
        scale, pixels = self.scale, font.pixels_of(slot.text)
        if slot.text == BLANK:  # A tile shows the room that the letter will take.
            tile = range(font.TOP * scale // 2, (font.BASE - 1) * scale // 2)
            canvas.fill(left, top + tile.start, font.WIDTH * scale, len(tile), _TILE)
        if pixels is None:
            canvas.text(left + font.WIDTH * scale // 2, top + font.HEIGHT * scale // 4, *slot)
            return
        for x, row, blocks in _half_blocks(pixels, scale):
            canvas.text(left + x, top + row, blocks, slot.style)


@cache
def _half_blocks(pixels: frozenset[Point], scale: int) -> list[tuple[int, int, str]]:
    """Return the column, row and text of each lit part of a letter."""
    parts = []
    for row in range(font.HEIGHT * scale // 2):
        for x in range(_PITCH):
            upper, lower = ((x, (2 * row + half) // scale) in pixels for half in (0, 1))
            if upper or lower:
                parts.append((x * scale, row, " ▀▄█"[upper + 2 * lower] * scale))
    return parts


def large_word(round: Round, width: int, height: int, look: Look) -> LargeWord | None:
    """Return the word as large as fits in this room, or None if it can only be text."""
    letters = [glyph for glyph in round.puzzle.glyphs if glyph[0].isalpha()]
    if 2 * sum(font.pixels_of(glyph) is not None for glyph in letters) <= len(letters):
        return None
    slots = _slots(round)
    longest = max(len(glyphs_of(word)) for word in "".join(round.puzzle.glyphs).split())
    # An odd scale needs half blocks, which ASCII lacks.
    for scale in range(_LARGEST_SCALE, 0, -2 if look.ascii else -1):
        most = (width + scale) // (_PITCH * scale)
        word = LargeWord(_broken(slots, most), scale)
        if word.height <= height and (longest <= most or scale == 1):
            return word
    return None


def word_lines(round: Round, width: int) -> list[list[Ink]]:
    """Return the word as `p _ _ _ m`."""
    # Every slot is as wide as the widest glyph, so that no blank gives its letter away.
    pitch = max(map(text_width, round.puzzle.glyphs)) + 1
    return [
        [cell for text, style in line for cell in _padded(text, style, pitch)][:-1]
        for line in _broken(_slots(round), max(1, (width + 1) // pitch))
    ]


def _slots(round: Round) -> list[Slot]:
    """Return the word as it was written, but for its blanks. A lost word shows whole."""
    puzzle, slots = round.puzzle, []
    written = glyphs_of(puzzle.written)
    if list(map(text_width, written)) != list(map(text_width, puzzle.glyphs)):
        written = puzzle.glyphs
    found = Style(Role.ACCENT if puzzle.hidden else Role.GOOD, bold=True)
    for glyph, text in zip(puzzle.glyphs, written, strict=True):
        if not puzzle.hides(glyph):
            slots.append(Slot(text, found))
        elif round.status is Status.LOST:
            slots.append(Slot(text, Style(Role.BAD)))
        else:
            slots.append(Slot(BLANK, Style(bold=True)))
    return slots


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
