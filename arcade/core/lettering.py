"""Block letters for titles and big scores."""

from functools import lru_cache

from arcade.core.canvas import Canvas
from arcade.core.style import Style

BANNER_HEIGHT = 3

# Five rows of pixels for each letter. Two rows share a line of text, as half blocks.
_FONT = {
    "A": ".##. #..# #### #..# #..#",
    "B": "###. #..# ###. #..# ###.",
    "C": ".### #... #... #... .###",
    "D": "###. #..# #..# #..# ###.",
    "E": "#### #... ###. #... ####",
    "F": "#### #... ###. #... #...",
    "G": ".### #... #.## #..# .###",
    "H": "#..# #..# #### #..# #..#",
    "I": "### .#. .#. .#. ###",
    "J": "..## ...# ...# #..# .##.",
    "K": "#..# #.#. ##.. #.#. #..#",
    "L": "#... #... #... #... ####",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "###. #..# ###. #... #...",
    "Q": ".##. #..# #..# #.#. .#.#",
    "R": "###. #..# ###. #.#. #..#",
    "S": ".### #... .##. ...# ###.",
    "T": "##### ..#.. ..#.. ..#.. ..#..",
    "U": "#..# #..# #..# #..# .##.",
    "V": "#...# #...# #...# .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#..# #..# .##. #..# #..#",
    "Y": "#...# .#.#. ..#.. ..#.. ..#..",
    "Z": "##### ...#. ..#.. .#... #####",
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "!": "# # # . #",
    " ": ".. .. .. .. ..",
}
_HALVES = {("#", "#"): "█", ("#", "."): "▀", (".", "#"): "▄", (".", "."): " "}


@lru_cache(maxsize=64)
def block_letters(text: str) -> tuple[str, ...]:
    """Return three lines that spell `text`. Anything but A-Z, a digit or ! leaves a gap."""
    letters = [_FONT.get(letter, _FONT[" "]).split() for letter in text.upper() or " "]
    pixels = [".".join(row) for row in zip(*letters, strict=True)]
    pixels.insert(0, "." * len(pixels[0]))
    return tuple(
        "".join(_HALVES[pair] for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    )


def banner(canvas: Canvas, y: int, text: str, style: Style) -> None:
    """Write `text` centred in block letters, or in spaced capitals where those cannot be had."""
    lines = block_letters(text)
    if canvas.look.ascii or len(lines[0]) > canvas.width or not set(text.upper()) <= set(_FONT):
        lines = ("", f" {' '.join(text.upper())} ", "")
    for row, line in enumerate(lines, y):
        canvas.centre(row, line, style)
