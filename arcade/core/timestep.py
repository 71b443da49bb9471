"""A fixed timestep: equal steps on a clock that runs on, whatever the program does."""

from math import ceil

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
