"""Asking the player: a question that a key answers, or a line to type, such as a name."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from math import ceil
from typing import Any

from arcade import Canvas, Key, Role, Style, banner, shortened, text_width
from arcade.core.keys import HELP
from arcade.core.lettering import BANNER_HEIGHT
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import Keymap, relabelled
from arcade.screen.page import Help, Page

_WIDTH, _FIELD, _LEAST_QUESTION_WIDTH = 74, 40, 44
_LONGEST = 1000
_KEYS = (
    Key("accept", ("enter",), "accept"),
    Key("erase", ("backspace", "delete"), "erase"),
    Key("cancel", ("esc",), "cancel"),
)
_COLUMN_WIDTH, _COLUMN_HEIGHT, _MOST_COLUMNS = 36, 12, 3
"""So a class of 36 fits the smallest window."""
_ROWS_AROUND = 12
"""The rows of the window that are not for the offers."""


class QuestionPage(Page):
    """A card over the top page, with a few lines. `answer` gets the command, and closes it.

    If `HELP` is among its keys, it explains the page beneath. It and the keys after it stand in
    the footer, and the others on the card.
    """

    is_overlay = True
    top: int | None = None
    """The card's first row, if it is not to be in the middle."""

    def __init__(
        self, app: App, title: str, lines: list[str], keys: list[Key], answer: Callable[[str], None]
    ) -> None:
        self.app, self._beneath, self.game_class = app, app.pages[-1], app.pages[-1].game_class
        self._title, self._lines, self._keys, self._answer = title, lines, keys, answer
        self._on_card = list(takewhile(lambda key: key != HELP, keys))

    def keys(self) -> Sequence[Key]:
        return [relabelled(key, "") if key in self._on_card else key for key in self._keys]

    def help(self) -> Help:
        if HELP in self._keys:
            return self._beneath.help()._replace(afterwards=lambda: None)
        return Help("Keys", "", self._keys)

    def do(self, command: str) -> None:
        self._answer(command)

    def draw(self, canvas: Canvas) -> None:
        lines = [*self._lines, ""] if self._lines else []
        hints = Keymap(self._on_card, self.app.profile.config.bindings(self.game_class)).hints()
        widest = max([_LEAST_QUESTION_WIDTH, widgets.hints_width(hints), *map(text_width, lines)])
        width = min(canvas.width, widest + 6)
        _, y = widgets.card(canvas, width, len(lines) + 5, self._title, self.top)
        for row, line in enumerate(lines, y + 1):
            canvas.centre(row, shortened(line, width - 4), widgets.ON_CARD)
        widgets.hint_row(canvas, y + len(lines) + 1, hints)


class PromptPage(Page):
    """Gives `accept` a line, typed or picked from `offers`. If that raises, the prompt stays.

    Once it has closed, `afterwards` gets what `accept` returned, or None if it was cancelled.
    """

    is_overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        advice: str,
        suggestion: str,
        accept: Callable[[str], object],
        afterwards: Callable[[Any], None] = lambda accepted: None,
        offers: Sequence[str] = (),
    ) -> None:
        self.app, self._accept, self._afterwards = app, accept, afterwards
        self._title, self._advice = title, advice
        self._suggestion, self._offers = suggestion, offers
        self._columns = min(ceil(len(offers) / _COLUMN_HEIGHT), _MOST_COLUMNS) or 1
        self._offered = -1
        """Which of the matching offers stands in the field, if any does."""
        self._typed: str | None = None
        """None while the suggestion stands, which the first key replaces."""

    def keys(self) -> Sequence[Key]:
        steps = {"up": -1, "down": 1}
        if self._columns > 1:
            steps = {"left": -self._rows, **steps, "right": self._rows}
        choosing = [Key(f"offer {step}", (key,), "choose") for key, step in steps.items()]
        return (*choosing, *_KEYS) if self._offers else _KEYS

    def takes(self, character: str) -> bool:
        return True

    def paste(self, text: str) -> None:
        self._typed = ((self._typed or "") + text)[:_LONGEST]
        self._offered = -1

    def do(self, command: str) -> None:
        verb, _, rest = command.partition(" ")
        if verb == "offer":
            self._offered = max(-1, min(self._offered + int(rest), len(self._matches) - 1))
        elif verb == "type":
            self.paste(rest)
        elif verb == "erase":
            self._typed, self._offered = (self._typed or "")[:-1], -1
        else:
            accepted = self._accept(self._line.strip()) if verb == "accept" else None
            self.app.back()
            self._afterwards(accepted)

    @property
    def _rows(self) -> int:
        return min(ceil(len(self._offers) / self._columns), self.app.size[1] - _ROWS_AROUND)

    @property
    def _matches(self) -> list[str]:
        start = (self._typed or "").casefold()
        return [offer for offer in self._offers if offer.casefold().startswith(start)]

    @property
    def _line(self) -> str:
        if self._offered >= 0:
            return self._matches[self._offered]
        return self._suggestion if self._typed is None else self._typed

    def draw(self, canvas: Canvas) -> None:
        width = min(_WIDTH, max(_FIELD, text_width(self._advice)) + 8)
        width = min(canvas.width, max(width, self._columns * _COLUMN_WIDTH + 4))
        x, y = widgets.card(canvas, width, 7 + self._rows, self._title)
        logo_top = y - BANNER_HEIGHT - 3
        if len(self.app.pages) == 1 and logo_top >= 0:  # with nothing behind it, say where they are
            banner(canvas, logo_top, "Arcade", widgets.HEADING)
        canvas.centre(y + 1, shortened(self._advice, width - 4), widgets.MUTED_ON_CARD)
        room = width - 8
        tail = self._line[-room:]
        while text_width(tail) > room:
            tail = tail[1:]
        field = Style(Role.TEXT, Role.TILE)
        canvas.fill(x - 1, y + 3, width - 4, 1, field)
        end = canvas.text(x, y + 3, tail, widgets.SELECTED if self._typed is None else field)
        # A caret opens a tablet's keyboard, which would cover the offers.
        caret = Role.ACCENT if self._offers and self._typed is None else Role.CARET
        canvas.text(end, y + 3, "_", Style(caret, Role.TILE, bold=True))
        if self._offers:
            canvas.on_click(x - 1, y + 3, width - 4, 1, "type ")
            self._draw_offers(canvas, x - 1, y + 5, (width - 4) // self._columns)

    def _draw_offers(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        """Draw a page of offers. One takes two taps, or a slip would claim a classmate's name."""
        matches, rows, page = self._matches, self._rows, self._rows * self._columns
        first = max(0, self._offered) // page * page
        for number, offer in enumerate(matches[first : first + page], first):
            column, row = divmod(number - first, rows)
            x, y, is_offered = left + column * width, top + row, number == self._offered
            widgets.list_row(canvas, x, y, width, (offer, "tap again" * is_offered), is_offered)
            command = "accept" if is_offered else f"offer {number - self._offered}"
            canvas.on_click(x, y, width, 1, command)
        turns = f"offer {-page}", f"offer {first + page - self._offered}"
        widgets.scroll_arrows(canvas, top, first, rows, len(matches) - page + rows, turns)


def name_prompt(app: App, afterwards: Callable[[], None] = lambda: None) -> PromptPage:
    """Return the prompt for the player's name. `afterwards` follows even if it is cancelled."""
    profile, texts = app.profile, ("What is your name?", "Scores are kept under this name.")
    known = profile.players.names() if profile.players else []
    others = [name for name in known if name != profile.player]
    return PromptPage(app, *texts, profile.player, profile.rename, lambda _: afterwards(), others)
