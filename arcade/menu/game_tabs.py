"""A page with a tab for each game, a list, and the details of the chosen row."""

from abc import abstractmethod
from collections.abc import Sequence

from arcade.core.canvas import Canvas, scrolled
from arcade.core.game import Game
from arcade.core.keys import BACK, DOWN, LEFT, RIGHT, UP, Key
from arcade.core.lettering import banner
from arcade.core.text import shortened, text_width
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.listing import PAGE_KEYS, STEPS
from arcade.screen.page import Page

_WIDEST, _MOST_ROWS = 130, 32
_HEADING_ROWS = 6
_MOST_TABS = 5


class GameTabsPage(Page):
    """The scores and the history are such pages."""

    game_class: type[Game]
    title = ""
    row_name = ""
    when_empty = ""
    list_share = 0.375
    """How much of the width the list takes."""

    def __init__(self, app: App, game_classes: Sequence[type[Game]], first: int) -> None:
        self.app = app
        self._game_classes = game_classes
        self._show_game(first)

    @abstractmethod
    def load_rows(self) -> Sequence[tuple[str, str]]:
        """Read the present game's rows, and return the left and right text of each."""

    @abstractmethod
    def load_details(self) -> None:
        """Read what goes with the `chosen` row."""

    @abstractmethod
    def row_keys(self) -> Sequence[Key]:
        """Return the keys that act on the chosen row."""

    @abstractmethod
    def act_on_row(self, command: str) -> None:
        """Carry out the command of one of those keys."""

    @abstractmethod
    def draw_details(self, canvas: Canvas) -> None:
        """Draw the right side."""

    def _show_game(self, number: int) -> None:
        self._number = number % len(self._game_classes)
        self.game_class = self._game_classes[self._number]
        self.chosen = 0
        self.uncover()

    def uncover(self) -> None:
        self.rows = self.load_rows()
        self._choose(self.chosen)

    def _choose(self, row: int) -> None:
        self.chosen = max(0, min(row, len(self.rows) - 1))
        if self.rows:
            self.load_details()

    def keys(self) -> Sequence[Key]:
        games = [relabelled(LEFT, "game"), relabelled(RIGHT, "game")]
        rows = [relabelled(key, self.row_name) for key in (UP, DOWN)] * (len(self.rows) > 1)
        return (*games, *rows, *(self.row_keys() if self.rows else ()), BACK, *PAGE_KEYS)

    def do(self, command: str) -> None:
        match command.split():
            case ["left" | "right"]:
                self._show_game(self._number + (1 if command == RIGHT.command else -1))
            case ["game", number]:
                self._show_game(int(number))
            case ["row", number]:
                self._choose(int(number))
            case ["back"]:
                self.app.back()
            case _ if command in STEPS:
                self._choose(self.chosen + STEPS[command])
            case _:
                self.act_on_row(command)

    def draw(self, canvas: Canvas) -> None:
        width = min(canvas.width - 2, _WIDEST)
        height = min(canvas.height - _HEADING_ROWS - 2, _MOST_ROWS)
        x, y = (canvas.width - width) // 2, (canvas.height - 2 - height - _HEADING_ROWS) // 2
        banner(canvas, y, self.title, widgets.HEADING)
        self._draw_tabs(canvas, y + 4)
        y += _HEADING_ROWS
        canvas.frame(x - 1, y - 1, width + 2, height + 2, widgets.FAINT)
        if not self.rows:
            canvas.centre(y + height // 2, self.when_empty, widgets.MUTED)
            return
        left = Canvas(int(width * self.list_share), height, canvas.look)
        right = Canvas(width - left.width - 3, height, canvas.look)
        top = scrolled(0, self.chosen, height, len(self.rows))
        left.fill(0, 0, left.width, height, widgets.ON_CARD)
        for number, texts in enumerate(self.rows[top : top + height], top):
            widgets.list_row(left, 0, number - top, left.width, texts, number == self.chosen)
            left.on_click(0, number - top, left.width, 1, f"row {number}")
        self.draw_details(right)
        canvas.paste(x, y, left)
        canvas.paste(x + left.width + 2, y, right)
        if top + height < len(self.rows):
            canvas.text(x + 1, y + height, " ▼ more ", widgets.MUTED)

    def _draw_tabs(self, canvas: Canvas, y: int) -> None:
        first = scrolled(0, self._number, _MOST_TABS, len(self._game_classes), margin=1)
        shown = self._game_classes[first : first + _MOST_TABS]
        titles = [f" {shortened(game_class.title, 13)} " for game_class in shown]
        x = (canvas.width - text_width(" ".join(titles))) // 2
        for number, title in enumerate(titles, first):
            canvas.on_click(x, y, text_width(title), 1, f"game {number}")
            style = widgets.SELECTED if number == self._number else widgets.MUTED
            x = canvas.text(x, y, title, style) + 1
