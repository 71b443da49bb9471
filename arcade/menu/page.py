"""The menu: choosing a game, its options, and everything else that the arcade offers."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Protocol

from arcade import (
    Canvas,
    Game,
    Key,
    Look,
    Options,
    Role,
    Style,
    block_letters,
    catalog,
    scrolled,
    shortened,
)
from arcade.core.hooks import ICON_SIZE
from arcade.core.keys import BACK, DOWN, HELP, LEFT, RIGHT, ROUND_KEYS, SELECT
from arcade.menu.options import FIRST_FEW, PLAY, OptionsPage, sentence
from arcade.play.daily import set_of
from arcade.play.results import modes, shown_score
from arcade.screen import prompt, widgets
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
_UNLISTED = (
    *(Key("options", ("o",), ""), Key("today", ("y",), ""), Key("scores", ("c",), "")),
    Key("bot", ("b",), ""),
)
_LARGE_ICON_SIZE, _LARGE_WIDTH, _LARGE_HEIGHT, _ROOMY_HEIGHT = (32, 10), 144, 41, 36
_WIDEST, _MOST_SIGNS, _MOST_PANEL_ROWS = 88, 6, 10
_TITLE_INKS = (Role.RED, Role.ORANGE, Role.YELLOW, Role.GREEN, Role.BLUE, Role.PURPLE)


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
        self._games = catalog.built_in()
        self._has_plug_ins, self._busy_ms = False, app.clock()
        self._today = set_of(app.profile, self._games)
        self._choose(0)

    def _choose(self, number: int) -> None:
        if not 0 <= number < len(self._games):
            self._add_plug_ins()
        self._chosen = number % len(self._games)
        self.game_class = self._games[self._chosen]
        self._options = OptionsPage(self.app, self.game_class, self._play)
        self._best = self._read_best()

    def _read_best(self) -> str:
        """Word the record of the mode that the scores open on, which is the one played last."""
        profile, game_class = self.app.profile, self.game_class
        if not (latest := modes(profile, game_class, 1)):
            return "No record yet"
        if not (best := profile.scores.record(game_class.name, latest[0])):
            return f"No record yet · {latest[0]}"
        return f"★ {shown_score(game_class, best)} by {shortened(best.name, 12)} · {latest[0]}"

    def keys(self) -> Sequence[Key]:
        profile = self.app.profile
        name = [Key("name", ("n",), shortened(profile.player, 14))] if profile.players else []
        panel = [relabelled(key, "") for key in self._panel.active_keys()] if self._panel else []
        if self._options.option:
            others = [relabelled(key, "") for key in (_MORE, *name)]
            return (*panel, *self._options.keys(), *others, *_UNLISTED)
        return (*panel, *_ON_GAMES, _MORE, *name, HELP, *_WAYS_OUT, *_UNLISTED)

    def help(self) -> Help:
        """Explain the chosen game. One that takes typed text is taken to want every letter."""
        game = self.game_class
        help = Help(f"How to play {game.title}", game.how_to_play, (*game.keys, *ROUND_KEYS))
        return help if game.takes is Game.takes else help._replace(takes=str.isalpha)

    def do(self, command: str) -> None:
        self._busy_ms, options = self.app.clock(), self._options
        verb, _, number = command.partition(" ")
        on_an_option = options.option and verb in ("left", "right", "select", "back")
        if on_an_option or verb in ("option", "up", "down"):
            options.do(command)
        elif verb == "options":
            options.open()
        elif verb in ("left", "right"):
            self._choose(self._chosen + (-1 if verb == "left" else 1))
        elif verb == "game" and int(number) != self._chosen:
            self._choose(int(number))
        elif verb in ("game", "select", "play"):
            self._play()
        elif verb == "back":
            self.app.back()
        elif verb == "stay":
            self.app.say(f"Press {self._key_for(BACK.command)} to leave the arcade.")
        else:
            self._open(command)

    def _key_for(self, command: str) -> str:
        return next(iter(self.app.keymap(self).names(command)), "")

    def _play(self) -> None:
        from arcade.menu.start import start_playing

        if not (self._panel and self._panel.enters_arena(self.game_class, self._options.unusual)):
            start_playing(self.app, self.game_class, self._options.changes)

    def _open(self, command: str) -> None:
        """Pages are imported only now, so that the menu is up the sooner."""
        from arcade.menu import daily, more, scores
        from arcade.screen.watch import watch_bot

        self._add_plug_ins()
        app, game_class, options = self.app, self.game_class, self._options.unusual
        if command == "today":
            app.open(daily.DailyPage(app, self._games))
        elif command == "scores":
            app.open(scores.ScoresPage(app, self._games, self._chosen))
        elif command == "more":
            app.open(more.MorePage(app, game_class, options, self._use_file))
        elif command == "name":
            app.open(prompt.name_prompt(app))
        elif command == "bot":
            watch_bot(app, game_class, options)
        elif self._panel:
            self._panel.do(command, game_class, options)

    def _use_file(self, game_class: type[Game], option: str, path: str) -> None:
        options = self.app.profile.options
        options.remember(game_class, options.of(game_class, {option: path}))
        self._choose(self._games.index(game_class))

    def forget(self, game_class: type[Game]) -> bool:
        self._games.remove(game_class)
        self._choose(0)
        return True

    def uncover(self) -> None:
        self._options.refresh()
        self._best, self._today = self._read_best(), set_of(self.app.profile, self._games)

    @property
    def due_ms(self) -> int | None:
        return None if self._has_plug_ins else self._busy_ms + _PLUG_INS_AFTER_MS

    def advance(self, now: int) -> None:
        self._add_plug_ins()

    def _add_plug_ins(self) -> None:
        if not self._has_plug_ins and (found := catalog.plug_ins(self.app.profile.warn)):
            self._games += found
            self._today = set_of(self.app.profile, self._games)
        self._has_plug_ins = True

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        is_roomy, option = canvas.height >= _ROOMY_HEIGHT, self._options.option
        is_large = canvas.height >= _LARGE_HEIGHT and canvas.width >= _LARGE_WIDTH
        height = _LARGE_HEIGHT if is_large else _ROOMY_HEIGHT if is_roomy else 24
        spare = int(not self._panel)
        y = (canvas.height - height) // 2 + spare * (5 if is_roomy else 1)
        y = _draw_title(canvas, y, is_tall=is_roomy) + (2 if is_roomy else spare)
        y = self._draw_games(canvas, y, _LARGE_ICON_SIZE if is_large else ICON_SIZE)
        about = sentence(option.help) if option else self.game_class.blurb
        canvas.centre(y, shortened(about, canvas.width - 2))
        width, y = min(canvas.width - 4, _WIDEST), y + 2 + is_roomy
        x, left = (canvas.width - width) // 2, width // 2 - 5
        self._options.draw_first_few(canvas, x, y, left, self._key_for("options"))
        self._draw_today(canvas, x + left + 3, y, width - left - 3)
        if self._panel:
            y += FIRST_FEW + 3 + is_roomy
            part = Canvas(width, min(canvas.height - y - 2, _MOST_PANEL_ROWS), canvas.look)
            self._panel.draw(part, self.game_class, self._options.unusual)
            canvas.paste(x, y, part)

    def _draw_games(self, canvas: Canvas, y: int, icon_size: tuple[int, int]) -> int:
        """Draw as many cards as fit, and say how many do not. Return the row below all that."""
        games, chosen = self._games, self._chosen
        chosen_style = widgets.HEADING if self._options.option else widgets.SELECTED
        width, height, count = icon_size[0] + 2, icon_size[1] + 2, len(games)
        step = width + (4 if count * (width + 4) + 4 <= canvas.width else 1)
        visible = min(count, (canvas.width - 4) // step)
        first = scrolled(0, chosen, visible, count, margin=0)
        left = (canvas.width - visible * step + step - width) // 2
        for number, game in enumerate(games[first : first + visible], first):
            card, is_chosen = Canvas(width, height, canvas.look), number == chosen
            card.frame(0, 0, width, height, widgets.HEADING if is_chosen else widgets.FAINT)
            icon = _icon(game, icon_size if icon_size in game.icon_sizes else ICON_SIZE, card.look)
            card.paste((width - icon.width) // 2, (height - icon.height) // 2, icon)
            title = f" {shortened(game.title, width - 4)} "
            card.centre(height - 1, title, chosen_style if is_chosen else Style())
            card.on_click(0, 0, width, height, f"game {number}")
            canvas.paste(left + (number - first) * step, y, card)
        if first:
            canvas.text(left, y + height, f"◀ {first} more", widgets.HEADING)
            canvas.on_click(left, y + height, width, 1, f"game {first - 1}")
        if hidden := count - first - visible:
            x = left + (visible - 1) * step
            widgets.right_aligned(
                canvas, x + width, y + height, f"{hidden} more ▶", widgets.HEADING
            )
            canvas.on_click(x, y + height, width, 1, f"game {first + visible}")
        return y + height + 1

    def _draw_today(self, canvas: Canvas, x: int, y: int, width: int) -> None:
        """Draw the daily set and the record. A click on either opens its page."""
        for row, title, command in (y, "Daily set", "today"), (y + 3, "Scores", "scores"):
            widgets.heading(canvas, x, row, width, title, key=f"{self._key_for(command)} open")
            canvas.on_click(x, row, width, 2, command)
        states = self._today.states[:_MOST_SIGNS]
        for number, state in enumerate(states):
            widgets.draw_sign(canvas, x + 1 + 2 * number, y + 1, state.sign)
        left = 2 + 2 * len(states)
        canvas.text(x + left, y + 1, shortened(self._today.summary, width - left))
        style = Style() if "★" in self._best else widgets.MUTED
        canvas.text(x + 1, y + 4, shortened(self._best, width - 1), style)


def _draw_title(canvas: Canvas, y: int, *, is_tall: bool) -> int:
    """Draw each letter in its own colour, and return the row below them."""
    letters = [_letter(letter, is_tall=is_tall, is_plain=canvas.look.ascii) for letter in "ARCADE"]
    x = (canvas.width - sum(len(lines[0]) + 2 for lines in letters) + 2) // 2
    for lines, ink in zip(letters, _TITLE_INKS, strict=True):
        for row, line in enumerate(lines, y):
            canvas.text(x, row, line, Style(ink, bold=True))
        x += len(lines[0]) + 2
    return y + len(letters[0])


def _letter(letter: str, *, is_tall: bool, is_plain: bool) -> list[str]:
    wide = ["".join(glyph * 2 for glyph in line) for line in block_letters(letter)]
    if not is_tall:
        return [" ", letter, " "] if is_plain else wide
    return [
        "".join("█" if glyph in ("█", half) else " " for glyph in line)
        for line in wide
        for half in "▀▄"
    ]


@lru_cache(maxsize=16)
def _icon(game_class: type[Game], size: tuple[int, int], look: Look) -> Canvas:
    icon = Canvas(*size, look)
    with suppress(Exception):  # a plug-in's broken picture is no reason to lose the menu
        game_class.draw_icon(icon)
    return icon
