"""Each player's first try at each daily round."""

from arcade.store.columns import optional, text
from arcade.store.database import Database
from arcade.store.names import player_key


class Dailies:
    """The first tries at one game. A server's dailies have a mode of their own."""

    def __init__(self, database: Database, game: str, mode: str) -> None:
        self._database = database
        self._game = game
        self._mode = mode

    def tries(self, name: str) -> dict[str, str | None]:
        """Return the result of each day that a player tried: None while it is being played."""
        query = "SELECT day, result FROM dailies WHERE game = ? AND mode = ? AND player = ?"
        whose = (self._game, self._mode, player_key(name))
        return dict(self._database.read([text, optional(text)], query, *whose))

    def results(self, day: str) -> list[tuple[str, str]]:
        """Return the name and result of everyone who has ended a day's try, the earliest first."""
        query = """
            SELECT name, result FROM dailies
            WHERE game = ? AND mode = ? AND day = ? AND result IS NOT NULL ORDER BY rowid"""
        return self._database.read([text, text], query, self._game, self._mode, day)

    def note(self, name: str, day: str, result: str | None) -> None:
        """Note that a first try has begun, or how it ended. A result is never changed."""
        self._database.write(
            "note daily",
            game=self._game,
            mode=self._mode,
            player=player_key(name),
            name=name,
            day=day,
            result=result,
        )
