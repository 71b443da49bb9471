"""Watching a bot play."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import count
from types import MappingProxyType

from arcade import Bot, Canvas, Game, Options
from arcade.catalog import Broken
from arcade.core.errors import ArcadeError
from arcade.core.rng import fresh_seed
from arcade.core.session import Session, ticks_in
from arcade.core.timeline import Timeline
from arcade.play.bots import Entrants, deal_arena, deal_for_bot, play_arena
from arcade.screen import widgets
from arcade.screen.app import App
from arcade.screen.viewer import ViewerPage

_THINKING_MS, _BETWEEN_ROUNDS_MS = 250, 2000

Deals = Iterator[tuple[Session, Bot]]


def watch_bot(
    app: App,
    game_class: type[Game],
    flags: Options,
    games: int = 1,
    entrants: Entrants = MappingProxyType({}),
    on_crash: Callable[[Broken], None] = lambda crash: None,
) -> None:
    """Show the game's bot, or the `entrants`, playing `games` rounds."""
    first_seed = fresh_seed() if app.profile.seed is None else app.profile.seed

    def deal(seed: int) -> tuple[Session, Bot]:
        if not (session := deal_arena(game_class, flags, seed, entrants)):
            return deal_for_bot(game_class, flags, seed, *entrants.values())
        actions = play_arena(session, entrants, warn_of)
        return session.seen_by("the bots"), lambda observation: next(actions)

    def warn_of(name: str, why: str) -> None:
        app.profile.warn(f"{name} has left the round: {why}")

    app.open(BotPage(app, map(deal, count(first_seed)), games, on_crash))


class BotPage(ViewerPage):
    """The viewer, on a timeline that a bot keeps one action ahead of the position on show."""

    def __init__(
        self, app: App, deals: Deals, rounds: int, on_crash: Callable[[Broken], None]
    ) -> None:
        self._deals, self._rounds_left, self._on_crash = deals, rounds, on_crash
        self._ended_ms = 0
        self._why_stopped = ""
        super().__init__(app, self._dealt())

    def _dealt(self) -> Timeline:
        self._rounds_left -= 1
        session, self._bot = next(self._deals)
        game_class, deal = type(session.game), deepcopy(session.game.deal)
        timeline = Timeline(lambda: Session(game_class(deepcopy(deal))))
        self._ask_bot(timeline)
        return timeline

    def _ask_bot(self, timeline: Timeline) -> None:
        game = timeline.game
        if not (game.is_over or timeline.next_step):
            action = self._bot(timeline.session.observe())
            if game.real_time:
                took_ms = ticks_in(action) * 1000 // (game.tick_rate or 1000)
            else:
                took_ms = _THINKING_MS
            timeline.extend([(game.play_ms + took_ms, action)])

    def seek(self, position: int) -> None:
        try:
            super().seek(position)
            self._ask_bot(self.timeline)
        except ArcadeError as problem:  # the bot is stuck or has crashed, so its round stops here
            del self.timeline.steps[self.timeline.position :]
            self._stop(problem)
        self._ended_ms = self.app.clock()

    def _stop(self, problem: ArcadeError) -> None:
        if isinstance(problem, Broken):
            self._on_crash(problem)
            self._rounds_left = 0
            self._why_stopped = self.app.profile.worded(problem)
        else:
            self._why_stopped = f"The bot is stuck. {problem}"
            self.app.profile.warn(self._why_stopped)

    def restart(self) -> None:
        self.is_paused = False
        self._why_stopped = ""
        try:
            self.show(self._dealt())
        except ArcadeError as problem:
            self._stop(problem)

    @property
    def due_ms(self) -> int | None:
        goes_on = self.has_ended and not self.is_paused and self._rounds_left > 0
        return self._ended_ms + _BETWEEN_ROUNDS_MS if goes_on else super().due_ms

    def advance(self, now: int) -> None:
        if self.has_ended:
            self.restart()
        else:
            super().advance(now)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.has_ended and self._why_stopped:
            widgets.message(canvas, self._why_stopped)
