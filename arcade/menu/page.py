"""The menu: choosing a game, its options, and everything else that the arcade offers."""

from collections.abc import Callable, Sequence
from typing import Protocol

from arcade import catalog
from arcade.core.canvas import Canvas
from arcade.core.game import Game
from arcade.core.keys import BACK, DOWN, HELP, LEFT, RIGHT, SELECT, UP, Key
from arcade.core.options import Options
from arcade.core.text import shortened
from arcade.menu import view
from arcade.menu.options import OptionPanel
from arcade.play.history import modes, shown_score
from arcade.screen import help, prompt
from arcade.screen.app import App
from arcade.screen.keymap import Keymap, relabelled
from arcade.screen.page import Page

_PLUG_INS_AFTER_MS = 150
"""The search for plug-ins is slow, so the menu comes up without them and adds them at leisure."""
_ON_GAMES = (
    *(relabelled(LEFT, "game"), relabelled(RIGHT, "game"), relabelled(DOWN, "options")),
    *(relabelled(SELECT, "play"), Key("play", ("space",), "")),
)
_ON_OPTIONS = (
    *(relabelled(UP, "option"), relabelled(DOWN, "option")),
    *(relabelled(LEFT, "change"), relabelled(RIGHT, "change")),
    *(relabelled(SELECT, "set"), Key("play", ("space",), "play")),
)
_BUTTONS = (
    Key("today", ("t",), "today's rounds"),
    Key("scores", ("c",), "scores"),
    Key("history", ("y",), "your rounds"),
    Key("more", ("m",), "more"),
)
_NAME = Key("name", ("n",), "")
_SHORT_CUTS = (Key("bot", ("b",), ""), Key("settings", ("e",), ""))


class Panel(Protocol):
    """A part of the menu that a server hands in. It is told the chosen game and its options.

    It is drawn with every frame of the menu, so news only has to make the app stale.
    """

    def active_keys(self) -> Sequence[Key]:
        """Return its keys, which beat the menu's. Those with a label are listed in the help."""

    def do(self, command: str, game_class: type[Game], options: Options) -> None:
        """Carry out the command of one of its keys or clicks."""

    def draw(self, canvas: Canvas, game_class: type[Game], options: Options) -> None:
        """Draw on a canvas of at least 76 by 2, which has more rows in a large window."""


class MenuPage(Page):
    """The games side by side, and under them the options and rules of the chosen one."""

    game_class: type[Game]

    def __init__(self, app: App, panel: Panel | None = None) -> None:
        self.app = app
        self._room = panel
        self.game_classes = catalog.built_in()
        self._has_plug_ins = False
        self._busy_ms = app.clock()
        self._choose(0)

    def _choose(self, number: int) -> None:
        self.chosen = number % len(self.game_classes)
        self.game_class = self.game_classes[self.chosen]
        self._player = self.app.profile.player
        self.panel = OptionPanel(self.app, self.game_class)
        self.best = self._best()

    def _best(self) -> str:
        """Return the record of the mode that was played last."""
        scores, game = self.app.profile.scores, self.game_class.name
        for mode in modes(self.app.profile, self.game_class, count=10):
            if best := scores.record(game, mode):
                score = shown_score(self.game_class, best)
                return f"Best {score} by {shortened(best.name, 12)} · {mode}"
        return ""

    def _buttons(self) -> list[Key]:
        profile = self.app.profile
        name = [relabelled(_NAME, shortened(profile.player, 14))] if profile.players else []
        return [*_BUTTONS, *name]

    def keys(self) -> Sequence[Key]:
        buttons = [relabelled(button, "") for button in (*self._buttons(), *_SHORT_CUTS)]
        room = [relabelled(key, "") for key in self._room.active_keys()] if self._room else []
        if self.panel.option:
            return (*room, *_ON_OPTIONS, HELP, BACK, *buttons)
        return (*room, *_ON_GAMES, HELP, relabelled(BACK, "quit"), *buttons)

    def do(self, command: str) -> None:
        self._busy_ms = self.app.clock()
        match command.split():
            case ["game", number]:
                self._click_game(int(number))
            case ["option", number, then]:
                self.panel.chosen = int(number)
                self.do(then)
            case ["up" | "down"]:
                self.panel.move(-1 if command == "up" else 1)
            case ["left" | "right"]:
                self._move_sideways(-1 if command == "left" else 1)
            case ["select"] if self.panel.option:
                self.panel.edit(self.panel.option)
            case ["back"] if self.panel.option:
                self.panel.chosen = None
            case ["back"]:
                self.app.back()
            case _:
                self._open(command)

    def _click_game(self, number: int) -> None:
        if number == self.chosen:
            self._open("play")
        else:
            self._choose(number)

    def _move_sideways(self, by: int) -> None:
        if self.panel.option:
            self.panel.step(self.panel.option, by)
        else:
            if not 0 <= self.chosen + by < len(self.game_classes):
                self._add_plug_ins()
            self._choose(self.chosen + by)

    def _open(self, command: str) -> None:
        """Pages are imported only now, so that the menu is up the sooner."""
        app, game_class = self.app, self.game_class
        if command in ("select", "play"):
            from arcade.menu.start import start_playing

            start_playing(app, game_class, self.panel.changes)
            return
        from arcade.menu import daily, history, more, scores

        self._add_plug_ins()
        games, options = self.game_classes, self.panel.unusual
        pages: dict[str, Callable[[], Page]] = {
            "today": lambda: daily.DailyPage(app, games),
            "scores": lambda: scores.ScoresPage(app, games, self.chosen),
            "history": lambda: history.HistoryPage(app, games, self.chosen),
            "more": lambda: more.MorePage(app, games, game_class, options, self._use_file),
            "name": lambda: prompt.name_prompt(app),
            "settings": lambda: more.SettingsPage(app),
            "help": lambda: help.round_help(app, game_class),
        }
        if command in pages:
            app.open(pages[command]())
        elif command == "bot":
            from arcade.screen.watch import watch_bot

            watch_bot(app, game_class, options)
        elif self._room:
            self._room.do(command, game_class, options)

    def _use_file(self, game_class: type[Game], option: str, path: str) -> None:
        options = self.app.profile.options
        options.remember(game_class, options.of(game_class, {option: path}))
        self._choose([each.name for each in self.game_classes].index(game_class.name))

    def forget(self, game_class: type[Game]) -> bool:
        self.game_classes.remove(game_class)
        self._choose(0)
        return True

    def uncover(self) -> None:
        if self._player != self.app.profile.player:  # each has their own choices
            self._choose(self.chosen)
        self.best = self._best()
        self.panel.refresh()

    @property
    def due_ms(self) -> int | None:
        return None if self._has_plug_ins else self._busy_ms + _PLUG_INS_AFTER_MS

    def advance(self, now: int) -> None:
        self._add_plug_ins()

    def _add_plug_ins(self) -> None:
        if not self._has_plug_ins:
            self._has_plug_ins = True
            self.game_classes += self.app.profile.plug_ins()

    def draw(self, canvas: Canvas) -> None:
        buttons = [] if self.app.is_saying else Keymap(self._buttons(), {}).hints()
        view.draw(canvas, self.game_classes, self.chosen, self.panel, self.best, buttons)
        if self._room:
            part = Canvas(canvas.width - 4, 2, canvas.look)
            self._room.draw(part, self.game_class, self.panel.unusual)
            canvas.paste(2, canvas.height - 4, part)
