"""From the bytes that a terminal sends to presses, mouse events and pastes. The rest is dropped."""

import codecs
import re
from collections.abc import Callable, Mapping

from arcade.terminal.events import Event, Paste, Press
from arcade.terminal.mouse import MouseDecoder
from arcade.terminal.sequences import ESC, split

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
    """Keeps an unfinished sequence between reads. `on_position` gets a row and a column."""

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
