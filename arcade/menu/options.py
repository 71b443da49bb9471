"""The part of the menu where a game's options are chosen."""

import os
from typing import Any

from arcade.core.canvas import Canvas, scrolled
from arcade.core.game import Game
from arcade.core.options import File, Number, Option, Options, Text, settle
from arcade.core.style import Role, Style
from arcade.core.text import shortened
from arcade.lessons.lesson import usual_options
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.prompt import PromptPage

_LABEL_WIDTH = 14


class OptionPanel:
    """One game's options, with at most one of them `chosen`. Each change is remembered."""

    def __init__(self, app: App, game_class: type[Game]) -> None:
        self._app = app
        self._game_class = game_class
        self.values = app.profile.options.of(game_class)
        self.changes: dict[str, Any] = {}
        """What was chosen just now. Like flags, a saved round is offered only if it agrees."""
        self.chosen: int | None = None
        self.refresh()

    def refresh(self) -> None:
        """Ask the game what to offer, since a round may have opened a level."""
        self.options = self._app.profile.menu_options(self._game_class)

    @property
    def unusual(self) -> dict[str, Any]:
        """The values that are not the defaults."""
        defaults = settle(self._game_class.options)
        return {name: value for name, value in self.values.items() if value != defaults[name]}

    @property
    def option(self) -> Option | None:
        """The chosen option."""
        return None if self.chosen is None else self.options[self.chosen]

    def _in_force(self, option: Option) -> Any:
        """A lesson has its own defaults, which only a choice made just now overrules."""
        usual = usual_options(self._game_class, self.values)
        return {**self.values, **usual, **self.changes}[option.name]

    def move(self, by: int) -> None:
        """Choose the option above or below. Above the first, none is chosen."""
        row = min((-1 if self.chosen is None else self.chosen) + by, len(self.options) - 1)
        self.chosen = None if row < 0 else row

    def step(self, option: Option, by: int) -> None:
        """Give an option its next or previous value, or ask for one that cannot be stepped to."""
        if isinstance(option, File | Text) and by > 0:
            self.edit(option)
        else:
            cleared = dict.fromkeys(option.refined_by if isinstance(option, File) else ())
            self._set({option.name: option.step(self._in_force(option), by), **cleared})

    def edit(self, option: Option) -> None:
        """Ask for a value, or go to the next where there are only a few."""
        app, value = self._app, self.values[option.name]
        if isinstance(option, File):
            from arcade.menu.file_picker import FilePage

            app.open(FilePage(app, self._game_class, option, self.values, self._set))
        elif isinstance(option, Number | Text):

            def accept(text: str) -> None:
                self._set({option.name: option.parse(text) if text else option.default})

            present = "" if value is None else str(value)
            app.open(PromptPage(app, _label(option), sentence(option.help), present, accept))
        else:
            self.step(option, 1)

    def _set(self, chosen: Options) -> None:
        self.values = settle(self._game_class.options, self.values, chosen)
        self.changes = {name: self.values[name] for name in [*self.changes, *chosen]}
        self._app.profile.options.remember(self._game_class, self.values)

    def draw(self, canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
        """Draw a row for each option that fits."""
        if not self.options:
            canvas.text(x + 1, y, "None", widgets.MUTED)
        top = scrolled(0, self.chosen or 0, height, len(self.options), margin=0)
        for number, option in enumerate(self.options[top : top + height], top):
            self._draw_row(canvas, x, y + number - top, width, number, option)
        last = top + height - 1
        edges = (top, "▲", "up", top > 0), (last, "▼", "down", last < len(self.options) - 1)
        for number, arrow, command, has_more in edges:
            if has_more:
                canvas.text(x + width, y + number - top, arrow, widgets.HEADING)
                canvas.on_click(x + width, y + number - top, 1, 1, f"option {number} {command}")

    def _draw_row(
        self, canvas: Canvas, x: int, y: int, width: int, number: int, option: Option
    ) -> None:
        value = self._in_force(option)
        shown = (
            os.path.basename(value) if isinstance(option, File) and value else option.show(value)
        )
        is_chosen = number == self.chosen
        changed = Style() if value == option.default else Style(Role.ACCENT, bold=True)
        canvas.fill(x, y, width, 1, widgets.SELECTED if is_chosen else Style())
        label = shortened(_label(option), _LABEL_WIDTH - 2)
        canvas.text(x + 1, y, label, widgets.SELECTED if is_chosen else widgets.MUTED)
        shown = shortened(shown, width - _LABEL_WIDTH - 5)
        canvas.text(x + _LABEL_WIDTH + 2, y, shown, widgets.SELECTED if is_chosen else changed)
        canvas.on_click(x, y, width, 1, f"option {number} select")
        if is_chosen:
            for column, arrow, command in ((_LABEL_WIDTH, "◀", "left"), (width - 2, "▶", "right")):
                canvas.text(x + column, y, arrow, widgets.SELECTED)
                canvas.on_click(x + column - 1, y, 3, 1, f"option {number} {command}")


def _label(option: Option) -> str:
    return option.name.replace("-", " ").capitalize()


def sentence(text: str) -> str:
    """Return a flag's help with a capital letter, as the menu shows it."""
    return text[:1].upper() + text[1:]
