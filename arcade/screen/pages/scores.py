"""The best scores of each game, mode by mode."""

from collections.abc import Sequence

from arcade.core.canvas import Canvas, scrolled
from arcade.core.game import Game
from arcade.core.keys import BACK, DOWN, LEFT, RIGHT, SELECT, UP, Key
from arcade.core.lettering import banner
from arcade.core.style import Style
from arcade.core.text import shortened, text_width, wrapped
from arcade.play.history import record_replay, shown_score, shown_totals
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.page import Page
from arcade.screen.pages.listing import PAGE_KEYS, STEPS
from arcade.screen.pages.watch import watch_replay
from arcade.store.scores import Standing

_WIDEST, _MOST_ROWS = 110, 24
_HEADING_ROWS = 6


class ScoresPage(Page):
    """The modes on the left, and the chosen one's table on the right."""

    game_class: type[Game]
    _standing: Standing | None

    def __init__(self, app: App, game_classes: Sequence[type[Game]], first: int) -> None:
        self.app = app
        self._game_classes = game_classes
        self._show_game(first)

    def _show_game(self, number: int) -> None:
        self._number = number % len(self._game_classes)
        self.game_class = game_class = self._game_classes[self._number]
        self._modes = self.app.profile.store.scores.modes(game_class.name)
        self._notes = self.app.profile.notes(game_class)
        self._labels = self._modes + self._notes
        self._choose(0)

    def _choose(self, number: int) -> None:
        self._chosen, self._standing, profile = number, None, self.app.profile
        if number < len(self._modes):
            game, mode = self.game_class.name, self._modes[number]
            self._standing = profile.store.scores.standing(game, mode, profile.player)

    @property
    def _has_replay(self) -> bool:
        return bool(self._standing and self._standing.best and self._standing.best[0].has_replay)

    def keys(self) -> Sequence[Key]:
        games = [relabelled(LEFT, "game"), relabelled(RIGHT, "game")]
        modes = [relabelled(UP, "mode"), relabelled(DOWN, "mode")] * (len(self._labels) > 1)
        watch = [relabelled(SELECT, "watch the best round")] * self._has_replay
        return (*games, *modes, *watch, BACK, *PAGE_KEYS)

    def do(self, command: str) -> None:
        verb, _, number = command.partition(" ")
        if command in (LEFT.command, RIGHT.command):
            self._show_game(self._number + (1 if command == RIGHT.command else -1))
        elif verb == "game":
            self._show_game(int(number))
        elif verb == "mode":
            self._choose(int(number))
        elif command in STEPS:
            self._choose(max(0, min(self._chosen + STEPS[command], len(self._labels) - 1)))
        elif command == SELECT.command:
            replay = record_replay(self.app.profile, self.game_class, self._modes[self._chosen])
            watch_replay(self.app, self.game_class, replay)
        else:
            self.app.back()

    def draw(self, canvas: Canvas) -> None:
        width = min(canvas.width - 4, _WIDEST)
        rows = min(canvas.height - _HEADING_ROWS - 3, _MOST_ROWS)
        x, y = (canvas.width - width) // 2, (canvas.height - 2 - rows - _HEADING_ROWS) // 2
        banner(canvas, y, "Best scores", widgets.HEADING)
        self._draw_tabs(canvas, y + 4)
        y += _HEADING_ROWS
        canvas.frame(x - 1, y - 1, width + 2, rows + 2, widgets.FAINT)
        if not self._labels:
            canvas.centre(y + rows // 2, "No rounds yet. Go and set a record!", widgets.MUTED)
            return
        left = Canvas(width * 3 // 8, rows, canvas.look)
        right = Canvas(width - left.width - 3, rows, canvas.look)
        top = scrolled(0, self._chosen, rows, len(self._labels))
        self._draw_modes(left, top)
        if self._standing:
            self._draw_table(right, self._standing)
        else:
            note = self._notes[self._chosen - len(self._modes)]
            for row, line in enumerate(wrapped(note, right.width)):
                right.text(0, row, line)
        canvas.paste(x, y, left)
        canvas.paste(x + left.width + 2, y, right)
        if below := max(0, len(self._labels) - top - rows):
            canvas.text(x + 1, y + rows, f" ▼ {below} more ", widgets.MUTED)

    def _draw_tabs(self, canvas: Canvas, y: int) -> None:
        first = scrolled(0, self._number, 5, len(self._game_classes), margin=1)
        titles = [
            f" {shortened(game_class.title, 13)} "
            for game_class in self._game_classes[first : first + 5]
        ]
        x = (canvas.width - text_width(" ".join(titles))) // 2
        for number, title in enumerate(titles, first):
            canvas.on_click(x, y, text_width(title), 1, f"game {number}")
            style = widgets.SELECTED if number == self._number else widgets.MUTED
            x = canvas.text(x, y, title, style) + 1

    def _draw_modes(self, canvas: Canvas, top: int) -> None:
        canvas.fill(0, 0, canvas.width, canvas.height, widgets.ON_CARD)
        for row, label in enumerate(self._labels[top : top + canvas.height]):
            style = widgets.SELECTED if top + row == self._chosen else widgets.ON_CARD
            canvas.fill(0, row, canvas.width, 1, style)
            canvas.text(1, row, shortened(label, canvas.width - 2), style)
            canvas.on_click(0, row, canvas.width, 1, f"mode {top + row}")

    def _draw_table(self, canvas: Canvas, standing: Standing) -> None:
        end = canvas.width
        canvas.text(0, 0, shortened(standing.mode, end), widgets.HEADING)
        canvas.text(0, 1, shown_totals(standing.totals), widgets.MUTED)
        if not standing.best:
            canvas.text(0, 3, "No ranked round yet.", widgets.MUTED)
        for place, ranked in enumerate(standing.best, 1):
            row, style = 2 + place, widgets.HEADING if place == 1 else Style()
            score = shown_score(self.game_class, ranked)
            canvas.text(0, row, f"{place:2}. {shortened(ranked.name, end - 25)}", style)
            widgets.right_aligned(canvas, end - 12, row, score, style)
            widgets.right_aligned(canvas, end, row, ranked.date[:10], widgets.MUTED)
