"""When a round in play moves: its ticks, the wait after a pause, and its ending."""

from collections.abc import Iterator

from arcade.core.game import Game
from arcade.core.session import Clock
from arcade.core.timestep import Timestep

_ENDING_RATE = 30
_GET_READY_MS = 1000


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
