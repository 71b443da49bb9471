"""Each mode's table of records, each player's totals, and their tries at the daily round."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.store.columns import pair, row_of, text, whole
from arcade.store.database import Database
from arcade.store.history import History, PastRound
from arcade.store.preferences import player_key

TOP = 10
_MOST_PLACES = 1000
_OF_PLAYER = "player = ? AND game = ? AND mode = ?"


class Totals(NamedTuple):
    """A player's rounds of one mode, ranked or not. A streak is a run of wins."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    can_be_won: bool = False


_totals = row_of(Totals)


class Scores(NamedTuple):
    """None of these queries takes longer as more rounds are stored."""

    database: Database

    def best(self, game: str, mode: str, name: str = "", count: int = TOP) -> list[PastRound]:
        """Return anyone's or a player's best rounds of a mode, dated by the day alone.

        Of two that tie, the earlier stays ahead.
        """
        where = "mode = ? AND rank IS NOT NULL ORDER BY rank, id LIMIT ?"
        rounds = History(self.database).select(where, mode, count, game=game, name=name)
        return [past._replace(date=past.date[:10]) for past in rounds]

    def record(self, game: str, mode: str) -> PastRound | None:
        """Return the best round of a mode."""
        return next(iter(self.best(game, mode, count=1)), None)

    def own_best(self, game: str, mode: str, name: str) -> PastRound | None:
        """Return a player's best round of a mode."""
        return next(iter(self.best(game, mode, name, 1)), None)

    def own_place(self, game: str, mode: str, name: str, rank: float) -> int | None:
        """Return where a rank comes among a player's rounds, unless it is very far down."""
        better = f"SELECT 1 FROM rounds WHERE {_OF_PLAYER} AND rank < ? LIMIT {_MOST_PLACES}"
        query = f"SELECT count(*) + 1 FROM ({better})"
        place = self.database.first(whole, query, player_key(name), game, mode, rank)
        return None if place == _MOST_PLACES + 1 else place

    def totals(self, game: str, mode: str, name: str) -> Totals:
        """Return a player's totals in a mode."""
        query = f"SELECT {', '.join(Totals._fields)} FROM totals WHERE {_OF_PLAYER}"
        return self.database.first(_totals, query, player_key(name), game, mode) or Totals()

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
        return self.database.read(text, query, *values, game, only_public, count)

    def players_of(self, game: str, mode: str) -> list[str]:
        """Return the names of the last few to play a mode, the latest first."""
        query = """
            SELECT name FROM players CROSS JOIN totals USING (player)
            WHERE game = ? AND mode = ? ORDER BY totals.last_round DESC LIMIT ?"""
        return self.database.read(text, query, game, mode, TOP)

    # First tries at the daily round. A server's dailies have a mode of their own.

    def note_daily(self, game: str, mode: str, name: str, day: str, result: str | None) -> None:
        """Note how a first try ended, or with None that it has begun. A result is never changed."""
        whose = {"game": game, "mode": mode, "name": name, "player": player_key(name)}
        self.database.write("note daily", **whose, day=day, result=result)

    def daily_results(self, game: str, mode: str, name: str, days: Sequence[str]) -> dict[str, str]:
        """Return how each first try went, from the first of some days to the last.

        A result is empty while its round is being played.
        """
        query = f"""
            SELECT day, coalesce(result, '') FROM dailies
            WHERE {_OF_PLAYER} AND day BETWEEN ? AND ?"""
        whose = player_key(name), game, mode
        return dict(self.database.read(pair, query, *whose, days[0], days[-1]))

    def days_in_a_row(self, games: Sequence[str], mode: str, name: str, before: str) -> int:
        """Count the days in a row, before one, on which a player has a daily result in any game."""
        query = f"""
            WITH RECURSIVE run (day) AS (
                SELECT date(?, '-1 day') UNION ALL SELECT date(run.day, '-1 day') FROM run
                WHERE EXISTS (
                    SELECT 1 FROM dailies WHERE game IN ({", ".join("?" * len(games))})
                    AND mode = ? AND player = ? AND dailies.day = run.day AND result IS NOT NULL))
            SELECT count(*) - 1 FROM run"""
        return self.database.first(whole, query, before, *games, mode, player_key(name)) or 0

    def others_daily(self, game: str, mode: str, name: str, day: str) -> list[tuple[str, str]]:
        """Return the name and result of everyone else who has ended theirs, the earliest first."""
        query = """
            SELECT name, result FROM dailies WHERE game = ? AND mode = ? AND day = ?
            AND player != ? AND result IS NOT NULL ORDER BY rowid"""
        return self.database.read(pair, query, game, mode, day, player_key(name))
