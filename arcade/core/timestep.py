"""When a round moves: equal steps on a clock that runs on, whatever the program does."""

from collections.abc import Iterator
from math import ceil

from arcade.core.canvas import SETTLED
from arcade.core.game import Game
from arcade.core.session import TICK, Clock

_EFFECT_RATE = 30
_GET_READY_MS = 1000
_LONGEST_CATCH_UP_MS = 120
"""Time lost beyond this is let go, so that a stall neither speeds a game up nor plays it blind."""


class Timestep:
    """Says when the next step is due, and how many have come."""

    def __init__(self) -> None:
        self._rate: float = 0
        self._next: float = 0

    def set_rate(self, rate: float, now: int) -> None:
        """Step `rate` times a second from now on; 0 stops."""
        if rate and rate != self._rate:
            self._next = now + 1000 / rate
        self._rate = rate

    @property
    def due_ms(self) -> int | None:
        """The time of the next step."""
        return ceil(self._next) if self._rate else None

    def take_step(self, now: int) -> bool:
        """Use up one step, if one has come."""
        if not self._rate or now < self._next:
            return False
        period = 1000 / self._rate
        is_stalled = now - self._next > _LONGEST_CATCH_UP_MS
        self._next = (now if is_stalled else self._next) + period
        return True


def earliest(*deadlines: int | None) -> int | None:
    """Return the first of the deadlines that are set, if any is."""
    first = None
    for deadline in deadlines:
        if deadline is not None and (first is None or deadline < first):
            first = deadline
    return first


class RoundTimer:
    """Keeps time for one round: its ticks, and the frames of its effects.

    Tell it of each action, since any may change the pace or start an effect.
    """

    def __init__(self, game: Game, clock: Clock, *, has_motion: bool) -> None:
        self._game = game
        self._clock = clock
        self._has_motion = has_motion
        self._ticks, self._frames = Timestep(), Timestep()
        self._effect_start_ms = 0
        self.effect_ms = SETTLED
        """How long the effect of the last action has been playing; see `Canvas.effect_ms`."""
        self.is_getting_ready = False
        """Whether a moving game stands still after a pause, for a second or until a move."""
        self._tick_from(clock())

    @property
    def due_ms(self) -> int | None:
        """When the next tick or frame of an effect is due."""
        return earliest(self._ticks.due_ms, self._frames.due_ms)

    @property
    def is_ending(self) -> bool:
        """Whether the round is over and its last effect still plays."""
        return self._game.is_over and self.effect_ms != SETTLED

    def acted(self, action: str) -> None:
        """Follow the game after an action."""
        if self.is_getting_ready:
            self.stop()
        now, game = self._clock(), self._game
        self._tick_from(now)
        if self._has_motion and (action == TICK or game.is_over or not game.real_time):
            self._effect_start_ms = now
            self._show_effect(now)

    def ticks(self, now: int) -> Iterator[None]:
        """Yield once for each tick that has come, and play the effect on."""
        while self._ticks.take_step(now):
            self.is_getting_ready = False
            yield
        while self._frames.take_step(now):
            self._show_effect(now)

    def _show_effect(self, now: int) -> None:
        game, elapsed_ms = self._game, max(0, now - self._effect_start_ms)
        if elapsed_ms < game.effect_length_ms or (game.is_over and game.animate()):
            self.effect_ms = elapsed_ms
            self._frames.set_rate(_EFFECT_RATE, now)
        else:
            self.skip_effect()

    def skip_effect(self) -> None:
        """Go straight to the picture that the effect ends on."""
        self.effect_ms = SETTLED
        self._frames.set_rate(0, 0)

    def stop(self) -> None:
        """Stand still."""
        self.is_getting_ready = False
        self._ticks.set_rate(0, 0)
        self.skip_effect()

    def go_on(self) -> None:
        """Go on after `stop`."""
        self.is_getting_ready = self._game.tick_rate > 0 and not self._game.is_over
        self._tick_from(self._clock() + _GET_READY_MS * self.is_getting_ready)

    def _tick_from(self, start_ms: int) -> None:
        self._ticks.set_rate(0 if self._game.is_over else self._game.tick_rate, start_ms)
