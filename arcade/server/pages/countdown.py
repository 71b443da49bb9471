"""Whole seconds until a moment, for a page to show."""


class Countdown:
    """`seconds` changes only in `advance`, so drawing it reads no clock."""

    def __init__(self, ends_ms: int, now: int) -> None:
        self._ends_ms = ends_ms
        self.advance(now)

    @property
    def due_ms(self) -> int | None:
        """When the number next changes."""
        return self._ends_ms - (self.seconds - 1) * 1000 if self.seconds else None

    def advance(self, now: int) -> None:
        """Count down to 0, rounding up."""
        self.seconds = max(0, -((now - self._ends_ms) // 1000))
