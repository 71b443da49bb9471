"""The names that the store knows, and the SSH key that owns each on a server."""

from arcade.store.columns import text, whole
from arcade.store.database import Database
from arcade.store.preferences import player_key

MOST_NAMES_OFFERED = 500


class Players:
    """What a server asks raises `Unavailable` if the store fails, so that no name is given away."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def names(self) -> list[str]:
        """Return the known names, the latest to play first."""
        query = "SELECT name FROM players ORDER BY last_round DESC, rowid DESC LIMIT ?"
        return [name for (name,) in self._database.read([text], query, MOST_NAMES_OFFERED)]

    def add(self, name: str, key: str = "") -> None:
        """Make a name known, with the key that owns it. A known name stays as it is."""
        self._database.write("add player", player=player_key(name), name=name, key=key)

    def key_of(self, name: str) -> str | None:
        """Return the key that owns a name: "" if none does, and None if the name is new."""
        query = "SELECT key FROM players WHERE player = ?"
        rows = self._database.fetch([str], query, player_key(name))
        return rows[0][0] if rows else None

    def count(self) -> int:
        """Return how many names are known."""
        rows = self._database.fetch([whole], "SELECT count(*) FROM players")
        return rows[0][0] if rows else 0
