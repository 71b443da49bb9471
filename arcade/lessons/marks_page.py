"""The teacher's page: where each pupil is and how they are doing, as the marks come in."""

import os
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import count
from math import ceil

from arcade import Canvas, Key, Refused, Role, Style, shortened, text_width
from arcade.core.keys import BACK, DOWN, LEFT, RIGHT, UP
from arcade.files.writing import first_free
from arcade.lessons import reports
from arcade.lessons.check_page import CheckPage
from arcade.lessons.draft import redrafted
from arcade.lessons.lesson import Lessons
from arcade.lessons.marks import MarkBook, Pupil, reset, terms_in
from arcade.lines.csv_writer import write_csv
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.listing import PAGE_KEYS
from arcade.screen.page import Page
from arcade.store.preferences import player_key
from arcade.store.store import Store

_FOLLOW_MS = 1000
"""Pupils may play in other processes, so only reading the store again can tell of a new mark."""
_KEYS = (
    Key("report", ("tab",), "report"),
    Key("term", ("enter",), "pupil"),
    Key("export", ("e",), "export CSV"),
    Key("reset", ("x", "delete"), "reset"),
    Key("earlier", ("<", ","), "earlier"),
    Key("check", ("w",), "words"),
    *(key._replace(keys=key.keys[:1], label="") for key in (LEFT, UP, DOWN, RIGHT)),  # arrows only
    BACK,
)
_SHORTEST_NAME, _AROUND_NAME, _PLACE_WIDTH, _ROWS_AROUND = 13, 3, 12, 7


class MarksPage(Page):
    """The class in columns. A server says who is connected, with `present`."""

    def __init__(
        self,
        app: App,
        marks: Store,
        file: str | None = None,
        number: int | None = None,
        present: Callable[[], Collection[str]] = tuple,
    ) -> None:
        self.app = app
        self._marks, self._wanted, self._present, self._chosen = marks, (file, number), present, 0
        self.advance(app.clock())

    @property
    def due_ms(self) -> int:
        return self._read_ms + _FOLLOW_MS

    def advance(self, now: int) -> None:
        self._read_ms, names = now, self._present()
        self._here = set(map(player_key, names))
        self._book = MarkBook(self._marks, Lessons(self._marks).find(*self._wanted), names)
        self._choose(self._chosen)

    def uncover(self) -> None:
        self.advance(self.app.clock())

    def _choose(self, number: int) -> None:
        self._chosen = max(0, min(number, len(self._book.pupils) - 1))

    def keys(self) -> Sequence[Key]:
        return _KEYS

    def do(self, command: str) -> None:
        app, book, (verb, _, number) = self.app, self._book, command.partition(" ")
        steps = {"up": -1, "down": 1, "left": -self._rows, "right": self._rows}
        name = book.pupils[self._chosen].name if book.pupils else None
        if verb in steps or verb == "choose":
            self._choose(int(number) if number else self._chosen + steps[verb])
        elif verb == "report":
            app.open(_ReportPage(app, reports.title_of(book), ["", *reports.class_lines(book)]))
        elif verb == "export":
            app.say(f"Saved as {_save_csv(book)}")
        elif verb == "earlier":
            lessons = [(each.path, each.number) for each in Lessons(self._marks).all()]
            if not (earlier := lessons[: lessons.index((book.lesson.path, book.lesson.number))]):
                raise Refused("This was the first lesson.")
            app.open(MarksPage(app, self._marks, *earlier[-1]))
        elif verb == "check":
            app.open(CheckPage(app, redrafted(app.profile, book.lesson), lambda lesson: None))
        elif verb == BACK.command:
            app.back()
        elif name and verb == "term":
            lines = reports.term_lines(terms_in(self._marks).get(player_key(name), []))
            app.open(_ReportPage(app, f"Marks for {name}", lines))
        elif name and app.confirms(f"Press that again to clear {name}'s marks in this lesson."):
            reset(self._marks, book.lesson, name)
            app.say(f"{name} starts the lesson again at their next key.")
            self.advance(app.clock())

    @property
    def _rows(self) -> int:
        """The length of each column. They are as few as will hold the class, and even."""
        pupils, room = len(self._book.pupils) or 1, max(1, self.app.size[1] - _ROWS_AROUND)
        columns = ceil(pupils / room)
        return ceil(pupils / columns)

    def draw(self, canvas: Canvas) -> None:
        book, rows = self._book, self._rows
        _draw_title(canvas, reports.title_of(book))
        if not book.pupils:
            canvas.centre(canvas.height // 2, "Nobody has begun yet.", widgets.MUTED)
            return
        columns = min(ceil(len(book.pupils) / rows), canvas.width // 40)
        names, beside = [pupil.name for pupil in book.pupils], _AROUND_NAME + _PLACE_WIDTH + 1
        longest = max(_SHORTEST_NAME, *map(text_width, names))
        width = min(canvas.width // columns, longest + beside + 2 * len(book.words) + 2)
        pitch = max(0, min(2, (width - beside - _width_to_tell_apart(names)) // len(book.words)))
        first = self._chosen // (rows * columns) * rows * columns
        left, top = (canvas.width - width * columns) // 2, (canvas.height - rows - 3) // 2
        for place, pupil in enumerate(book.pupils[first : first + rows * columns]):
            line = Canvas(width - 1, 1, canvas.look)
            paper = Role.PAPER if place % rows % 2 else Role.PANEL
            self._draw_pupil(line, pupil, paper, pitch, first + place == self._chosen)
            line.on_click(0, 0, width, 1, f"choose {first + place}")
            canvas.paste(left + place // rows * width, top + place % rows, line)
        pupil, more = book.pupils[self._chosen], len(book.pupils) - first - rows * columns
        typed, hardest = reports.misspelt(book, pupil) or pupil.tried, book.hardest[:3]
        legend = f"{book.activities[0].capitalize()}:   ✓ right   ✗ wrong"
        if any(mark.spelt and mark.glimpsed for p in book.pupils for mark in p.marks.values()):
            legend += "   g right after a glimpse"
        notes = (
            (f"▶ {more} more" * (more > 0), widgets.MUTED),
            (typed and f"{pupil.name} typed {typed}", widgets.HEADING),
            (f"Hardest: {', '.join(book.words[w] for w in hardest)}" * bool(hardest), Style()),
            (legend + f"   ● here: {len(self._here)}" * bool(self._here), widgets.MUTED),
        )
        for y, (note, style) in enumerate(notes, top + rows):
            canvas.centre(y, shortened(note, canvas.width - 2), style)

    def _draw_pupil(
        self, line: Canvas, pupil: Pupil, paper: Role, pitch: int, is_chosen: bool
    ) -> None:
        """Draw the name, a sign for each word every `pitch` cells, and where the pupil is."""
        book, shown = self._book, self._book.activities[0]
        is_here = player_key(pupil.name) in self._here
        ink, place = Role.MUTED, "absent"
        if not (activity := pupil.activity(book.lesson)):
            ink, place = Role.GOOD, f"done {reports.score(book, pupil, shown, '/')}"
        elif pupil.has_begun or is_here:
            number = len(book.lesson.words) - len(pupil.left(book.lesson, activity)) + 1
            ink, place = Role.TEXT, f"{activity} {number}"
        line.fill(0, 0, line.width, 1, Style(ink, paper))
        line.text(0, 0, "●" * is_here, Style(Role.GOOD, paper))
        widgets.right_aligned(line, line.width, 0, place, Style(ink, paper))
        left = line.width - _PLACE_WIDTH - pitch * len(book.words)
        style = Style(Role.MUTED if ink is Role.MUTED else Role.TEXT, paper)
        name = shortened(pupil.name, left - _AROUND_NAME)
        line.text(2, 0, name, widgets.SELECTED if is_chosen else style)
        for column, mark in enumerate(map(pupil.mark, book.words) if pitch else ()):
            sign = "g" if mark.spelt and mark.glimpsed else mark.sign(shown)
            line.text(left + column * pitch, 0, sign, Style(mark.ink(shown), paper))


def _width_to_tell_apart(names: list[str]) -> int:
    """Return how short the names can be cut before two look alike."""
    widths = count(_SHORTEST_NAME)
    return next(w for w in widths if len({shortened(name, w) for name in names}) == len(set(names)))


def _draw_title(canvas: Canvas, title: str) -> None:
    canvas.fill(0, 0, canvas.width, 1, widgets.ON_CARD)
    canvas.centre(0, shortened(title, canvas.width), widgets.HEADING_ON_CARD)


def _save_csv(book: MarkBook) -> str:
    """Write a new file beside the list, or for a pack in the home folder. Return its path."""
    folder, name = os.path.split(book.lesson.path)
    folder = folder if book.lesson.options.get("words") else os.path.expanduser("~")
    stem = os.path.join(folder, f"{os.path.splitext(name)[0]} marks")
    paths = (f"{stem} {number}.csv" if number > 1 else f"{stem}.csv" for number in count(1))
    path = first_free(paths)
    try:
        with open(path, "xb") as file:
            write_csv(file, reports.class_rows(book))
    except OSError as error:
        raise Refused(f"{path} cannot be written: {error.strerror}.") from None
    return path


class _ReportPage(Page):
    """Lines of text that scroll both ways."""

    def __init__(self, app: App, title: str, lines: Iterable[str]) -> None:
        self.app = app
        self._title, self._lines = title, list(lines)
        self._width = max(map(text_width, self._lines), default=0)
        self._left = self._top = 0

    def keys(self) -> Sequence[Key]:
        return (LEFT, UP, DOWN, RIGHT, BACK._replace(keys=(*BACK.keys, "tab")), *PAGE_KEYS)

    def do(self, command: str) -> None:
        if command == BACK.command:
            self.app.back()
        width, height = self.app.size
        left = self._left + {"left": -8, "right": 8}.get(command, 0)
        top = self._top + {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}.get(command, 0)
        self._left = max(0, min(left, self._width + 2 - width))
        self._top = max(0, min(top, len(self._lines) + 3 - height))

    def draw(self, canvas: Canvas) -> None:
        _draw_title(canvas, self._title)
        x, lines = max(1, (canvas.width - self._width) // 2) - self._left, self._lines[self._top :]
        for y, line in enumerate(lines[: canvas.height - 3], 1):
            canvas.text(x, y, line, widgets.HEADING if line.endswith(":") else Style())
        if len(lines) > canvas.height - 3:
            canvas.centre(canvas.height - 2, "▼", widgets.MUTED)
