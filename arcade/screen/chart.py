"""A bar chart of recent rounds."""

from collections.abc import Sequence

from arcade.core.canvas import Canvas
from arcade.core.style import Role, Style
from arcade.screen import widgets

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_SCALE_WIDTH = 6
_WIDEST_BAR = 3


def draw(
    canvas: Canvas, y: int, height: int, title: str, values: Sequence[float], ink: Role
) -> None:
    """Draw a title, and under it a bar for each of the latest values that fit, oldest first."""
    room, rows = canvas.width - _SCALE_WIDTH - 1, height - 1
    values = values[-room:]
    low, high = min(values), max(values)
    # The scale starts a little under the lowest bar, so that small differences show.
    low = max(min(0, low), low - (high - low) / 4) if low < high else min(0, low)
    canvas.text(0, y, title, Style(ink, bold=True))
    widgets.right_aligned(canvas, canvas.width, y, f"last {len(values)}", widgets.MUTED)
    widgets.right_aligned(canvas, _SCALE_WIDTH, y + 1, _figure(high), widgets.MUTED)
    widgets.right_aligned(canvas, _SCALE_WIDTH, y + rows, _figure(low), widgets.MUTED)
    canvas.fill(_SCALE_WIDTH, y + 1, 1, rows, widgets.FAINT, "│")
    step = min(_WIDEST_BAR, room // len(values))
    for number, value in enumerate(values):
        eighths = max(1, round(8 * rows * (value - low) / (high - low or 1)))
        x = _SCALE_WIDTH + 1 + number * step
        for row in range(rows):
            glyph = _EIGHTHS[max(0, min(8, eighths - 8 * row))]
            canvas.text(x, y + rows - row, glyph * max(1, step - 1), Style(ink))


def _figure(value: float) -> str:
    return f"{value:.0f}" if abs(value) >= 100 else f"{value:.3g}"
