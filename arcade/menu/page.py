"""The menu: choosing a game, its options, and everything else that the arcade offers."""

from collections.abc import Callable, Sequence
from typing import Protocol

from arcade import catalog
from arcade.core.canvas import Canvas
from arcade.core.game import Game
from arcade.core.keys import BACK, DOWN, HELP, LEFT, RIGHT, ROUND_KEYS, SELECT, Key
from arcade.core.options import Options
from arcade.core.text import shortened
from arcade.menu import view
from arcade.menu.options import OPTION_KEYS, PLAY, AllOptionsPage, OptionList
from arcade.play.daily import set_of
from arcade.play.results import modes, shown_score
from arcade.screen import prompt
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.page import Help, Page

_PLUG_INS_AFTER_MS = 150
"""The search for plug-ins is slow, so the menu comes up without them and adds them at leisure."""
_ON_GAMES = (
    *(relabelled(LEFT, "game"), relabelled(RIGHT, "game"), relabelled(DOWN, "options")),
    *(relabelled(SELECT, "play"), relabelled(PLAY, "")),
)
_WAYS_OUT = (Key(BACK.command, ("q",), "quit"), Key("stay", ("esc",), ""))
_MORE = Key("more", ("m",), "more")
_NAME = Key("name", ("n",), "")
_UNLISTED = (
    *(Key("options", ("o",), ""), Key("today", ("y",), ""), Key("scores", ("c",), "")),
    Key("bot", ("b",), ""),
)
_MOST_PANEL_ROWS = 10


class Panel(Protocol):
    """A part of the menu that a server hands in. It is told the chosen game and its options.

    It is drawn with every frame of the menu, so news only has to make the app stale.
    """

    def active_keys(self) -> Sequence[Key]:
        """Return its keys, which beat the menu's. The footer does not show them."""

    def do(self, command: str, game_class: type[Game], options: Options) -> None:
        """Carry out the command of one of its keys or clicks."""

    def enters_arena(self, game_class: type[Game], options: Options) -> bool:
        """Enter the server's arena if the options ask for an arena, and return whether they do."""

    def draw(self, canvas: Canvas, game_class: type[Game], options: Options) -> None:
        """Draw on a canvas of at least 76 by 2, which has more rows in a large window."""


class MenuPage(Page):
    """The games side by side, and under them the chosen one's options, and the daily set."""

    game_class: type[Game]

    def __init__(self, app: App, panel: Panel | None = None) -> None:
        self.app = app
        self._panel = panel
        self.game_classes = catalog.built_in()
        self._has_plug_ins = False
        self._busy_ms = app.clock()
        self._today = set_of(app.profile, self.game_classes)
        self._choose(0)

    def _choose(self, number: int) -> None:
        self.chosen = number % len(self.game_classes)
        self.game_class = self.game_classes[self.chosen]
        self._player = self.app.profile.player
        self.options = OptionList(self.app, self.game_class)
        self.best = self._best()

    def _best(self) -> str:
        """Word the record of the mode that the scores open on, which is the one played last."""
        profile, game_class = self.app.profile, self.game_class
        if not (latest := modes(profile, game_class, 1)):
            return "No record yet"
        if not (best := profile.scores.record(game_class.name, latest[0])):
            return f"No record yet · {latest[0]}"
        return f"★ {shown_score(game_class, best)} by {shortened(best.name, 12)} · {latest[0]}"

    def keys(self) -> Sequence[Key]:
        profile = self.app.profile
        name = [relabelled(_NAME, shortened(profile.player, 14))] if profile.players else []
        panel = [relabelled(key, "") for key in self._panel.active_keys()] if self._panel else []
        if self.options.option:
            others = [relabelled(key, "") for key in (_MORE, *name)]
            return (*panel, *OPTION_KEYS, HELP, BACK, *others, *_UNLISTED)
        return (*panel, *_ON_GAMES, _MORE, *name, HELP, *_WAYS_OUT, *_UNLISTED)

    def help(self) -> Help:
        """Explain the chosen game. One that takes typed text is taken to want every letter."""
        game_class = self.game_class
        keys = (*game_class.keys, *ROUND_KEYS)
        help = Help(f"How to play {game_class.title}", game_class.how_to_play, keys)
        return help if game_class.takes is Game.takes else help._replace(takes=str.isalpha)

    def do(self, command: str) -> None:
        self._busy_ms, options = self.app.clock(), self.options
        match command.split():
            case ["game", number]:
                self._click_game(int(number))
            case ["left" | "right"] if not options.option:
                self._move_sideways(-1 if command == "left" else 1)
            case ["select"] if not options.option:
                self._open("play")
            case ["option", _, _] | ["up" | "down" | "left" | "right" | "select"]:
                options.do(command)
                if options.option and options.option not in options.first_few:
                    self._open("options")
            case ["back"] if options.option:
                options.chosen = None
            case ["back"]:
                self.app.back()
            case ["stay"]:
                self.app.say(f"Press {self._key_for(BACK.command)} to leave the arcade.")
            case _:
                self._open(command)

    def _key_for(self, command: str) -> str:
        return next(iter(self.app.keymap(self).names(command)), "")

    def _click_game(self, number: int) -> None:
        if number == self.chosen:
            self._open("play")
        else:
            self._choose(number)

    def _move_sideways(self, by: int) -> None:
        if not 0 <= self.chosen + by < len(self.game_classes):
            self._add_plug_ins()
        self._choose(self.chosen + by)

    def _open(self, command: str) -> None:
        """Pages are imported only now, so that the menu is up the sooner."""
        app, game_class = self.app, self.game_class
        if command == "play":
            from arcade.menu.start import start_playing

            if not (self._panel and self._panel.enters_arena(game_class, self.options.unusual)):
                start_playing(app, game_class, self.options.changes)
            return
        if command == "options":
            if self.options.options:
                app.open(AllOptionsPage(app, self.options, lambda: self._open("play")))
            return
        from arcade.menu import daily, more, scores
        from arcade.screen.watch import watch_bot

        self._add_plug_ins()
        games, options = self.game_classes, self.options.unusual
        pages: dict[str, Callable[[], Page]] = {
            "today": lambda: daily.DailyPage(app, games),
            "scores": lambda: scores.ScoresPage(app, games, self.chosen),
            "more": lambda: more.MorePage(app, games, game_class, options, self._use_file),
            "name": lambda: prompt.name_prompt(app),
        }
        if command in pages:
            app.open(pages[command]())
        elif command == "bot":
            watch_bot(app, game_class, options)
        elif self._panel:
            self._panel.do(command, game_class, options)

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
        self.options.refresh()
        self._today = set_of(self.app.profile, self.game_classes)

    @property
    def due_ms(self) -> int | None:
        return None if self._has_plug_ins else self._busy_ms + _PLUG_INS_AFTER_MS

    def advance(self, now: int) -> None:
        self._add_plug_ins()

    def _add_plug_ins(self) -> None:
        if not self._has_plug_ins:
            self._has_plug_ins = True
            self.game_classes += catalog.plug_ins(self.app.profile.warn)
            self._today = set_of(self.app.profile, self.game_classes)

    def draw(self, canvas: Canvas) -> None:
        details = view.Details(
            self.options, self._today, self.best, self._key_for, bool(self._panel)
        )
        y = view.draw(canvas, self.game_classes, self.chosen, details)
        if self._panel:
            width, rows = min(canvas.width - 4, view.WIDEST), canvas.height - y - 2
            part = Canvas(width, min(rows, _MOST_PANEL_ROWS), canvas.look)
            self._panel.draw(part, self.game_class, self.options.unusual)
            canvas.paste((canvas.width - width) // 2, y, part)
