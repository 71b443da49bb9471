"""Each mode's table of records, each player's totals, and their tries at the daily round."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.store.columns import number, optional, text, whole
from arcade.store.database import Database
from arcade.store.preferences import player_key

TOP = 10
_MOST_PLACES = 1000


class Ranked(NamedTuple):
    """A line of a table of best scores."""

    name: str
    score: float
    play_ms: int
    date: str
    """The UTC day: 2026-03-14."""
    id: int
    has_replay: bool


class Totals(NamedTuple):
    """A player's rounds of one mode, ranked or not. A streak is a run of wins."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    can_be_won: bool = False


_RANKED_COLUMNS = (text, number, whole, text, whole, bool)
_SELECT_RANKED = """
    SELECT name, score, play_ms, substr(date, 1, 10), id,
        EXISTS (SELECT 1 FROM replays WHERE round = id)
    FROM rounds"""
_OF_PLAYER = "FROM totals WHERE player = ? AND game = ? AND mode = ?"


class Scores:
    """None of these queries takes longer as more rounds are stored."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def best(self, game: str, mode: str) -> list[Ranked]:
        """Return the best rounds of a mode. Of two that tie, the earlier stays ahead."""
        where = "game = ? AND mode = ? AND rank IS NOT NULL ORDER BY rank, id LIMIT ?"
        return self._ranked(where, game, mode, TOP)

    def record(self, game: str, mode: str) -> Ranked | None:
        """Return the best round of a mode."""
        return next(iter(self.best(game, mode)), None)

    def own_best(self, game: str, mode: str, name: str) -> Ranked | None:
        """Return a player's best round of a mode."""
        rounds = self._ranked(
            f"id = (SELECT best_round {_OF_PLAYER})", player_key(name), game, mode
        )
        return next(iter(rounds), None)

    def own_place(self, game: str, mode: str, name: str, rank: float) -> int | None:
        """Return where a rank comes among a player's rounds, unless it is very far down."""
        query = """
            SELECT count(*) + 1 FROM (
                SELECT 1 FROM rounds
                WHERE player = ? AND game = ? AND mode = ? AND rank < ? LIMIT ?)"""
        rows = self._database.read([whole], query, player_key(name), game, mode, rank, _MOST_PLACES)
        return next((place for (place,) in rows if place <= _MOST_PLACES), None)

    def days_in_a_row(self, games: Sequence[str], mode: str, name: str, before: str) -> int:
        """Count the days in a row, before one, on which a player has a daily result in any game."""
        query = f"""
            WITH RECURSIVE run (day) AS (
                SELECT date(?, '-1 day') UNION ALL SELECT date(run.day, '-1 day') FROM run
                WHERE EXISTS (
                    SELECT 1 FROM dailies WHERE game IN ({", ".join("?" * len(games))})
                    AND mode = ? AND player = ? AND dailies.day = run.day AND result IS NOT NULL))
            SELECT count(*) - 1 FROM run"""
        rows = self._database.read([whole], query, before, *games, mode, player_key(name))
        return rows[0][0] if rows else 0

    def totals(self, game: str, mode: str, name: str) -> Totals:
        """Return a player's totals in a mode."""
        query = f"SELECT played, won, streak, best_streak, can_be_won {_OF_PLAYER}"
        rows = self._database.read([*[whole] * 4, bool], query, player_key(name), game, mode)
        return Totals(*rows[0]) if rows else Totals()

    def modes(
        self, game: str, count: int = -1, name: str | None = None, *, only_public: bool = False
    ) -> list[str]:
        """Return the modes that anyone, or one player, has played: the latest first."""
        everyones = "modes AS played WHERE"
        ones = "totals AS played CROSS JOIN modes USING (game, mode) WHERE player = ? AND"
        query = f"""
            SELECT mode FROM {ones if name else everyones} game = ? AND is_public >= ?
            ORDER BY played.last_round DESC LIMIT ?"""
        values = [player_key(name)] if name else []
        rows = self._database.read([text], query, *values, game, only_public, count)
        return [mode for (mode,) in rows]

    def players_of(self, game: str, mode: str) -> list[str]:
        """Return the names of the last few to play a mode, the latest first."""
        query = """
            SELECT name FROM players CROSS JOIN totals USING (player)
            WHERE game = ? AND mode = ? ORDER BY totals.last_round DESC LIMIT ?"""
        return [name for (name,) in self._database.read([text], query, game, mode, TOP)]

    def _ranked(self, where: str, *values: object) -> list[Ranked]:
        rows = self._database.read(_RANKED_COLUMNS, f"{_SELECT_RANKED} WHERE {where}", *values)
        return [Ranked(*row) for row in rows]


class Dailies:
    """The first tries at one game. A server's dailies have a mode of their own."""

    def __init__(self, database: Database, game: str, mode: str) -> None:
        self._database = database
        self._game = game
        self._mode = mode

    def tries(self, name: str, since: str) -> dict[str, str | None]:
        """Return the result of each day that a player tried: None while it is being played."""
        query = """
            SELECT day, result FROM dailies
            WHERE game = ? AND mode = ? AND player = ? AND day >= ?"""
        whose = (self._game, self._mode, player_key(name), since)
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
