"""Waiting for a race."""

from collections.abc import Callable, Sequence

from arcade.core.canvas import Canvas
from arcade.core.deal import Json
from arcade.core.errors import ArcadeError
from arcade.core.game import Game
from arcade.core.keys import BACK, Key
from arcade.core.lettering import BANNER_HEIGHT, banner
from arcade.core.options import Options
from arcade.core.style import Role, Style
from arcade.core.text import counted, shortened
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.page import Page
from arcade.server.live_race import LiveRace
from arcade.server.lobby import LOBBY_FULL
from arcade.server.pages.countdown import Countdown
from arcade.server.pages.race import LiveRacePage

_READY = Key("ready", ("enter", "space"), "ready")
_WIDTH = 74
_COLUMN_WIDTH = 23
_MOST_ROWS, _LEAST_ROWS = 10, 4
_IS_READY = Style(Role.GOOD, Role.PANEL, bold=True)


class LobbyPage(Page):
    """Shows who is waiting. The server decides when the race starts."""

    game_class: type[Game]

    def __init__(
        self, app: App, send: Callable[[Json], None], game_class: type[Game], flags: Options
    ) -> None:
        self.app = app
        self.game_class = game_class
        self._send = send
        self._flags = flags
        self._name = app.profile.player
        self._enter()

    def _enter(self) -> None:
        self._is_ready = self._is_full = False
        self._waiting: dict[str, bool] = {self._name: False}
        self._racing: list[str] = []
        self._countdown: Countdown | None = None
        self.app.on_message = self._receive
        self._send({"type": "enter", "game": self.game_class.name})

    def uncover(self) -> None:
        self._enter()

    def close(self) -> None:
        self.app.on_message = lambda message: None
        self._send({"type": "leave"})

    def keys(self) -> Sequence[Key]:
        label = "try again" if self._is_full else "not ready" if self._is_ready else "ready"
        return (relabelled(_READY, label), BACK)

    def do(self, command: str) -> None:
        if command == BACK.command:
            self.app.back()
        elif self._is_full:
            self._enter()
        else:
            self._is_ready = not self._is_ready
            self._send({"type": "ready", "is_ready": self._is_ready})

    def _receive(self, message: Json) -> None:
        self.app.is_stale = True
        match message["type"]:
            case "full":
                self._is_full = True
            case "lobby":
                self._waiting, self._racing = message["waiting"], message["racing"]
                wait_ms = message["starts_in_ms"]
                now = self.app.clock()
                self._countdown = Countdown(now + wait_ms, now) if wait_ms else None
            case "start":
                self._start(message)

    def _start(self, start: Json) -> None:
        try:
            race = LiveRace(self.app.profile, self.game_class, self._flags, start, self._send)
        except ArcadeError:
            self._send({"type": "leave"})  # so that the others do not wait
            self._enter()
            raise
        self.app.open(LiveRacePage(self.app, race))

    @property
    def due_ms(self) -> int | None:
        return self._countdown.due_ms if self._countdown else None

    def advance(self, now: int) -> None:
        if self._countdown:
            self._countdown.advance(now)

    def draw(self, canvas: Canvas) -> None:
        rows = max(_LEAST_ROWS, min(len(self._waiting), _MOST_ROWS))
        height = rows + 7
        top = (canvas.height - 1 - height - BANNER_HEIGHT - 1) // 2
        banner(canvas, top, "Race", widgets.HEADING)
        title = f"{self.game_class.title} lobby"
        _, y = widgets.card(canvas, _WIDTH, height, title, top + BANNER_HEIGHT + 1)
        self._draw_names(canvas, y + 1)
        canvas.centre(y + rows + 2, self._advice(), widgets.HEADING_ON_CARD)
        if self._racing:
            racing = f"Racing now: {', '.join(self._racing)}"
            canvas.centre(y + rows + 3, shortened(racing, _WIDTH - 6), widgets.MUTED_ON_CARD)

    def _draw_names(self, canvas: Canvas, top: int) -> None:
        waiting = {} if self._is_full else self._waiting | {self._name: self._is_ready}
        columns = -(-len(waiting) // _MOST_ROWS)
        left = (canvas.width - columns * _COLUMN_WIDTH) // 2 + 1
        for number, (name, is_ready) in enumerate(waiting.items()):
            column, row = divmod(number, _MOST_ROWS)
            x, y = left + column * _COLUMN_WIDTH, top + row
            style = widgets.HEADING_ON_CARD if name == self._name else widgets.ON_CARD
            canvas.text(x, y, shortened(name, 13), style)
            state = ("ready", _IS_READY) if is_ready else ("waiting", widgets.MUTED_ON_CARD)
            canvas.text(x + 14, y, *state)

    def _advice(self) -> str:
        if self._is_full:
            return LOBBY_FULL
        if self._countdown:
            return f"Those who are ready start in {counted(self._countdown.seconds, 'second')}."
        if not self._is_ready:
            return "Press Enter when you are ready."
        if len(self._waiting) < 2:
            return "Waiting for someone to race."
        return "Waiting for the others to be ready."
