"""The teacher's page: the marks of a lesson, as they come in."""

from collections.abc import Sequence

from arcade.core.canvas import Canvas, scrolled
from arcade.core.keys import BACK, MOVE_KEYS, Key
from arcade.core.style import Role, Style
from arcade.core.text import shortened, text_width, wrapped
from arcade.lessons.lesson import lesson_to_mark
from arcade.lessons.marks import Mark, MarkBook, legend, sign_of
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.listing import PAGE_KEYS
from arcade.screen.page import Page
from arcade.store.store import Store

FOLLOW_MS = 1000
"""Pupils play in other processes, so only reading the store again can tell of a new mark."""
_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_STEPS |= {"pageup": (0, -10), "pagedown": (0, 10)}
_TO_WORDS = Key("other", ("tab", "enter"), "hardest words")
_TO_GRID = relabelled(_TO_WORDS, "pupils")
_EARLIER = Key("earlier", ("e",), "earlier lesson")
_LONGEST_NAME, _SOLVED_WIDTH = 16, 8
_NARROWEST, _WIDEST = 5, 14
_ROWS_ABOVE, _ROWS_BELOW = 3, 6


class MarksPage(Page):
    """The grid of pupils and words; and behind Tab, the hardest words with every wrong spelling."""

    def __init__(
        self, app: App, marks: Store, file: str | None = None, number: int | None = None
    ) -> None:
        self.app = app
        self._marks, self._file, self._number = marks, file, number
        self._shows_words = False
        self._column = self._row = self._first_line = 0
        self.advance(app.clock())

    @property
    def due_ms(self) -> int:
        return self._read_ms + FOLLOW_MS

    def advance(self, now: int) -> None:
        self._read_ms = now
        self._book = MarkBook(self._marks, lesson_to_mark(self._marks, self._file, self._number))
        self._choose(self._column, self._row)

    def keys(self) -> Sequence[Key]:
        lesson, other = self._book.lesson, _TO_GRID if self._shows_words else _TO_WORDS
        earlier = _EARLIER if lesson.number > 1 else relabelled(_EARLIER, "latest lesson")
        return (*MOVE_KEYS, other, *[earlier] * (lesson.latest > 1), BACK, *PAGE_KEYS)

    def do(self, command: str) -> None:
        match command.split():
            case ["cell", column, row]:
                self._choose(int(column), int(row))
            case [step] if step in _STEPS and self._shows_words:
                last = len(self._word_lines(self.app.size[0])) - (self.app.size[1] - _ROWS_ABOVE)
                self._first_line = max(0, min(self._first_line + _STEPS[step][1], last))
            case [step] if step in _STEPS:
                self._choose(self._column + _STEPS[step][0], self._row + _STEPS[step][1])
            case ["other"]:
                self._shows_words = not self._shows_words
            case ["earlier"]:
                file, number = self._book.lesson.path, self._book.lesson.number - 1 or None
                lesson_to_mark(self._marks, file, number)  # It may refuse.
                self._file, self._number, self._first_line = file, number, 0
                self.advance(self.app.clock())
            case ["back"]:
                self.app.back()

    def _choose(self, column: int, row: int) -> None:
        self._column = max(0, min(column, len(self._book.lesson.words) - 1))
        self._row = max(0, min(row, len(self._book.pupils) - 1))

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(0, 0, canvas.width, 1, widgets.ON_CARD)
        canvas.centre(0, shortened(self._book.title, canvas.width), widgets.HEADING_ON_CARD)
        if not self._book.pupils:
            canvas.centre(canvas.height // 2, "Nobody has begun yet.", widgets.MUTED)
        elif self._shows_words:
            lines = self._word_lines(canvas.width)[self._first_line :]
            left = (canvas.width - min(canvas.width - 2, 100)) // 2
            for y, (line, style) in zip(range(2, canvas.height - 1), lines, strict=False):
                canvas.text(left, y, line, style)
        else:
            self._draw_notes(canvas, self._draw_grid(canvas))

    def _draw_grid(self, canvas: Canvas) -> int:
        """Draw the part of the grid that is around the chosen cell; return the row after it."""
        pupils, words = self._book.pupils, list(self._book.lesson.words.items())
        names = min(_LONGEST_NAME, max(text_width(pupil.name) for pupil in pupils)) + 2
        room = canvas.width - names - _SOLVED_WIDTH - 2
        longest = max(text_width(written) for _, written in words) + 2
        pitch = max(_NARROWEST, min(room // len(words), longest, _WIDEST))
        columns = _in_view(self._column, room // pitch, len(words))
        rows = _in_view(self._row, canvas.height - _ROWS_ABOVE - _ROWS_BELOW, len(pupils))
        left = (canvas.width - names - pitch * len(columns) - _SOLVED_WIDTH) // 2
        end = left + names + pitch * len(columns) + _SOLVED_WIDTH
        top = _ROWS_ABOVE + (canvas.height - _ROWS_ABOVE - _ROWS_BELOW - len(rows)) // 2
        places = list(zip(range(left + names, end, pitch), columns, strict=False))

        for x, column in places:
            style = widgets.HEADING if column == self._column else widgets.MUTED
            canvas.text(x + 1, top - 1, shortened(words[column][1], pitch - 1), style)
        more = "▶ " if columns.stop < len(words) else ""
        widgets.right_aligned(canvas, end, top - 1, f"{more}Solved", widgets.MUTED)
        for y, row in enumerate(rows, top):
            pupil, paper = pupils[row], Role.PAPER if row % 2 else Role.PANEL
            ink = Style(Role.TEXT if pupil.has_begun else Role.MUTED, paper, bold=row == self._row)
            canvas.fill(left - 1, y, end - left + 2, 1, ink)
            canvas.text(left, y, shortened(pupil.name, names - 2), ink)
            widgets.right_aligned(canvas, end, y, f"{pupil.solved}/{len(words)}", ink)
            for x, column in places:
                mark = pupil.marks.get(words[column][0])
                is_chosen = (column, row) == (self._column, self._row)
                style = widgets.SELECTED if is_chosen else Style(_colour_of(mark), paper, bold=True)
                canvas.text(x, y, f" {sign_of(mark, ascii=canvas.look.ascii):<3}", style)
                canvas.on_click(x, y, pitch, 1, f"cell {column} {row}")
        if below := len(pupils) - rows.stop:
            canvas.text(left, top + len(rows), f"▼ {below} more", widgets.MUTED)
        return top + len(rows)

    def _draw_notes(self, canvas: Canvas, y: int) -> None:
        book = self._book
        pupil, (word, written) = book.pupils[self._row], [*book.lesson.words.items()][self._column]
        mark = pupil.marks.get(word)
        tried = f"; tried {', '.join(mark.wrong_words)}" if mark and mark.wrong_words else ""
        hardest = ", ".join(book.lesson.words[result.word] for result in book.hardest[:3])
        absent = ", ".join(book.not_played)
        notes = (
            (f"{pupil.name}, {written}: {mark or 'not played'}{tried}", widgets.HEADING),
            (hardest and f"Hardest: {hardest}", Style()),
            (absent and f"Not played: {absent}", Style()),
            (legend(ascii=canvas.look.ascii), widgets.MUTED),
        )
        for row, (line, style) in enumerate(notes, y + 1):
            canvas.centre(row, shortened(line, canvas.width - 2), style)

    def _word_lines(self, width: int) -> list[tuple[str, Style]]:
        book, lines = self._book, []
        parts = [(book.lesson.words[each.word], book.trouble_with(each)) for each in book.hardest]
        parts += [("Not played", ", ".join(book.not_played))] if book.not_played else []
        for heading, text in parts or [("No word has been missed.", "")]:
            lines.append((heading, widgets.HEADING))
            lines += [(f"  {line}", Style()) for line in wrapped(text, min(width - 2, 100) - 2)]
        return lines


def _in_view(chosen: int, room: int, count: int) -> range:
    first = scrolled(0, chosen, room, count, margin=1)
    return range(first, min(first + room, count))


def _colour_of(mark: Mark | None) -> Role:
    if mark is None:
        return Role.MUTED
    return Role.GOOD if mark.is_solved else Role.BAD
