"""Large letters for the word: the arcade's capitals, with accents, Greek and Cyrillic added."""

import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from arcade.games import pixels

_WIDTH, _HEIGHT = 5, 10
_TOP, _BASE = 3, 8
"""The pixel rows of a letter. Above are an accent's two and a gap, and below a cedilla's two."""

_SHAPES = {
    "_": "..... ..... ..... ..... #####",
    "'": "# #",
    '"': "#.# #.#",
    "-": "... ... ###",
    ".": ". . . . #",
    ",": ".. .. .. .. .# #.",
    ":": ". # . # .",
    ";": ".. .# .. .. .# #.",
    "?": "###. ...# .##. .... .#..",
    "/": "..# ..# .#. #.. #..",
    "(": ".# #. #. #. .#",
    ")": "#. .# .# .# #.",
    "ß": ".##. #..# #.#. #..# #.#.",
    "Æ": ".#### #.#.. ####. #.#.. #.###",
    "Œ": ".#### #.#.. #.##. #.#.. .####",
    "Ø": ".#### #..## #.#.# ##..# ####.",
    "Ł": ".#... .#.#. .##.. ##... .####",
    "Đ": ".###. .#..# ###.# .#..# .###.",
    "Þ": "#... ###. #..# ###. #...",
    "Б": "#### #... ###. #..# ###.",
    "Г": "#### #... #... #... #...",
    "Д": ".###. .#.#. .#.#. ##### #...#",
    "Ж": "#.#.# #.#.# .###. #.#.# #.#.#",
    "З": "###. ...# .##. ...# ###.",
    "И": "#...# #..## #.#.# ##..# #...#",
    "Л": ".### .#.# .#.# .#.# #..#",
    "П": "#### #..# #..# #..# #..#",
    "У": "#..# #..# .### ...# ###.",
    "Ф": ".###. #.#.# #.#.# .###. ..#..",
    "Ц": "#..#. #..#. #..#. #..#. ##### ....#",
    "Ч": "#..# #..# .### ...# ...#",
    "Ш": "#.#.# #.#.# #.#.# #.#.# #####",
    "Щ": "#.#.# #.#.# #.#.# #.#.# ##### ....#",
    "Ъ": "##... .#... .###. .#..# .###.",
    "Ы": "#...# #...# ###.# #.#.# ###.#",
    "Ь": "#... #... ###. #..# ###.",
    "Э": "###. ...# .### ...# ###.",
    "Ю": "#..#. #.#.# ###.# #.#.# #..#.",
    "Я": ".### #..# .### .#.# #..#",
    "Є": ".### #... ###. #... .###",
    "Δ": "..#.. .#.#. .#.#. #...# #####",
    "Θ": ".###. #...# ##### #...# .###.",
    "Λ": "..#.. .#.#. .#.#. #...# #...#",
    "Ξ": "#### .... .##. .... ####",
    "Σ": "#### #... .#.. #... ####",
    "Ψ": "#.#.# #.#.# .###. ..#.. ..#..",
    "Ω": ".###. #...# #...# .#.#. ##.##",
}
_DRAWN_AS = str.maketrans("АВЕКМНОРСТХІЈΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧÐ’", "ABEKMHOPCTXIJABГEZHIKMNOПPTYФXĐ'")
_ACCENTS = {
    "\u0300": (0, ".#.. ..#."),  # grave
    "\u0301": (0, "..#. .#.."),  # acute
    "\u0302": (0, ".##. #..#"),  # circumflex
    "\u0303": (0, ".#.# #.#."),  # tilde
    "\u0304": (1, "####"),  # macron
    "\u0306": (0, "#..# ####"),  # breve
    "\u0307": (1, ".#."),  # dot
    "\u0308": (1, "#..#"),  # diaeresis
    "\u0309": (0, ".##. ..#."),  # hook
    "\u030a": (0, ".##. .##."),  # ring
    "\u030b": (0, ".#..# #..#."),  # double acute
    "\u030c": (0, "#..# .##."),  # caron
    "\u031b": (2, "....# ....#"),  # horn
    "\u0323": (9, ".#."),  # dot below
    "\u0326": (8, "..#. .#.."),  # comma below
    "\u0327": (8, "..#. .##."),  # cedilla
    "\u0328": (8, "..#. ..##"),  # ogonek
}


class Size(NamedTuple):
    """The columns and rows of the slot for one letter, and the columns between two slots."""

    width: int
    height: int
    gap: int
    letter_rows: range
    """The rows of a letter without its accents."""
    pixel_heights: tuple[int, ...] = ()
    """In half rows. With none, the letter is text."""


def _size(stroke: int, gap: int, tall: int) -> Size:
    """Return the size with strokes and gaps of so many columns, and pixels of so many half rows."""
    accent = [(tall + 1) // 2] * 2  # Accents stay small, to leave the letter more room.
    heights = (*accent, *[tall] * (1 + _BASE - _TOP), *accent)
    rows = sum(heights) // 2 - (tall == 1)  # The smallest hang their cedillas into the next line.
    letter_rows = range(sum(heights[:_TOP]) // 2, sum(heights[:_BASE]) // 2)
    return Size(3 * stroke + 2 * gap, rows, gap, letter_rows, heights)


_SCALES = ((4, 4, 4), (3, 3, 3), (3, 2, 3), (2, 2, 2), (2, 1, 2), (1, 1, 2), (1, 1, 1))
SIZES = [_size(*scale) for scale in _SCALES]


@cache
def pixels_of(glyph: str) -> tuple[str, ...] | None:
    """Return the rows of a letter and its accents, or None if the font lacks any of them."""
    parts = unicodedata.normalize("NFD", glyph if glyph == "ß" else glyph.upper())
    base, accents = parts[0].translate(_DRAWN_AS), parts[1:]
    is_plain = base.isascii() and (base.isalnum() or base in "! ")
    if not (is_plain or base in _SHAPES) or not all(name in _ACCENTS for name in accents):
        return None
    shape = pixels.spelt(base) if is_plain else _SHAPES[base].split()
    rows = pixels.laid_on(["." * _WIDTH] * _HEIGHT, shape, (_WIDTH - len(shape[0])) // 2, _TOP)
    taken: set[int] = set()
    for top, accent in (_ACCENTS[name] for name in accents):
        # Vietnamese has two accents above a letter, and the second stands to the right.
        left = (_WIDTH - len(accent.split()[0])) // 2 + 2 * (top in taken)
        rows = pixels.laid_on(rows, accent.split(), left, top, clear=".")
        taken.add(top)
    return tuple(rows)


def enlarged(rows: pixels.Pixels, size: Size) -> list[str]:
    """Return the lines of a letter. A condensed one has thinner pixels between its strokes."""
    stroke, gap = (size.width - 2 * size.gap) // 3, size.gap
    is_wide = any(row[-1] == "#" for row in rows) or all(row[0] != "#" for row in rows)
    widths = (stroke, gap, stroke, gap, stroke) if is_wide else (stroke, gap, stroke, stroke, 0)
    lines = pixels.half_blocks(pixels.stretched(rows, widths, size.pixel_heights))
    return [line.center(size.width) for line in lines]


@lru_cache(maxsize=16)
def lettered(text: str, width: int) -> list[str]:
    """Return text in the smallest letters, closely set and wrapped, or nothing if it cannot be."""
    lines: list[str] = []
    for word in text.split() if all(map(pixels_of, text)) else ():
        if lines and len(_set(f"{lines[-1]} {word}")[0]) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    rows = [row for line in lines for row in pixels.half_blocks(_set(line)) if row.strip()]
    return rows if all(len(row) <= width for row in rows) else []


def _set(line: str) -> list[str]:
    """Return the rows of a line in which each letter is only as wide as its ink."""
    letters = []
    for rows in filter(None, map(pixels_of, line)):
        lit = [x for row in rows for x, dot in enumerate(row) if dot == "#"] or [0, 1]  # a space
        letters.append([row[min(lit) : max(lit) + 1] for row in rows])
    return [".".join(parts) for parts in zip(*letters, strict=True)]
