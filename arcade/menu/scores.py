"""The scores of one game and mode: the player's rounds, everyone's records, and a chart."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from arcade import Canvas, Game, Key, Role, Style, scrolled, shortened, text_width
from arcade.core.keys import BACK, DOWN, HELP, LEFT, RIGHT, SELECT, UP
from arcade.menu.options import sentence
from arcade.play import results, review
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.listing import PAGE_KEYS, Choice, ListPage
from arcade.screen.page import Help, Page
from arcade.screen.play import review_of
from arcade.screen.viewer import RETRY, SAVE, WATCH, review_keys
from arcade.store.history import NEWEST_FIRST, Order, PastRound
from arcade.store.scores import TOP

_MOST_MODES, _MOST_TABS, _ROUNDS_AT_FIRST = 200, 5, 40
_WIDEST, _TALLEST, _WIDEST_CELL, _RECORDS_WIDTH, _WIDEST_BAR = 120, 42, 20, 45, 3
_STEPS = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8}
_GAME_KEYS = (relabelled(LEFT, "game"), relabelled(RIGHT, "game"))
_ROUND_KEYS = (relabelled(UP, "round"), relabelled(DOWN, "round"), *PAGE_KEYS)
_MODE = Key("mode", ("tab",), "mode")
_SORT = Key("sort", ("space",), "sort")
_REVERSE = Key("reverse", ("z",), "reverse the order")
_WATCH = Key(WATCH.command, (*SELECT.keys, *WATCH.keys), WATCH.label)
_RECORD = Key("record", ("1",), "watch the record")
_HELP = (
    "Click a heading to sort all your rounds of this mode by it, and the chart follows. Grey "
    "rounds, which cannot set a record, then come last."
)
_EIGHTHS = " ▁▂▃▄▅▆▇█"


class _Column(NamedTuple):
    """One value of each round. `order` is how the column sorts at first."""

    heading: str
    order: Order
    value: Callable[[PastRound], Any]
    form: str = ""

    def show(self, value: Any) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, list):
            return ", ".join(map(str, value))
        if self.form and isinstance(value, int | float):
            return self.form.format(value)
        return f"{value:.2f}" if isinstance(value, float) else "" if value is None else str(value)

    def numbers(self, rounds: Sequence[PastRound]) -> list[float]:
        return [value for value in map(self.value, rounds) if type(value) in (int, float)]


def _columns(game: type[Game], rounds: Sequence[PastRound], can_be_won: bool) -> Iterator[_Column]:
    """Yield the date, the result and the score, and then each fact that these rounds have."""
    yield _Column("Date", NEWEST_FIRST, lambda past: past.date[:10])
    result = partial(results.shown_result, can_be_won=can_be_won)
    yield _Column("Result", Order("result", False), result)
    if game.timed:
        yield _Column("Time", Order("time", False), lambda past: past.play_ms / 1000, "{:.2f} s")
    else:
        yield _Column("Score", Order("score", True), lambda past: past.score, "{}")
    facts = (fact for past in rounds for fact in past.facts.items())
    samples = {name: each for name, each in facts if each not in (None, "", []) and '"' not in name}
    for name, sample in samples.items():
        heading, form = game.fact_columns.get(name, (sentence(name.replace("_", " ")), ""))
        order = Order("fact", isinstance(sample, int | float), name)
        yield _Column(heading, order, partial(_fact, name), form)


def _fact(name: str, past: PastRound) -> Any:
    return past.facts.get(name)


class ScoresPage(Page):
    """Shows one mode, at first the last played. The store sorts, and rounds are read in batches."""

    game_class: type[Game]

    def __init__(self, app: App, games: Sequence[type[Game]], first: int) -> None:
        self.app = app
        self._games = games
        self._show_game(first)

    def _show_game(self, number: int) -> None:
        self._number = number % len(self._games)
        profile, self.game_class = self.app.profile, self._games[self._number]
        self._modes = results.modes(profile, self.game_class, 2)
        self._notes = profile.notes(self.game_class)
        self._show_mode(self._modes[0] if self._modes else "")

    def _show_mode(self, mode: str) -> None:
        self._mode, self._top = mode, 0
        self._sort(0, NEWEST_FIRST)
        self._columns = list(_columns(self.game_class, self._rounds, self._totals.can_be_won))

    def _sort(self, column: int, order: Order) -> None:
        self._sorted_by, self._order, self._chosen = column, order, 0
        self._read(_ROUNDS_AT_FIRST)

    def _read(self, count: int) -> None:
        profile, game, mode, self._count = self.app.profile, self.game_class, self._mode, count
        self._rounds = results.in_mode(profile, game, mode, count, self._order)
        self._records = profile.scores.best(game.name, mode)
        self._totals = profile.scores.totals(game.name, mode, profile.player)
        self._charted = results.charted(profile, game, mode)

    @property
    def _round(self) -> PastRound | None:
        return self._rounds[self._chosen] if self._rounds else None

    def uncover(self) -> None:
        """A retry may have added a round, and the cursor stays on its own."""
        chosen = self._round
        self._read(self._count)
        self._chosen = self._rounds.index(chosen) if chosen in self._rounds else 0

    def keys(self) -> Sequence[Key]:
        in_footer = (*_GAME_KEYS, _MODE, _SORT, _WATCH, HELP, BACK)
        return [key if key in in_footer else relabelled(key, "") for key in self._working_keys()]

    def _working_keys(self) -> list[Key]:
        past, best = self._round, self._records
        return [
            *_GAME_KEYS,
            *([_MODE] if len(self._modes) > 1 else []),
            *([_SORT, _REVERSE] if past else []),
            *([_WATCH, *review_keys(self.app)[1:]] if past and past.has_replay else []),
            *([_RECORD] if best and best[0].has_replay else []),
            *(_ROUND_KEYS if past else ()),
            *(HELP, BACK),
        ]

    def help(self) -> Help:
        return Help("Scores", "\n".join([_HELP, *self._notes]), self._working_keys())

    def do(self, command: str) -> None:
        app, game = self.app, self.game_class
        match command.split():
            case ["left" | "right"]:
                self._show_game(self._number + (1 if command == RIGHT.command else -1))
            case ["game", number]:
                self._show_game(int(number))
            case [_MODE.command]:
                modes = results.modes(app.profile, game, _MOST_MODES)
                choices = [Choice(mode, partial(self._pick_mode, mode)) for mode in modes]
                chosen = modes.index(self._mode) if self._mode in modes else 0
                app.open(_ModesPage(app, "Modes", choices, chosen))
            case [_RECORD.command]:
                review_of(app, game, review.record_replay(app.profile, game, self._mode)).watch()
            case [WATCH.command | RETRY.command | SAVE.command] if self._round:
                review_of(app, game, review.replay_of(app.profile, self._round.id)).do(command)
            case [BACK.command]:
                app.back()
            case _:
                self._do_in_table(command)

    def _pick_mode(self, mode: str) -> None:
        self._show_mode(mode)
        self.app.back()

    def _do_in_table(self, command: str) -> None:
        match command.split():
            case [_SORT.command, *clicked]:
                column = int(clicked[0]) if clicked else (self._sorted_by + 1) % len(self._columns)
                self._sort(column, self._columns[column].order)
            case [_REVERSE.command]:
                is_descending = not self._order.is_descending
                self._sort(self._sorted_by, self._order._replace(is_descending=is_descending))
            case [verb, *clicked]:
                row = int(clicked[0]) if clicked else self._chosen + _STEPS[verb]
                if len(self._rounds) == self._count < row + _ROUNDS_AT_FIRST // 2:
                    self._read(10 * self._count)  # since each reading sorts them all
                self._chosen = max(0, min(row, len(self._rounds) - 1))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        self._draw_tabs(canvas)
        if not self._modes:
            canvas.centre(canvas.height // 2 - 1, "No rounds yet. Go and set a record!")
            return
        width, height = min(canvas.width - 2, _WIDEST), min(canvas.height - 3, _TALLEST)
        x, y = (canvas.width - width) // 2, (canvas.height - height + 1) // 2
        rows = TOP if height >= 3 * TOP else TOP // 2
        table = Canvas(width, height - rows - 5, canvas.look)
        chart = Canvas(width - _RECORDS_WIDTH - 2, rows + 1, canvas.look)
        self._draw_mode(canvas, x, y, width)
        self._draw_table(table)
        canvas.paste(x, y + 2, table)
        y += table.height + 3
        self._draw_records(canvas, x, y, rows)
        column = self._columns[self._sorted_by]
        column = column if column.numbers(self._rounds) else self._columns[2]
        _draw_chart(chart, column, column.numbers(self._charted))
        canvas.paste(x + width - chart.width, y, chart)
        canvas.text(x + 1, y + rows + 1, shortened(" · ".join(self._notes), width), widgets.MUTED)

    def _draw_tabs(self, canvas: Canvas) -> None:
        canvas.fill(0, 0, canvas.width, 1, widgets.ON_CARD)
        first = scrolled(0, self._number, _MOST_TABS, len(self._games), margin=1)
        titles = [f" {shortened(game.title, 11)} " for game in self._games[first:][:_MOST_TABS]]
        x = canvas.text(1, 0, "SCORES", widgets.HEADING_ON_CARD) + 2
        x = max(x, (canvas.width - text_width(" ".join(titles))) // 2)
        for number, title in enumerate(titles, first):
            canvas.on_click(x, 0, text_width(title), 1, f"game {number}")
            style = widgets.SELECTED if number == self._number else widgets.MUTED_ON_CARD
            x = canvas.text(x, 0, title, style) + 1
        player = shortened(self.app.profile.player, max(1, canvas.width - x - 1))
        widgets.right_aligned(canvas, canvas.width - 1, 0, player, widgets.MUTED_ON_CARD)

    def _draw_mode(self, canvas: Canvas, x: int, y: int, width: int) -> None:
        said = results.shown_totals(totals := self._totals)
        if totals.best_streak > max(1, totals.streak):
            said += f", longest run {totals.best_streak:,}"
        mode = shortened(self._mode, max(width // 3, width - len(said) - 6))
        end = canvas.text(x + 1, y, mode + " ▼" * (len(self._modes) > 1), widgets.HEADING)
        canvas.on_click(x, y, end - x, 1, _MODE.command)
        said = shortened(said, x + width - end - 3)
        widgets.right_aligned(canvas, x + width - 1, y, said, widgets.MUTED)

    def _draw_table(self, canvas: Canvas) -> None:
        """Draw the headings, the rounds, and under them why the chosen one is not ranked."""
        canvas.fill(0, 0, canvas.width, canvas.height, widgets.ON_CARD)
        if not (chosen := self._round):
            canvas.centre(canvas.height // 2, "You have not played this.", widgets.MUTED_ON_CARD)
            return
        visible, styles = canvas.height - 2, []
        self._top = top = scrolled(self._top, self._chosen, visible, len(self._rounds), margin=1)
        shown = self._rounds[top : top + visible]
        for y, past in enumerate(shown, 1):
            style = widgets.ON_CARD if past.competes else widgets.MUTED_ON_CARD
            styles.append(widgets.SELECTED if past is chosen else style)
            canvas.fill(0, y, canvas.width, 1, styles[-1])
            command = WATCH.command if past is chosen else f"row {top + y - 1}"
            canvas.on_click(0, y, canvas.width, 1, command)
        self._draw_columns(canvas, shown, styles)
        widgets.scroll_arrows(canvas, 1, 0, visible, len(self._rounds) - top, ("", "pagedown"))
        if chosen.unranked:
            canvas.text(1, visible + 1, f"Not ranked: {chosen.unranked} ", widgets.MUTED_ON_CARD)

    def _draw_columns(self, canvas: Canvas, shown: list[PastRound], styles: list[Style]) -> None:
        """Draw the columns that fit. The last give way, but never the one that is sorted by."""
        cells = [[c.heading, *map(c.show, map(c.value, shown))] for c in self._columns]
        widths = {n: min(_WIDEST_CELL, max(map(text_width, each))) for n, each in enumerate(cells)}
        while (spare := canvas.width - 2 - sum(widths.values())) < 2 * (len(widths) - 1):
            del widths[max(widths.keys() - {self._sorted_by})]
        x = 1
        for number, width in widths.items():
            is_sorted = number == self._sorted_by
            heading = widgets.HEADING_ON_CARD if is_sorted else widgets.MUTED_ON_CARD
            for y, (cell, style) in enumerate(zip(cells[number], [heading, *styles], strict=True)):
                widgets.right_aligned(canvas, x + width, y, shortened(cell, width), style)
            if is_sorted:  # In ASCII the arrow is a letter, which must not touch the heading.
                arrow = "▾" if self._order.is_descending else "▴"
                canvas.text(x + width + canvas.look.ascii, 0, arrow, heading)
            canvas.on_click(x, 0, width + 1, 1, _REVERSE.command if is_sorted else f"sort {number}")
            x += width + min(8, spare // (len(widths) - 1))

    def _draw_records(self, canvas: Canvas, x: int, y: int, rows: int) -> None:
        """With few rows the records stand in two columns, and leave their dates out."""
        keys = self.app.keymap(self).names(_RECORD.command)
        key = f"{keys[0]} watch the record" if keys else ""
        widgets.heading(canvas, x, y, _RECORDS_WIDTH, "Records", key=key)
        canvas.on_click(x, y, _RECORDS_WIDTH, 2, _RECORD.command * bool(keys))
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
            canvas.text(left + width + 2, row, ranked.date * (rows == TOP), widgets.MUTED)


def _draw_chart(canvas: Canvas, column: _Column, values: list[float]) -> None:
    """Draw a bar for each of the latest values that fit, the oldest first."""
    if len(values) < 2:
        return
    latest, rows = values[-results.ROUNDS_AVERAGED :], canvas.height - 1
    average = f" average {column.show(round(sum(latest) / len(latest), 2))}"
    widgets.heading(canvas, 0, 0, canvas.width, column.heading)
    widgets.right_aligned(canvas, canvas.width, 0, average, widgets.MUTED)
    left = max(len(column.show(value)) for value in values) + 2
    values = values[-max(1, (canvas.width - left) // 2) :]
    low, high = min(values), max(values)
    for value, y in {high: 1, low: rows}.items():  # If they are equal, it stands at the foot.
        widgets.right_aligned(canvas, left - 1, y, column.show(value), widgets.MUTED)
    step = min((canvas.width - left) // len(values), _WIDEST_BAR)
    for number, value in enumerate(values):
        # The bars start half a row under the lowest value, so that small differences show.
        eighths = 4 + round((8 * rows - 4) * (value - low) / (high - low or 1))
        for row in range(rows):
            bar = _EIGHTHS[max(0, min(8, eighths - 8 * row))] * (step - 1)
            canvas.text(left + number * step, rows - row, bar, Style(Role.TEAL))


class _ModesPage(ListPage):
    """A list of modes, which the key that opened it steps through."""

    def keys(self) -> Sequence[Key]:
        return (*super().keys(), Key(DOWN.command, _MODE.keys, ""))
