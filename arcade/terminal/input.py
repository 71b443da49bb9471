"""Decodes the bytes that a terminal sends into presses, mouse events and pastes.

It works on bytes and not on text, because an old-style mouse report is not valid UTF-8.
"""

import codecs
import re
from collections.abc import Callable, Mapping

from arcade import Button
from arcade.terminal.events import Event, Mouse, Paste, Press

ESCAPE_WAIT_MS = 130
"""How long a lone Esc may yet be the start of a sequence. Real links split keys by up to 100 ms."""
_ANSWER_WAIT_MS = 500
"""The same while the terminal owes us an answer, which also starts with Esc."""
_ALT_WAIT_MS = 25
"""A character this soon after Esc is Alt with that character. A later one is a key of its own."""
_SEQUENCE_WAIT_MS, _PASTE_WAIT_MS = 1000, 5000
_FLOOD, _FLOOD_WAIT_MS = 200, 150
"""More characters at once than anyone types are a paste, on a terminal that does not mark them."""
_LONGEST_PASTE = 1000

_ESC, _PASTE_START, _PASTE_END = b"\x1b", b"\x1b[200~", b"\x1b[201~"
_SEQUENCES = {
    rb"\[M[^\x1b]{0,2}": rb"[^\x1b]",  # an old-style mouse report
    rb"\[<[-0-9;]{0,64}": rb"[@-~]",  # a mouse report, which outside the window may be negative
    rb"\[[\[O]": rb"[A-FH]",  # a key of the Linux console, or of some old terminals
    rb"\[(?![0-9]{1,2}\$)[0-?]{0,64}[ -/]{0,4}": rb"[@-~]",  # most keys and answers
    rb"\[[0-9]{1,2}": rb"\$",  # Shift with a key in rxvt
    rb"O[0-9;]{0,4}": rb"[@-~]",  # the other keys
    rb"(?:\][0-9]|P[!-?]|_G)[^\x1b\x07]{0,4096}(?:\x1b\Z)?": rb"\x07|\x1b\\",  # a long answer
}
"""What follows Esc in each kind of sequence, and what ends it."""
_WHOLE_OR_BROKEN = b"|".join(b"%s(?:%s)?" % kind for kind in _SEQUENCES.items())
_TOKEN = re.compile(rb"[^\x1b]+|\x1b(?:%s|[^\x1b][\x80-\xbf]{0,3})?" % _WHOLE_OR_BROKEN)
"""A run of text, a sequence, Alt with a character, or Esc alone."""
_UNFINISHED = re.compile(rb"\x1b(?:%s|[\]P_])?" % b"|".join(_SEQUENCES))
_POSITION = re.compile(rb"\x1b\[(\d+);(\d+)R")
_MOUSE = re.compile(rb"\x1b\[<(\d+);(-?\d+);(-?\d+)[Mm]")
_OLD_MOUSE, _OLD_OFFSET = re.compile(rb"(?s)\x1b\[M(...)"), 32

NO_BUTTON, MOTION, WHEEL_UP, WHEEL_DOWN = 3, 32, 64, 65
_MODIFIERS = 0b11100
_BUTTONS: dict[int, Button] = {0: "left", 1: "middle", 2: "right"}
_WHEEL = {WHEEL_UP: "pageup", WHEEL_DOWN: "pagedown"}


class Decoder:
    """Turns bytes into events, and keeps an unfinished sequence between reads.

    A report of the cursor's place is no event: `on_position` gets its row and column.
    """

    def __init__(
        self,
        key_names: Mapping[str, str],
        on_position: Callable[[int, int], None],
        encoding: str = "utf-8",
        escape_wait_ms: int = ESCAPE_WAIT_MS,
    ) -> None:
        self._key_names = {**key_names, " ": "space"}
        self._on_position = on_position
        self._characters = codecs.getincrementaldecoder(encoding)(errors="ignore")
        self._escape_wait_ms = escape_wait_ms
        self._unfinished = b""
        self._is_after_escape = False
        """Whether the last token was an Esc, which may yet turn out to mean Alt."""
        self._pasted: str | None = None
        self._buttons_down: list[Button] = []
        """An old-style release does not name its own button."""
        self._alt_until = self._flood_until = self._tail_until = 0
        self.due_ms: int | None = None
        """When to call `feed` again even with no bytes, to give up on what is unfinished."""

    def feed(self, data: bytes, now: int, *, is_answer_due: bool = False) -> list[Event]:
        """Return the events that `data` completes."""
        if not data:
            return self._give_up(now) if self.due_ms is not None and now >= self.due_ms else []
        events: list[Event] = []
        if self._has_lone_escape() and now >= self._alt_until and data[0] not in b"[O]P_\x1b":
            events = self._give_up(now)  # It is too late for Alt, and no sequence goes on so.
        elif now < self._tail_until and (data.startswith(b"[") or self._key_of(_ESC + data)):
            self._unfinished = _ESC  # This is the rest of a sequence whose start was taken for Esc.
        tokens = _TOKEN.findall(self._unfinished + data)
        self._unfinished = tokens.pop() if _UNFINISHED.fullmatch(tokens[-1]) else b""
        for token in tokens:
            events += self._read(token, now)
        self._alt_until, self._tail_until = now + _ALT_WAIT_MS, 0
        self.due_ms = self._patience_ends(now, is_answer_due)
        return events

    def _has_lone_escape(self) -> bool:
        return self._unfinished == _ESC and self._pasted is None

    def _key_of(self, sequence: bytes) -> str | None:
        return self._key_names.get(sequence.decode("latin-1"))

    def _patience_ends(self, now: int, is_answer_due: bool) -> int | None:
        if self._pasted is not None:
            return now + _PASTE_WAIT_MS
        if self._has_lone_escape():
            return now + max(self._escape_wait_ms, _ANSWER_WAIT_MS if is_answer_due else 0)
        return now + max(self._escape_wait_ms, _SEQUENCE_WAIT_MS) if self._unfinished else None

    def _give_up(self, now: int) -> list[Event]:
        escapes = self._is_after_escape + self._has_lone_escape()
        self._unfinished, self._pasted, self._is_after_escape, self.due_ms = b"", None, False, None
        self._tail_until = now + _SEQUENCE_WAIT_MS
        return [Press("esc")] * escapes

    def _read(self, token: bytes, now: int) -> list[Event]:
        escape: list[Event] = [Press("esc")] if self._is_after_escape else []
        self._is_after_escape = False
        if position := _POSITION.fullmatch(token):
            self._on_position(int(position[1]), int(position[2]))
        elif self._pasted is not None:
            return self._read_pasted(self._pasted, token)
        elif token == _PASTE_START:
            self._pasted = ""
        elif token == _ESC:
            self._is_after_escape = True
        elif not token.startswith(_ESC):
            return self._read_typed(self._characters.decode(token), now)
        elif event := self._read_mouse(token):
            return [*escape, event]
        else:  # PuTTY and rxvt send Alt with a key as Esc and that key, so the Esc is dropped.
            return [Press(key)] if (key := self._key_of(token)) else []
        return escape

    def _read_typed(self, text: str, now: int) -> list[Event]:
        if now < self._flood_until or len(text) > _FLOOD:
            self._flood_until = now + _FLOOD_WAIT_MS
            return []
        keys = (self._key_names.get(character, character) for character in text)
        return [Press(key) for key in keys if key.isprintable()]

    def _read_pasted(self, pasted: str, token: bytes) -> list[Event]:
        if token == _PASTE_END:
            self._pasted = None
            return [Paste(pasted)]
        if not token.startswith(_ESC):
            text = self._characters.decode(token)[: _LONGEST_PASTE - len(pasted)]
            self._pasted = pasted + "".join(filter(str.isprintable, text))
        return []

    def _read_mouse(self, token: bytes) -> Mouse | Press | None:
        """Return what a mouse report says, in xterm's SGR form or the old one of three bytes."""
        if report := _MOUSE.fullmatch(token):
            code, column, row = map(int, report.groups())
            is_release = token.endswith(b"m")
        elif report := _OLD_MOUSE.fullmatch(token):
            code, column, row = (byte - _OLD_OFFSET for byte in report[1])
            is_release = False
        else:
            return None
        code, x, y = code & ~_MODIFIERS, column - 1, row - 1
        if code in _WHEEL:
            return None if is_release else Press(_WHEEL[code])
        if MOTION <= code <= MOTION + NO_BUTTON:
            return Mouse(x, y, "move", _BUTTONS.get(code - MOTION))
        if code == NO_BUTTON and self._buttons_down:
            return Mouse(x, y, "release", self._buttons_down.pop())
        if button := _BUTTONS.get(code):
            others = [other for other in self._buttons_down if other != button]
            self._buttons_down = others if is_release else [*others, button]
            return Mouse(x, y, "release" if is_release else "press", button)
        return None
