"""Every change that can be made to the store, and the backlog in which changes outwait a lock.

A change that must wait is kept in a file as its name and values, and a later arcade may be the one
to apply it. So these names, and the names of their values, are a stored format too.
"""

import json
import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

from arcade.files.writing import write_atomically

_ADD_PLAYER = "INSERT OR IGNORE INTO players (player, name) VALUES (:player, :name)"
_DROP_SAVE = "DELETE FROM saves WHERE round_id = :round_id AND revision = :earlier"

_STATEMENTS = {
    # If another window was first to end the round, no row is added, and so no replay.
    "end round": (
        "DELETE FROM saves WHERE round_id = :round_id",
        """INSERT OR IGNORE INTO rounds (
            game, mode, name, score, status, play_ms, date, unranked, rank,
            round_id, player, facts, occasion, can_be_won, is_public, is_practice, place, racers
        ) VALUES (
            :game, :mode, :name, :score, :status, :play_ms, :date, :unranked, :rank,
            :round_id, :player, :facts, :occasion, :can_be_won, :is_public, :is_practice,
            :place, :racers)""",
        """REPLACE INTO replays
            SELECT last_round, player, game, best_round IS last_round,
                compress(CAST(:replay AS BLOB)) FROM totals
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
    "add player": ("INSERT OR IGNORE INTO players VALUES (:player, :name, :key, 0, '', '')",),
    "claim": (
        _ADD_PLAYER,
        "UPDATE players SET pin = :pin, token = :token WHERE player = :player AND pin = ''",
        "UPDATE players SET key = :key WHERE player = :player AND key = ''",
    ),
    "renew claim": (
        "UPDATE players SET pin = :pin, token = :token, key = '' WHERE player = :player",
    ),
    # Where both have a daily result or a remembered value, the player keeps their own.
    "take over": (
        "UPDATE rounds SET player = :player, name = :name WHERE player = :earlier",
        "UPDATE saves SET player = :player, name = :name WHERE player = :earlier",
        "UPDATE OR IGNORE dailies SET player = :player, name = :name WHERE player = :earlier",
        "UPDATE replays SET player = :player WHERE player = :earlier",
        "UPDATE OR IGNORE memory SET player = :player WHERE player = :earlier",
        "DELETE FROM players WHERE player = :earlier",
        _ADD_PLAYER,
        # Putting the rounds in again, in order, has the schema's trigger count them afresh.
        "DELETE FROM totals WHERE player IN (:player, :earlier)",
        "REPLACE INTO rounds SELECT * FROM rounds WHERE player = :player ORDER BY id",
        """REPLACE INTO modes SELECT game, mode, max(totals.last_round), is_public
            FROM totals JOIN modes USING (game, mode) GROUP BY game, mode""",
    ),
    "remember": ("REPLACE INTO memory VALUES (:owner, :player, :key, :value)",),
    "remember once": ("INSERT OR IGNORE INTO memory VALUES (:owner, :player, :key, :value)",),
    "forget": ("DELETE FROM memory WHERE owner = :owner AND player = :player AND key = :key",),
}

_NEWER_VALUES = {"place": None, "racers": None}
"""What a change lacks if an earlier release left it waiting."""

URGENT = ("end round", "unrank save", "note daily")
"""These reach the disk before the next frame, so that killing the arcade cannot undo them."""

_FAULTS_OF_A_CHANGE = (
    *(ValueError, LookupError, TypeError, OverflowError, RecursionError),
    *(sqlite3.IntegrityError, sqlite3.ProgrammingError, sqlite3.InterfaceError),
)

Change = tuple[str, dict[str, Any]]
"""The name of a change, and its values, which are all plain JSON."""


def apply_whole(connection: sqlite3.Connection, changes: Iterable[Change]) -> bool:
    """Make all the changes, or none if one is malformed. Return whether they were made."""
    is_sound = True
    connection.execute("SAVEPOINT changes")
    try:
        for name, values in changes:
            for statement in _STATEMENTS[name]:
                connection.execute(statement, _NEWER_VALUES | values)
    except _FAULTS_OF_A_CHANGE:
        connection.execute("ROLLBACK TO changes")
        is_sound = False
    connection.execute("RELEASE changes")
    return is_sound


class Backlog:
    """A folder of files, each a JSON list of [name, values], whose names sort oldest first."""

    def __init__(self, folder: str, warn: Callable[[str], None]) -> None:
        self._folder = folder
        self._warn = warn
        self._last_stamp = 0

    def files(self) -> list[str]:
        """Return the names of the files that wait."""
        try:
            return sorted(name for name in os.listdir(self._folder) if name.endswith(".json"))
        except OSError:
            return []

    def add(self, changes: Sequence[Change]) -> None:
        """Put changes safely on the disk, or raise `OSError`."""
        os.makedirs(self._folder, 0o700, exist_ok=True)
        self._last_stamp = max(time.time_ns(), self._last_stamp + 1)  # The clock may be coarse.
        path = os.path.join(self._folder, f"{self._last_stamp:020}-{os.urandom(4).hex()}.json")
        write_atomically(path, json.dumps(changes).encode(), mode=0o600)

    def apply(self, connection: sqlite3.Connection) -> list[str]:
        """Apply each file once, within a transaction. Return those to `remove` after its commit."""
        files = self.files()
        applied = connection.execute("SELECT file FROM applied").fetchall()
        connection.executemany("DELETE FROM applied WHERE file = ?", applied)
        for file in files:
            connection.execute("INSERT INTO applied VALUES (?)", (file,))
            path = os.path.join(self._folder, file)
            if (file,) not in applied and not apply_whole(connection, _changes_in(path)):
                os.replace(path, aside := f"{path}.damaged")
                self._warn(f"Changes that waited for the store are damaged: see {aside}.")
        return files

    def remove(self, files: Sequence[str]) -> None:
        """Delete files that have been applied. Another arcade may be doing the same."""
        for file in files:
            with suppress(OSError):
                os.remove(os.path.join(self._folder, file))


def _changes_in(path: str) -> Iterable[Change]:
    with open(path, "rb") as file:
        yield from json.loads(file.read())
