"""Every change that can be made to the store, by name.

A change that must wait is kept in a file as its name and values, and a later arcade may be the one
to apply it. So these names, and the names of their values, are a stored format too.
"""

import sqlite3
from typing import Any, NamedTuple

_ADD_PLAYER = "INSERT OR IGNORE INTO players (player, name) VALUES (:player, :name)"
_DROP_SAVE = "DELETE FROM saves WHERE round_id = :round_id AND revision = :earlier"

_STATEMENTS = {
    # If another window was first to end the round, no row is added, and so no replay.
    "end round": (
        "DELETE FROM saves WHERE round_id = :round_id",
        """INSERT OR IGNORE INTO rounds VALUES (
            NULL, :game, :mode, :name, :score, :status, :play_ms, :date, :unranked, :rank,
            :round_id, :player, :facts, :occasion, :can_be_won, :is_public, :is_practice)""",
        """REPLACE INTO replays
            SELECT last_round, player, game, best_round IS last_round, compress(:replay) FROM totals
            WHERE player = :player AND game = :game AND mode = :mode AND changes()""",
        """DELETE FROM replays WHERE player = :player AND game = :game AND NOT was_best
            AND round <= (
                SELECT id FROM rounds WHERE player = :player AND game = :game
                ORDER BY id DESC LIMIT 1 OFFSET :most_replays)""",
    ),
    # A window replaces only the save that it started from, never another window's progress.
    "save": (
        _ADD_PLAYER,
        """INSERT INTO saves SELECT
            NULL, :round_id, :revision, :game, :player, :name, :occasion,
            coalesce((SELECT max(unranked) FROM saves WHERE round_id = :round_id), ''),
            0, :checksum, :setup, :state
            WHERE NOT EXISTS (SELECT 1 FROM rounds WHERE round_id = :round_id)""",
        _DROP_SAVE,
    ),
    "drop save": (_DROP_SAVE,),
    "unrank save": (
        "UPDATE saves SET unranked = :unranked WHERE round_id = :round_id AND unranked = ''",
    ),
    "set save aside": (
        "UPDATE saves SET has_failed = 1 WHERE round_id = :round_id AND revision = :revision",
    ),
    "note daily": (
        """INSERT INTO dailies VALUES (:game, :mode, :player, :day, :name, :result)
            ON CONFLICT (game, mode, player, day)
            DO UPDATE SET result = coalesce(result, :result)""",
    ),
    "add player": ("INSERT OR IGNORE INTO players VALUES (:player, :name, :key, 0)",),
    "remember": ("REPLACE INTO memory VALUES (:owner, :player, :key, :value)",),
    "remember once": ("INSERT OR IGNORE INTO memory VALUES (:owner, :player, :key, :value)",),
    "forget": ("DELETE FROM memory WHERE owner = :owner AND player = :player AND key = :key",),
}


class Change(NamedTuple):
    """One of the named changes, with its values. They are all plain JSON."""

    name: str
    values: dict[str, Any]

    def apply(self, connection: sqlite3.Connection) -> None:
        """Make the change, within a transaction that has begun."""
        for statement in _STATEMENTS[self.name]:
            connection.execute(statement, self.values)
