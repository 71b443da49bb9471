"""The scores of one game and mode: the player's rounds, everyone's records, and a chart."""

from collections.abc import Callable, Sequence

from arcade.core.canvas import Canvas, scrolled
from arcade.core.game import Game
from arcade.core.keys import BACK, DOWN, HELP, LEFT, RIGHT, SELECT, UP, Key
from arcade.core.style import Role, Style
from arcade.core.text import shortened, text_width
from arcade.menu.round_table import RoundTable
from arcade.play import results, review
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.listing import PAGE_KEYS, ListPage
from arcade.screen.page import Help, Page
from arcade.screen.play import review_of
from arcade.screen.review import RETRY, SAVE, WATCH, review_keys
from arcade.store.scores import TOP

_MOST_MODES = 200
_WIDEST, _TALLEST = 120, 42
_MOST_TABS = 5
_RECORDS_WIDTH = 45
_GAME_KEYS = (relabelled(LEFT, "game"), relabelled(RIGHT, "game"))
_ROUND_KEYS = (relabelled(UP, "round"), relabelled(DOWN, "round"))
_MODE = Key("mode", ("tab",), "mode")
_SORT = Key("sort", ("space",), "sort")
_REVERSE = Key("reverse", ("z",), "reverse the order")
_WATCH = Key(WATCH.command, (*SELECT.keys, *WATCH.keys), WATCH.label)
_RECORD = Key("record", ("e",), "watch the record")
_HELP = (
    "Click a heading to sort all your rounds of this mode by it, and the chart follows. Grey "
    "rounds, which cannot set a record, then come last."
)
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_WIDEST_BAR = 3


class ScoresPage(Page):
    """It opens on the mode that the player played last."""

    game_class: type[Game]

    def __init__(self, app: App, game_classes: Sequence[type[Game]], first: int) -> None:
        self.app = app
        self._game_classes = game_classes
        self._show_game(first)

    def _show_game(self, number: int) -> None:
        self._number = number % len(self._game_classes)
        profile, self.game_class = self.app.profile, self._game_classes[self._number]
        self._modes = results.modes(profile, self.game_class, 2)
        self._notes = profile.notes(self.game_class)
        self._show_mode(self._modes[0] if self._modes else "")

    def _show_mode(self, mode: str) -> None:
        self._table = RoundTable(self.app.profile, self.game_class, mode)
        self._read_scores()

    def _read_scores(self) -> None:
        profile, mode = self.app.profile, self._table.mode
        self._records = profile.scores.best(self.game_class.name, mode)
        self._totals = profile.scores.totals(self.game_class.name, mode, profile.player)
        self._charted = results.charted(profile, self.game_class, mode)

    def uncover(self) -> None:
        """A retry may have added a round."""
        self._table.refresh()
        self._read_scores()

    def keys(self) -> Sequence[Key]:
        in_footer = (*_GAME_KEYS, _MODE, _SORT, _WATCH, HELP, BACK)
        return [key if key in in_footer else relabelled(key, "") for key in self._working_keys()]

    def _working_keys(self) -> list[Key]:
        past, best = self._table.round, self._records
        return [
            *_GAME_KEYS,
            *([_MODE] if len(self._modes) > 1 else []),
            *([*_ROUND_KEYS, *PAGE_KEYS, _SORT, _REVERSE] if past else []),
            *([_WATCH, *review_keys(self.app)[1:]] if past and past.has_replay else []),
            *([_RECORD] if best and best[0].has_replay else []),
            *(HELP, BACK),
        ]

    def help(self) -> Help:
        return Help("Scores", "\n".join([_HELP, *self._notes]), self._working_keys())

    def do(self, command: str) -> None:
        app, table = self.app, self._table
        match command.split():
            case ["left" | "right"]:
                self._show_game(self._number + (1 if command == RIGHT.command else -1))
            case ["game", number]:
                self._show_game(int(number))
            case [_MODE.command]:
                modes = results.modes(app.profile, self.game_class, _MOST_MODES)
                app.open(ModesPage(app, modes, table.mode, self._show_mode))
            case [_RECORD.command]:
                replay = review.record_replay(app.profile, self.game_class, table.mode)
                review_of(app, self.game_class, replay).watch()
            case [WATCH.command | RETRY.command | SAVE.command] if table.round:
                replay = review.replay_of(app.profile, table.round.id)
                review_of(app, self.game_class, replay).do(command)
            case [BACK.command]:
                app.back()
            case _:
                table.do(command)

    def draw(self, canvas: Canvas) -> None:
        self._draw_tabs(canvas)
        if not self._modes:
            canvas.centre(canvas.height // 2 - 1, "No rounds yet. Go and set a record!")
            return
        width, height = min(canvas.width - 2, _WIDEST), min(canvas.height - 3, _TALLEST)
        x, y = (canvas.width - width) // 2, (canvas.height - height + 1) // 2
        lower_rows = TOP if height >= 3 * TOP else TOP // 2
        table = Canvas(width, height - lower_rows - 5, canvas.look)
        self._draw_mode(canvas, x, y, width)
        self._table.draw(table)
        canvas.paste(x, y + 2, table)
        y += table.height + 3
        self._draw_records(canvas, x, y, lower_rows)
        chart = Canvas(width - _RECORDS_WIDTH - 2, lower_rows + 1, canvas.look)
        self._draw_chart(chart)
        canvas.paste(x + width - chart.width, y, chart)
        notes = shortened(" · ".join(self._notes), width - 2)
        canvas.text(x + 1, y + lower_rows + 1, notes, widgets.MUTED)

    def _draw_tabs(self, canvas: Canvas) -> None:
        canvas.fill(0, 0, canvas.width, 1, widgets.ON_CARD)
        first = scrolled(0, self._number, _MOST_TABS, len(self._game_classes), margin=1)
        shown = self._game_classes[first : first + _MOST_TABS]
        titles = [f" {shortened(game_class.title, 11)} " for game_class in shown]
        x = canvas.text(1, 0, "SCORES", widgets.HEADING_ON_CARD) + 2
        x = max(x, (canvas.width - text_width(" ".join(titles))) // 2)
        for number, title in enumerate(titles, first):
            canvas.on_click(x, 0, text_width(title), 1, f"game {number}")
            style = widgets.SELECTED if number == self._number else widgets.MUTED_ON_CARD
            x = canvas.text(x, 0, title, style) + 1
        player = shortened(self.app.profile.player, max(1, canvas.width - x - 1))
        widgets.right_aligned(canvas, canvas.width - 1, 0, player, widgets.MUTED_ON_CARD)

    def _draw_mode(self, canvas: Canvas, x: int, y: int, width: int) -> None:
        totals = self._totals
        said = results.shown_totals(totals)
        if totals.best_streak > max(1, totals.streak):
            said += f", longest run {totals.best_streak:,}"
        more = " ▼" * (len(self._modes) > 1)
        mode = shortened(self._table.mode, max(width // 3, width - len(said) - 6))
        end = canvas.text(x + 1, y, mode + more, widgets.HEADING)
        canvas.on_click(x, y, end - x, 1, _MODE.command)
        said = shortened(said, x + width - end - 3)
        widgets.right_aligned(canvas, x + width - 1, y, said, widgets.MUTED)

    def _draw_records(self, canvas: Canvas, x: int, y: int, rows: int) -> None:
        """With few rows the records stand in two columns, and leave their dates out."""
        hints = self.app.keymap(self).names(_RECORD.command)
        key = f"{hints[0]} watch" if hints else ""
        widgets.heading(canvas, x, y, _RECORDS_WIDTH, "Records", key=key)
        if hints:
            canvas.on_click(x, y, _RECORDS_WIDTH, 2, _RECORD.command)
        if not self._records:
            canvas.text(x + 1, y + 1, "No ranked round yet.", widgets.MUTED)
        width = _RECORDS_WIDTH - 12 if rows == TOP else _RECORDS_WIDTH // 2 - 1
        for place, ranked in enumerate(self._records):
            left, row = x + place // rows * (width + 2), y + 1 + place % rows
            style = Style() if place else widgets.HEADING
            score = results.shown_score(self.game_class, ranked)
            name = shortened(ranked.name, max(1, width - len(score) - 4))
            canvas.text(left, row, f"{place + 1:2} {name}", style)
            widgets.right_aligned(canvas, left + width, row, score, style)
            if rows == TOP:
                canvas.text(left + width + 2, row, ranked.date, widgets.MUTED)

    def _draw_chart(self, canvas: Canvas) -> None:
        """Draw a bar for each of the latest rounds that fit, the oldest first."""
        column, rows = self._table.charted_column, canvas.height - 1
        values = [
            value for value in map(column.value, self._charted) if type(value) in (int, float)
        ]
        if len(values) < 2:
            return
        latest = values[-results.ROUNDS_AVERAGED :]
        average = f" average {column.show(round(sum(latest) / len(latest), 2))}"
        left = max(len(column.show(value)) for value in values) + 2
        values = values[-max(1, (canvas.width - left) // 2) :]
        low, high, step = min(values), max(values), (canvas.width - left) // len(values)
        widgets.heading(canvas, 0, 0, canvas.width, column.heading)
        widgets.right_aligned(canvas, canvas.width, 0, average, widgets.MUTED)
        for y, value in ((1, high), (rows, low))[low == high :]:
            widgets.right_aligned(canvas, left - 1, y, column.show(value), widgets.MUTED)
        step = min(step, _WIDEST_BAR)
        for number, value in enumerate(values):
            # The bars start half a row under the lowest value, so that small differences show.
            eighths = 4 + round((8 * rows - 4) * (value - low) / (high - low or 1))
            for row in range(rows):
                bar = _EIGHTHS[max(0, min(8, eighths - 8 * row))] * (step - 1)
                canvas.text(left + number * step, rows - row, bar, Style(Role.TEAL))


class ModesPage(ListPage):
    """The player's own modes come first."""

    title = "Modes"

    def __init__(
        self, app: App, modes: Sequence[str], present: str, show: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self._rows = [(mode, "") for mode in modes]
        self._show = show
        self.chosen = modes.index(present) if present in modes else 0

    def rows(self) -> Sequence[tuple[str, str]]:
        return self._rows

    def keys(self) -> Sequence[Key]:
        return (*super().keys(), Key(DOWN.command, _MODE.keys, ""))

    def choose(self) -> None:
        self._show(self._rows[self.chosen][0])
        self.app.back()
