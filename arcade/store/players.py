"""The names that the store knows, and the SSH key that owns each on a server."""

from arcade.store.columns import text, whole
from arcade.store.database import Database, Rows, Unavailable
from arcade.store.names import player_key

MOST_NAMES_OFFERED = 500


class Players:
    """What a server asks raises `Unavailable` if the store fails, so that no name is given away."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def names(self) -> list[str]:
        """Return the known names, the latest to play first."""
        query = "SELECT name FROM players ORDER BY last_round DESC, rowid DESC LIMIT ?"
        return [name for (name,) in self._database.read([text], query, MOST_NAMES_OFFERED)]

    def add(self, name: str) -> None:
        """Make a name known."""
        self._database.write("add player", player=player_key(name), name=name, key="")

    def register(self, name: str, key: str = "") -> None:
        """Give a new name to a key. A name that is known already stays as it is."""
        if not self._database.try_write("add player", player=player_key(name), name=name, key=key):
            raise Unavailable

    def key_of(self, name: str) -> str | None:
        """Return the key that owns a name: "" if none does, and None if the name is new."""
        query = "SELECT key FROM players WHERE player = ?"
        rows = _certain(self._database.try_read([str], query, player_key(name)))
        return rows[0][0] if rows else None

    def count(self) -> int:
        """Return how many names are known."""
        rows = _certain(self._database.try_read([whole], "SELECT count(*) FROM players"))
        return rows[0][0] if rows else 0


def _certain(rows: Rows | None) -> Rows:
    if rows is None:
        raise Unavailable
    return rows
