"""Hangman's picture in the menu."""

from arcade import Canvas, Role, Style


def draw_icon(canvas: Canvas) -> None:
    """Draw a small gallows, some lives and a word."""
    paper = canvas.rows[0][0][1].paper
    for y, line in enumerate(("┏━━━┓", "┃", "┃", "┃", "┻━")):
        canvas.text(0, y, line, Style(Role.ORANGE, paper))
    for y, line in enumerate((" O", "/|\\", "/ \\"), 1):
        canvas.text(3, y, line, Style(Role.TEXT, paper, bold=True))
    canvas.text(8, 1, "♥ ♥ ♥ ♡", Style(Role.RED, paper))
    canvas.text(8, 3, "W _ R D", Style(Role.ACCENT, paper, bold=True))
