"""The host's page: how to join, and who is here. It may be on a projector, so it shows no PIN."""

from collections.abc import Sequence

import segno

from arcade.core.canvas import Canvas
from arcade.core.deal import DEFAULT_NAME
from arcade.core.keys import BACK, DOWN, SELECT, UP, Key
from arcade.core.lettering import block_letters
from arcade.core.style import Role, Style
from arcade.core.text import counted, shortened, text_width, wrapped
from arcade.lessons.marks_page import MarksPage
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.listing import PAGE_KEYS, ListPage
from arcade.screen.page import Page
from arcade.screen.prompt import name_prompt
from arcade.server.address import LOCAL_ADVICE, Invitation, wider_command
from arcade.server.visitors import Visitors
from arcade.store.preferences import player_key

_ALL = Key("all", ("a",), "let all in")
_NAMES = Key("names", ("v", "enter"), "visitors and PINs")
_MARKS = Key("marks", ("m",), "marks")
_PLAY = Key("play", ("p",), "play")
_RENEW = Key("renew", ("n",), "new PIN")
_REMOVE = Key("remove", ("x", "delete"), "remove")
_SHOW_PIN = Key("pin", ("p",), "show PIN")

_WAITS, _HERE, _REMOVED = "waits", "here", "removed"
_QUIET_ZONE = 2
_BESIDE_QR_CODE, _ALONE = 60, 76
"""The most columns for the text."""
_BOLD = Style(bold=True)
_HALVES = {" ": (0, 0), "▀": (1, 0), "▄": (0, 1), "█": (1, 1)}

Pixels = Sequence[Sequence[int]]


class HostPage(Page):
    """It closes when the host ends the arcade, or `wants_to_play`."""

    def __init__(
        self, app: App, visitors: Visitors, invitation: Invitation, arguments: Sequence[str]
    ) -> None:
        self.app = app
        self.wants_to_play = False
        self._visitors, self._invitation, self._arguments = visitors, invitation, arguments
        self._qr_code: Pixels = []
        if invitation.url and not invitation.is_local:
            code = segno.make_qr(invitation.url)
            self._qr_code = [list(row) for row in code.matrix_iter(border=_QUIET_ZONE)]

    def keys(self) -> Sequence[Key]:
        let_in = [_ALL] if self._plainly_waiting() else []
        marks = [_MARKS] if self._visitors.hosted.lesson else []
        return (*let_in, _NAMES, *marks, _PLAY, relabelled(BACK, "close"))

    def do(self, command: str) -> None:
        app, visitors = self.app, self._visitors
        verb, _, name = command.partition(" ")
        if verb == _NAMES.command:
            app.open(NamesPage(app, visitors, name))
        elif verb == _ALL.command:
            for waiting in self._plainly_waiting():
                visitors.let_in(waiting)
        elif verb == _MARKS.command and (lesson := visitors.hosted.lesson):
            store = visitors.hosted.host.store
            app.open(MarksPage(app, store, lesson.path, lesson.number, self._names_here))
        elif verb == _PLAY.command:
            if app.profile.name_known or visitors.hosted.lesson:
                self._play()
            else:
                app.open(name_prompt(app, self._play))
        elif not visitors.here or app.confirms(
            "Press that again to close the arcade for everyone."
        ):
            app.back()

    def _names_here(self) -> list[str]:
        return [place.name for place in self._visitors.here.values()]

    def _play(self) -> None:
        self.wants_to_play = True
        self.app.back()

    def _plainly_waiting(self) -> set[str]:
        """Return the names waited for, less the host's and those that are in use or removed."""
        visitors, own = self._visitors, player_key(self.app.profile.player)
        kept_out = {DEFAULT_NAME, own, *visitors.here, *visitors.door.removed}
        return {name for name in visitors.door.waiting.values() if player_key(name) not in kept_out}

    def draw(self, canvas: Canvas) -> None:
        scale = 2 if canvas.width >= 120 and canvas.height >= 44 else 1
        can_draw = scale > 1 or not canvas.look.ascii  # Half blocks are not ASCII.
        side = len(self._qr_code) * scale
        qr_rows, code_rows = (side + 1) // 2, 3 * scale + 2
        has_qr_code = can_draw and 0 < qr_rows < canvas.height - code_rows
        left = side + 3 * scale if has_qr_code else 0
        height = min(canvas.height - 2 - code_rows, qr_rows if has_qr_code else 17 * scale)
        top = max(0, (canvas.height - 2 - code_rows - height) // 2)
        self._draw_code(canvas, top, scale if can_draw else 0)
        width = min(canvas.width - 2 - left, _BESIDE_QR_CODE if has_qr_code else _ALONE)
        panel = Canvas(width, height, canvas.look)
        self._draw_names(panel, self._draw_ways_in(panel))
        x, y = (canvas.width - left - width) // 2, top + code_rows
        canvas.paste(x + left, y, panel)
        if has_qr_code:
            _draw_pixels(canvas, x, y, self._qr_code, scale, Style(Role.BLACK, Role.WHITE))
        line, is_error = self._visitors.log.latest
        style = Style(Role.BAD) if is_error else widgets.MUTED
        canvas.centre(canvas.height - 2, shortened(line, canvas.width - 2), style)

    def _draw_code(self, canvas: Canvas, y: int, scale: int) -> None:
        code = self._invitation.code
        canvas.centre(y, "Join code" if code else "No join code is needed", widgets.MUTED)
        text = (code or "Arcade").replace("-", " ")
        lines = block_letters(text)
        pixels = [[_HALVES[glyph][half] for glyph in line] for line in lines for half in (0, 1)]
        width = len(pixels[0]) * scale
        if text.isascii() and text.replace(" ", "").isalnum() and 0 < width <= canvas.width:
            _draw_pixels(canvas, (canvas.width - width) // 2, y + 1, pixels, scale, widgets.HEADING)
        else:
            canvas.centre(y + 2, code or text, widgets.HEADING)

    def _draw_ways_in(self, panel: Canvas) -> int:
        """Return the row after them."""
        invitation = self._invitation
        link = (invitation.url, _BOLD) if invitation.url else ("Add --web to allow it.", Style())
        lines = [("In a browser", widgets.MUTED), link, ("", _BOLD)]
        with_code = f" (password {invitation.code})" if invitation.code else ""
        lines += [(f"In a terminal{with_code}", widgets.MUTED), (invitation.ssh_command, _BOLD)]
        lines += [(invitation.fingerprint, widgets.FAINT), ("", _BOLD)]
        if invitation.is_local:
            lines += [(LOCAL_ADVICE, widgets.MUTED)]
            lines += [(wider_command(self._arguments), widgets.HEADING), ("", _BOLD)]
        rows = [(row, style) for text, style in lines for row in wrapped(text, panel.width) or [""]]
        for y, (row, style) in enumerate(rows):
            panel.text(0, y, row, style)
        return len(rows)

    def _draw_names(self, panel: Canvas, y: int) -> None:
        here, waiting = self._visitors.here, self._visitors.door.waiting
        x = panel.text(0, y, f"{len(here)} here" if here else "Nobody is here yet", widgets.HEADING)
        if waiting:
            panel.text(x + 2, y, f" {len(waiting)} waiting: see V ", widgets.SELECTED)
        names = [(name, widgets.SELECTED) for name in waiting.values()]
        names += [(here[key].name, Style()) for key in sorted(here)]
        x, y = 0, y + 1
        for shown, (name, style) in enumerate(names):
            label = shortened(name, 16)
            is_last_row = y >= panel.height - 1
            if x + text_width(label) + len(" +300 more") * is_last_row > panel.width:
                if is_last_row:
                    panel.text(x, y, f"+{len(names) - shown} more", widgets.MUTED)
                    break
                x, y = 0, y + 1
            panel.on_click(x, y, text_width(label), 1, f"{_NAMES.command} {name}")
            x = panel.text(x, y, label, style) + 2


def _draw_pixels(canvas: Canvas, x: int, y: int, pixels: Pixels, scale: int, style: Style) -> None:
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

    def __init__(self, app: App, visitors: Visitors, name: str = "") -> None:
        super().__init__(app)
        self._visitors = visitors
        self._known = [claim.name for claim in visitors.hosted.host.store.players.claims()]
        self._name = name
        """The chosen name. Its row moves as people come and go."""
        self._pin = ""

    def _states(self) -> dict[str, list[str]]:
        visitors = self._visitors
        groups = {
            _WAITS: sorted(set(visitors.door.waiting.values())),
            _HERE: sorted(place.name for place in visitors.here.values()),
            _REMOVED: sorted(visitors.door.removed.values()),
        }
        states: dict[str, list[str]] = {}
        for state, names in groups.items():
            for name in names:
                states.setdefault(name, []).append(state)
        return states | {name: [] for name in self._known if name not in states}

    def rows(self) -> Sequence[tuple[str, str]]:
        states = self._states()
        if self._name not in states:
            self._name, self._pin = next(iter(states), ""), ""
        self.chosen = list(states).index(self._name) if states else 0
        pins = {self._name: [f"PIN {self._pin}"]} if self._pin else {}
        return [(name, ", ".join(each + pins.get(name, []))) for name, each in states.items()]

    def note(self) -> str:
        here = counted(len(self._visitors.here), "visitor")
        return f"{here} here, and {len(self._visitors.door.waiting)} waiting."

    def keys(self) -> Sequence[Key]:
        if not self.rows():
            return (BACK,)
        state = self._states()[self._name]
        let_in = [relabelled(SELECT, "let in")] if {_WAITS, _REMOVED} & {*state} else []
        return (UP, DOWN, *let_in, _SHOW_PIN, _RENEW, _REMOVE, BACK, *PAGE_KEYS)

    def do(self, command: str) -> None:
        app, names, name = self.app, self._visitors.names, self._name
        was_shown, self._pin = bool(self._pin), ""
        if command == _SHOW_PIN.command:
            self._pin = "" if was_shown else names.grant(name).pin
        elif command == _RENEW.command:
            if app.confirms(f"Press that again to give {name} a new PIN. The old one will end."):
                names.renew(name)
                self._pin = names.grant(name).pin
        elif command == _REMOVE.command:
            if app.confirms(f"Press that again to remove {name}, until you let them in."):
                self._visitors.remove(name)
        else:
            super().do(command)
            self._name = next(iter(list(self._states())[self.chosen :]), "")

    def choose(self) -> None:
        if (name := list(self._states())[self.chosen]) == self._name:  # A first click only chooses.
            self._visitors.let_in(name)
