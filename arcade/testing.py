"""A test driver: press keys as a player does, and read the screen, with no terminal and no waiting.

>>> driver = Driver("minesweeper", seed=1)
>>> driver.press("right", "f")
>>> driver.game.observe()["mines_left"]
9
>>> driver.press("p")
>>> "Paused" in driver.screen
True

Each driver has a store of its own, soon deleted. Give two the same `folder` to test what is kept.
"""

import os
import weakref
from operator import index
from shutil import rmtree
from tempfile import mkdtemp
from typing import Literal, SupportsIndex

from arcade import Button, Game, catalog, text_width
from arcade.core.options import keyword_options
from arcade.menu.page import MenuPage
from arcade.menu.start import start_playing
from arcade.play.profile import Profile, WarningLog
from arcade.screen.app import App
from arcade.screen.play import PlayPage
from arcade.store.store import Store
from arcade.terminal.events import Event, Mouse, Notice, Press

__all__ = ["Driver"]


class Driver:
    """The full screen, opened on a game or else on the menu. Options are named like their flags."""

    def __init__(
        self,
        game: str | type[Game] | None = None,
        /,
        *,
        seed: SupportsIndex | None = None,
        name: str | None = "Ada",
        folder: str | os.PathLike[str] | None = None,
        **options: object,
    ) -> None:
        self._now = 0
        seed = None if seed is None else index(seed)
        if folder is None:
            folder = mkdtemp()
            weakref.finalize(self, rmtree, folder, ignore_errors=True)
        warnings, config_file = WarningLog(), os.path.join(folder, "config.toml")
        store = Store(os.fspath(folder), warnings.add)
        self._app = App(
            Profile.at_keyboard(
                store, config_file, warnings, name=name, seed=seed, clock=lambda: self._now
            )
        )
        if game is None:
            self._app.open(MenuPage(self._app))
        else:
            game_class = catalog.find(game) if isinstance(game, str) else game
            flags = keyword_options(game_class.options, options)
            start_playing(self._app, game_class, flags)
        self.lines: list[str] = []
        """The screen, row by row, without trailing spaces. Empty once the arcade has closed."""
        self._draw()

    @property
    def screen(self) -> str:
        """The screen as one string."""
        return "\n".join(self.lines)

    @property
    def game(self) -> Game:
        """The round in play."""
        for page in self._app.pages:
            if isinstance(page, PlayPage):
                return page.game
        raise LookupError(f"No game is being played:\n{self.screen}")

    def press(self, *keys: str) -> None:
        """Press characters or named keys, such as "f", "left", "space", "enter" or "esc"."""
        for key in keys:
            self._send(Press("space" if key == " " else key))

    def click(self, x: int, y: int, button: Button = "left") -> None:
        """Click a cell of the screen."""
        self.mouse(x, y, "press", button)
        self.mouse(x, y, "release", button)

    def mouse(
        self,
        x: int,
        y: int,
        kind: Literal["press", "release", "move"],
        button: Button | None = None,
    ) -> None:
        """Press or release a button over a cell, or move there."""
        self._send(Mouse(x, y, kind, button))

    def find(self, text: str) -> tuple[int, int]:
        """Return the column and row where `text` first shows."""
        for y, line in enumerate(self.lines):
            if text in line:
                return text_width(line[: line.index(text)]), y
        raise LookupError(f"{text!r} is not on the screen:\n{self.screen}")

    def resize(self, width: int, height: int) -> None:
        """Change the size of the window, which starts at 80 by 24."""
        self._app.size = (width, height)
        self._send(Notice.RESIZED)

    def wait(self, seconds: float) -> None:
        """Let time pass."""
        until = self._now + round(seconds * 1000)
        while self._app.pages and (due := self._app.due_ms) is not None and due <= until:
            self._now = max(self._now, due)
            self._app.advance()
        self._now = until
        self._draw()

    def close(self) -> None:
        """Leave the arcade, as closing its window would."""
        self._app.close()
        self._draw()

    def _send(self, event: Event) -> None:
        self._app.handle(event)
        self._draw()

    def _draw(self) -> None:
        self._app.advance()
        self.lines = self._app.frame().lines() if self._app.pages else []
