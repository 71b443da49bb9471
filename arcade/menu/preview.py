"""The preview of a chosen file: its doubts and first lines, and the ways to read it."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from threading import Thread

from arcade.core.canvas import Canvas
from arcade.core.deal import Json
from arcade.core.errors import ArcadeError, BadFile
from arcade.core.keys import BACK, DOWN, LEFT, RIGHT, SELECT, UP, Key
from arcade.core.options import File, Options, Report
from arcade.core.style import Role, Style
from arcade.core.text import printable, shortened, text_width, wrapped
from arcade.files import report_on
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.page import Page

_WIDTH, _ROOM, _LABEL_WIDTH = 70, 64, 15
_FEWEST_LINES, _MOST_LINES, _MOST_DOUBTS = 3, 8, 4
_BETWEEN_COLUMNS, _DOUBT, _SHEET = "  -  ", "Doubt: ", "sheet"
_POLL_MS, _POLL_WAIT_S, _QUICK_BYTES = 50, 0.02, 20_000
"""A larger file may take seconds, so a thread reads it while the page still takes keys."""

_DOUBTFUL = Style(Role.ORANGE, Role.PANEL)
_USE = relabelled(SELECT, "use this file")
_CHANGE_KEYS = (
    *(relabelled(key, "choose") for key in (UP, DOWN)),
    *(relabelled(key, "change") for key in (LEFT, RIGHT)),
)


class PreviewPage(Page):
    """Checks a file. If other options refine it, the player sees the result and may set them.

    `values` holds the path and those options, and goes to `accept` once this page has closed.
    """

    is_overlay = True

    def __init__(
        self, app: App, option: File, values: Options, accept: Callable[[Options], None]
    ) -> None:
        self.app = app
        self._option = option
        self._values = dict(values)
        self._accept = accept
        self._reading: Future[Report] | None = None
        self._polled_ms = 0
        self._report: Report | None = None
        self._problem = ""
        """Why the file cannot be read as the options now stand."""
        self._row = 0
        self._height = _FEWEST_LINES
        """The room for the report's lines. It never shrinks, so that the card does not jump."""

    def read(self) -> None:
        """Check the file as the options now stand. The page must be open."""
        path, values = self._values[self._option.name], dict(self._values)
        self._reading = reading = Future[Report]()
        self._polled_ms = self.app.clock()

        def check() -> None:
            try:
                reading.set_result(report_on(self._option, path, values))
            except Exception as problem:
                reading.set_exception(problem)

        if os.path.isfile(path) and os.path.getsize(path) > _QUICK_BYTES:
            Thread(target=check, daemon=True).start()  # A pool's thread would hold up the exit.
        else:
            check()
            self._show(reading)

    def _show(self, reading: Future[Report]) -> None:
        self._reading = None
        try:
            report = reading.result()
            if report.problems:
                raise BadFile(report.problems[0])
        except ArcadeError as problem:
            if self._report is None:
                self.app.back()
                raise
            self._problem = str(problem).replace(self._values[self._option.name], self._name)
            return
        self._report, self._problem = report, ""
        self._height = max(self._height, len(_opening(report)[0]))
        if not self._option.refined_by:
            self._use()

    def _use(self) -> None:
        self.app.back()
        self._accept(self._values)

    @property
    def _name(self) -> str:
        return printable(os.path.basename(self._values[self._option.name]))

    @property
    def _choices(self) -> dict[str, Json]:
        choices = self._report.data.get("choices", {}) if self._report else {}
        return {name: choices[name] for name in self._option.refined_by if name in choices}

    def _value_of(self, name: str) -> str | None:
        """Return the offered value that is in use, though the reader may have chosen it."""
        choice = self._choices[name]
        in_use = (value for value, label in choice["offered"].items() if label == choice["now"])
        is_pending = self._reading or self._problem
        is_offered = self._values.get(name) in choice["offered"]
        return self._values[name] if is_pending and is_offered else next(in_use, None)

    @property
    def due_ms(self) -> int | None:
        return self._polled_ms + _POLL_MS if self._reading else None

    def advance(self, now: int) -> None:
        self._polled_ms = now
        if self._reading and wait([self._reading], _POLL_WAIT_S).done:
            self._show(self._reading)

    def keys(self) -> Sequence[Key]:
        if self._report is None:
            return (relabelled(BACK, "cancel"),)
        return (*(_CHANGE_KEYS if self._choices else ()), _USE, BACK)

    def do(self, command: str) -> None:
        verb, _, row = command.partition(" ")
        self._row = int(row or self._row)
        if verb == BACK.command:
            self.app.back()
        elif verb == SELECT.command and not (self._reading or self._problem):
            self._use()
        elif verb in (UP.command, DOWN.command):
            self._row = (self._row + (1 if verb == DOWN.command else -1)) % len(self._choices)
        elif verb in (LEFT.command, RIGHT.command):
            name = list(self._choices)[self._row]
            ring, now = list(self._choices[name]["offered"]), self._value_of(name)
            step = 1 if verb == RIGHT.command else -1
            self._values[name] = ring[(ring.index(now) + step) % len(ring) if now else 0]
            if name == _SHEET:  # Its columns are not those of the last sheet.
                self._values |= dict.fromkeys(set(self._option.refined_by) - {_SHEET})
            self.read()

    def draw(self, canvas: Canvas) -> None:
        if self._report is None:
            _, y = widgets.card(canvas, _WIDTH, 5, self._name)
            canvas.centre(y + 1, "Reading…", widgets.MUTED_ON_CARD)
            return
        x, y = widgets.card(
            canvas,
            _WIDTH,
            self._height + len(self._choices) + (8 if self._choices else 7),
            self._name,
        )
        if self._reading:
            canvas.centre(y + 1, "Reading…", widgets.MUTED_ON_CARD)
        elif self._problem:
            for row, line in enumerate(wrapped(self._problem, _ROOM - 2)[: self._height], y + 1):
                canvas.text(x + 1, row, line, widgets.ON_CARD)
        else:
            lines, summary = _opening(self._report)
            _draw_lines(canvas, x + 1, y + 1, lines[: self._height])
            note = self._report.data.get("note", "").partition("\n")[0]
            for row, line in enumerate((summary, note), y + self._height + 2):
                canvas.text(x + 1, row, shortened(line, _ROOM - 2), widgets.MUTED_ON_CARD)
        for row, name in enumerate(self._choices):
            self._draw_choice(canvas, x, y + self._height + 5 + row, row, name)

    def _draw_choice(self, canvas: Canvas, x: int, y: int, row: int, name: str) -> None:
        style = widgets.SELECTED if row == self._row else widgets.ON_CARD
        choice = self._choices[name]
        label = choice["offered"].get(self._value_of(name), choice["now"])
        canvas.fill(x, y, _ROOM, 1, style)
        canvas.text(x + 1, y, name.replace("-", " ").capitalize(), style)
        canvas.text(x + _LABEL_WIDTH + 2, y, shortened(label, _ROOM - _LABEL_WIDTH - 5), style)
        canvas.on_click(x, y, _ROOM, 1, f"{RIGHT.command} {row}")
        canvas.on_click(x + _LABEL_WIDTH - 1, y, 3, 1, f"{LEFT.command} {row}")
        if row == self._row:
            canvas.text(x + _LABEL_WIDTH, y, "◀", style)
            canvas.text(x + _ROOM - 2, y, "▶", style)


def _opening(report: Report) -> tuple[list[str], str]:
    """Return the first lines of a report, and the summary that opens its second paragraph."""
    first, _, rest = report.text.partition("\n\n")
    lines = first.split("\n")
    doubts = [line for line in lines if line.startswith(_DOUBT)]
    lines = doubts[:_MOST_DOUBTS] + lines[len(doubts) :]
    return lines[:_MOST_LINES], rest.partition("\n")[0]


def _draw_lines(canvas: Canvas, x: int, y: int, lines: Sequence[str]) -> None:
    """Draw a report's lines, with what follows a dash lined up as a second column."""
    parts = [line.partition(_BETWEEN_COLUMNS) for line in lines]
    widest = max((text_width(left) for left, _, right in parts if right), default=0)
    width = min(_ROOM // 2, widest) + 3
    for row, (left, _, right) in enumerate(parts, y):
        room = width - 3 if right else _ROOM - 2
        style = _DOUBTFUL if left.startswith(_DOUBT) else widgets.HEADING_ON_CARD
        canvas.text(x, row, shortened(left.replace(_DOUBT, "? ", 1), room), style)
        canvas.text(x + width, row, shortened(right, _ROOM - width - 2), widgets.ON_CARD)
