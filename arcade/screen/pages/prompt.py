"""Typing one line: a name, a number or a path."""

from collections.abc import Callable, Sequence

from arcade.core.canvas import Canvas
from arcade.core.keys import Key
from arcade.core.lettering import BANNER_HEIGHT, banner
from arcade.core.style import Role, Style
from arcade.core.text import shortened, text_width
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.page import Page

_WIDTH = 74
_FIELD = 40
_LONGEST = 1000
_KEYS = (
    Key("accept", ("enter",), "accept"),
    Key("erase", ("backspace", "delete"), "erase"),
    Key("cancel", ("esc",), "cancel"),
)


class PromptPage(Page):
    """`accept` gets the line. If it raises, the prompt stays and shows why."""

    is_overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        advice: str,
        suggestion: str,
        accept: Callable[[str], None],
        afterwards: Callable[[], None] = lambda: None,
    ) -> None:
        self.app = app
        self._title = title
        self._advice = advice
        self._suggestion = suggestion
        self._accept = accept
        self._afterwards = afterwards
        self._typed: str | None = None
        """None while the suggestion stands, which the first key replaces."""

    def keys(self) -> Sequence[Key]:
        return _KEYS

    def takes(self, character: str) -> bool:
        return True

    def paste(self, text: str) -> None:
        self._typed = ((self._typed or "") + text)[:_LONGEST]

    def do(self, command: str) -> None:
        if command == "accept":
            self._accept(self._line.strip())
        if command in ("accept", "cancel"):
            self.app.back()
            self._afterwards()
        elif command == "erase":
            self._typed = (self._typed or "")[:-1]
        else:
            self.paste(command.removeprefix("type "))

    @property
    def _line(self) -> str:
        return self._suggestion if self._typed is None else self._typed

    def draw(self, canvas: Canvas) -> None:
        width = min(_WIDTH, max(_FIELD, text_width(self._advice)) + 8)
        x, y = widgets.card(canvas, width, 7, self._title)
        if len(self.app.pages) == 1:  # with nothing behind it, say where the player is
            banner(canvas, y - BANNER_HEIGHT - 3, "Arcade", widgets.HEADING)
        canvas.centre(y + 1, shortened(self._advice, width - 4), widgets.MUTED_ON_CARD)
        room = width - 8
        tail = self._line[-room:]
        while text_width(tail) > room:
            tail = tail[1:]
        field = Style(Role.TEXT, Role.TILE)
        canvas.fill(x, y + 3, room + 2, 1, field)
        end = canvas.text(x + 1, y + 3, tail, widgets.SELECTED if self._typed is None else field)
        canvas.text(end, y + 3, "_", Style(Role.ACCENT, Role.TILE, bold=True))


def name_prompt(app: App, afterwards: Callable[[], None] = lambda: None) -> PromptPage:
    """Return the prompt for the player's name."""
    advice = "Scores are kept under this name."
    profile = app.profile
    return PromptPage(
        app,
        "What is your name?",
        advice,
        profile.player,
        profile.rename,
        afterwards,
    )
