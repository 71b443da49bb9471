"""When a round moves: equal steps on a clock that runs on, whatever the program does."""

from collections.abc import Iterator
from math import ceil

from arcade.core.game import Game
from arcade.core.session import Clock

_ENDING_RATE = 30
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
    """Keeps time for one round. Tell it of each action, since any may change the pace."""

    def __init__(self, game: Game, clock: Clock, *, has_motion: bool) -> None:
        self._game = game
        self._clock = clock
        self._has_motion = has_motion
        self._timestep = Timestep()
        self.is_ending = False
        """Whether the round is over and its last animation still plays."""
        self.is_getting_ready = False
        """Whether a moving game stands still after a pause, for a second or until a move."""
        self._step_from(clock())

    @property
    def due_ms(self) -> int | None:
        """When the next tick or frame of the ending is due."""
        return self._timestep.due_ms

    def acted(self) -> None:
        """Follow the game after an action."""
        if self.is_getting_ready:
            self.stop()
        if self._game.is_over:
            self.is_ending = self._has_motion and self._game.animate()
        self._step_from(self._clock())

    def ticks(self, now: int) -> Iterator[None]:
        """Yield once for each tick that has come, or play the ending on."""
        while self._timestep.take_step(now):
            self.is_getting_ready = False
            if self._game.is_over:
                self.acted()
            else:
                yield

    def stop(self) -> None:
        """Stand still."""
        self.is_getting_ready = False
        self._timestep.set_rate(0, 0)

    def go_on(self) -> None:
        """Go on after `stop`."""
        self.is_getting_ready = self._game.tick_rate > 0 and not self._game.is_over
        self._step_from(self._clock() + _GET_READY_MS * self.is_getting_ready)

    def _step_from(self, start_ms: int) -> None:
        rate = _ENDING_RATE * self.is_ending if self._game.is_over else self._game.tick_rate
        self._timestep.set_rate(rate, start_ms)
