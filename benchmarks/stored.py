"""Data folders that would take days to fill by playing."""

import sqlite3
from contextlib import closing
from pathlib import Path

from arcade import catalog
from arcade.play.profile import Profile, WarningLog
from arcade.play.series import RoundSeries
from arcade.store.store import Store
from arcade.testing import Driver
from benchmarks.lab import PLAYER, SEED
from benchmarks.terminal import Spoilt

SNAKE_SPEED = 20
_CORRIDOR = 124
"""There and back is then 250 cells, so snakes 5,000 cells apart are at the same bend."""
_RETURNS = 22


def save_snake(data: Path, maze: Path, length: int) -> list[object]:
    """Save a round of Nibbler with so long a snake. Return the options that resume it."""
    maze.write_text(_winding_maze())
    driver = Driver(
        "nibbler",
        folder=data / "arcade",
        seed=SEED,
        name=PLAYER,
        maze=str(maze),
        grow_every=1,
        speed=SNAKE_SPEED,
    )
    driver.press("right")
    driver.wait((length - 0.5) / SNAKE_SPEED)
    grown = len(driver.game.observe()["snake"])
    driver.close()
    if grown != length:
        raise Spoilt(f"the snake grew to {grown} cells, not {length}.")
    return ["--maze", maze, "--grow-every", 1, "--speed", SNAKE_SPEED]


def _winding_maze() -> str:
    """One corridor with no forks, which the snake follows by itself."""
    dots, wall = "." * _CORRIDOR, "#" * _CORRIDOR
    rows = [dots, wall[1:] + ".", dots, "." + wall[1:]] * _RETURNS
    rows[0] = "@" + dots[1:]
    return "".join(f"#{row}#\n" for row in [wall, *rows, wall])


_COPY_ROUNDS = """
    WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers LIMIT :count)
    INSERT INTO rounds SELECT
        NULL, game, CASE WHEN n < :modes THEN mode || ' ' || n ELSE mode END, name, n % 997, 'won',
        10000 + n % 9973, date, '',
        CASE game WHEN 'minesweeper' THEN 10000 + n % 9973 ELSE -(n % 997) END,
        lower(hex(randomblob(8))), player, facts, '', 1, 1, 0, NULL, NULL
    FROM numbers CROSS JOIN rounds ON id = 1 + n % :games"""

_PLAY_DAILIES = """
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT :days)
    INSERT INTO dailies SELECT game, 'daily', player, date('now', -n || ' days'), name, 'won'
    FROM numbers CROSS JOIN rounds ON id <= :games"""
_KEEP_DAILIES = """
    INSERT INTO rounds (game, mode, name, score, status, play_ms, date, unranked, player, occasion)
    SELECT game, mode, name, 1, 'won', 10000, day || 'T12:00:00Z', '', player, 'daily:' || day
    FROM dailies ORDER BY day"""
_KEEP_PARS = """
    INSERT INTO memory SELECT '', '', json_quote('par ' || game || ' daily:' || day), '5'
    FROM dailies"""


def store_rounds(data: Path, count: int, modes: int = 0, days: int = 0) -> None:
    """Store one player's rounds: one of each game, then copies.

    So many `modes` are used once, and on so many `days` in a row every daily round was played.
    """
    store = Store(str(data / "arcade"), print)
    profile = Profile.at_keyboard(store, "", WarningLog(), name=PLAYER)
    profile.rename(PLAYER)
    games = catalog.built_in()
    for game_class in games:
        series = RoundSeries(profile, game_class)
        series.act(game_class.bot(series.game.deal.options)(series.session.observe()))
        series.give_up()
    with closing(sqlite3.connect(store.database.path)) as database, database:
        values = {"modes": modes, "days": days, "games": len(games)}
        database.execute("PRAGMA cache_size = -200000")
        for statement in (_COPY_ROUNDS, _PLAY_DAILIES, _KEEP_DAILIES, _KEEP_PARS):
            database.execute(statement, values | {"count": count - len(games) * (1 + days)})
