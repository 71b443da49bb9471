"""Finished rounds: the list of them all, and each mode's totals, ranking and best replay."""

from typing import TYPE_CHECKING, NamedTuple

from arcade.core.errors import BadFile
from arcade.store.database import Database, Statement

if TYPE_CHECKING:
    from arcade.store.replay import Replay

TOP = 10


class Finished(NamedTuple):
    """A round as it is kept."""

    game: str
    mode: str
    name: str
    score: float
    status: str
    play_ms: int
    date: str
    """When it ended, in UTC: 2026-03-14T09:26:53Z."""
    unranked: str


class Ranked(NamedTuple):
    """A line of a table of best scores."""

    name: str
    score: float
    play_ms: int
    date: str
    """The UTC day: 2026-03-14."""


class Totals(NamedTuple):
    """The rounds of one mode, ranked or not. The streak counts the wins since the last loss."""

    played: int = 0
    won: int = 0
    streak: int = 0

    def after(self, is_win: bool) -> "Totals":
        """Return the totals with one more round."""
        return Totals(self.played + 1, self.won + is_win, self.streak + 1 if is_win else 0)


class Standing(NamedTuple):
    """All that the scores show of one mode."""

    mode: str
    played: int
    won: int
    streak: int
    best: list[Ranked]
    has_replay: bool


class Scores:
    """The queries on finished rounds. Only `rounds` takes longer as more are stored."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self,
        finished: Finished,
        rank: float | None,
        replay: bytes | None,
        round_id: str | None = None,
    ) -> None:
        """Keep a round in place of its save, and its replay if it is the best."""
        game, mode, is_win = finished.game, finished.mode, finished.status == "won"
        statements: list[Statement] = [
            ("DELETE FROM saves WHERE round_id = ?", (round_id,)),
            (_ADD_ROUND, (*finished, rank, round_id)),
            (_COUNT_ROUND, (game, mode, is_win, is_win)),
        ]
        if replay:
            statements.append((_KEEP_REPLAY, (game, mode, rank, replay)))
        self._database.write(*statements, owed=True)

    def has(self, round_id: str) -> bool:
        """Whether a round has been finished already."""
        return bool(self._database.read("SELECT 1 FROM rounds WHERE round_id = ?", round_id))

    def rounds(self, game: str | None = None) -> list[Finished]:
        """Return every finished round, of one game or of all, the oldest first."""
        columns = ", ".join(Finished._fields)
        query = f"SELECT {columns} FROM rounds WHERE game = coalesce(?, game) ORDER BY id"
        return [Finished(*row) for row in self._database.read(query, game)]

    def best(self, game: str, mode: str, count: int = TOP) -> list[Ranked]:
        """Return the best rounds of a mode. Of two that tie, the earlier stays ahead."""
        return [Ranked(*row) for row in self._database.read(_BEST, game, mode, count)]

    def record(self, game: str, mode: str) -> Ranked | None:
        """Return the best round of a mode."""
        return next(iter(self.best(game, mode, 1)), None)

    def totals(self, game: str, mode: str) -> Totals:
        """Return the totals of one mode."""
        query = "SELECT played, won, streak FROM totals WHERE game = ? AND mode = ?"
        rows = self._database.read(query, game, mode)
        return Totals(*rows[0]) if rows else Totals()

    def standings(self, game: str) -> list[Standing]:
        """Return each mode of a game, the most recently played first."""
        return [
            Standing(mode, played, won, streak, self.best(game, mode), bool(has_replay))
            for mode, played, won, streak, has_replay in self._database.read(_MODES, game)
        ]

    def best_replay(self, game: str, mode: str) -> "Replay":
        """Return the replay of a mode's record, or raise `BadFile`."""
        from arcade.store.replay import Replay

        query = "SELECT replay FROM best_replays WHERE game = ? AND mode = ?"
        if not (rows := self._database.read(query, game, mode)):
            raise BadFile(f"There is no replay of {mode} yet. Set a record to make one.")
        return Replay.decode(rows[0][0], f"The best replay of {mode}")


# If another arcade was first to finish the round, this changes nothing, and nor do the next two.
_ADD_ROUND = "INSERT OR IGNORE INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"

_COUNT_ROUND = """
    INSERT INTO totals SELECT ?, ?, 1, ?, ?, last_insert_rowid() WHERE changes()
    ON CONFLICT (game, mode) DO UPDATE SET
        played = played + 1, won = won + excluded.won, streak = (streak + 1) * excluded.won,
        last_round = excluded.last_round"""

_KEEP_REPLAY = """
    INSERT INTO best_replays SELECT ?, ?, ?, ? WHERE changes()
    ON CONFLICT (game, mode) DO UPDATE SET rank = excluded.rank, replay = excluded.replay
    WHERE excluded.rank < rank"""

_BEST = """
    SELECT name, score, play_ms, substr(date, 1, 10) FROM rounds
    WHERE game = ? AND mode = ? AND rank IS NOT NULL ORDER BY rank, id LIMIT ?"""

_MODES = """
    SELECT mode, played, won, streak, rank IS NOT NULL
    FROM totals LEFT JOIN best_replays USING (game, mode)
    WHERE game = ? ORDER BY last_round DESC"""
