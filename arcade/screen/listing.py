"""A titled list to move through, such as the file chooser."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from arcade import Canvas, Key, Role, scrolled, wrapped
from arcade.core.keys import BACK, DOWN, SELECT, UP
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.page import Page

PAGE_KEYS = (Key("pageup", ("pageup",), ""), Key("pagedown", ("pagedown",), ""))
_STEPS = {"up": -1, "down": 1, "pageup": -3, "pagedown": 3}
_WIDTH = 76
_ROWS_AROUND = 8
"""The rows of the window that are for neither the list nor its note."""


class Choice(NamedTuple):
    """A row of a list, and what choosing it does."""

    title: str
    act: Callable[[], None]
    detail: str = ""
    note: str = ""


class ListPage(Page):
    """Offers `choices`. A subclass may instead give its own `rows`, `note` and `choose`."""

    is_overlay = True
    title = ""
    note_rows = 1

    def __init__(
        self, app: App, title: str = "", choices: Sequence[Choice] = (), chosen: int = 0
    ) -> None:
        self.app, self.title, self.choices, self.chosen = app, title or self.title, choices, chosen
        self._top = 0

    def rows(self) -> Sequence[tuple[str, str]]:
        """Return the left and right text of each row."""
        return [(choice.title, choice.detail) for choice in self.choices]

    def choose(self) -> None:
        """Act on the `chosen` row."""
        self.choices[self.chosen].act()

    def ink_of(self, number: int) -> Role:
        """Return the colour of a row's text."""
        return Role.TEXT

    def note(self) -> str:
        """Return what to say under the list, in up to `note_rows` lines."""
        return self.choices[self.chosen].note

    def keys(self) -> Sequence[Key]:
        return (UP, DOWN, SELECT, BACK, *PAGE_KEYS)

    def _in_view(self, count: int) -> tuple[int, int]:
        """Return the first of `count` rows to show, and how many fit."""
        visible = min(count, max(1, self.app.size[1] - _ROWS_AROUND - self.note_rows))
        return scrolled(self._top, self.chosen, visible, count), visible

    def do(self, command: str) -> None:
        count = len(self.rows())
        self._top, _ = self._in_view(count)
        verb, _, number = command.partition(" ")
        if command in _STEPS:
            self.chosen = max(0, min(self.chosen + _STEPS[command], count - 1))
        elif verb == SELECT.command:
            self.chosen = int(number or self.chosen)
            self.choose()
        elif command == BACK.command:
            self.app.back()

    def draw(self, canvas: Canvas) -> None:
        rows = self.rows()
        top, visible = self._in_view(len(rows))
        x, y = widgets.card(canvas, _WIDTH, visible + self.note_rows + 5, self.title)
        room = _WIDTH - 6
        for row, number in enumerate(range(top, top + visible), y + 1):
            is_chosen = number == self.chosen
            widgets.list_row(canvas, x, row, room, rows[number], is_chosen, self.ink_of(number))
            canvas.on_click(x, row, room, 1, f"{SELECT.command} {number}")
        widgets.scroll_arrows(canvas, y + 1, top, visible, len(rows), ("pageup", "pagedown"))
        note = wrapped(self.note(), room, self.note_rows)
        for row, line in enumerate(note, y + visible + 2):
            canvas.centre(row, line, widgets.MUTED_ON_CARD)
