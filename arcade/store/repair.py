"""Replacing a damaged store with a new one that holds every row that can still be read."""

import itertools
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Any

from arcade.store.connection import connect, draft_beside, is_lock
from arcade.store.schema import SCHEMA, TABLES
from arcade.store.upgrade import TABLES_OF_VERSION_1, upgrade

_FAULTS = (sqlite3.DatabaseError, UnicodeDecodeError)
_ROWS_AT_ONCE = 500
_MOST_ROWS_A_PAGE = 1000
_LAST_ROW = 2**40


def repair(path: str, identity: int, wait_s: float) -> str | None:
    """Return where the damaged file is kept, or None if another arcade has replaced it already."""
    # Arcades take turns by locking an empty file. The lock ends with its process, come what may.
    with closing(sqlite3.connect(f"{path}.lock", timeout=wait_s, isolation_level=None)) as turn:
        turn.execute("BEGIN EXCLUSIVE")
        if os.stat(path).st_ino != identity:
            return None
        with draft_beside(path) as draft:
            with closing(connect(path, wait_s)) as old, closing(connect(draft, 0)) as new:
                _salvage(old, new)
            return _swap(path, draft)


def _salvage(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    tables = []
    try:
        old.execute("PRAGMA writable_schema = ON")  # Also reads a file that has been cut short.
        old.execute("BEGIN IMMEDIATE")  # Nobody may add a row that would be left behind.
        tables = [name for (name,) in old.execute("SELECT name FROM sqlite_master")]
    except _FAULTS as error:
        if is_lock(error):
            raise
    is_version_1 = "best_replays" in tables
    old_schema = [f"CREATE TABLE {name} ({each})" for name, each in TABLES_OF_VERSION_1.items()]
    new.execute("BEGIN")
    for statement in [*old_schema, "PRAGMA user_version = 1"] if is_version_1 else SCHEMA:
        new.execute(statement)
    for table in TABLES_OF_VERSION_1 if is_version_1 else TABLES:
        if table in tables:
            _copy(old, new, table)
    new.execute("COMMIT")
    if is_version_1:
        upgrade(new)


def _copy(old: sqlite3.Connection, new: sqlite3.Connection, table: str) -> None:
    """Copy by position, since a column's name may be what is damaged, unless a column has gone."""
    query = f"PRAGMA table_info({table})"
    wanted, found = ([row[1] for row in store.execute(query)] for store in (new, old))
    columns = found if set(found) < set(wanted) else wanted
    marks = ", ".join("?" * len(columns))
    insert = f"INSERT OR IGNORE INTO {table} ({', '.join(columns)}) VALUES ({marks})"
    for row in _readable_rows(old, table):
        with suppress(sqlite3.IntegrityError, sqlite3.ProgrammingError):
            new.execute(insert, row)


def _readable_rows(old: sqlite3.Connection, table: str) -> Iterator[list[Any]]:
    """Read a table without its indexes. At a bad page go row by row, then in growing strides."""
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT ?"
    start, count, failures = 0, _ROWS_AT_ONCE, 0
    while start < _LAST_ROW:
        try:
            rows = old.execute(query, (start, count)).fetchall()
        except _FAULTS:
            start += 1 + int(1.02 ** (failures - _MOST_ROWS_A_PAGE)) if count == 1 else 0
            count, failures = 1, failures + 1
            continue
        if not rows:
            return
        yield from (values for _, *values in rows)
        start, failures = max(start, rows[-1][0]) + 1, 0


def _swap(path: str, draft: str) -> str:
    """Put the new store in place, with never a moment when there is none."""
    names = (f"{path}.damaged-{number}" for number in itertools.count(1))
    aside = next(name for name in names if not os.path.exists(name))
    try:
        try:
            os.link(path, aside)
        except OSError:
            shutil.copyfile(path, aside)
        with suppress(FileNotFoundError):
            os.replace(f"{path}-journal", f"{aside}-journal")
        os.replace(draft, path)
    except OSError:  # Windows does not replace a file that is open elsewhere.
        with suppress(OSError):
            os.remove(aside)
        raise
    return aside
