"""A grid of glyphs and styles that a game draws on, and that knows what a click on it means."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal

from arcade.core.style import Look, Style
from arcade.core.text import printable, text_width

Ink = tuple[str, Style]
"""One cell of a canvas. The cell after a wide glyph holds the empty string."""

Button = Literal["left", "middle", "right"]
ClickAction = str | Callable[[int, int, Button], str | None]
"""The command that a left click sends, or a function from column, row and button to a command."""

PLAIN = Style()
_USUAL_LOOK = Look()


@lru_cache(maxsize=512)
def inked(text: str, style: Style = PLAIN) -> tuple[Ink, ...]:
    """Return the cells that show `text`, for `Canvas.put`. Control characters are replaced."""
    cells: list[Ink] = []
    for character in printable(text):
        width = text_width(character)
        if width:
            cells += [_shared(character, style), _shared("", style)][:width]
        elif cells and cells[-1][0]:
            cells[-1] = _shared(cells[-1][0] + character, style)
    return tuple(cells)


@lru_cache(maxsize=4096)
def _shared(glyph: str, style: Style) -> Ink:
    # Equal cells are then one object, which makes comparing two frames several times faster.
    return glyph, style


class Canvas:
    """Column 0, row 0 is the top left. Whatever is drawn outside the edges is clipped."""

    def __init__(self, width: int, height: int, look: Look = _USUAL_LOOK) -> None:
        self.width = width
        self.height = height
        self.look = look
        blank = [*inked(" ")] * width
        self.rows = [blank.copy() for _ in range(height)]
        self.result_row: int | None = None
        """A game sets this to have the result in the four rows from here, not over the scene."""
        self._targets: list[tuple[int, int, int, int, ClickAction]] = []

    def put(self, x: int, y: int, cells: Sequence[Ink]) -> None:
        """Copy ready-made cells into a row."""
        if x < 0 or x + len(cells) > self.width:
            cells = cells[max(0, -x) : max(0, self.width - x)]
            x = max(0, x)
        if 0 <= y < self.height:
            self.rows[y][x : x + len(cells)] = cells

    def text(self, x: int, y: int, text: str, style: Style = PLAIN) -> int:
        """Write `text` and return the column after it."""
        cells = inked(text, style)
        self.put(x, y, cells)
        return x + len(cells)

    def centre(self, y: int, text: str, style: Style = PLAIN) -> None:
        """Write `text` in the middle of a row."""
        cells = inked(text, style)
        self.put((self.width - len(cells)) // 2, y, cells)

    def fill(self, x: int, y: int, width: int, height: int, style: Style, glyph: str = " ") -> None:
        """Paint a rectangle with a glyph that is one column wide."""
        left, right = max(0, x), min(x + width, self.width)
        cells = [*inked(glyph, style)[:1]] * (right - left)
        for row in self.rows[max(0, y) : max(0, y + height)] if cells else ():
            row[left:right] = cells

    def frame(self, x: int, y: int, width: int, height: int, style: Style) -> None:
        """Draw a rectangle's outline, and clear its inside."""
        inside = width - 2
        self.text(x, y, f"╭{'─' * inside}╮", style)
        for row in range(y + 1, y + height - 1):
            self.text(x, row, f"│{' ' * inside}│", style)
        self.text(x, y + height - 1, f"╰{'─' * inside}╯", style)

    def paste(self, x: int, y: int, other: "Canvas") -> None:
        """Copy another canvas onto this one, with its click targets."""
        for row, cells in enumerate(other.rows, y):
            self.put(x, row, cells)
        self.on_click(x, y, other.width, other.height, other.click)

    def on_click(self, x: int, y: int, width: int, height: int, action: ClickAction) -> None:
        """Make a rectangle clickable. A function gets the column and row within the rectangle."""
        self._targets.append((x, y, width, height, action))

    def click(self, x: int, y: int, button: Button = "left") -> str | None:
        """Return the command that a click sends. What was drawn last is on top."""
        for left, top, width, height, action in reversed(self._targets):
            if left <= x < left + width and top <= y < top + height:
                if callable(action):
                    return action(x - left, y - top, button)
                return action if button == "left" else None
        return None

    def lines(self) -> list[str]:
        """Return the picture as plain text."""
        return ["".join(glyph for glyph, _ in row).rstrip() for row in self.rows]


def rows_of(canvas: Canvas, top: int, height: int) -> Canvas:
    """Return a canvas that draws straight onto some rows of another, which saves a copy."""
    part = Canvas(canvas.width, 0, canvas.look)
    part.rows, part.height = canvas.rows[top : top + height], height
    canvas.on_click(0, top, canvas.width, height, part.click)
    return part


def scrolled(start: int, focus: int, visible: int, total: int, margin: int = 3) -> int:
    """Return the first of `total` cells to show: near `start`, with `focus` well in view."""
    margin = min(margin, (visible - 1) // 2)
    start = max(focus + margin + 1 - visible, min(start, focus - margin))
    return max(0, min(start, total - visible))
