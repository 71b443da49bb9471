"""The tables of the store. A change here needs a new `VERSION` and a way up from the old one."""

VERSION = 1

SCHEMA = f"""
BEGIN;

-- Every finished round. The lowest rank is the best; a round that does not compete has none.
-- A round keeps its round_id from its deal on, so that it can be finished only once.
-- The score has no type, so that 4.0 and 4 each come back as they went in.
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, mode TEXT NOT NULL, name TEXT NOT NULL,
    score NOT NULL, status TEXT NOT NULL, play_ms INTEGER NOT NULL, date TEXT NOT NULL,
    unranked TEXT NOT NULL, rank REAL, round_id TEXT UNIQUE
);
CREATE INDEX ranking ON rounds (game, mode, rank) WHERE rank IS NOT NULL;

-- Running totals, so that nothing has to count the rounds.
CREATE TABLE totals (
    game TEXT, mode TEXT, played INTEGER NOT NULL, won INTEGER NOT NULL, streak INTEGER NOT NULL,
    last_round INTEGER NOT NULL, PRIMARY KEY (game, mode)
);

CREATE TABLE best_replays (
    game TEXT, mode TEXT, rank REAL NOT NULL, replay BLOB NOT NULL, PRIMARY KEY (game, mode)
);

-- Unfinished rounds. The newest has the highest id.
CREATE TABLE saves (
    id INTEGER PRIMARY KEY, round_id TEXT NOT NULL UNIQUE, game TEXT NOT NULL, name TEXT NOT NULL,
    setup TEXT NOT NULL, state TEXT NOT NULL
);

-- First tries at the daily round. One that is still being played has no result.
CREATE TABLE dailies (game TEXT, name TEXT, day TEXT, result TEXT, PRIMARY KEY (game, name, day));

-- JSON values: what each game remembers, and the choices made in the menu.
CREATE TABLE memory (owner TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (owner, key));

PRAGMA user_version = {VERSION};
COMMIT;
"""
