"""The viewer's top line: where a round stands, and a bar to move through it."""

from arcade.core.canvas import Canvas, Pointer
from arcade.core.style import Role, Style
from arcade.core.text import shortened
from arcade.core.timeline import Timeline
from arcade.screen import widgets

_TITLE_WIDTH, _HEADLINE_WIDTH = 12, 23
_STATE_WIDTH = 16


def draw(canvas: Canvas, timeline: Timeline, state: str) -> None:
    """Draw on row 0. A click or a drag on the bar sends `seek N`."""
    game, length = timeline.game, len(timeline.steps)
    canvas.fill(0, 0, canvas.width, 1, widgets.ON_CARD)
    x = canvas.text(1, 0, shortened(game.title.upper(), _TITLE_WIDTH), widgets.HEADING_ON_CARD) + 1
    bold = Style(Role.TEXT, Role.PANEL, bold=True)
    canvas.text(x, 0, shortened(game.headline, _HEADLINE_WIDTH), bold)
    widgets.right_aligned(canvas, canvas.width - 1, 0, state, widgets.MUTED_ON_CARD)

    count = f"{timeline.position}/{length}"
    if game.real_time:
        count = "{}:{:02}".format(*divmod(game.play_ms // 1000, 60))
    left = x + _HEADLINE_WIDTH + 1
    end = canvas.width - 1 - _STATE_WIDTH
    widgets.right_aligned(canvas, end, 0, count, widgets.ON_CARD)
    width = end - left - (6 if game.real_time else 2 * len(str(length)) + 2)
    _draw_bar(canvas, left, width, timeline)


def _draw_bar(canvas: Canvas, left: int, width: int, timeline: Timeline) -> None:
    length = max(1, len(timeline.steps))

    def column(position: int) -> int:
        return position * (width - 1) // length

    here = column(timeline.position)
    canvas.text(left, 0, "─" * width, Style(Role.FAINT, Role.PANEL))
    canvas.text(left, 0, "━" * here, Style(Role.ACCENT, Role.PANEL))
    marked = {}
    for position, remark in sorted(timeline.remarks.items(), key=lambda each: each[1].is_mistake):
        glyph, ink = ("✗", Role.BAD) if remark.is_mistake else ("▴", Role.TEAL)
        canvas.text(left + column(position), 0, glyph, Style(ink, Role.PANEL, bold=True))
        marked[column(position)] = position
    canvas.text(left + here, 0, "●", Style(Role.TEXT, Role.PANEL, bold=True))

    def seek(mouse: Pointer) -> str | None:
        x = max(0, min(mouse.x, width - 1))
        return f"seek {marked.get(x, -(-x * length // (width - 1)))}" if mouse.button else None

    canvas.on_pointer(left, 0, width, 1, seek)
