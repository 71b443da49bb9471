"""Decodes the bytes that a terminal sends into presses, mouse events and pastes."""

import codecs
import re
from collections.abc import Callable, Mapping

from arcade.core.canvas import Button
from arcade.terminal.events import Event, Mouse, Paste, Press

ESCAPE_WAIT_MS = 130
"""How long a lone Esc may yet be the start of a sequence. Real links split keys by up to 100 ms."""
_ANSWER_WAIT_MS = 500
"""The same while the terminal owes us an answer, which also starts with Esc."""
_ALT_WAIT_MS = 25
"""A character this soon after Esc is Alt with that character. A later one is a key of its own."""
_SEQUENCE_WAIT_MS = 1000
_PASTE_WAIT_MS = 5000
_FLOOD = 200
"""More characters at once than anyone types: a paste, on a terminal that does not mark them."""
_FLOOD_WAIT_MS = 150
_LONGEST_PASTE = 1000

_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_POSITION = re.compile(rb"\x1b\[(\d+);(\d+)R")
_INTRODUCERS = b"[O]P_\x1b"
"""What can follow Esc in a sequence."""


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
        self._key_names = key_names
        self._on_position = on_position
        self._characters = codecs.getincrementaldecoder(encoding)(errors="ignore")
        self._escape_wait_ms = escape_wait_ms
        self._mouse = MouseDecoder()
        self._unfinished = b""
        self._is_after_escape = False
        """Whether the last token was an Esc, which may yet turn out to mean Alt."""
        self._pasted: str | None = None
        self._last_read_ms = self._flooded_until = self._tail_until = 0
        self.due_ms: int | None = None
        """When to call `feed` again even with no bytes, to give up on what is unfinished."""

    def feed(self, data: bytes, now: int, *, is_answer_due: bool = False) -> list[Event]:
        """Return the events that `data` completes."""
        if not data:
            return self._give_up(now) if self.due_ms is not None and now >= self.due_ms else []
        events: list[Event] = []
        if data[0] not in _INTRODUCERS and self._has_lone_escape() and not self._is_alt(now):
            events = self._give_up(now)
        elif now < self._tail_until and self._is_tail(data):
            self._unfinished = ESC
        tokens, self._unfinished = split(self._unfinished + data)
        for token in tokens:
            events += self._read(token, now)
        self._last_read_ms, self._tail_until = now, 0
        wait_ms = self._wait_ms(is_answer_due)
        self.due_ms = None if wait_ms is None else now + wait_ms
        return events

    def _has_lone_escape(self) -> bool:
        return self._unfinished == ESC and self._pasted is None

    def _is_alt(self, now: int) -> bool:
        return now - self._last_read_ms < _ALT_WAIT_MS

    def _is_tail(self, data: bytes) -> bool:
        """Whether this is the rest of a sequence whose start was taken for Esc."""
        return data.startswith(b"[") or (ESC + data).decode("latin-1") in self._key_names

    def _wait_ms(self, is_answer_due: bool) -> int | None:
        if self._pasted is not None:
            return _PASTE_WAIT_MS
        if self._has_lone_escape():
            return max(self._escape_wait_ms, _ANSWER_WAIT_MS if is_answer_due else 0)
        return max(self._escape_wait_ms, _SEQUENCE_WAIT_MS) if self._unfinished else None

    def _give_up(self, now: int) -> list[Event]:
        escapes = self._is_after_escape + self._has_lone_escape()
        self._unfinished, self._pasted, self._is_after_escape, self.due_ms = b"", None, False, None
        self._tail_until = now + _SEQUENCE_WAIT_MS
        return [Press("esc")] * escapes

    def _read(self, token: bytes, now: int) -> list[Event]:
        was_after_escape, self._is_after_escape = self._is_after_escape, False
        escape: list[Event] = [Press("esc")] if was_after_escape else []
        if position := _POSITION.fullmatch(token):
            self._on_position(int(position[1]), int(position[2]))
        elif self._pasted is not None:
            return self._read_pasted(self._pasted, token)
        elif token == _PASTE_START:
            self._pasted = ""
        elif token == ESC:
            self._is_after_escape = True
        elif not token.startswith(ESC):
            return self._read_typed(token, now)
        elif name := self._key_names.get(token.decode("latin-1")):
            return [Press(name)]  # PuTTY and rxvt send Alt with a key as Esc and that key
        elif event := self._mouse.read(token):
            return [*escape, event]
        else:
            return []
        return escape

    def _read_typed(self, token: bytes, now: int) -> list[Event]:
        text = self._characters.decode(token)
        if now < self._flooded_until or len(text) > _FLOOD:
            self._flooded_until = now + _FLOOD_WAIT_MS
            return []
        return [Press(key) for key in map(self._key_of, text) if key]

    def _key_of(self, character: str) -> str | None:
        if character.isprintable():
            return "space" if character == " " else character
        return self._key_names.get(character)

    def _read_pasted(self, pasted: str, token: bytes) -> list[Event]:
        if token == _PASTE_END:
            self._pasted = None
            return [Paste(pasted)]
        if not token.startswith(ESC):
            text = self._characters.decode(token)[: _LONGEST_PASTE - len(pasted)]
            self._pasted = pasted + "".join(filter(str.isprintable, text))
        return []


ESC = b"\x1b"

_USUAL = re.compile(rb"[^\x1b]+|\x1b(?:\[[0-9;]{0,64}|O)[A-DR]")
"""Text, arrows and the cursor's position, which are most of what arrives."""
_SEQUENCE = re.compile(
    rb"\x1b(?:\[M[^\x1b]{3}"  # an old-style mouse report
    rb"|\[<[-0-9;]{0,64}[Mm]"  # a mouse report, which outside the window may be negative
    rb"|\[\[[A-E]"  # a function key on the Linux console
    rb"|\[O[A-DFH]"  # an arrow on some old terminals
    rb"|\[[0-9]{1,2}\$"  # Shift with a key in rxvt
    rb"|\[(?![M\[])[0-?]{0,64}[ -/]{0,4}[@-~]"
    rb"|O[0-9;]{0,4}[@-~]"
    rb"|(?:\][0-9]|P[!-?]|_G)[^\x1b\x07]{0,4096}(?:\x07|\x1b\\))"  # another program's answer
)
_START_OF_SEQUENCE = re.compile(
    rb"\x1b(?:\[M[^\x1b]{0,2}"
    rb"|\[<[-0-9;]{0,64}"
    rb"|\[[\[O]"
    rb"|\[(?![0-9]{1,2}\$)[0-?]{0,64}[ -/]{0,4}"
    rb"|O[0-9;]{0,4}"
    rb"|(?:\][0-9]|P[!-?]|_G)[^\x1b\x07]{0,4096}(?:\x1b\Z)?"
    rb"|[\]P_]|)"
)
_WITH_ALT = re.compile(rb"\x1b[^\x1b][\x80-\xbf]{0,3}")


def split(data: bytes) -> tuple[list[bytes], bytes]:
    """Return each sequence and run of text, and the unfinished sequence at the end, if any.

    It works on bytes, because an old-style mouse report is not valid UTF-8.
    """
    tokens = []
    place = 0
    while place < len(data) and (token := _token_at(data, place)):
        tokens.append(token)
        place += len(token)
    return tokens, data[place:]


def _token_at(data: bytes, place: int) -> bytes | None:
    """Return the token that starts at `place`, or None if the rest is an unfinished sequence."""
    if usual := _USUAL.match(data, place):
        return usual[0]
    if _START_OF_SEQUENCE.fullmatch(data, place):
        return None
    if whole := _SEQUENCE.match(data, place):
        return whole[0]
    # A sequence that breaks off, and Alt with a character, are each one token that names no key.
    others = (each.match(data, place) for each in (_START_OF_SEQUENCE, _WITH_ALT))
    return max((other[0] for other in others if other), key=len)


MOTION, WHEEL_UP, WHEEL_DOWN = 32, 64, 65
NO_BUTTON = 3
_MODIFIERS = 0b11100
_BUTTONS: dict[int, Button] = {0: "left", 1: "middle", 2: "right"}
_WHEEL = {WHEEL_UP: "pageup", WHEEL_DOWN: "pagedown"}

_SGR = re.compile(rb"\x1b\[<(\d+);(-?\d+);(-?\d+)([Mm])")
_OLD = re.compile(rb"(?s)\x1b\[M(...)")
_OLD_OFFSET = 32


class MouseDecoder:
    """Reads mouse reports, in xterm's SGR form and in the old form of three bytes.

    It remembers the buttons that are down, since an old-style release does not name its own.
    """

    def __init__(self) -> None:
        self._down: list[Button] = []

    def read(self, sequence: bytes) -> Mouse | Press | None:
        """Return what `sequence` reports, if it is a mouse report. The wheel acts as keys."""
        if report := _SGR.fullmatch(sequence):
            code, column, row = map(int, report.groups()[:3])
            return self._event(code & ~_MODIFIERS, column - 1, row - 1, report[4] == b"m")
        if report := _OLD.fullmatch(sequence):
            code, column, row = (byte - _OLD_OFFSET for byte in report[1])
            return self._event(code & ~_MODIFIERS, column - 1, row - 1, False)
        return None

    def _event(self, code: int, x: int, y: int, is_release: bool) -> Mouse | Press | None:
        if code in _WHEEL:
            return None if is_release else Press(_WHEEL[code])
        if MOTION <= code <= MOTION + NO_BUTTON:
            return Mouse(x, y, "move", _BUTTONS.get(code - MOTION))
        if code == NO_BUTTON and self._down:
            return Mouse(x, y, "release", self._down.pop())
        if button := _BUTTONS.get(code):
            others = [other for other in self._down if other != button]
            self._down = others if is_release else [*others, button]
            return Mouse(x, y, "release" if is_release else "press", button)
        return None
