"""The teacher's look at the words and the names, before any pupil meets them."""

from collections.abc import Callable, Sequence

from arcade.core.keys import BACK, DOWN, SELECT, UP, Key
from arcade.core.style import Role
from arcade.core.text import counted, text_width, wrapped
from arcade.lessons.draft import Draft, Entry
from arcade.lessons.lesson import Lesson
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.listing import PAGE_KEYS, ListPage

_STRIKE = Key(SELECT.command, ("space", "x", "delete"), "strike or keep")
_START = Key("start", SELECT.keys, "start the lesson")
_NOTICE_WIDTH, _WORD_WIDTH = 66, 18


class CheckPage(ListPage):
    """The entries as they were read, doubts first. Those that are struck are left out."""

    title = "For the teacher: is this your list?"

    def __init__(self, app: App, draft: Draft, then: Callable[[Lesson], None]) -> None:
        super().__init__(app)
        self._draft, self._then = draft, then
        self._notice = [*wrapped(draft.notice, _NOTICE_WIDTH), ""] if draft.notice else []
        self.chosen = len(self._notice)

    def rows(self) -> Sequence[tuple[str, str]]:
        return [*((line, "") for line in self._notice), *map(self._row, self._draft.entries)]

    def _row(self, entry: Entry) -> tuple[str, str]:
        gap = " " * max(2, _WORD_WIDTH - text_width(entry.text))
        line = f"{entry.text}{gap}{entry.clue}".rstrip()
        if entry in self._draft.struck:
            return f"x {line}", "struck: it is left out"
        if entry.doubt:
            return f"? {line}", entry.doubt.partition(":")[0]
        return f"  {line}", "pupil" if entry in self._draft.names else ""

    def _entry_at(self, number: int) -> Entry | None:
        is_notice = number < len(self._notice)
        return None if is_notice else self._draft.entries[number - len(self._notice)]

    def ink_of(self, number: int) -> Role:
        if (entry := self._entry_at(number)) in self._draft.struck:
            return Role.MUTED
        return Role.TEXT if entry and not entry.doubt else Role.YELLOW

    def note(self) -> str:
        draft = self._draft
        doubtful = [entry for entry in draft.entries if entry.doubt]
        kinds = {"word": draft.words, "name": draft.names, "doubt": doubtful}
        return ", ".join(counted(len(draft.kept(each)), n) for n, each in kinds.items() if each)

    def keys(self) -> Sequence[Key]:
        return (UP, DOWN, _STRIKE, _START, relabelled(BACK, "cancel"), *PAGE_KEYS)

    def choose(self) -> None:
        if entry := self._entry_at(self.chosen):
            self._draft.struck ^= {entry}

    def do(self, command: str) -> None:
        if command != _START.command:
            super().do(command)
            return
        self._draft.approve()
        if self._draft.change:
            self.app.open(_ChangePage(self.app, self._draft, self._start))
        else:
            self._start(None)

    def _start(self, is_correction: bool | None) -> None:
        lesson = self._draft.begin(is_correction=is_correction)
        self.app.back(len(self.app.pages) - self.app.pages.index(self))
        self._then(lesson)


class _ChangePage(ListPage):
    title = "A correction, or a new lesson?"

    def __init__(self, app: App, draft: Draft, start: Callable[[bool], None]) -> None:
        super().__init__(app)
        self._change, self._start = draft.change, start
        self.chosen = int(not draft.looks_corrected)

    def rows(self) -> Sequence[tuple[str, str]]:
        return [
            ("A correction", "pupils play only the words that are new"),
            ("A new lesson", "everyone plays every word; the old marks stay"),
        ]

    def note(self) -> str:
        return self._change

    def choose(self) -> None:
        self._start(self.chosen == 0)
