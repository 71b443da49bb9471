"""Two boxes on one course. They pass through each other, and each flies until it crashes."""

from arcade import Json, Refused
from arcade.games.flappy.rules.constants import Difficulty
from arcade.games.flappy.rules.flight import Flight
from arcade.games.two_players import winner_of


class Duel:
    """Both start from one spot at the first flap of either, so neither has the better place."""

    def __init__(self, names: tuple[str, ...], seed: int, difficulty: Difficulty) -> None:
        self.names = names
        self.flights = [Flight(seed, difficulty) for _ in names]

    @property
    def leader(self) -> Flight:
        """The flight that has come furthest, and of two alike the one that still flies."""
        return max(self.flights, key=_merit)

    @property
    def winner(self) -> str | None:
        """Who has come furthest, or None for a draw."""
        return winner_of(self.names, [_merit(flight) for flight in self.flights])

    def flap(self, player: int) -> None:
        """Flap the box of player 0 or 1."""
        if self.flights[player].hit:
            raise Refused(f"{self.names[player]} has crashed.")
        self.flights[player].flap()
        for flight in self.flights:
            flight.has_begun = True

    def tick(self) -> None:
        """Move each box that still flies."""
        for flight in self.flights:
            if flight.is_moving:
                flight.tick()

    def snapshot(self) -> Json:
        """Return the state for a save."""
        return {"flights": [flight.snapshot() for flight in self.flights]}

    def restore(self, snapshot: Json) -> None:
        """Take up a snapshot."""
        for flight, saved in zip(self.flights, snapshot["flights"], strict=True):
            flight.restore(saved)
        for flight in self.flights:
            flight.has_begun = self.flights[0].has_begun or self.flights[1].has_begun


def _merit(flight: Flight) -> tuple[int, bool]:
    return flight.ticks, not flight.hit
