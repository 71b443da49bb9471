"""A game's options in the menu: the first few on its first screen, and all of them on a card."""

import os
from collections.abc import Callable, Sequence
from typing import Any

from arcade import (
    Canvas,
    File,
    Game,
    Key,
    Number,
    Option,
    Options,
    Role,
    Style,
    Text,
    scrolled,
    shortened,
    text_width,
)
from arcade.core.keys import BACK, DOWN, HELP, LEFT, RIGHT, SELECT, UP
from arcade.core.options import settle
from arcade.lessons.lesson import USUAL_OPTIONS, is_lesson
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.page import Page
from arcade.screen.prompt import PromptPage

FIRST_FEW = 4
PLAY = Key("play", ("space",), "play")
_KEYS = (
    *(relabelled(UP, "option"), relabelled(DOWN, "option")),
    *(relabelled(LEFT, "change"), relabelled(RIGHT, "change")),
    *(relabelled(SELECT, "set"), PLAY, HELP, BACK),
)
_LABEL_WIDTH = 14
_CARD_WIDTH, _LIST_WIDTH = 76, 44


class OptionsPage(Page):
    """Every option of a game, those for teaching last. Each change is remembered.

    The menu also uses it while it is closed, to show and change the first few.
    """

    is_overlay = True
    game_class: type[Game]

    def __init__(self, app: App, game_class: type[Game], play: Callable[[], None]) -> None:
        self.app, self.game_class, self._play = app, game_class, play
        self._chosen: int | None = None
        self._player = ""
        self.refresh()

    def refresh(self) -> None:
        """Ask the game what to offer, since a round may have opened a level."""
        profile = self.app.profile
        if self._player != profile.player:  # each has their own choices
            self._player, self._values = profile.player, profile.options.of(self.game_class)
            self.changes: dict[str, Any] = {}
            """What was chosen just now. Like flags, a saved round is offered only if it agrees."""
        offered = profile.menu_options(self.game_class)
        self._options = sorted(offered, key=lambda option: option.for_teaching)
        self._first_few = [option for option in offered if not option.for_teaching][:FIRST_FEW]

    @property
    def unusual(self) -> dict[str, Any]:
        """The values that are not the defaults."""
        defaults = settle(self.game_class.options)
        return {name: value for name, value in self._values.items() if value != defaults[name]}

    @property
    def option(self) -> Option | None:
        """The chosen option."""
        return None if self._chosen is None else self._options[self._chosen]

    def _in_force(self, option: Option) -> Any:
        """A lesson has its own defaults, which only a choice made just now overrules."""
        usual = USUAL_OPTIONS if is_lesson(self.game_class, self._values) else {}
        return {**self._values, **usual, **self.changes}[option.name]

    def open(self) -> None:
        """Put the page on top, if there is anything to show."""
        if self._options:
            self._chosen = self._chosen or 0
            self.app.open(self)

    def keys(self) -> Sequence[Key]:
        return _KEYS

    def do(self, command: str) -> None:
        is_open = self in self.app.pages
        match command.split():
            case ["option", number, then]:
                self._chosen = int(number)
                self.do(then)
            case ["up"] if self._chosen:
                self._chosen -= 1
            case ["up"]:  # In the menu, the games are above the first option.
                self._chosen = 0 if is_open else None
            case ["down"] if self._options:
                row = 0 if self._chosen is None else self._chosen + 1
                self._chosen = min(row, len(self._options) - 1)
                if not is_open and self.option not in self._first_few:
                    self.open()
            case ["back" | "play"]:
                self._chosen = None
                if is_open:
                    self.app.back()
                if command == PLAY.command:
                    self._play()
            case _ if self.option:
                self._change(self.option, command)

    def _change(self, option: Option, command: str) -> None:
        """Step to the next or the previous value, or ask for one where there are too many."""
        app, value = self.app, self._in_force(option)

        def accept(text: str) -> None:
            self._set({option.name: option.parse(text) if text else option.default})

        typed_kinds = Text | Number if command == SELECT.command else Text
        if isinstance(option, File) and command != LEFT.command:
            from arcade.menu.file_picker import FilePage

            app.open(FilePage(app, option, self._values, self._set))
        elif isinstance(option, typed_kinds) and command != LEFT.command:
            present = "" if value is None else str(value)
            app.open(PromptPage(app, _label(option), sentence(option.help), present, accept))
        else:
            cleared = dict.fromkeys(option.refined_by if isinstance(option, File) else ())
            self._set({option.name: option.step(value, -1 if command == "left" else 1), **cleared})

    def _set(self, chosen: Options) -> None:
        self._values = settle(self.game_class.options, self._values, chosen)
        self.changes = {name: self._values[name] for name in [*self.changes, *chosen]}
        self.app.profile.options.remember(self.game_class, self._values)

    def draw_first_few(self, canvas: Canvas, x: int, y: int, width: int, key: str) -> None:
        """Draw the first few, and name any of the others that is set. A `key` shows them all."""
        has_more = len(self._options) > len(self._first_few)
        widgets.heading(canvas, x, y, width, "Options", key=f"{key} show all" * has_more)
        canvas.on_click(x, y, width, FIRST_FEW + 2, "options" * has_more)
        canvas.text(x + 1, y + 1, "" if self._options else "None", widgets.MUTED)
        for number in range(len(self._first_few)):
            self._draw_row(canvas, x, y + 1 + number, width, number)
        names = self.unusual.keys() - {option.name for option in self._first_few}
        others = [option for option in self.game_class.options if option.name in names]
        line = " · ".join(f"{_label(o)}: {_shown(o, self._values[o.name])}" for o in others)
        if text_width(line) > 2 * width:
            line = f"{len(others)} more are set: {line}"
        canvas.text(x + 1, y + FIRST_FEW + 1, shortened(line, 2 * width), Style(Role.ACCENT))

    def _draw_row(
        self, canvas: Canvas, x: int, y: int, width: int, number: int, paper: Role = Role.PAPER
    ) -> None:
        """Draw one option. A click chooses it, and then its arrows can be clicked too."""
        option, is_chosen = self._options[number], number == self._chosen
        value = self._in_force(option)
        muted = widgets.SELECTED if is_chosen else Style(Role.MUTED, paper)
        style = Style(paper=paper) if value == option.default else Style(Role.ACCENT, paper, True)
        canvas.fill(x, y, width, 1, muted)
        canvas.text(x + 1, y, shortened(_label(option), _LABEL_WIDTH - 2), muted)
        shown = shortened(_shown(option, value), width - _LABEL_WIDTH - 5)
        canvas.text(x + _LABEL_WIDTH + 2, y, shown, muted if is_chosen else style)
        canvas.on_click(x, y, width, 1, f"option {number} select")
        if is_chosen:
            for column, arrow, command in ((_LABEL_WIDTH, "◀", "left"), (width - 2, "▶", "right")):
                canvas.text(x + column, y, arrow, muted)
                canvas.on_click(x + column - 1, y, 3, 1, f"option {number} {command}")

    def draw(self, canvas: Canvas) -> None:
        options, chosen = self._options, self._chosen or 0
        rows: list[int | str] = list(range(len(options)))
        if teaching := sum(option.for_teaching for option in options):
            rows[-teaching:-teaching] = ["", "Teaching"]
        visible = min(len(rows), canvas.height - 7)
        top = scrolled(0, rows.index(chosen), visible, len(rows), margin=1)
        title = f"{self.game_class.title} options"
        _, y = widgets.card(canvas, _CARD_WIDTH, visible + 5, title)
        x = (canvas.width - _LIST_WIDTH) // 2
        for line, row in enumerate(rows[top : top + visible], y + 1):
            if isinstance(row, int):
                self._draw_row(canvas, x, line, _LIST_WIDTH, row, Role.PANEL)
            elif row:
                widgets.heading(canvas, x, line, _LIST_WIDTH, row, Role.PANEL)
        widgets.scroll_arrows(canvas, y + 1, top, visible, len(rows), ("up", "down"))
        about = shortened(sentence(options[chosen].help), _CARD_WIDTH - 4)
        canvas.centre(y + visible + 2, about, widgets.ON_CARD)


def _label(option: Option) -> str:
    return option.name.replace("-", " ").capitalize()


def _shown(option: Option, value: Any) -> str:
    return os.path.basename(value) if isinstance(option, File) and value else option.show(value)


def sentence(text: str) -> str:
    """Return a flag's help as the menu shows it: with a capital letter, and no full stop."""
    return text[:1].upper() + text[1:].removesuffix(".")
