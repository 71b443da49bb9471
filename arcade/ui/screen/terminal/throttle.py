"""Keeps a slow link's queue short when the terminal answers no questions.

All that such a link tells us is that its buffer is full. While it stays full it takes bytes just
as fast as it carries them, which gives its speed; sending slower than that then drains it.
"""

_MEASURE_MS = 500
_SHARE_OF_SPEED = 0.6
_SLOWEST = 5
"""Bytes a millisecond. A terminal that takes less has frozen, which says nothing of its speed."""
_TRUST_MS = 60_000


class Throttle:
    """Does nothing until the buffer has been full for a while."""

    def __init__(self) -> None:
        self._taken = 0
        self._full_since: tuple[int, int] | None = None
        """When the buffer filled, and how many bytes it had taken by then."""
        self._last_full_ms = 0
        self._speed = 0.0
        self._trusted_until = self._next_ms = 0

    def took(self, size: int, now: int, *, is_full: bool) -> None:
        """Note that the link took `size` bytes, and whether it refused more."""
        self._taken += size
        if now < self._trusted_until:
            self._next_ms = max(now, self._next_ms) + round(size / self._speed)
        if is_full:
            self._measure(now)

    def _measure(self, now: int) -> None:
        if self._full_since is None or now - self._last_full_ms > _MEASURE_MS:
            self._full_since = (now, self._taken)
        self._last_full_ms = now
        since, taken = self._full_since
        if now - since >= _MEASURE_MS:
            speed, self._full_since = (self._taken - taken) / (now - since), None
            if speed >= _SLOWEST:
                self._speed, self._trusted_until = speed * _SHARE_OF_SPEED, now + _TRUST_MS

    def held_until(self, now: int) -> int | None:
        """Return until when to drop frames, or None to send the next."""
        return self._next_ms if now < self._next_ms else None
