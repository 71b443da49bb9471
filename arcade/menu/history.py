"""A player's own rounds, and their progress in the chosen round's mode."""

from collections.abc import Sequence

from arcade.core.canvas import Canvas
from arcade.core.keys import SELECT, Key
from arcade.core.style import Role, Style
from arcade.core.text import ordinal, shortened, wrapped
from arcade.menu.game_tabs import GameTabsPage
from arcade.menu.options import sentence
from arcade.play import history
from arcade.screen import widgets
from arcade.screen.play import review_of
from arcade.screen.review import WATCH, review_keys
from arcade.store.history import ABANDONED, PastRound

_ROUNDS_AT_A_TIME = 40
_SIGNS = {"won": "✓", "lost": "✗", ABANDONED: "–"}
_FIGURES_HEIGHT = 6
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_SCALE_WIDTH, _WIDEST_BAR = 6, 3


def _sign(past: PastRound) -> str:
    return ordinal(past.place) if past.place else _SIGNS.get(past.status, " ")


class HistoryPage(GameTabsPage):
    """The newest round is at the top."""

    title = "Your rounds"
    row_name = "round"
    when_empty = "You have not played this game yet."
    list_share = 0.42
    _wanted = _ROUNDS_AT_A_TIME

    def load_rows(self) -> Sequence[tuple[str, str]]:
        self._rounds = history.recent(self.app.profile, self.game_class, self._wanted)
        return [
            (
                f"{_sign(each)} {'*' * bool(each.unranked)}{each.mode}",
                "gave up"
                if each.status == ABANDONED
                else history.shown_score(self.game_class, each),
            )
            for each in self._rounds
        ]

    def load_details(self) -> None:
        if len(self._rounds) == self._wanted < self.chosen + _ROUNDS_AT_A_TIME // 2:
            self._wanted *= 2  # older rounds are read only as the cursor nears them
            self.rows = self.load_rows()
        self._round = self._rounds[self.chosen]
        self._progress = history.progress(self.app.profile, self.game_class, self._round.mode)

    def row_keys(self) -> Sequence[Key]:
        watch = Key(WATCH.command, (*SELECT.keys, *WATCH.keys), WATCH.label)
        return (watch, *review_keys(self.app)[1:]) if self._round.has_replay else ()

    def act_on_row(self, command: str) -> None:
        replay = history.replay_of(self.app.profile, self._round.id)
        review_of(self.app, self.game_class, replay).do(command)

    def draw_details(self, canvas: Canvas) -> None:
        progress, is_timed = self._progress, self.game_class.timed
        streak = f" Best streak {progress.totals.best_streak:,}" * bool(progress.totals.best_streak)
        canvas.text(0, 0, shortened(self._round.mode, canvas.width - len(streak)), widgets.HEADING)
        widgets.right_aligned(canvas, canvas.width, 0, streak, Style())
        lines = [history.shown_totals(progress.totals), self._bests()]
        for y, line in enumerate(lines, 1):
            canvas.text(0, y, shortened(line, canvas.width), Style())
        about = wrapped(self._about_round(), canvas.width)
        for y, line in enumerate(about[: _FIGURES_HEIGHT - 3], 3):
            canvas.text(0, y, line, widgets.MUTED)
        charts = [("Time of each win" if is_timed else "Score", progress.results, Role.BLUE)]
        charts += [(sentence(_label(progress.fact)), progress.fact_values, Role.TEAL)]
        charts = [each for each in charts if each[1]]
        height = (canvas.height - _FIGURES_HEIGHT + 1) // max(2, len(charts))
        for number, (title, values, ink) in enumerate(charts):
            _draw_chart(canvas, _FIGURES_HEIGHT + number * height, height - 1, title, values, ink)

    def _bests(self) -> str:
        progress, unit = self._progress, " s" * self.game_class.timed
        parts = (
            [f"Best {history.shown_score(self.game_class, progress.best)}"] if progress.best else []
        )
        if progress.average is not None:
            parts.append(f"Recent average {progress.average:.2f}{unit}")
        return " · ".join(parts)

    def _about_round(self) -> str:
        said = [f"* not ranked: {self._round.unranked}"] * bool(self._round.unranked)
        for fact, value in self._round.facts.items():
            if isinstance(value, float):
                said.append(f"{_label(fact)} {value:.2f}")
            elif isinstance(value, int | str):
                said.append(f"{_label(fact)} {value}")
        return ", ".join([self._round.date[:10], *said])


def _label(fact: str) -> str:
    return fact.replace("three_bv", "3BV").replace("_per_second", "/s").replace("_", " ")


def _draw_chart(
    canvas: Canvas, y: int, height: int, title: str, values: Sequence[float], ink: Role
) -> None:
    """Draw a title, and under it a bar for each of the latest values that fit, oldest first."""
    room, rows = canvas.width - _SCALE_WIDTH - 1, height - 1
    values = values[-room:]
    low, high = min(values), max(values)
    # The scale starts a little under the lowest bar, so that small differences show.
    low = max(min(0, low), low - (high - low) / 4) if low < high else min(0, low)
    canvas.text(0, y, title, Style(ink, bold=True))
    widgets.right_aligned(canvas, canvas.width, y, f"last {len(values)}", widgets.MUTED)
    widgets.right_aligned(canvas, _SCALE_WIDTH, y + 1, _figure(high), widgets.MUTED)
    widgets.right_aligned(canvas, _SCALE_WIDTH, y + rows, _figure(low), widgets.MUTED)
    canvas.fill(_SCALE_WIDTH, y + 1, 1, rows, widgets.FAINT, "│")
    step = min(_WIDEST_BAR, room // len(values))
    for number, value in enumerate(values):
        eighths = max(1, round(8 * rows * (value - low) / (high - low or 1)))
        x = _SCALE_WIDTH + 1 + number * step
        for row in range(rows):
            glyph = _EIGHTHS[max(0, min(8, eighths - 8 * row))]
            canvas.text(x, y + rows - row, glyph * max(1, step - 1), Style(ink))


def _figure(value: float) -> str:
    return f"{value:.0f}" if abs(value) >= 100 else f"{value:.3g}"
