"""The tables of the store, and the steps that bring an older store up to date.

A new store is built by the same steps. A step that has been released never changes: add to the
last of `_STEPS` if it is unreleased, or else add another.

A `name` is spelt as it was typed. A `player` is that name folded, so that Ben and ben are one.
"""

import json
import sqlite3
from collections import defaultdict

from arcade.store import columns
from arcade.store.changes import Change
from arcade.store.preferences import player_key

UNAIDED = "unranked IN ('', 'text mode')"
"""The rounds that show how well someone plays."""

_TABLES = {
    # Every name that has been used. `key` is the fingerprint of the SSH key that owns it, if any.
    "players": """
        player TEXT PRIMARY KEY, name TEXT NOT NULL, key TEXT NOT NULL DEFAULT '',
        last_round INTEGER NOT NULL DEFAULT 0""",
    # Every round that has ended or was given up. The lowest rank is the best; a round that does
    # not compete has none. It keeps its round_id from its deal on, so that it can end only once.
    # The score has no type, so that 4.0 and 4 each come back as they went in.
    # An occasion gathers the rounds of one race, lesson or daily. A round is public if its mode
    # cannot be named after one of this machine's files. Practice, such as a retry, is in no totals.
    "rounds": """
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, mode TEXT NOT NULL, name TEXT NOT NULL,
        score NOT NULL, status TEXT NOT NULL, play_ms INTEGER NOT NULL, date TEXT NOT NULL,
        unranked TEXT NOT NULL, rank REAL, round_id TEXT UNIQUE, player TEXT NOT NULL,
        facts TEXT NOT NULL DEFAULT '{}', occasion TEXT NOT NULL DEFAULT '',
        can_be_won INTEGER NOT NULL DEFAULT 0, is_public INTEGER NOT NULL DEFAULT 0,
        is_practice INTEGER NOT NULL DEFAULT 0""",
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
    "rounds_by_occasion": "rounds (occasion) WHERE occasion != ''",
    "replays_to_drop": "replays (player, game) WHERE NOT was_best",
    "saves_by_round": "saves (round_id)",
    "dailies_by_day": "dailies (game, mode, day)",
    "latest_modes": "modes (game, last_round)",
    "latest_totals": "totals (player, game, last_round)",
}

_WON_ITS_RACE = """new.place = 1 AND new.status != 'abandoned'
    AND (new.status = 'won' OR NOT new.can_be_won)"""


def _count_each_round(is_win: str, could_be_won: str) -> str:
    """Return the trigger that keeps the counts, given what in a new round makes it a win."""
    return f"""
    CREATE TRIGGER count_round AFTER INSERT ON rounds BEGIN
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
            won = won + ({is_win}),
            streak = (streak + 1) * ({is_win}),
            best_streak = max(best_streak, (streak + 1) * ({is_win})),
            can_be_won = can_be_won OR {could_be_won} OR new.status = 'won'
        WHERE player = new.player AND game = new.game AND mode = new.mode AND NOT new.is_practice;
        UPDATE totals SET best_rank = new.rank, best_round = new.id
        WHERE player = new.player AND game = new.game AND mode = new.mode
            AND new.rank IS NOT NULL AND (best_rank IS NULL OR new.rank < best_rank);
    END"""


_STEPS = {
    2: (
        *(f"CREATE TABLE {table} ({fields})" for table, fields in (_TABLES | COUNTS).items()),
        *(f"CREATE INDEX {index} ON {fields}" for index, fields in _INDEXES.items()),
        _count_each_round("new.status = 'won'", "new.can_be_won"),
    ),
    3: (
        # Where a round came in its race, and out of how many. Both are NULL outside a race.
        "ALTER TABLE rounds ADD COLUMN place INTEGER",
        "ALTER TABLE rounds ADD COLUMN racers INTEGER",
        "CREATE INDEX rounds_by_mode ON rounds (player, game, mode)",
        "CREATE INDEX own_ranking ON rounds (player, game, mode, rank) WHERE rank IS NOT NULL",
        "DROP TRIGGER count_round",
        _count_each_round(
            f"CASE WHEN new.place IS NULL THEN new.status = 'won' ELSE {_WON_ITS_RACE} END",
            "new.can_be_won OR new.place IS NOT NULL",
        ),
        # What proves on a server that a name is yours: its PIN, and the token in your browser.
        "ALTER TABLE players ADD COLUMN pin TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE players ADD COLUMN token TEXT NOT NULL DEFAULT ''",
        # If someone has played under a name, no later name takes over the rounds of "player".
        """INSERT OR IGNORE INTO memory SELECT '', '', '"first name"', 'true' FROM rounds
            WHERE player != 'player' AND (occasion = '' OR occasion LIKE 'daily:%') LIMIT 1""",
    ),
}
"""The statements that lead to each version from the one before."""

VERSION = max(_STEPS)

TABLES_OF_VERSION_1 = {
    "rounds": "id, game, mode, name, score, status, play_ms, date, unranked, rank, round_id",
    "best_replays": "game, mode, rank, replay",
    "saves": "id, round_id, game, name, setup, state",
    "dailies": "game, name, day, result",
    "memory": "owner, key, value",
}

_PLAYER = "player_key(CAST(name AS BLOB))"
_COPIES_FROM_VERSION_1 = (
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


def version_of(connection: sqlite3.Connection) -> int:
    """Return the version of a store's schema: 0 for an empty database."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def upgrade(connection: sqlite3.Connection) -> None:
    """Bring a store, or an empty database, up to date within the caller's transaction."""
    found = version_of(connection)
    for version, statements in _STEPS.items():
        if version > found:
            if (found, version) == (1, 2):
                _rebuild_version_1(connection)
            else:
                for statement in statements:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {version}")


def _rebuild_version_1(connection: sqlite3.Connection) -> None:
    """Move the rows of version 1, which knew no players, into the tables of version 2."""
    connection.create_function("player_key", 1, _player_key)
    for statement in (
        "DROP INDEX IF EXISTS ranking",
        "DROP TABLE IF EXISTS totals",
        *(f"ALTER TABLE {table} RENAME TO old_{table}" for table in TABLES_OF_VERSION_1),
        *_STEPS[2],
        *_COPIES_FROM_VERSION_1,
        *(f"DROP TABLE old_{table}" for table in TABLES_OF_VERSION_1),
    ):
        connection.execute(statement)
    _hand_out_missed_words(connection)


def _player_key(name: bytes | None) -> str:
    return player_key((name or b"").decode(errors="replace"))


def _hand_out_missed_words(connection: sqlite3.Connection) -> None:
    """Move each name's missed words from Hangman's shared memory to that player's own."""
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
