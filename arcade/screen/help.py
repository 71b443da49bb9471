"""The card that explains a page, and lists every key that works there."""

from collections.abc import Callable, Sequence

from arcade.core.canvas import Canvas
from arcade.core.keys import BACK, HELP, SELECT, Key
from arcade.core.text import shortened, text_width
from arcade.screen import widgets
from arcade.screen.keymap import Hint, relabelled
from arcade.screen.page import Help, Page

_WIDTH = 78
_ROOM = _WIDTH - 6
_GAP = 3
_KEYS = (relabelled(BACK, "close"), relabelled(HELP, ""), relabelled(SELECT, ""))


class HelpPage(Page):
    """The app keeps it off the stack of pages, so that a race goes on beneath it."""

    def __init__(self, help: Help, hints: Sequence[Hint], close: Callable[[], None]) -> None:
        self._help = help
        self._hints = hints
        self._close = close

    def keys(self) -> Sequence[Key]:
        return _KEYS

    def do(self, command: str) -> None:
        self._close()
        self._help.afterwards()

    def draw(self, canvas: Canvas) -> None:
        key_rows = (len(self._hints) + 1) // 2
        lines = widgets.paragraphs(self._help.text, _ROOM)
        lines = [*lines[: max(0, canvas.height - key_rows - 6)], ""] if lines else []
        widgets.dim(canvas)
        x, y = widgets.card(canvas, _WIDTH, len(lines) + key_rows + 4, self._help.title)
        canvas.on_click(0, 0, canvas.width, canvas.height, BACK.command)
        for row, line in enumerate(lines, y + 1):
            canvas.text(x, row, line, widgets.ON_CARD)
        y += len(lines) + 1
        end = _draw_column(canvas, x, y, _ROOM * 3 // 5, self._hints[:key_rows])
        left = max(end + _GAP, x + _ROOM // 2)
        _draw_column(canvas, left, y, x + _ROOM - left, self._hints[key_rows:])


def _draw_column(canvas: Canvas, x: int, y: int, width: int, hints: Sequence[Hint]) -> int:
    """Draw keys and their labels, and return the column after the longest."""
    indent, end = max((text_width(hint.keys) for hint in hints), default=0) + 2, x
    for row, hint in enumerate(hints, y):
        canvas.text(x, row, hint.keys, widgets.HEADING_ON_CARD)
        label = shortened(hint.label, width - indent)
        end = max(end, canvas.text(x + indent, row, label, widgets.MUTED_ON_CARD))
    return end
