"""Hangman's pictures in the menu."""

from arcade import Canvas, Role, Style, block_letters

SMALL, LARGE = (16, 5), (32, 10)

_COLOURS = {"=": Role.ORANGE, "|": Role.MUTED, "o": Role.YELLOW, "s": Role.RED, "t": Role.PURPLE}
_COLOURS |= {"g": Role.GREEN, "k": Role.BLACK}
# Two rows of pixels share a line of text.
_GALLOWS = """
    .==========..  .==..=...|...  .==.=....|...  .===...ooooo.  .==....okoko.
    .==....ooooo.  .==....ookoo.  .==......o...  .==....sssss.  .==...s.sss.s
    .==...s.sss.s  .==...o.sss.o  .==.....ttt..  .==.....t.t..  .==.....t.t..
    .==.....t.t..  .==..........  .==..........  ====.........  ggggggggggggg
"""


def draw_icon(canvas: Canvas) -> None:
    """Draw a gallows, some lives and a word."""
    paper = canvas.rows[0][0][1].paper
    if canvas.width >= LARGE[0] and canvas.look.colours and not canvas.look.ascii:
        _draw_large(canvas, paper)
        return
    x, top = (canvas.width - SMALL[0]) // 2, (canvas.height - SMALL[1]) // 2
    for y, line in enumerate(("┏━━━┓", "┃", "┃", "┃", "┻━"), top):
        canvas.text(x, y, line, Style(Role.ORANGE, paper))
    for y, line in enumerate((" O", "/|\\", "/ \\"), top + 1):
        canvas.text(x + 3, y, line, Style(Role.TEXT, paper, bold=True))
    canvas.text(x + 8, top + 1, "♥ ♥ ♥ ♡", Style(Role.RED, paper))
    canvas.text(x + 8, top + 3, "W _ R D", Style(Role.ACCENT, paper, bold=True))


def _draw_large(canvas: Canvas, paper: Role) -> None:
    pixels = [[_COLOURS.get(pixel, paper) for pixel in row] for row in _GALLOWS.split()]
    for y, halves in enumerate(zip(pixels[::2], pixels[1::2], strict=True)):
        for x, (upper, lower) in enumerate(zip(*halves, strict=True)):
            canvas.text(x, y, " " if upper is lower else "▄", Style(lower, upper))
    canvas.text(18, 1, "♥ ♥ ♥ ♥ ♡ ♡", Style(Role.RED, paper))
    for y, line in enumerate(block_letters("F  N"), 3):
        canvas.text(16, y, line, Style(Role.ACCENT, paper))
    canvas.text(21, 5, "▄▄▄▄▄", Style(Role.TEXT, paper))
    keys = (("A✗", Role.BAD), ("F✓", Role.GOOD), ("N✓", Role.GOOD), ("O✗", Role.BAD))
    for place, (key, ink) in enumerate(keys):
        canvas.text(16 + 4 * place, 8, key, Style(ink, paper, bold=True))
