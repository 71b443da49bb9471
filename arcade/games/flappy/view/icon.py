"""The menu's picture: the box heading for an opening."""

from arcade import Canvas, Role, Style

_PAPERS = {
    ".": Role.SKY,
    "~": Role.CLOUD,
    "#": Role.SKYLINE,
    "B": Role.HERO,
    "l": Role.PLANT_LIGHT,
    "p": Role.PLANT,
    "P": Role.PLANT_SHADE,
    "=": Role.EARTH,
}
_SMALL = """
........lpP.....
..BBBB..........
..BBBB.......lpP
#.....##lpP#.lpP
================"""
_LARGE = """
..~~~~.......lppP.........lppP..
.~~~~~~~....PPPPPP........lppP..
.........................PPPPPP.
....BBBBBB..........~~~.........
....BBBBBB.........~~~~~~.......
....BBBBBB..PPPPPP..............
.............lppP...###..PPPPPP.
###...####...lppP.#####...lppP.#
#############lppP#########lppP##
================================"""


def draw_icon(canvas: Canvas) -> None:
    """Draw on a canvas of 16 by 5, or of 32 by 10."""
    is_large = canvas.width >= 32
    for y, line in enumerate((_LARGE if is_large else _SMALL).split()):
        for x, letter in enumerate(line):
            canvas.text(x, y, " ", Style(paper=_PAPERS[letter]))
    face, style = "ovo" if canvas.look.ascii else "•‿•", Style(Role.BLACK, Role.HERO, bold=True)
    canvas.text(*((6, 4) if is_large else (3, 1)), face, style)
