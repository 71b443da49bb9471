"""The terminal as the loop sees it: events come out, canvases go in."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from arcade.core.canvas import Canvas
from arcade.core.session import Clock
from arcade.core.timestep import earliest
from arcade.terminal.cell_encoder import CellEncoder
from arcade.terminal.events import Event, Notice
from arcade.terminal.flow_control import AnswerFlowControl, RateFlowControl
from arcade.terminal.input import Decoder
from arcade.terminal.port import Port
from arcade.terminal.renderer import Renderer

# A terminal with synchronized output shows what is between these at once; others ignore them.
_FRAME = "\x1b[?2026h%s\x1b[?2026l"
# blessed switches these on only after a query, which tmux and others leave unanswered.
_MOUSE_AND_PASTE_ON = "\x1b[?1000h\x1b[?1006h\x1b[?2004h"
_MOUSE_AND_PASTE_OFF = "\x1b[?2004l\x1b[?1006l\x1b[?1000l"
_STALLED_AFTER_MS = 2000
_USUAL_SIZE = (80, 24)


class Window:
    """The player's terminal, taken over for as long as `opened` lasts."""

    def __init__(self, port: Port, clock: Clock) -> None:
        self._clock = clock
        self._port = port
        self._capabilities = port.capabilities
        self._by_answers = AnswerFlowControl()
        self._by_rate = RateFlowControl()
        self._decoder = Decoder(
            self._capabilities.keys, lambda: self._by_answers.answered(clock()), port.encoding
        )
        self._modes = ExitStack()
        self._renderers: dict[str, Renderer] = {}
        """That of the theme on show, or none when the next frame must repaint everything."""
        self._notices: list[Notice] = []
        self._unsent = b""
        self._held_until: int | None = None
        self.colours = self._capabilities.colours
        self._forget_picture()

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Take the terminal over, and put it back as it was whatever happens."""
        with self._port.signals_caught(), self._modes:
            self._take_over()
            yield

    def _take_over(self) -> None:
        self._modes.enter_context(self._port.keys_unbuffered())
        self._modes.callback(self._hand_back)
        self._send_with_question(self._capabilities.enter + _MOUSE_AND_PASTE_ON)

    def _hand_back(self) -> None:
        with suppress(SystemExit):  # the window may be gone
            self._send((_MOUSE_AND_PASTE_OFF + self._capabilities.leave).encode())
            given_up_ms = self._clock() + _STALLED_AFTER_MS
            while (now := self._clock()) < given_up_ms:
                # An answer that came after we had gone would be typed into the shell.
                if not (
                    due := given_up_ms if self._unsent else self._by_answers.answer_due_ms(now)
                ):
                    break
                self._decoder.feed(self._read((due - now) / 1000), now)

    def suspend(self) -> None:
        """Give the shell its terminal until `fg`."""
        self._modes.close()
        self._port.stop()
        self._take_over()
        self._port.notices()  # stale news: that we go on, and any repeat of Ctrl-Z
        self._forget_picture()

    def events(self, until_ms: int | None) -> list[Event]:
        """Sleep until something happens or the clock reaches `until_ms`."""
        due = earliest(until_ms, self._decoder.due_ms, self._held_until)
        timeout = None if due is None else max(0, due - self._clock()) / 1000
        data = self._read(0 if self._notices else timeout)
        typed = self._decoder.feed(data, self._clock())  # now, or we might await an answer in it
        self._held_until = None
        self.heed_signals()
        notices, self._notices = self._notices, []
        if Notice.CONTINUED in notices:  # after SIGSTOP the shell may have changed the modes
            self._modes.close()
            self._take_over()
        if notices:
            self._forget_picture()
        if Notice.SUSPENDING in notices:  # keys typed just before Ctrl-Z must not act after `fg`
            return [*typed, *notices]
        return [*notices, *typed]

    def heed_signals(self) -> None:
        """End the program now if a signal asks for that; keep other news for `events`."""
        self._notices += self._port.notices()

    def _forget_picture(self) -> None:
        size = self._port.size()
        self.size = size if all(size) else _USUAL_SIZE
        self._renderers = {}

    def is_ready(self) -> bool:
        """Whether a frame sent now would be seen soon. If not, `events` wakes when it may be."""
        flow = self._by_answers if self._by_answers.is_answered else self._by_rate
        self._held_until = flow.held_until(self._clock())
        return not self._unsent and self._held_until is None

    def show(self, canvas: Canvas, theme: str) -> None:
        """Make the terminal show `canvas`."""
        if theme not in self._renderers:
            encoder = CellEncoder(self._capabilities, theme, ascii=canvas.look.ascii)
            self._renderers = {theme: Renderer(self._capabilities, encoder, *self.size)}
        if changes := self._renderers[theme].changes(canvas):
            self._send_with_question(_FRAME % changes)

    def _send_with_question(self, text: str) -> None:
        data = text.encode(self._port.encoding, "replace")
        self._send(data + self._by_answers.question_after(len(data), self._clock()))

    def _send(self, data: bytes) -> None:
        """Never wait for the terminal: what it cannot take yet goes when it can."""
        data = self._unsent + data
        size = self._port.write(data)
        self._unsent = data[size:]
        self._by_rate.took(size, self._clock(), is_full=bool(self._unsent))

    def _read(self, timeout: float | None) -> bytes:
        data = self._port.read(timeout, until_writable=bool(self._unsent))
        if self._unsent:
            self._send(b"")
        return data
