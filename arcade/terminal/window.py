"""The terminal as the loop sees it: events come out, canvases go in."""

import os
import sys
from base64 import b64encode
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from arcade import Canvas
from arcade.core.session import Clock
from arcade.core.timestep import earliest
from arcade.terminal.events import USUAL_SIZE, Event, Mouse, Notice, Screen
from arcade.terminal.input import ESCAPE_WAIT_MS, Decoder
from arcade.terminal.link import LATE_MS, Link, Port
from arcade.terminal.renderer import Renderer, shared_encoder

if sys.platform == "win32":
    from arcade.terminal.windows import LocalPort as LocalPort
else:
    from arcade.terminal.posix import LocalPort as LocalPort


# A terminal with synchronized output shows what is between these at once; others ignore them.
_FRAME = "\x1b[?2026h%s\x1b[?2026l"
# blessed switches these on only after a query, which tmux and others leave unanswered.
_MOUSE_AND_PASTE_ON = "\x1b[?1000h\x1b[?1006h\x1b[?2004h"
_MOUSE_AND_PASTE_OFF = "\x1b[?2004l\x1b[?1006l\x1b[?1000l"
# A terminal that cannot report every move may still report drags. Ending either ends clicks too.
_MOTION_ON, _MOTION_OFF = "\x1b[?1002h\x1b[?1003h", "\x1b[?1003l\x1b[?1002l\x1b[?1000h"
_COPY = "\x1b]52;c;%s\x07"
_AMBIGUOUS_GLYPH = "─"
"""One column wide, or two on a terminal that is set up for East Asian text."""
_STALLED_AFTER_MS = 2000
_ESCDELAY_DIGITS = 5


class Window(Screen):
    """The player's terminal, taken over for as long as `opened` lasts."""

    def __init__(
        self, port: Port, clock: Clock, escape_wait_ms: int = ESCAPE_WAIT_MS, late_ms: int = LATE_MS
    ) -> None:
        self._clock = clock
        self._port = port
        self._link = Link(port, clock, late_ms)
        self._capabilities = port.capabilities
        self._decoder = Decoder(
            self._capabilities.keys, self._note_position, port.encoding, escape_wait_ms
        )
        self._modes = ExitStack()
        self._renderers: dict[str, Renderer] = {}
        """That of the theme on show, or none when the next frame must repaint everything."""
        self._queue: deque[Event] = deque()
        self._reports_motion = self._has_probed = False
        self.colours = self._capabilities.colours
        self._forget_picture()

    @contextmanager
    def opened(self) -> Iterator[None]:
        with self._port.signals_caught(), self._modes:
            self._take_over()
            yield

    def _take_over(self) -> None:
        self._modes.enter_context(self._port.keys_unbuffered())
        self._modes.callback(self._hand_back)
        self._link.send(self._capabilities.enter + _MOUSE_AND_PASTE_ON)
        self._forget_picture()

    def _hand_back(self) -> None:
        with suppress(SystemExit):  # the window may be gone
            may_be_moving = self._reports_motion and self._link.is_answered
            self._report_motion(False)
            self._link.send(_MOUSE_AND_PASTE_OFF + self._capabilities.leave)
            if may_be_moving:  # the answer will come after the last report
                self._link.ask_position()
            given_up_ms = self._clock() + _STALLED_AFTER_MS
            # Whatever came after we had gone would be typed into the shell.
            while self._clock() < given_up_ms:
                if not (due := given_up_ms if self._link.unsent else self._link.answer_due_ms()):
                    break
                self._decoder.feed(self._link.read(min(due, given_up_ms)), self._clock())

    def suspend(self) -> None:
        self._modes.close()
        self._port.stop()
        self._take_over()
        self._port.notices()  # stale news: that we go on, and any repeat of Ctrl-Z

    def events(self, until_ms: int | None) -> Iterator[Event]:
        for event in super().events(until_ms):
            if event is Notice.CONTINUED:  # after SIGSTOP the shell may have changed the modes
                self._modes.close()
                self._take_over()
            if isinstance(event, Notice):
                self._forget_picture()
            yield event

    def _receive(self, until_ms: int | None) -> None:
        """A signal that ends the program does so now."""
        data = self._link.read(earliest(until_ms, self._decoder.due_ms))
        is_answer_due = bool(data and self._link.answer_due_ms())
        typed = self._decoder.feed(data, self._clock(), is_answer_due=is_answer_due)
        notices = self._port.notices()
        # Keys typed just before Ctrl-Z must not act after `fg`.
        for event in [*typed, *notices] if Notice.SUSPENDING in notices else [*notices, *typed]:
            self._enqueue(event)

    def _enqueue(self, event: Event) -> None:
        if _is_move(event):
            if not self._reports_motion:  # Windows reports it unasked
                return
            if self._queue and _is_move(self._queue[-1]):  # only where a run of moves ends matters
                self._queue.pop()
        self._queue.append(event)

    def _forget_picture(self) -> None:
        size = self._port.size()
        self.size = size if all(size) else USUAL_SIZE
        self._renderers = {}

    def is_ready(self) -> bool:
        return self._link.is_ready()

    def show(self, canvas: Canvas, theme: str) -> None:
        if not self._has_probed:
            self._probe(" " if canvas.look.ascii else _AMBIGUOUS_GLYPH)
        self._report_motion(canvas.wants_pointer)
        if theme not in self._renderers:
            encoder = shared_encoder(self._capabilities, theme, ascii=canvas.look.ascii)
            self._renderers = {theme: Renderer(self._capabilities, encoder, *self.size)}
        if changes := self._renderers[theme].changes(canvas):
            self._link.send_frame(_FRAME % changes)

    def _probe(self, glyph: str) -> None:
        """Make flow control's first question measure a glyph too. The first frame covers it."""
        self._has_probed = True
        self._link.send(self._capabilities.move % (1, 1) + glyph)
        self._link.ask_position()

    def _note_position(self, row: int, column: int) -> None:
        if not self._link.is_answered and (row, column) == (1, 3):
            self.needs_ascii = True
            self._queue.append(Notice.RESIZED)
        self._link.answered()

    def _report_motion(self, is_wanted: bool) -> None:
        if is_wanted != self._reports_motion:
            self._reports_motion = is_wanted
            self._link.send(_MOTION_ON if is_wanted else _MOTION_OFF)

    def copy(self, text: str) -> None:
        """Ask the terminal to put `text` on the clipboard. It does not say whether it has."""
        self._link.send(_COPY % b64encode(text.encode(errors="replace")).decode())


def _is_move(event: Event) -> bool:
    return isinstance(event, Mouse) and event.kind == "move"


def local_window(cache_folder: str, clock: Clock) -> Window:
    """Return this process's own terminal."""
    delay = os.environ.get("ESCDELAY", "").strip()
    is_number = delay.isdecimal() and len(delay) <= _ESCDELAY_DIGITS
    return Window(LocalPort(cache_folder), clock, int(delay) if is_number else ESCAPE_WAIT_MS)
