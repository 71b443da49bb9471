"""A table of one player's rounds in one mode, with a column for each of the game's facts."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from arcade.core.canvas import Canvas, scrolled
from arcade.core.game import Game
from arcade.core.style import Style
from arcade.core.text import shortened, text_width
from arcade.menu.options import sentence
from arcade.play import results
from arcade.play.profile import Profile
from arcade.screen import widgets
from arcade.store.history import NEWEST_FIRST, Order, PastRound

_ROUNDS_AT_A_TIME = 30
_STEPS = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8}
_WIDEST_CELL = 20
_DATE, _RESULT, _SCORE = range(3)


class Column(NamedTuple):
    """One value of each round. `order` is how the column sorts at first."""

    heading: str
    order: Order
    value: Callable[[PastRound], Any]
    form: str = ""

    def show(self, value: Any) -> str:
        """Word a value of this column."""
        if isinstance(value, list):
            return ", ".join(map(str, value))
        if self.form and isinstance(value, int | float):
            return self.form.format(value)
        return f"{value:.2f}" if isinstance(value, float) else "" if value is None else str(value)


def _columns(
    game_class: type[Game], rounds: Sequence[PastRound], can_be_won: bool
) -> Iterator[Column]:
    """Yield the columns that every game has, and then one for each fact that these rounds have."""
    yield Column("Date", NEWEST_FIRST, lambda past: past.date[:10])
    yield Column(
        "Result", Order("result", False), partial(results.shown_result, can_be_won=can_be_won)
    )
    if game_class.timed:
        yield Column("Time", Order("time", False), lambda past: past.play_ms / 1000, "{:.2f} s")
    else:
        yield Column("Score", Order("score", True), lambda past: past.score, "{}")
    samples = {
        name: value
        for past in rounds
        for name, value in past.facts.items()
        if value not in (None, "", []) and '"' not in name
    }
    for name, sample in samples.items():
        heading, form = game_class.fact_columns.get(name, (sentence(name.replace("_", " ")), ""))
        order = Order("fact", isinstance(sample, int | float), name)
        yield Column(heading, order, partial(_fact, name), form)


def _fact(name: str, past: PastRound) -> Any:
    return past.facts.get(name)


class RoundTable:
    """The store sorts the rounds, and they are read only as the cursor nears them."""

    def __init__(self, profile: Profile, game_class: type[Game], mode: str) -> None:
        self._profile = profile
        self._game_class = game_class
        self.mode = mode
        self._sorted_by, self._order = _DATE, NEWEST_FIRST
        self._chosen = self._top = 0
        self._rounds: list[PastRound] = []
        self._read(_ROUNDS_AT_A_TIME)
        can_be_won = profile.scores.totals(game_class.name, mode, profile.player).can_be_won
        self._columns = list(_columns(game_class, self._rounds, can_be_won))

    def _read(self, count: int) -> None:
        self._wanted = count
        self._rounds = results.in_mode(
            self._profile, self._game_class, self.mode, count, self._order
        )

    def refresh(self) -> None:
        """Read the rounds again, and keep the cursor on its round."""
        chosen = self.round
        self._read(self._wanted)
        self._chosen = self._rounds.index(chosen) if chosen in self._rounds else 0

    @property
    def round(self) -> PastRound | None:
        """The round under the cursor."""
        return self._rounds[self._chosen] if self._chosen < len(self._rounds) else None

    @property
    def charted_column(self) -> Column:
        """The column that the rounds are sorted by, if it holds numbers, or else the score."""
        column = self._columns[self._sorted_by]
        is_numbers = any(type(column.value(past)) in (int, float) for past in self._rounds)
        return column if is_numbers else self._columns[_SCORE]

    def do(self, command: str) -> None:
        """Sort, or move the cursor."""
        match command.split():
            case ["sort"]:
                self._sort((self._sorted_by + 1) % len(self._columns))
            case ["sort", number]:
                self._sort(int(number))
            case ["reverse"]:
                self._sort(self._sorted_by)
            case ["row", number]:
                self._move_to(int(number))
            case _:
                self._move_to(self._chosen + _STEPS[command])

    def _sort(self, number: int) -> None:
        """Sorting by the same column again reverses the order."""
        reverse = self._order._replace(is_descending=not self._order.is_descending)
        self._order = reverse if number == self._sorted_by else self._columns[number].order
        self._sorted_by, self._chosen = number, 0
        self._read(_ROUNDS_AT_A_TIME)

    def _move_to(self, row: int) -> None:
        if len(self._rounds) == self._wanted < row + _ROUNDS_AT_A_TIME // 2:
            self._read(10 * self._wanted)  # since each reading sorts them all
        self._chosen = max(0, min(row, len(self._rounds) - 1))

    def draw(self, canvas: Canvas) -> None:
        """Draw the headings, the rounds, and under them why the chosen one is not ranked."""
        canvas.fill(0, 0, canvas.width, canvas.height, widgets.ON_CARD)
        if not (chosen := self.round):
            canvas.centre(canvas.height // 2, "You have not played this.", widgets.MUTED_ON_CARD)
            return
        visible = canvas.height - 2
        self._top = top = scrolled(self._top, self._chosen, visible, len(self._rounds), margin=1)
        shown = self._rounds[top : top + visible]
        styles = [self._style(past) for past in shown]
        for row, style in enumerate(styles):
            canvas.fill(0, row + 1, canvas.width, 1, style)
            command = "watch" if top + row == self._chosen else f"row {top + row}"
            canvas.on_click(0, row + 1, canvas.width, 1, command)
        for number, x, width in self._layout(shown, canvas.width - 2):
            column, is_sorted = self._columns[number], number == self._sorted_by
            cells = [column.heading, *(column.show(column.value(past)) for past in shown)]
            heading = widgets.HEADING_ON_CARD if is_sorted else widgets.MUTED_ON_CARD
            for y, (cell, style) in enumerate(zip(cells, [heading, *styles], strict=True)):
                widgets.right_aligned(canvas, x + width, y, shortened(cell, width), style)
            if is_sorted:
                # In ASCII the arrow is a letter, which must not touch the heading.
                arrow = "▾" if self._order.is_descending else "▴"
                canvas.text(x + width + canvas.look.ascii, 0, arrow, heading)
            canvas.on_click(x, 0, width + 1, 1, f"sort {number}")
        y = canvas.height - 1
        if chosen.unranked:
            canvas.text(1, y, f"Not ranked: {chosen.unranked}", widgets.MUTED_ON_CARD)
        ends = (8, "▲", "pageup", top > 0), (4, "▼", "pagedown", top + visible < len(self._rounds))
        for inset, arrow, command, has_more in ends:
            if has_more:
                canvas.text(canvas.width - inset + 1, y, arrow, widgets.HEADING_ON_CARD)
                canvas.on_click(canvas.width - inset, y, 3, 1, command)

    def _style(self, past: PastRound) -> Style:
        if past is self.round:
            return widgets.SELECTED
        return widgets.ON_CARD if past.competes else widgets.MUTED_ON_CARD

    def _layout(self, shown: Sequence[PastRound], room: int) -> Iterator[tuple[int, int, int]]:
        """Yield each column's number, left edge and width. The last facts give way to fit."""
        widths = {}
        for number, column in enumerate(self._columns):
            cells = (column.show(column.value(past)) for past in shown)
            widths[number] = min(_WIDEST_CELL, max(map(text_width, [column.heading, *cells])))
        while sum(widths.values()) + 2 * (len(widths) - 1) > room:
            del widths[max(widths.keys() - {self._sorted_by})]
        gap = min(8, (room - sum(widths.values())) // (len(widths) - 1))
        x = 1
        for number, width in widths.items():
            yield number, x, width
            x += width + gap
