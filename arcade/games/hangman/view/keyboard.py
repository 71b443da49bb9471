"""The alphabet as keys to click, each marked once it has hit or missed."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from arcade import Canvas, Ink, Look, Role, Style, text_width
from arcade.games.hangman.rules.letters import capital


class KeySize(NamedTuple):
    """The columns and rows of one key. A column is left between keys."""

    width: int
    height: int


_LARGEST_FIRST = (KeySize(7, 3), KeySize(5, 3), KeySize(3, 3), KeySize(3, 1))


class Keyboard:
    """The largest keys that fit in a given space, in rows of even length."""

    def __init__(self, alphabet: str, width: int, height: int) -> None:
        self.alphabet = alphabet
        for size in _LARGEST_FIRST:
            row_count = max(1, -(-len(alphabet) // ((width + 1) // (size.width + 1))))
            if row_count * size.height <= height:
                break
        self.size = size
        self.row_length = max(1, -(-len(alphabet) // row_count))
        has_room_for_gaps = size.height == 1 and 2 * row_count <= height
        self.pitch = 2 if has_room_for_gaps else size.height
        self.height = row_count * self.pitch

    def draw(self, canvas: Canvas, top: int, guessed: Mapping[str, bool]) -> None:
        """Draw the keys, centred. A click on one types its letter."""
        width, height = self.size
        for row, start in enumerate(range(0, len(self.alphabet), self.row_length)):
            letters = self.alphabet[start : start + self.row_length]
            left, y = (canvas.width + 1 - len(letters) * (width + 1)) // 2, top + row * self.pitch
            for place, letter in enumerate(letters):
                x = left + place * (width + 1)
                cap = _key(letter, guessed.get(letter), self.size, canvas.look)
                for line, cells in enumerate(cap, y):
                    canvas.put(x, line, cells)
                canvas.on_click(x, y, width, height, f"type {letter}")


@lru_cache(maxsize=256)
def _key(letter: str, is_hit: bool | None, size: KeySize, look: Look) -> list[list[Ink]]:
    """Return the cells of a key that is untried (None), a hit or a miss."""
    key = Canvas(*size, look)
    style = _draw_cap(key, is_hit)
    label = capital(letter)
    end = key.text((key.width - text_width(label)) // 2, key.height // 2, label, style)
    if is_hit is not None:
        key.text(end, key.height // 2, ("-+" if look.ascii else "✗✓")[is_hit], style)
    return key.rows


def _draw_cap(key: Canvas, is_hit: bool | None) -> Style:
    """Draw a blank key, and return the style to letter it in. A miss has no cap."""
    if is_hit is False:
        return Style(Role.BAD)
    if key.height > 1 and (key.look.ascii or not key.look.colours):
        if key.width > 3:
            key.frame(0, 0, key.width, key.height, Style(Role.GOOD if is_hit else Role.MUTED))
        return Style(Role.GOOD if is_hit else Role.TEXT, bold=True)
    face = Style(Role.PAPER, Role.GOOD) if is_hit else Style(Role.TEXT, Role.TILE, bold=True)
    key.fill(0, 0, key.width, key.height, face)
    if key.height > 1:
        key.fill(0, 0, key.width, 1, Style(face.paper), "▄")
        key.fill(0, key.height - 1, key.width, 1, Style(Role.TILE_SHADE, face.paper), "▄")
    return face
