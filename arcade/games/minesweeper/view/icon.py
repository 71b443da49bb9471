"""The menu's picture."""

from arcade import Canvas
from arcade.games.minesweeper.view.tiles import KEYCAPS, SMALL, strip

_ICON = ("001F####", "00112###", "11001F##", "F21012##", "##1001##")
_LARGE_ICON = ("00001F2#", "0000112*", "1100112#", "F2111F##", "##*#####")


def draw_icon(canvas: Canvas) -> None:
    """Draw a corner of a game in play."""
    rows, size = (_LARGE_ICON, KEYCAPS[-1]) if canvas.width >= 32 else (_ICON, SMALL)
    for y, row in enumerate(rows):
        for down, line in enumerate(strip(row, y % 2 == 1, size, canvas.look), y * size.height):
            canvas.put(0, down, line)
