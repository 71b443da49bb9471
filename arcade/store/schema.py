"""The tables of the store, and how an older store is brought up to date.

A `name` is spelt as it was typed. A `player` is that name folded, so that Ben and ben are one.
"""

import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from sqlite3 import Connection

from arcade.store.changes import apply_whole
from arcade.store.columns import json_value, text
from arcade.store.preferences import player_key

VERSION = 3
UNAIDED = "unranked IN ('', 'text mode')"
"""The rounds that show how well someone plays."""

_TABLES = {
    # Every name that has been used. On a server, its owner proves it with the SSH key that has this
    # fingerprint, with the PIN, or with the token in their browser.
    "players": """
        player TEXT PRIMARY KEY, name TEXT NOT NULL, key TEXT NOT NULL DEFAULT '',
        last_round INTEGER NOT NULL DEFAULT 0, pin TEXT NOT NULL DEFAULT '',
        token TEXT NOT NULL DEFAULT ''""",
    # Every round that has ended or was given up. The lowest rank is the best; a round that does
    # not compete has none. It keeps its round_id from its deal on, so that it can end only once.
    # The score has no type, so that 4.0 and 4 each come back as they went in.
    # An occasion gathers the rounds of one race, lesson or daily. A round is public if its mode
    # cannot be named after one of this machine's files. Practice, such as a retry, is in no totals.
    # `place` and `racers` are NULL outside a race.
    "rounds": """
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, mode TEXT NOT NULL, name TEXT NOT NULL,
        score NOT NULL, status TEXT NOT NULL, play_ms INTEGER NOT NULL, date TEXT NOT NULL,
        unranked TEXT NOT NULL, rank REAL, round_id TEXT UNIQUE, player TEXT NOT NULL,
        facts TEXT NOT NULL DEFAULT '{}', occasion TEXT NOT NULL DEFAULT '',
        can_be_won INTEGER NOT NULL DEFAULT 0, is_public INTEGER NOT NULL DEFAULT 0,
        is_practice INTEGER NOT NULL DEFAULT 0, place INTEGER, racers INTEGER""",
    # Replay files, compressed with zlib. One that was its player's best is kept for good.
    "replays": """
        round INTEGER PRIMARY KEY, player TEXT NOT NULL, game TEXT NOT NULL,
        was_best INTEGER NOT NULL, replay BLOB NOT NULL""",
    # Unfinished rounds; the newest has the highest id. A round that went on in two windows has a
    # row for each. `revision` changes with every save, and `checksum` is a CRC-32 of the state.
    "saves": """
        id INTEGER PRIMARY KEY, round_id TEXT NOT NULL, revision TEXT NOT NULL, game TEXT NOT NULL,
        player TEXT NOT NULL, name TEXT NOT NULL, occasion TEXT NOT NULL DEFAULT '',
        unranked TEXT NOT NULL DEFAULT '', has_failed INTEGER NOT NULL DEFAULT 0, checksum INTEGER,
        setup TEXT NOT NULL, state TEXT NOT NULL""",
    # First tries at the daily round. One that is still being played has no result.
    "dailies": """
        game TEXT, mode TEXT, player TEXT, day TEXT, name TEXT NOT NULL, result TEXT,
        PRIMARY KEY (game, mode, player, day)""",
    # JSON values: what each game remembers, and the menu's choices. A shared one has no player.
    "memory": """
        owner TEXT, player TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (owner, player, key)""",
    # The files of the backlog that have been applied but may not have been deleted yet.
    "applied": "file TEXT PRIMARY KEY",
}

COUNTS = {
    "totals": """
        player TEXT, game TEXT, mode TEXT, played INTEGER NOT NULL DEFAULT 0,
        won INTEGER NOT NULL DEFAULT 0, streak INTEGER NOT NULL DEFAULT 0,
        best_streak INTEGER NOT NULL DEFAULT 0, best_rank REAL, best_round INTEGER,
        can_be_won INTEGER NOT NULL DEFAULT 0, last_round INTEGER,
        PRIMARY KEY (player, game, mode)""",
    "modes": """
        game TEXT, mode TEXT, last_round INTEGER, is_public INTEGER, PRIMARY KEY (game, mode)""",
}
"""Tables that follow from the rounds, so that no query has to count them."""

_INDEXES = {
    "ranking": "rounds (game, mode, rank) WHERE rank IS NOT NULL",
    "rounds_by_player": "rounds (player)",
    "rounds_by_game": "rounds (player, game)",
    "unaided_rounds": f"rounds (player, game, mode, status) WHERE {UNAIDED}",
    "replays_to_drop": "replays (player, game) WHERE NOT was_best",
    "saves_by_round": "saves (round_id)",
    "dailies_by_day": "dailies (game, mode, day)",
    "latest_modes": "modes (game, last_round)",
    "latest_totals": "totals (player, game, last_round)",
}

_IS_WIN = """CASE WHEN new.place IS NULL THEN new.status = 'won'
    ELSE new.place = 1 AND new.status != 'abandoned' AND (new.status = 'won' OR NOT new.can_be_won)
    END"""

_NEW_IN_VERSION_3 = (
    "CREATE INDEX rounds_by_occasion ON rounds (occasion, player) WHERE occasion != ''",
    "CREATE INDEX rounds_by_mode ON rounds (player, game, mode)",
    "CREATE INDEX own_ranking ON rounds (player, game, mode, rank) WHERE rank IS NOT NULL",
    f"""CREATE TRIGGER count_round AFTER INSERT ON rounds BEGIN
        INSERT INTO players (player, name, last_round) VALUES (new.player, new.name, new.id)
            ON CONFLICT (player) DO UPDATE SET name = new.name, last_round = new.id;
        INSERT INTO modes VALUES (new.game, new.mode, new.id, new.is_public)
            ON CONFLICT (game, mode)
            DO UPDATE SET last_round = new.id, is_public = is_public OR new.is_public;
        INSERT INTO totals (player, game, mode, last_round)
            VALUES (new.player, new.game, new.mode, new.id)
            ON CONFLICT (player, game, mode) DO UPDATE SET last_round = new.id;
        UPDATE totals SET
            played = played + 1,
            won = won + {_IS_WIN},
            streak = (streak + 1) * {_IS_WIN},
            best_streak = max(best_streak, (streak + 1) * {_IS_WIN}),
            can_be_won = can_be_won OR new.can_be_won OR new.place NOT NULL OR new.status = 'won'
        WHERE player = new.player AND game = new.game AND mode = new.mode AND NOT new.is_practice;
        UPDATE totals SET best_rank = new.rank, best_round = new.id
        WHERE player = new.player AND game = new.game AND mode = new.mode
            AND new.rank IS NOT NULL AND (best_rank IS NULL OR new.rank < best_rank);
    END""",
)

_SCHEMA = (
    *(f"CREATE TABLE {table} ({fields})" for table, fields in (_TABLES | COUNTS).items()),
    *(f"CREATE INDEX {index} ON {fields}" for index, fields in _INDEXES.items()),
    *_NEW_IN_VERSION_3,
)

_TABLES_OF_VERSION_1 = {
    "rounds": "id, game, mode, name, score, status, play_ms, date, unranked, rank, round_id",
    "best_replays": "game, mode, rank, replay",
    "saves": "id, round_id, game, name, setup, state",
    "dailies": "game, name, day, result",
    "memory": "owner, key, value",
}

_PLAYER = "player_key(CAST(name AS BLOB))"
_FROM_VERSION_1 = (
    "DROP INDEX IF EXISTS ranking",
    "DROP TABLE IF EXISTS totals",
    *(f"ALTER TABLE {table} RENAME TO old_{table}" for table in _TABLES_OF_VERSION_1),
    *_SCHEMA,
    # In order, so that the schema's trigger counts each player's totals and streaks afresh.
    f"""INSERT OR IGNORE INTO rounds ({_TABLES_OF_VERSION_1["rounds"]}, player)
        SELECT {_TABLES_OF_VERSION_1["rounds"]}, {_PLAYER} FROM old_rounds ORDER BY id""",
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
    *(f"DROP TABLE old_{table}" for table in _TABLES_OF_VERSION_1),
)

_FROM_VERSION_2 = (
    "ALTER TABLE rounds ADD COLUMN place INTEGER",
    "ALTER TABLE rounds ADD COLUMN racers INTEGER",
    "ALTER TABLE players ADD COLUMN pin TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE players ADD COLUMN token TEXT NOT NULL DEFAULT ''",
    "DROP INDEX rounds_by_occasion",
    "DROP TRIGGER count_round",
    *_NEW_IN_VERSION_3,
)

FILL_IN = (
    # Version 1 gave a daily round no occasion, and nor did its upgrade to version 2.
    """UPDATE rounds SET occasion = 'daily:' || substr(date, 1, 10)
        WHERE mode = 'daily' AND occasion = ''""",
    """UPDATE saves SET occasion = 'daily:' || json_extract(setup, '$[2]')
        WHERE occasion = '' AND json_valid(setup) AND json_extract(setup, '$[2]') != ''""",
    # If someone has played under a name, no later name takes over the rounds of "player".
    """INSERT OR IGNORE INTO memory SELECT '', '', '"first name"', 'true' FROM rounds
        WHERE player != 'player' AND (occasion = '' OR occasion LIKE 'daily:%') LIMIT 1""",
)
"""What the rows of an older store lack."""

EMPTY_VERSION_1 = (
    *(f"CREATE TABLE {table} ({fields})" for table, fields in _TABLES_OF_VERSION_1.items()),
    "PRAGMA user_version = 1",
)


def version_of(connection: Connection) -> int:
    """Return the version of a store's schema: 0 for an empty database."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def run(connection: Connection, statements: Iterable[str]) -> None:
    """Execute statements within the caller's transaction, which `executescript` would end."""
    for statement in statements:
        connection.execute(statement)


def upgrade(connection: Connection) -> None:
    """Bring a store, or an empty database, up to date within the caller's transaction."""
    if (version := version_of(connection)) < VERSION:
        connection.create_function("player_key", 1, _player_key)
        run(connection, [_SCHEMA, _FROM_VERSION_1, _FROM_VERSION_2][version])
        run(connection, [*FILL_IN, f"PRAGMA user_version = {VERSION}"])
    if version == 1:
        _hand_out_missed_words(connection)


def _player_key(name: bytes | None) -> str:
    return player_key((name or b"").decode(errors="replace"))


def _hand_out_missed_words(connection: Connection) -> None:
    """Move each name's missed words from Hangman's shared memory to that player's own."""
    missed: dict[str, dict[str, str]] = defaultdict(dict)
    query = """SELECT key, value FROM memory WHERE owner = 'hangman' AND key LIKE '"missed:%'"""
    for key, value in connection.execute(f"{query} ORDER BY rowid").fetchall():
        with suppress(ValueError, TypeError):  # What is damaged stays where it is.
            name = text(json_value(key)).removeprefix("missed:")
            player = player_key(name)
            missed[player] |= {text(word): clue for word, clue in json_value(value)}
            place = {"owner": "hangman", "player": player, "key": '"missed"'}
            changes = [
                ("add player", {"player": player, "name": name, "key": ""}),
                ("remember", place | {"value": json.dumps(list(missed[player].items()))}),
                ("forget", place | {"player": "", "key": key}),
            ]
            apply_whole(connection, changes)
