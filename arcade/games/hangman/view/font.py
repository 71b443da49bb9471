"""Large letters for the word: the arcade's capitals, with accents, Greek and Cyrillic added."""

import unicodedata
from functools import cache

from arcade import block_letters
from arcade.games.common.grids import Point

WIDTH, HEIGHT = 5, 10
"""In pixels: two rows for an accent, a gap, five for the letter, and two for a cedilla."""
_TOP = 3

_SHAPES = {
    "_": "..... ..... ..... ..... #####",
    "'": "# #",
    '"': "#.# #.#",
    "-": "... ... ###",
    ".": ". . . . #",
    ",": ".. .. .. .. .# #.",
    ":": ". # . # .",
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


@cache
def pixels_of(glyph: str) -> frozenset[Point] | None:
    """Return the pixels of a letter and its accents, or None if the font lacks any of them."""
    parts = unicodedata.normalize("NFD", glyph if glyph == "ß" else glyph.upper())
    base, marks = parts[0], parts[1:]
    rows = _rows(base.translate(_DRAWN_AS))
    if rows is None or not all(mark in _ACCENTS for mark in marks):
        return None
    pixels = _placed(rows, _TOP)
    taken: set[int] = set()
    for top, accent in (_ACCENTS[mark] for mark in marks):
        # Vietnamese has two accents above a letter, and the second stands to the right.
        pixels |= {(x + 2 * (top in taken), y) for x, y in _placed(accent.split(), top)}
        taken.add(top)
    return frozenset(pixels)


def _rows(capital: str) -> list[str] | None:
    if capital in _SHAPES:
        return _SHAPES[capital].split()
    if not (capital.isascii() and (capital.isalnum() or capital in "! ")):
        return None
    lines = block_letters(capital)
    halves = [(line, lit) for line in lines for lit in ("▀█", "▄█")][1:]
    return ["".join("#" if cell in lit else "." for cell in line) for line, lit in halves]


def _placed(rows: list[str], top: int) -> set[Point]:
    left = (WIDTH - len(rows[0])) // 2
    return {
        (x, y) for y, row in enumerate(rows, top) for x, dot in enumerate(row, left) if dot == "#"
    }
