"""From schema 1 to schema 2, in one transaction: a kill at any point leaves the old store whole."""

import json
import sqlite3
from collections import defaultdict

from arcade.store import columns
from arcade.store.changes import Change
from arcade.store.connection import is_read_only, version_of
from arcade.store.names import player_key
from arcade.store.schema import SCHEMA

TABLES_OF_VERSION_1 = {
    "rounds": "id, game, mode, name, score, status, play_ms, date, unranked, rank, round_id",
    "best_replays": "game, mode, rank, replay",
    "saves": "id, round_id, game, name, setup, state",
    "dailies": "game, name, day, result",
    "memory": "owner, key, value",
}

_PLAYER = "player_key(CAST(name AS BLOB))"
_COPIES = (
    # In order, so that the schema's trigger counts each player's totals and streaks afresh.
    f"""INSERT OR IGNORE INTO rounds ({TABLES_OF_VERSION_1["rounds"]}, player)
        SELECT {TABLES_OF_VERSION_1["rounds"]}, {_PLAYER} FROM old_rounds ORDER BY id""",
    """INSERT OR IGNORE INTO replays
        SELECT id, player, rounds.game, 1, compress(CAST(replay AS BLOB))
        FROM old_best_replays AS best JOIN rounds ON id = (
            SELECT min(id) FROM rounds
            WHERE game = best.game AND mode = best.mode AND rank = best.rank)
        WHERE length(replay)""",
    f"""INSERT OR IGNORE INTO saves (id, round_id, revision, game, player, name, setup, state)
        SELECT id, round_id, 'first', game, {_PLAYER}, name, setup, state FROM old_saves""",
    # Where two spellings of a name tried one day's round, the earlier row was the first try.
    f"""INSERT OR IGNORE INTO dailies
        SELECT game, 'daily', {_PLAYER}, day, name, result FROM old_dailies ORDER BY rowid""",
    "INSERT OR IGNORE INTO memory SELECT owner, '', key, value FROM old_memory ORDER BY rowid",
    """INSERT OR IGNORE INTO players (player, name)
        SELECT player, name FROM saves UNION ALL SELECT player, name FROM dailies""",
)


def upgrade(connection: sqlite3.Connection) -> None:
    """Bring a version 1 store up to date, unless another arcade just has."""
    connection.create_function("player_key", 1, _player_key)
    connection.execute("BEGIN EXCLUSIVE")
    if version_of(connection) == 1:
        for statement in (
            "DROP INDEX IF EXISTS ranking",
            "DROP TABLE IF EXISTS totals",
            *(f"ALTER TABLE {table} RENAME TO old_{table}" for table in TABLES_OF_VERSION_1),
            *SCHEMA,
            *_COPIES,
            *(f"DROP TABLE old_{table}" for table in TABLES_OF_VERSION_1),
        ):
            connection.execute(statement)
        _hand_out_missed_words(connection)
    connection.execute("COMMIT")


def upgrade_or_copy(connection: sqlite3.Connection, copy: bytes) -> bytes:
    """Upgrade a store. If it is read-only, turn the connection to an upgraded copy in memory.

    Return that copy, which saves the work when it is passed in next time. It refuses writes.
    """
    try:
        upgrade(connection)
        return b""
    except sqlite3.Error as error:
        if not (is_read_only(error) and hasattr(connection, "serialize")):  # SQLite 3.36
            raise
    connection.rollback()
    connection.deserialize(copy or connection.serialize())
    upgrade(connection)
    connection.execute("PRAGMA query_only = ON")
    return copy or connection.serialize()


def _player_key(name: bytes | None) -> str:
    return player_key((name or b"").decode(errors="replace"))


def _hand_out_missed_words(connection: sqlite3.Connection) -> None:
    """Hangman kept each name's missed words in its shared memory. Now each player has their own."""
    missed: dict[str, dict[str, str]] = defaultdict(dict)
    query = """SELECT key, value FROM memory WHERE owner = 'hangman' AND key LIKE '"missed:%'"""
    for key, value in connection.execute(f"{query} ORDER BY rowid").fetchall():
        try:
            name = columns.text(columns.json_value(key)).removeprefix("missed:")
            words = {columns.exact_text(word): clue for word, clue in columns.json_value(value)}
        except (ValueError, TypeError):
            continue  # It is damaged, and stays where it is.
        player = player_key(name)
        missed[player] |= words
        place = {"owner": "hangman", "player": player, "key": '"missed"'}
        for change in (
            Change("add player", {"player": player, "name": name, "key": ""}),
            Change("remember", place | {"value": json.dumps(list(missed[player].items()))}),
            Change("forget", place | {"player": "", "key": key}),
        ):
            change.apply(connection)
