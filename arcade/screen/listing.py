"""A titled list to move through. The file chooser and the settings are such lists."""

from abc import abstractmethod
from collections.abc import Sequence

from arcade.core.canvas import Canvas, scrolled
from arcade.core.keys import BACK, DOWN, SELECT, UP, Key
from arcade.core.style import Role
from arcade.core.text import shortened
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.page import Page

PAGE_KEYS = (Key("pageup", ("pageup",), ""), Key("pagedown", ("pagedown",), ""))
STEPS = {"up": -1, "down": 1, "pageup": -3, "pagedown": 3}

_WIDTH = 76
_ROWS_AROUND = 9
"""The rows of the window that are not for the list: its frame, its note and the footer."""


class ListPage(Page):
    """A subclass gives the `rows` and says what it means to `choose` one."""

    is_overlay = True
    title = ""

    def __init__(self, app: App) -> None:
        self.app = app
        self.chosen = 0
        self._top = 0

    @abstractmethod
    def rows(self) -> Sequence[tuple[str, str]]:
        """Return the left and right text of each row."""

    @abstractmethod
    def choose(self) -> None:
        """Act on the `chosen` row."""

    def ink_of(self, number: int) -> Role:
        """Return the colour of a row's text."""
        return Role.TEXT

    def note(self) -> str:
        """Return a line to show under the list."""
        return ""

    def _visible(self, count: int) -> int:
        return min(count, max(1, self.app.size[1] - _ROWS_AROUND))

    def keys(self) -> Sequence[Key]:
        return (UP, DOWN, SELECT, BACK, *PAGE_KEYS)

    def _first_shown(self, count: int) -> int:
        return scrolled(self._top, self.chosen, self._visible(count), count)

    def do(self, command: str) -> None:
        count = len(self.rows())
        self._top = self._first_shown(count)
        verb, _, number = command.partition(" ")
        if command in STEPS:
            self.chosen = max(0, min(self.chosen + STEPS[command], count - 1))
        elif verb == SELECT.command:
            self.chosen = int(number or self.chosen)
            self.choose()
        elif command == BACK.command:
            self.app.back()

    def draw(self, canvas: Canvas) -> None:
        rows = self.rows()
        visible = self._visible(len(rows))
        top = self._first_shown(len(rows))
        x, y = widgets.card(canvas, _WIDTH, visible + 6, self.title)
        room = _WIDTH - 6
        for row, number in enumerate(range(top, top + visible), y + 1):
            is_chosen = number == self.chosen
            widgets.list_row(canvas, x, row, room, rows[number], is_chosen, self.ink_of(number))
            canvas.on_click(x, row, room, 1, f"{SELECT.command} {number}")
        widgets.scroll_arrows(canvas, y + 1, top, visible, len(rows), ("pageup", "pagedown"))
        canvas.centre(y + visible + 2, shortened(self.note(), room), widgets.MUTED_ON_CARD)
