"""The host's page: how to join, and who is here. It may be on a projector, so it shows no PIN."""

import asyncio
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial

import segno

from arcade import Canvas, Key, Role, Style, block_letters, shortened, wrapped
from arcade.core.canvas import PLAIN
from arcade.core.deal import DEFAULT_NAME
from arcade.core.errors import ArcadeError
from arcade.core.keys import BACK, DOWN, SELECT, UP
from arcade.core.session import Clock
from arcade.lessons.marks_page import MarksPage
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.listing import PAGE_KEYS, ListPage
from arcade.screen.loop import run_loop
from arcade.screen.page import Page
from arcade.screen.prompt import name_prompt
from arcade.server import blocking
from arcade.server.address import LOCAL_ADVICE, Invitation, wider_command
from arcade.server.connection import Connection
from arcade.server.hosted import Request
from arcade.server.visit import Visit
from arcade.server.visitors import Visitors
from arcade.store.preferences import player_key
from arcade.terminal.events import Notice
from arcade.terminal.window import LocalPort, Window

_ALL = Key("all", ("a",), "let all in")
_NAMES = Key("names", ("tab",), "visitors and PINs")
_MARKS = Key("marks", ("m",), "marks")
_PLAY = relabelled(SELECT, "play")
_SHOW_PIN = Key("pin", ("space",), "show PIN")
_RENEW = Key("renew", ("backspace",), "new PIN")
_REMOVE = Key("remove", ("x", "delete"), "remove")

_QUIET_ZONE = 2
_BESIDE_QR_CODE, _ALONE = 60, 76
"""The most columns for the text."""
_BOLD = Style(bold=True)


class HostPage(Page):
    """It closes when the host ends the arcade, or `wants_to_play`."""

    def __init__(self, app: App, visitors: Visitors, invitation: Invitation) -> None:
        self.app, self._visitors, self._invitation = app, visitors, invitation
        self.wants_to_play = False
        self._qr_code: list[list[int]] = []
        if invitation.url and not invitation.is_local:
            self._qr_code = [*map(list, segno.make_qr(invitation.url).matrix_iter(1, _QUIET_ZONE))]

    def keys(self) -> Sequence[Key]:
        let_in = [_ALL] if self._plainly_waiting() else []
        marks = [_MARKS] if self._visitors.hosted.lesson else []
        return (*let_in, _NAMES, *marks, _PLAY, relabelled(BACK, "close"))

    def do(self, command: str) -> None:
        app, visitors, lesson = self.app, self._visitors, self._visitors.hosted.lesson
        if command == _NAMES.command:
            app.open(NamesPage(app, visitors))
        elif command == _ALL.command:
            for name in self._plainly_waiting():
                visitors.door.let_in(name)
        elif command == _MARKS.command and lesson:
            app.open(MarksPage(app, visitors.store, lesson.path, lesson.number, self._names_here))
        elif command == _PLAY.command and not (app.profile.name_known or lesson):
            app.open(name_prompt(app, self._play))
        elif command == _PLAY.command:
            self._play()
        elif not visitors.here or app.confirms("Press that again to close it for everyone."):
            app.back()

    def _play(self) -> None:
        self.wants_to_play = True
        self.app.back()

    def _names_here(self) -> list[str]:
        return [each.name for _, each in sorted(self._visitors.here.items())]

    def _plainly_waiting(self) -> set[str]:
        """Return the names waited for, less the host's and those that are in use or removed."""
        door, own = self._visitors.door, player_key(self.app.profile.player)
        kept_out = {DEFAULT_NAME, own, *self._visitors.here, *door.removed}
        return {name for name in door.waiting.values() if player_key(name) not in kept_out}

    def draw(self, canvas: Canvas) -> None:
        scale = 2 if canvas.width >= 120 and canvas.height >= 44 else 1
        can_draw = scale > 1 or not canvas.look.ascii  # Half blocks are not ASCII.
        side, code_rows = len(self._qr_code) * scale, 3 * scale + 2
        qr_rows, free_rows = (side + 1) // 2, canvas.height - 2 - code_rows
        left = side + 3 * scale if can_draw and 0 < qr_rows < free_rows + 2 else 0
        width = min(canvas.width - 2 - left, _BESIDE_QR_CODE if left else _ALONE)
        height = min(free_rows, qr_rows if left else 14 * scale)
        x, top = (canvas.width - left - width) // 2, (free_rows - height) // 2
        self._draw_code(canvas, top, scale if can_draw else 0)
        if left:
            black_on_white = Style(Role.BLACK, Role.WHITE)
            _draw_pixels(canvas, x, top + code_rows, self._qr_code, scale, black_on_white)
        for y, (text, style) in enumerate(self._rows(width, height), top + code_rows):
            canvas.text(x + left, y, text, style)
        line, is_error = self._visitors.log.latest
        style = Style(Role.BAD) if is_error else widgets.MUTED
        canvas.centre(canvas.height - 2, shortened(line, canvas.width - 2), style)

    def _draw_code(self, canvas: Canvas, y: int, scale: int) -> None:
        code = self._invitation.code
        canvas.centre(y, "Join code" if code else "No join code is needed", widgets.MUTED)
        text = (code or "Arcade").replace("-", " ")
        lines = block_letters(text)
        pixels = [[glyph in half for glyph in line] for line in lines for half in ("▀█", "▄█")]
        width = len(pixels[0]) * scale
        if text.isascii() and text.replace(" ", "").isalnum() and 0 < width <= canvas.width:
            _draw_pixels(canvas, (canvas.width - width) // 2, y + 1, pixels, scale, widgets.HEADING)
        else:
            canvas.centre(y + 2, code or text, widgets.HEADING)

    def _rows(self, width: int, height: int) -> list[tuple[str, Style]]:
        """Return the ways in, and then as many names as fit."""
        invitation, gap = self._invitation, ("", PLAIN)
        link = (invitation.url, _BOLD) if invitation.url else ("Add --web to allow it.", PLAIN)
        password = f" (password {invitation.code})" if invitation.code else ""
        lines = [("In a browser", widgets.MUTED), link, gap]
        lines += [(f"In a terminal{password}", widgets.MUTED), (invitation.ssh_command, _BOLD)]
        lines += [(invitation.fingerprint, widgets.FAINT), gap]
        if invitation.is_local:
            lines += [(LOCAL_ADVICE, widgets.MUTED), (wider_command(), widgets.HEADING), gap]
        rows = [(row, style) for text, style in lines for row in wrapped(text, width) or [""]]
        if waiting := self._visitors.door.waiting.values():
            line = f" {len(waiting)} waiting: {', '.join(waiting)} "
            rows.append((shortened(line, width), widgets.SELECTED))
        here = self._names_here()
        rows.append((f"{len(here)} here" if here else "Nobody is here yet", widgets.HEADING))
        names = wrapped(", ".join(here), width, max(1, height - len(rows)))
        return [*rows, *((row, PLAIN) for row in names)][:height]


def _draw_pixels(
    canvas: Canvas, x: int, y: int, pixels: Sequence[Sequence[int]], scale: int, style: Style
) -> None:
    """Draw square pixels, each `scale` columns wide. Two share a cell, one above the other.

    Only the lower half block is used. Fonts leave seams round the others, which spoil a QR code.
    """
    roles = style.paper, style.ink
    rows = [[roles[on] for on in row for _ in range(scale)] for row in pixels for _ in range(scale)]
    rows.append([style.paper] * len(rows[0]))
    for line, halves in enumerate(zip(rows[::2], rows[1::2], strict=False), y):
        for column, (upper, lower) in enumerate(zip(*halves, strict=True), x):
            canvas.text(column, line, " " if upper is lower else "▄", Style(lower, upper))


class NamesPage(ListPage):
    """Every name: those who wait first, then those who are here. It shows one PIN, on request."""

    title = "Visitors"
    is_overlay = False

    def __init__(self, app: App, visitors: Visitors) -> None:
        super().__init__(app)
        self._visitors, self._door = visitors, visitors.door
        self._names: list[str] = []
        """A newcomer goes at the end, so that no row moves as the host is about to act on it."""
        self._pin = ""

    def _states(self, name: str) -> list[str]:
        key, door = player_key(name), self._door
        states = {
            "waits": name in door.waiting.values(),
            "here": key in self._visitors.here,
            "removed": key in door.removed,
        }
        return [state for state, holds in states.items() if holds]

    def rows(self) -> Sequence[tuple[str, str]]:
        waiting, here = self._door.waiting.values(), self._visitors.here.values()
        known = self._names or [claim.name for claim in self._door.players.claims()]
        present = [*sorted(waiting), *sorted(each.name for each in here)]
        self._names = list(dict.fromkeys([*self._names, *present, *known]))
        return [(name, ", ".join(self._states(name))) for name in self._names]

    def note(self) -> str:
        return f"The PIN of {self._names[self.chosen]} is {self._pin}." if self._pin else ""

    def keys(self) -> Sequence[Key]:
        if not self.rows():
            return (BACK,)
        is_kept_out = {"waits", "removed"} & {*self._states(self._names[self.chosen])}
        let_in = [relabelled(SELECT, "let in")] if is_kept_out else []
        return (UP, DOWN, *let_in, _SHOW_PIN, _RENEW, _REMOVE, BACK, *PAGE_KEYS)

    def do(self, command: str) -> None:
        confirms, name = self.app.confirms, self._names[self.chosen] if self._names else ""
        was_shown, self._pin = bool(self._pin), ""
        if command == _SHOW_PIN.command:
            self._pin = "" if was_shown else self._door.players.claim(name).pin
        elif command == _RENEW.command:
            if confirms(f"Press that again to give {name} a new PIN. The old one will end."):
                self._door.renew(name)
                self._pin = self._door.players.claim(name).pin
        elif command == _REMOVE.command:
            if confirms(f"Press that again to remove {name}, until you let them in."):
                self._visitors.remove(name)
        elif command == SELECT.command:
            self._door.let_in(name)
        else:
            super().do(command)

    def choose(self) -> None:
        """A click only chooses a row."""


def show_host_page(port: LocalPort, visitors: Visitors, invitation: Invitation) -> None:
    """Run the page and the host's own play, until they close it. A signal raises `SystemExit`."""
    hosted, problem = visitors.hosted, ""
    while True:
        app = App(hosted.host)
        app.on_wake, visitors.log.on_change = port.wake, app.wake
        app.open(page := HostPage(app, visitors, invitation))
        app.say(problem)
        run_loop(app, _Keyboard(port).screen(app.clock))
        if not page.wants_to_play:
            return
        keyboard, problem = _Keyboard(port), ""
        request = Request("play", hosted.game_class, hosted.flags)
        try:
            visitors.play(Visit(keyboard, request, hosted.host))
        except ArcadeError as error:
            problem = str(error)
        except SystemExit:
            if not (problem := keyboard.dismissal):
                raise
        finally:
            keyboard.has_left.set()


class _Keyboard(Connection):
    """The host as one more visitor. It is also their `Port`, which waits in a thread."""

    def __init__(self, port: LocalPort) -> None:
        super().__init__("this keyboard")
        self._port = port
        self.capabilities, self.encoding = port.capabilities, port.encoding
        self.size, self.write = port.size, port.write
        self.keys_unbuffered, self.signals_caught = port.keys_unbuffered, nullcontext

    def screen(self, clock: Clock) -> Window:
        return Window(self, clock)

    def wake(self) -> None:
        self._port.wake()

    def read(self, timeout: float | None, *, until_writable: bool = False) -> bytes:
        """Sleep as the port does, while the visitors play on."""
        read = partial(self._port.read, timeout, until_writable=until_writable)
        return blocking.wait(asyncio.get_running_loop().run_in_executor(None, read))

    def notices(self) -> Sequence[Notice]:
        """Return the port's notices, or raise `SystemExit` if the host's play must end."""
        self.check_interruption()
        return self._port.notices()

    def stop(self) -> None:
        """Ignore Ctrl-Z, which would stop every visitor too."""
