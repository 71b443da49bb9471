"""Asks a visitor who has yet to come in, on the full screen or in plain lines."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack

from arcade.core.text import wrapped
from arcade.lines.text_mode import COLUMNS
from arcade.screen.app import App
from arcade.screen.listing import ListPage
from arcade.screen.loop import take_turn
from arcade.screen.page import Page
from arcade.screen.prompt import PromptPage
from arcade.server.visit import Visit


class Questions:
    """Asks a visitor one thing at a time, and waits for the answer. `close` it at last."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._opened = ExitStack()
        self._is_open = False
        self.can_ask = bool(visit.screen or (visit.lines and visit.lines.is_interactive))
        """A script cannot be asked, for its lines are moves."""
        self.way_back = "go back" if visit.screen else "press Enter"

    def close(self) -> None:
        """Give the screen back, if any question was asked on it."""
        self._opened.close()

    def ask(
        self,
        title: str,
        advice: str,
        offers: Sequence[str] = (),
        until: Callable[[], bool] = lambda: False,
    ) -> str | None:
        """Return a line, or None if they back out or the wait is over first."""
        answers: list[str] = []
        if self._visit.screen:
            app = self._visit.app()
            self._show(
                app, PromptPage(app, title, advice, "", answers.append, offers=offers), until
            )
            return answers[0] if answers else None
        lines = self._visit.lines
        assert lines, "a visitor has a screen or lines"
        lines.say("\n".join([title, *wrapped(", ".join(offers), COLUMNS), advice]))
        try:
            return lines.ask("> ").strip() or None
        except EOFError:
            raise SystemExit(0) from None

    def is_still(self, name: str) -> bool:
        """Ask whether the one who last played in this browser is back."""
        app = self._visit.app()
        self._show(app, page := _SameAgainPage(app, name), lambda: False)
        return page.is_same

    def _show(self, app: App, page: Page, until: Callable[[], bool]) -> None:
        screen = self._visit.screen
        assert screen, "only a visitor with a screen is shown pages"
        if not self._is_open:
            self._opened.enter_context(screen.opened())
            self._is_open = True
        app.colours = screen.colours
        app.open(page)
        while app.pages and not until():
            take_turn(app, screen)


class _SameAgainPage(ListPage):
    def __init__(self, app: App, name: str) -> None:
        super().__init__(app)
        self.title = f"{name}, or someone else?"
        self.is_same = False
        self._name = name

    def rows(self) -> Sequence[tuple[str, str]]:
        return [(f"I am {self._name}", ""), ("I am someone else", "")]

    def choose(self) -> None:
        self.is_same = self.chosen == 0
        self.app.back()
