"""The page on which a teacher checks a lesson's words and names, and strikes any out."""

from collections.abc import Callable, Sequence
from functools import partial

from arcade import Key, Role, counted, text_width, wrapped
from arcade.core.keys import BACK, DOWN, SELECT, UP
from arcade.lessons.draft import Draft, Entry
from arcade.lessons.lesson import Lesson
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.listing import PAGE_KEYS, Choice, ListPage

_STRIKE = Key(SELECT.command, ("space", "x", "delete"), "strike or keep")
_START = Key("start", SELECT.keys, "accept the list")
_ROW_WIDTH, _WORD_WIDTH, _MOST_NOTE_ROWS = 68, 18, 4
_CHANGES = (
    ("A correction", True, "pupils play only the words that are new"),
    ("A new lesson", False, "everyone plays every word; the old marks stay"),
)


def _in_full(entry: Entry) -> str:
    """Return all of an entry, if its row has no room for that."""
    width = max(_WORD_WIDTH, text_width(entry.text) + 2) + text_width(entry.doubt or entry.clue)
    if width + 2 <= _ROW_WIDTH and not (entry.doubt and entry.clue):
        return ""
    return f'"{entry.text}" {entry.doubt}' + (entry.clue and f" - Clue: {entry.clue}")


class CheckPage(ListPage):
    """The entries as they were read, doubts first. Those that are struck are left out."""

    def __init__(self, app: App, draft: Draft, then: Callable[[Lesson], None]) -> None:
        super().__init__(app)
        self._draft, self._then = draft, then
        self._names = set(draft.names)
        notice = [*wrapped(draft.notice, _ROW_WIDTH), ""] if draft.notice else []
        self._rows = [(line, "") for line in notice] + list(map(self._row, draft.entries))
        self._entries = dict(enumerate(draft.entries, len(notice)))
        """The entry in each row that has one."""
        self.chosen = len(notice)
        longest = max(map(_in_full, draft.entries), key=text_width)
        self.note_rows = len(wrapped(longest, _ROW_WIDTH, _MOST_NOTE_ROWS))
        self._count()

    def _count(self) -> None:
        draft = self._draft
        doubtful = [entry for entry in draft.entries if entry.doubt]
        kinds = {"word": draft.words, "name": draft.names, "doubt": doubtful}
        counts = (counted(len(draft.kept(each)), noun) for noun, each in kinds.items() if each)
        self.title = f"For the teacher to check: {', '.join(counts)}"

    def _row(self, entry: Entry) -> tuple[str, str]:
        sign, about = ("?", entry.doubt) if entry.doubt else (" ", entry.clue)
        if entry in self._draft.struck:
            sign, about = "x", "struck: it is left out"
        gap = " " * max(2, _WORD_WIDTH - text_width(entry.text))
        return f"{sign} {entry.text}{gap}{about}".rstrip(), "pupil" * (entry in self._names)

    def rows(self) -> Sequence[tuple[str, str]]:
        return self._rows

    def ink_of(self, number: int) -> Role:
        if (entry := self._entries.get(number)) in self._draft.struck:
            return Role.MUTED
        return Role.TEXT if entry and not entry.doubt else Role.YELLOW

    def note(self) -> str:
        entry = self._entries.get(self.chosen)
        return _in_full(entry) if entry else ""

    def keys(self) -> Sequence[Key]:
        return (UP, DOWN, _STRIKE, _START, relabelled(BACK, "cancel"), *PAGE_KEYS)

    def choose(self) -> None:
        if entry := self._entries.get(self.chosen):
            self._draft.struck ^= {entry}
            self._rows[self.chosen] = self._row(entry)
            self._count()

    def do(self, command: str) -> None:
        if command != _START.command:
            super().do(command)
            return
        self._draft.approve()
        if change := self._draft.change:
            choices = [
                Choice(title, partial(self._start, is_correction), effect, change)
                for title, is_correction, effect in _CHANGES
            ]
            likelier = int(not self._draft.looks_corrected)
            self.app.open(ListPage(self.app, "A correction, or a new lesson?", choices, likelier))
        else:
            self._start(None)

    def _start(self, is_correction: bool | None) -> None:
        lesson = self._draft.begin(is_correction=is_correction)
        self.app.back_from(self)
        self._then(lesson)
