"""Watching a replay or a bot, with pause, step and speed."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from arcade.core.canvas import Canvas
from arcade.core.deal import Bot
from arcade.core.game import Game
from arcade.core.keys import BACK, PAUSE, RESTART, Key
from arcade.core.options import Options
from arcade.core.session import TICK, Entry, Session, ticks_in
from arcade.play.bots import deal_for_bot
from arcade.play.seeds import fresh_seed
from arcade.screen import round_view, widgets
from arcade.screen.app import App
from arcade.screen.keymap import relabelled
from arcade.screen.page import Page
from arcade.store.replay import Replay

Show = tuple[Session, Iterable[Entry]]
"""A round at its start, and the actions to come."""

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_SHORTEST_WAIT_MS, _LONGEST_WAIT_MS = 100, 2000
_BOT_THINKING_MS = 250
_FRAME_MS = 16
_BETWEEN_ROUNDS_MS = 2000
_CONTROLS = (
    Key("step", ("right", "."), "step"),
    Key("faster", ("up", "+", "="), "speed"),
    Key("slower", ("down", "-"), "speed"),
    RESTART,
    BACK,
)


def watch_replay(app: App, game_class: type[Game], replay: Replay) -> None:
    """Show a recorded round."""
    app.open(WatchPage(app, "replay", lambda number: (replay.start(game_class), replay.log)))


def watch_bot(
    app: App, game_class: type[Game], flags: Options, games: int = 1, bot_file: str = ""
) -> None:
    """Show the game's bot playing."""
    first_seed = fresh_seed() if app.profile.seed is None else app.profile.seed

    def deal(number: int) -> Show:
        session, bot = deal_for_bot(game_class, flags, first_seed + number, bot_file)
        return session, _choices(session, bot)

    app.open(WatchPage(app, "bot", deal, games))


def _choices(session: Session, bot: Bot) -> Iterator[Entry]:
    while not session.game.is_over:
        yield session.game.play_ms + _BOT_THINKING_MS, bot(session.observe())


def _steps(session: Session, entries: Iterable[Entry]) -> Iterator[float]:
    """Play the round, yielding before each visible step how many milliseconds it should wait."""
    game = session.game
    for play_ms, action in entries:
        ticks = ticks_in(action)
        for _ in range(ticks):
            yield 1000 / game.tick_rate if game.tick_rate else 0
            if not game.is_over:
                session.act_at(play_ms, TICK)
        if not ticks:
            if not game.real_time:
                yield max(_SHORTEST_WAIT_MS, min(play_ms - game.play_ms, _LONGEST_WAIT_MS))
            session.act_at(play_ms, action)


class WatchPage(Page):
    """`deal` gives each round by its number; `rounds` of them follow one another unasked."""

    def __init__(self, app: App, label: str, deal: Callable[[int], Show], rounds: int = 1) -> None:
        self.app = app
        self._label = label
        self._deal = deal
        self._rounds = rounds
        self._speed = _SPEEDS.index(1)
        self._is_paused = False
        self._begin(0)

    def _begin(self, number: int) -> None:
        self._session, entries = self._deal(number)
        self.game_class = type(self._session.game)
        self._number = number
        self._steps = _steps(self._session, entries)
        self._is_finished = False
        self._next_ms: float = self.app.clock()
        self._drawn_ms = 0
        self._step()

    def _step(self) -> None:
        wait = next(self._steps, None)
        self._is_finished = wait is None
        self._next_ms += _BETWEEN_ROUNDS_MS if wait is None else wait / _SPEEDS[self._speed]

    def keys(self) -> Sequence[Key]:
        if self._is_finished:
            return (Key(RESTART.command, ("enter", *RESTART.keys), "watch again"), BACK)
        label = "play" if self._is_paused else "pause"
        return (Key("toggle", ("space",), label), relabelled(PAUSE, ""), *_CONTROLS)

    def do(self, command: str) -> None:
        self._next_ms = self.app.clock()
        if command == BACK.command:
            self.app.back()
        elif command == RESTART.command:
            self._begin(self._number + 1)
        elif command in ("toggle", PAUSE.command):
            self._is_paused = not self._is_paused
        elif command == "step":
            self._is_paused = True
            self._step()
        elif command in ("faster", "slower"):
            speed = self._speed + (1 if command == "faster" else -1)
            self._speed = max(0, min(speed, len(_SPEEDS) - 1))

    @property
    def due_ms(self) -> int | None:
        if self._is_paused or (self._is_finished and self._number + 1 >= self._rounds):
            return None
        return max(round(self._next_ms), self._drawn_ms + _FRAME_MS)

    def advance(self, now: int) -> None:
        if self._is_finished:
            self._begin(self._number + 1)
        self._drawn_ms = now
        while not self._is_finished and round(self._next_ms) <= now:
            self._step()
            if self.app.clock() > now + _FRAME_MS:  # cannot keep up: let the keys be heard
                self._next_ms = max(self._next_ms, now + _FRAME_MS)

    def interrupt(self) -> None:
        self._is_paused = True

    def draw(self, canvas: Canvas) -> None:
        game = self._session.game
        pace = "paused" if self._is_paused else f"{_SPEEDS[self._speed]}x"
        row = round_view.draw_round(canvas, game, game.mode, f"{self._label} · {pace}")
        if game.is_over:
            round_view.draw_result(canvas, game, row, f"Played by {game.player}")
        elif self._is_finished:
            widgets.message(canvas, "The recording stops here: the round was left unfinished.")
