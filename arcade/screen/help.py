"""How to play a game, and every key that it has."""

from collections.abc import Callable, Sequence

from arcade.core.canvas import Canvas
from arcade.core.game import Game
from arcade.core.keys import BACK, HELP, ROUND_KEYS, SELECT, Key
from arcade.core.text import shortened, text_width
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import Keymap, relabelled
from arcade.screen.page import Page

_WIDTH = 78
_COLUMN = 36
_KEYS = (relabelled(BACK, "close"), relabelled(HELP, ""), relabelled(SELECT, ""))


class HelpPage(Page):
    """A card over the page that asked for it."""

    is_overlay = True

    def __init__(self, app: App, title: str, text: str, keymap: Keymap) -> None:
        self.app = app
        self._title = title
        self._text = text
        self._hints = keymap.hints(every_key=True)

    def keys(self) -> Sequence[Key]:
        return _KEYS

    def do(self, command: str) -> None:
        self.app.back()

    def draw(self, canvas: Canvas) -> None:
        key_rows = (len(self._hints) + 1) // 2
        lines = widgets.paragraphs(self._text, _WIDTH - 6)
        lines = lines[: max(0, canvas.height - key_rows - 6)]
        height = len(lines) + key_rows + 5
        x, y = widgets.card(canvas, _WIDTH, height, self._title)
        canvas.on_click(0, 0, canvas.width, canvas.height, BACK.command)
        for row, line in enumerate(lines, y + 1):
            canvas.text(x, row, line, widgets.ON_CARD)
        for left, hints in ((x, self._hints[:key_rows]), (x + _COLUMN, self._hints[key_rows:])):
            indent = max((text_width(hint.keys) for hint in hints), default=0) + 2
            for row, (keys, label, _) in enumerate(hints, y + len(lines) + 2):
                canvas.text(left, row, keys, widgets.HEADING_ON_CARD)
                label = shortened(label, _COLUMN - indent)
                canvas.text(left + indent, row, label, widgets.MUTED_ON_CARD)


def round_help(
    app: App,
    game_class: type[Game],
    takes: Callable[[str], bool] = lambda character: False,
    keys: Sequence[Key] = (),
    rules: str = "",
) -> HelpPage:
    """Return the help for a game, without the keys that its round `takes` as text."""
    rebound = app.profile.config.bindings(game_class)
    keymap = Keymap(keys or (*game_class.keys, *ROUND_KEYS), rebound, takes)
    page = HelpPage(app, f"How to play {game_class.title}", rules or game_class.how_to_play, keymap)
    page.game_class = game_class
    return page
