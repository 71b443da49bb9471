"""The teacher's look at the words and the names, before any pupil meets them."""

from collections.abc import Callable, Sequence

from arcade.core.canvas import Canvas, scrolled
from arcade.core.keys import BACK, DOWN, UP, Key
from arcade.core.style import Role, Style
from arcade.core.text import counted, shortened
from arcade.lessons.draft import Draft
from arcade.lessons.lesson import Lesson
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.listing import PAGE_KEYS, STEPS, ListPage
from arcade.screen.page import Page

_STRIKE = Key("strike", ("space", "x", "delete"), "strike or keep")
_START = Key("start", ("enter",), "start the lesson")
_WIDEST, _TEXT_WIDTH = 110, 26


class CheckPage(Page):
    """The entries as they were read, doubts first. Those that are struck are left out."""

    def __init__(
        self, app: App, draft: Draft, then: Callable[[Lesson], None], *, is_running: bool = False
    ) -> None:
        self.app = app
        self._draft, self._then, self._is_running = draft, then, is_running
        self._names = set(draft.names)
        self._chosen = self._top = 0

    def keys(self) -> Sequence[Key]:
        start = relabelled(_START, "done") if self._is_running else _START
        return (UP, DOWN, _STRIKE, start, relabelled(BACK, "cancel"), *PAGE_KEYS)

    @property
    def _shown(self) -> range:
        count, room = len(self._draft.entries), self.app.size[1] - 8
        top = scrolled(self._top, self._chosen, room, count, margin=0)
        return range(top, min(top + room, count))

    def do(self, command: str) -> None:
        draft, (verb, _, number) = self._draft, command.partition(" ")
        self._top = self._shown.start
        if verb in STEPS or verb == "go":
            wanted = int(number) if number else self._chosen + STEPS[verb]
            self._chosen = max(0, min(wanted, len(draft.entries) - 1))
        elif verb == _STRIKE.command:
            self._chosen = int(number or self._chosen)
            draft.toggle(draft.entries[self._chosen])
        elif verb == _START.command:
            draft.check_not_empty()
            if draft.change and not self._is_running:
                self.app.open(_ChangePage(self.app, draft, self._start))
            else:
                self._start(None)
        elif verb == BACK.command:
            self.app.back()

    def _start(self, is_correction: bool | None) -> None:
        lesson = self._draft.begin(is_correction=is_correction, is_checked=True)
        self.app.back(len(self.app.pages) - self.app.pages.index(self))
        self._then(lesson)

    def draw(self, canvas: Canvas) -> None:
        draft, shown, width = self._draft, self._shown, min(canvas.width - 4, _WIDEST)
        canvas.fill(0, 0, canvas.width, 1, widgets.ON_CARD)
        canvas.centre(0, "For the teacher: is this your list?", widgets.HEADING_ON_CARD)
        counts = {
            "word": sum(not draft.is_struck(entry) for entry in draft.words),
            "name": sum(not draft.is_struck(entry) for entry in draft.names),
            "doubt": sum(bool(e.doubt) and not draft.is_struck(e) for e in draft.entries),
        }
        x, top = (canvas.width - width) // 2, max(4, (canvas.height - len(shown)) // 2 - 1)
        canvas.centre(top - 2, ", ".join(counted(n, noun) for noun, n in counts.items() if n))
        for y, number in enumerate(shown, top):
            entry = draft.entries[number]
            sign, ink, note = " ", Role.TEXT, "(pupil)" if entry in self._names else entry.detail
            if draft.is_struck(entry):
                sign, ink, note = "x", Role.MUTED, "struck: it is left out"
            elif entry.doubt:
                sign, ink, note = "?", Role.YELLOW, entry.doubt
            style = Style(ink, Role.PANEL if number % 2 else Role.PAPER)
            style = widgets.SELECTED if number == self._chosen else style
            canvas.fill(x, y, width, 1, style)
            canvas.text(x + 1, y, f"{sign} {shortened(entry.text, _TEXT_WIDTH)}", style)
            canvas.text(x + _TEXT_WIDTH + 5, y, shortened(note, width - _TEXT_WIDTH - 6), style)
            canvas.on_click(x, y, width, 1, f"{_STRIKE.command} {number}")
        end, below = top + len(shown), len(draft.entries) - shown.stop
        for y, sign, count, to in (
            (top - 1, "▲", shown.start, shown.start - len(shown)),
            (end, "▼", below, shown.stop + len(shown) - 1),
        ):
            if count:
                canvas.centre(y, f"{sign} {count} more", widgets.MUTED)
                canvas.on_click(x, y, width, 1, f"go {to}")
        entry = draft.entries[self._chosen]
        whole = f'"{entry.text}" {entry.doubt}' if entry.doubt else draft.notice
        for y, line in enumerate(widgets.few_lines(whole, width, canvas.height - end - 2), end + 1):
            canvas.centre(y, line, widgets.MUTED)


class _ChangePage(ListPage):
    title = "A correction, or a new lesson?"

    def __init__(self, app: App, draft: Draft, start: Callable[[bool], None]) -> None:
        super().__init__(app)
        self._change, self._start = draft.change, start
        self.chosen = int(not draft.looks_corrected)

    def rows(self) -> Sequence[tuple[str, str]]:
        return [
            ("A correction", "pupils play only the words that are new"),
            ("A new lesson", "everyone plays every word"),
        ]

    def note(self) -> str:
        return f"Words: {self._change}. No mark is lost either way."

    def choose(self) -> None:
        self._start(self.chosen == 0)
