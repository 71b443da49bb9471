"""Draws the word as large as it fits: a tile for each blank, which turns over to its letter."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from arcade import Canvas, Ink, Look, Role, Status, Style, inked, text_width
from arcade.games.effects import phase
from arcade.games.hangman import font
from arcade.games.hangman.font import Size
from arcade.games.hangman.rules.letters import glyphs_of
from arcade.games.hangman.rules.puzzle import BLANK, Puzzle

_TURN_MS = 260
_LAST_TURN_MS = 500
"""However many letters turn, the last one starts by then."""
_MOST_LINES = 6
_TEXT_ON_TILES = [
    Size(width, height, gap, range(1, height))
    for width, height, gap in ((10, 6, 2), (6, 4, 2), (4, 4, 1))
]


class Tile(NamedTuple):
    """What one slot shows."""

    glyph: str = BLANK
    ink: Role = Role.TEXT
    turned: float = 1
    """How far it has turned over. It is seen edge on at a half."""


class Word:
    """The word's layout in a given room."""

    def __init__(self, glyphs: Sequence[str], width: int, height: int, look: Look) -> None:
        letters = [glyph for glyph in glyphs if glyph[0].isalpha()]
        is_in_font = 2 * sum(font.pixels_of(glyph) is not None for glyph in letters) > len(letters)
        # Without half blocks, a pixel must be whole rows.
        sizes = [size for size in font.SIZES if not (look.ascii and size.pixel_heights[3] % 2)]
        # Every slot is as wide as the widest glyph, so that no blank gives its letter away.
        text = Size(max(map(text_width, glyphs), default=1), 1, 1, range(1))
        longest = max((len(glyphs_of(word)) for word in "".join(glyphs).split()), default=0)
        for size in (*(sizes if is_in_font else ()), *_TEXT_ON_TILES, text):
            most = (width + size.gap) // (size.width + size.gap)
            self.size, self.lines = size, _broken(glyphs, most)
            self.height = len(self.lines) * size.height
            if self.height <= height and (longest <= most or size.height <= 4):
                break

    def draw(self, canvas: Canvas, shift: int, top: int, tiles: Sequence[Tile]) -> None:
        """Draw a tile in each slot, with each line centred."""
        width, pitch = self.size.width, self.size.width + self.size.gap
        for number, line in enumerate(self.lines):
            left = shift + (canvas.width - len(line) * pitch + self.size.gap) // 2
            for column, place in enumerate(line):
                glyph, ink, turned = tiles[place]
                face = _face(glyph, ink, self.size, canvas.look)
                for y, cells in enumerate(face, top + number * self.size.height):
                    cells = _narrowed(cells, abs(1 - 2 * turned)) if width > 2 else cells
                    canvas.put(left + column * pitch + (width - len(cells)) // 2, y, cells)


def tiles_of(puzzle: Puzzle, turn_ms: int, blank_ink: Role) -> list[Tile]:
    """Return a round's word. The letters just found began to turn `turn_ms` ago."""
    shown = puzzle.hidden if puzzle.status is Status.LOST else puzzle.just_found
    turning = [place for place, key in enumerate(puzzle.keys) if key in shown]
    wait_ms, tiles = min(120, _LAST_TURN_MS // max(1, len(turning))), []
    for place, written in enumerate(_as_written(puzzle)):
        is_hidden = puzzle.keys[place] in puzzle.hidden
        turned = float(not is_hidden)
        if place in turning:
            turned = phase(turn_ms, wait_ms * turning.index(place), _TURN_MS)
        ink = Role.BAD if is_hidden else Role.ACCENT if puzzle.hidden else Role.GOOD
        tiles.append(Tile(BLANK, blank_ink, turned) if turned < 0.5 else Tile(written, ink, turned))
    return tiles


def _as_written(puzzle: Puzzle) -> list[str]:
    """Return the word's glyphs with their author's capitals, unless that changes their widths."""
    written = glyphs_of(puzzle.written)
    is_alike = list(map(text_width, written)) == list(map(text_width, puzzle.glyphs))
    return written if is_alike else puzzle.glyphs


def _narrowed(cells: Sequence[Ink], share: float) -> Sequence[Ink]:
    """Return a row of a tile as it looks at an angle. Half of a wide glyph cannot be drawn."""
    if share == 1:
        return cells
    count = max(1, round(len(cells) * share))
    picked = (cells[(2 * x + 1) * len(cells) // (2 * count)] for x in range(count))
    return [(glyph if text_width(glyph) == 1 else " ", style) for glyph, style in picked]


@lru_cache(maxsize=128)
def _face(glyph: str, ink: Role, size: Size, look: Look) -> Sequence[Sequence[Ink]]:
    """Return the cells of one slot: a tile, a large letter, or a letter of text."""
    style = Style(ink, bold=True)
    if size.pixel_heights and glyph != BLANK and (rows := font.pixels_of(glyph)):
        return [inked(line, style) for line in font.enlarged(rows, size)]
    face = Canvas(size.width, size.height, look)
    top, end = size.letter_rows.start, size.letter_rows.stop
    if size.height > 1 and glyph != " ":
        if look.ascii or not look.colours:
            face.frame(0, top, size.width, end - top, style)
        elif glyph == BLANK:
            style = Style(ink, Role.TILE)
            face.fill(0, top, size.width, end - top, style)
            face.fill(0, end - 1, size.width, 1, style, "▄")
        else:
            style = Style(Role.PAPER, ink, bold=True)
            face.fill(0, top, size.width, end - top, style)
    if glyph != BLANK or size.height == 1:
        face.text((size.width - text_width(glyph)) // 2, (top + end) // 2, glyph, style)
    return face.rows


def _broken(glyphs: Sequence[str], most: int) -> list[range]:
    """Return the places on each line: broken between words, unless that takes too many lines."""
    lines, start = [], 0
    while len(glyphs) - start > most:
        spaces = [place for place in range(start, start + most + 1) if glyphs[place] == " "]
        lines.append(range(start, spaces[-1] if spaces else start + most))
        start = lines[-1].stop + bool(spaces)
    if len(lines) < _MOST_LINES:
        return [*lines, range(start, len(glyphs))]
    return [range(len(glyphs))[start : start + most] for start in range(0, len(glyphs), most)]
