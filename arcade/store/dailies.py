"""Each player's first try at each daily round."""

from datetime import date, timedelta

from arcade.store.database import Database


class Dailies:
    """The first tries of one player at one game."""

    def __init__(self, database: Database, game: str, name: str) -> None:
        self._database = database
        self._whose = (game, name)

    def tries(self) -> dict[str, str | None]:
        """Return the result of each day that was tried. A try still being played has None."""
        query = "SELECT day, result FROM dailies WHERE game = ? AND name = ?"
        return dict(self._database.read(query, *self._whose))

    def note(self, day: str, result: str | None) -> None:
        """Note that a first try has begun, or how it ended. A result is never changed."""
        self._database.write((_NOTE, (*self._whose, day, result)), owed=True)

    def streak(self, today: str) -> int:
        """Return the number of days in a row that were played, up to today or yesterday."""
        played = {day for day, result in self.tries().items() if result}
        last = date.fromisoformat(today) - timedelta(days=today not in played)
        days = 0
        while (last - timedelta(days)).isoformat() in played:
            days += 1
        return days


_NOTE = """
    INSERT INTO dailies VALUES (?, ?, ?, ?)
    ON CONFLICT (game, name, day) DO UPDATE SET result = coalesce(result, excluded.result)"""
