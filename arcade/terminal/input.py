"""From the bytes that a terminal sends to presses, clicks and pastes. The rest is dropped."""

import codecs
import re
from collections.abc import Callable, Mapping

from arcade.core.canvas import Button
from arcade.terminal.events import Event, Mouse, Paste, Press

ESCAPE_WAIT_MS = 25
"""How long a lone Esc may yet turn out to be the start of a sequence."""
_SEQUENCE_WAIT_MS = 500
_FLOOD = 200
"""More characters at once than anyone types: a paste, on a terminal that does not mark them."""
_FLOOD_WAIT_MS = 100
_LONGEST_PASTE = 1000

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_SEQUENCE = re.compile(
    r"\x1b(?:\[M[\s\S]{3}"  # a mouse report of the old kind
    r"|\[\[[A-E]"  # a function key on the Linux console
    r"|\[(?!M|\[)[0-?]{0,64}[ -/]{0,4}[@-~]"
    r"|O[0-9;]{0,4}[@-~]"
    r"|[P\]_^][^\x1b\x07]{0,999}(?:\x07|\x1b\\))"  # an answer to some other program's query
)
_UNFINISHED = re.compile(r"\x1b(?:\[M[\s\S]{0,2}|\[\[|\[[0-?]{0,64}|O[0-9;]{0,4})?\Z")
_MOUSE = re.compile(r"\x1b\[<(\d+);(\d+);(\d+)([Mm])")
_POSITION = re.compile(r"\x1b\[\d+;\d+R")
_BUTTONS: dict[int, Button] = {0: "left", 1: "middle", 2: "right"}
_WHEEL = {64: "pageup", 65: "pagedown"}


class Decoder:
    """Keeps an unfinished sequence between reads."""

    def __init__(
        self,
        key_names: Mapping[str, str],
        on_position: Callable[[], None],
        encoding: str = "utf-8",
    ) -> None:
        self._key_names = key_names
        self._on_position = on_position
        self._bytes = codecs.getincrementaldecoder(encoding)(errors="replace")
        self._held = ""
        self._pasted: str | None = None
        self._flooded_until = 0
        self.due_ms: int | None = None
        """When to call `feed` again even with no bytes, to give up on what is unfinished."""

    def feed(self, data: bytes, now: int) -> list[Event]:
        """Return the events that `data` completes."""
        if not data:
            return self._give_up() if self.due_ms is not None and now >= self.due_ms else []
        text, self._held = self._held + self._bytes.decode(data), ""
        is_one_key = text in self._key_names and not _UNFINISHED.match(text)
        if is_one_key and self.due_ms is None and now >= self._flooded_until:
            return [Press(self._key_names[text])]  # nearly always, so it has a short cut
        if now < self._flooded_until or len(_SEQUENCE.sub("", text)) > _FLOOD:
            self._flooded_until = now + _FLOOD_WAIT_MS
        events = self._split(text)
        wait = ESCAPE_WAIT_MS if self._held == "\x1b" else _SEQUENCE_WAIT_MS
        self.due_ms = now + wait if self._held or self._pasted is not None else None
        if now < self._flooded_until:
            return [event for event in events if isinstance(event, Paste)]
        return events

    def _give_up(self) -> list[Event]:
        was_escape = self._held == "\x1b" and self._pasted is None
        self._held, self._pasted, self.due_ms = "", None, None
        return [Press("esc")] if was_escape else []

    def _split(self, text: str) -> list[Event]:
        events: list[Event] = []
        place = 0
        while place < len(text):
            if text[place] == "\x1b" and _UNFINISHED.match(text, place):
                self._held = text[place:]
                break
            token = _token_at(text, place)
            place += len(token)
            if event := self._read(token):
                events.append(event)
        return events

    def _read(self, token: str) -> Event | None:
        if _POSITION.fullmatch(token):
            self._on_position()
        elif self._pasted is not None:
            return self._read_pasted(self._pasted, token)
        elif token == _PASTE_START:
            self._pasted = ""
        elif mouse := _MOUSE.fullmatch(token):
            return _mouse_event(*map(int, mouse.groups()[:3]), is_release=mouse[4] == "m")
        elif token.isprintable():
            return None if token == "\ufffd" else Press("space" if token == " " else token)
        elif name := self._key_names.get(token):
            return Press(name)
        return None

    def _read_pasted(self, pasted: str, token: str) -> Paste | None:
        if token == _PASTE_END:
            self._pasted = None
            return Paste(pasted)
        if token.isprintable() and len(pasted) < _LONGEST_PASTE:
            self._pasted = pasted + token
        return None


def _token_at(text: str, place: int) -> str:
    if text[place] != "\x1b":
        return text[place]
    if sequence := _SEQUENCE.match(text, place):
        return sequence[0]
    # Esc and a character in one breath is Alt with that key, which must not act as Esc.
    return "\x1b" if text[place + 1] == "\x1b" else text[place : place + 2]


def _mouse_event(code: int, column: int, row: int, *, is_release: bool) -> Event | None:
    if code in _WHEEL:
        return Press(_WHEEL[code])
    button = _BUTTONS.get(code & ~0b11100)
    return button and Mouse(column - 1, row - 1, "release" if is_release else "press", button)
