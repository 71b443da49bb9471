"""Which way the snake goes: the turns that the player queues, and those that it makes itself."""

from collections.abc import Collection, Sequence

from arcade.games.nibbler.rules.maze import OPPOSITE, Direction

MOST_TURNS = 2


class Steering:
    """A heading, which is None before the first move, and the turns still to be made."""

    def __init__(
        self,
        heading: Direction | None = None,
        turns: Sequence[Direction] = (),
        has_waited: bool = False,
    ) -> None:
        self.heading = heading
        self.turns = list(turns)
        self.has_waited = has_waited
        """Whether a tick has found the first queued turn impossible."""

    def accepts(self, turn: Direction, open_ways: Collection[Direction]) -> bool:
        """Whether `turn` would be queued rather than ignored."""
        fresh = self._fresh_turns()
        if (fresh[-1] if fresh else self.heading) in (turn, OPPOSITE[turn]):
            return False
        if self.turns[-1:] == [turn] or len(fresh) == MOST_TURNS:
            return False
        is_standing = not fresh and self.heading not in open_ways
        return turn in open_ways or not is_standing

    def press(self, turn: Direction, open_ways: Collection[Direction]) -> None:
        """Queue a turn. It takes the place of any that have already waited a tick."""
        if self.accepts(turn, open_ways):
            self.turns, self.has_waited = [*self._fresh_turns(), turn], False

    def _fresh_turns(self) -> list[Direction]:
        return [] if self.has_waited else self.turns

    def steer(self, open_ways: Sequence[Direction]) -> Direction | None:
        """Return the way to go on this tick, or None to wait for the player to choose."""
        if self.turns and self.turns[0] in open_ways:
            self.heading, self.has_waited = self.turns.pop(0), False
        elif self.heading in open_ways:
            self.has_waited = bool(self.turns)
        elif len(open_ways) == 1:
            # A turn still queued here points into the wall, so it would now be a reversal.
            self.heading, self.turns, self.has_waited = open_ways[0], [], False
        else:
            return None
        return self.heading
