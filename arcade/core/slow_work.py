"""Where slow work is done. A player who is alone waits for it, but on a server nobody else may."""

from arcade.core.deal import Deal, Json, Seat
from arcade.core.game import Game


class Scheduler:
    """Does all work at once. A server puts its own in place of `scheduler`."""

    def prepare(self, game_class: type[Game], seat: Seat) -> Json:
        """Return the material of a round."""
        return game_class.prepare(seat)

    def update(self, game: Game, action: str) -> None:
        """Apply an action."""
        game.update(action)

    def par(self, game_class: type[Game], deal: Deal) -> float | None:
        """Return the par of a deal."""
        return game_class.par(deal)

    def give_way(self) -> None:
        """Let others have a turn. Long work calls this between its small steps."""


scheduler = Scheduler()
