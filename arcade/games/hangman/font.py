"""Large letters for the word: the arcade's capitals, with accents, Greek and Cyrillic added."""

import unicodedata
from collections.abc import Sequence, Set
from functools import cache

from arcade import block_letters
from arcade.games.common import Point

WIDTH = 5
TOP, BASE = 3, 8
"""The pixel rows of a letter. Above are an accent's two and a gap, and below a cedilla's two."""
_SPACE = 4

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


class Scale:
    """How large a pixel is drawn. A condensed letter has thinner pixels between its strokes."""

    def __init__(self, stroke: int, inner: int, tall: int) -> None:
        """Take the columns of a stroke and of the pixel between two, and a pixel's half rows."""
        self.stroke, self.inner, self.tall = stroke, inner, tall
        accent = [(tall + 1) // 2] * 2  # Accents stay small, to leave the letter more room.
        self.heights = [*accent, *[tall] * (1 + BASE - TOP), *accent]
        """The half rows of each pixel row."""
        self.width = 3 * stroke + 2 * inner
        self.height = sum(self.heights) // 2 - (tall == 1)
        """The rows of a line. The smallest letters hang their cedillas into the next."""
        self.letter_rows = sum(self.heights[:TOP]) // 2, sum(self.heights[:BASE]) // 2
        """The first row of a letter without accents, and the row after its last."""


SCALES = (
    Scale(4, 4, 4),
    Scale(3, 3, 3),
    Scale(3, 2, 3),
    Scale(2, 2, 2),
    Scale(2, 1, 2),
    Scale(1, 1, 2),
    Scale(1, 1, 1),
)


def enlarged(glyph: str, scale: Scale) -> list[str] | None:
    """Return the lines of a large letter, or None if the font lacks it."""
    if not (pixels := pixels_of(glyph)):
        return None
    stroke, inner = scale.stroke, scale.inner
    is_wide = any(x >= WIDTH - 1 for x, _ in pixels) or not any(x == 0 for x, _ in pixels)
    widths = (stroke, inner, stroke, inner, stroke) if is_wide else (stroke, inner, stroke, stroke)
    columns = [x for x, width in enumerate(widths) for _ in range(width)]
    rows = [y for y, height in enumerate(scale.heights) for _ in range(height)]
    return [line.center(scale.width) for line in _half_blocks(pixels, columns, rows)]


@cache
def pixels_of(glyph: str) -> frozenset[Point] | None:
    """Return the pixels of a letter and its accents, or None if the font lacks any of them."""
    parts = unicodedata.normalize("NFD", glyph if glyph == "ß" else glyph.upper())
    base, accents = parts[0], parts[1:]
    rows = _rows(base.translate(_DRAWN_AS))
    if rows is None or not all(name in _ACCENTS for name in accents):
        return None
    pixels = _placed(rows, TOP)
    taken: set[int] = set()
    for top, accent in (_ACCENTS[name] for name in accents):
        # Vietnamese has two accents above a letter, and the second stands to the right.
        pixels |= {(x + 2 * (top in taken), y) for x, y in _placed(accent.split(), top)}
        taken.add(top)
    return frozenset(pixels)


def lettered(text: str, width: int) -> list[str] | None:
    """Return text in the smallest letters, closely set and wrapped. None if the font lacks one."""
    words = [_set(word) for word in text.split()]
    lines: list[set[Point]] = []
    for word in words:
        if not word or _width(word) > width:
            return None
        if lines and (left := _width(lines[-1]) + _SPACE) + _width(word) <= width:
            lines[-1] |= {(x + left, y) for x, y in word}
        else:
            lines.append(word)
    return [
        row for line in lines for row in _half_blocks(line, range(_width(line)), _rows_of(line))
    ]


def _set(word: str) -> set[Point] | None:
    pixels: set[Point] = set()
    for glyph in word:
        if (own := pixels_of(glyph)) is None:
            return None
        shift = _width(pixels) + bool(pixels) - min(x for x, _ in own)
        pixels |= {(x + shift, y) for x, y in own}
    return pixels


def _width(pixels: set[Point]) -> int:
    return max((x + 1 for x, _ in pixels), default=0)


def _rows_of(pixels: set[Point]) -> range:
    """Return an even number of pixel rows, without those for accents if there are none."""
    heights = [y for _, y in pixels]
    return range(min(TOP, *heights) // 2 * 2, max(BASE - 1, *heights) // 2 * 2 + 2)


def _half_blocks(pixels: Set[Point], columns: Sequence[int], rows: Sequence[int]) -> list[str]:
    return [
        "".join(" ▀▄█"[((x, upper) in pixels) + 2 * ((x, lower) in pixels)] for x in columns)
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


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
