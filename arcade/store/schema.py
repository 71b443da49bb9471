"""The tables of the store. A change here needs a new `VERSION` and a way up from the old one.

A `name` is spelt as it was typed. A `player` is that name folded, so that Ben and ben are one.
"""

VERSION = 2

UNAIDED = "unranked IN ('', 'text mode')"
"""The rounds that show how well someone plays."""

TABLES = {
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

_COUNT_EACH_ROUND = """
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
            won = won + (new.status = 'won'),
            streak = (streak + 1) * (new.status = 'won'),
            best_streak = max(best_streak, (streak + 1) * (new.status = 'won')),
            can_be_won = can_be_won OR new.can_be_won OR new.status = 'won'
        WHERE player = new.player AND game = new.game AND mode = new.mode AND NOT new.is_practice;
        UPDATE totals SET best_rank = new.rank, best_round = new.id
        WHERE player = new.player AND game = new.game AND mode = new.mode
            AND new.rank IS NOT NULL AND (best_rank IS NULL OR new.rank < best_rank);
    END"""

SCHEMA = (
    *(f"CREATE TABLE {table} ({columns})" for table, columns in (TABLES | COUNTS).items()),
    *(f"CREATE INDEX {index} ON {columns}" for index, columns in _INDEXES.items()),
    _COUNT_EACH_ROUND,
    f"PRAGMA user_version = {VERSION}",
)
