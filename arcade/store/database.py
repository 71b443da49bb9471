"""The one SQLite file, and what to do when it is locked, full, damaged or too new.

Each read or write opens the file afresh, so arcades that run side by side hold nothing between
them. No fault escapes: a read that fails finds nothing, and any failure is told once.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any

from arcade.store.schema import SCHEMA, VERSION

FILE_NAME = "arcade.db"
PATIENT_WAIT_S = 15.0
LEAVING_WAIT_S = 2.0
SHORT_WAIT_S = 0.05
HURRIED_WAIT_S = 0.005

Statement = tuple[str, Sequence[object]]
Rows = list[tuple[Any, ...]]

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SIGNS_OF_DAMAGE = ("no such", "no column", "values were supplied", "decode", "unsupported file")
"""How SQLite words the faults in a file that have no code of their own."""
_ATTEMPTS = 5


class _Damaged(Exception):
    """The file is not a sound store."""


class _Unusable(Exception):
    """The store cannot be used now, for the reason given."""


class Database:
    """Reads and writes that never raise."""

    def __init__(
        self,
        folder: str,
        warn: Callable[[str], None],
        is_leaving: Callable[[], bool] = lambda: False,
    ) -> None:
        self.path = os.path.join(folder, FILE_NAME)
        self.was_locked = False
        """Whether the last hurried block gave up waiting for another arcade."""
        self.has_complained = False
        self._warn = warn
        self._is_leaving = is_leaving
        self._hurried = False
        self._is_stuck = False
        """Whether a long wait has run out. Only a write shows that the lock has gone."""
        self._owed: list[Statement] = []

    def read(self, sql: str, *values: object) -> Rows:
        """Return the rows of a query, to show. Use `try_read` if a write will depend on them."""
        return self.try_read(sql, *values) or []

    def try_read(self, sql: str, *values: object) -> Rows | None:
        """Return the rows of a query, or None if the store cannot be read now."""
        return self._attempt([(sql, values)]) if os.path.exists(self.path) else []

    @property
    def is_behind(self) -> bool:
        """Whether a write is still owed."""
        return bool(self._owed)

    def write(self, *statements: Statement, owed: bool = False) -> bool:
        """Apply all the statements or none. If `owed`, a failure is made good by the next write."""
        batch = [*self._owed, *statements]
        if not batch:
            return True
        done = self._attempt([("BEGIN IMMEDIATE", ()), *batch, ("COMMIT", ())]) is not None
        if done:
            self._owed, self._is_stuck = [], False
        elif owed:
            self._owed = batch
        return done

    @contextmanager
    def hurried(self) -> Iterator[None]:
        """Within this block, give up quietly rather than keep a player waiting for a lock."""
        self._hurried, self.was_locked = True, False
        try:
            yield
        finally:
            self._hurried = False

    def _attempt(self, statements: Sequence[Statement]) -> Rows | None:
        try:
            for _ in range(_ATTEMPTS):
                inode = self._ensure_file()
                try:
                    return self._run_when_free(statements)
                except _Damaged:
                    self._set_aside(inode)
            raise _Unusable("the store is damaged")
        except (OSError, sqlite3.Error, _Unusable) as error:
            self._complain(error)
            return None

    def _run_when_free(self, statements: Sequence[Statement]) -> Rows:
        """Wait for a lock in short spells, since no signal is heard while SQLite waits."""
        start = time.monotonic()
        while True:
            try:
                return self._run(statements)
            except sqlite3.OperationalError as error:
                if self._hurried or _code(error) != sqlite3.SQLITE_BUSY:
                    raise
                patience = LEAVING_WAIT_S if self._is_leaving() else PATIENT_WAIT_S
                if self._is_stuck or time.monotonic() - start >= patience:
                    self._is_stuck = True
                    raise

    def _run(self, statements: Sequence[Statement]) -> Rows:
        wait = HURRIED_WAIT_S if self._hurried else SHORT_WAIT_S
        try:
            with closing(_connect(self.path, wait)) as connection:
                (version,) = connection.execute("PRAGMA user_version").fetchone()
                if version > VERSION:
                    raise _Unusable("a newer arcade made the store, so it is left untouched")
                if version < 1:
                    raise _Damaged
                return [connection.execute(*statement).fetchall() for statement in statements][-1]
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            # A file that has gone was set aside by another arcade.
            if _is_damage(error) or not os.path.exists(self.path):
                raise _Damaged from error
            raise

    def _ensure_file(self) -> int:
        """Create the store if there is none, and return the number that identifies its file."""
        with suppress(FileNotFoundError):
            return os.stat(self.path).st_ino
        os.makedirs(os.path.dirname(self.path), exist_ok=True)
        # Built aside and linked into place, so that no arcade ever sees half a store.
        draft = f"{self.path}.new-{os.getpid()}"
        try:
            with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
                connection.executescript(SCHEMA)
            try:
                os.link(draft, self.path)
            except OSError:  # Another arcade was first, or this file system has no links.
                if not os.path.exists(self.path):
                    os.rename(draft, self.path)
        finally:
            with suppress(OSError):
                os.remove(draft)
        return os.stat(self.path).st_ino

    def _set_aside(self, inode: int) -> None:
        """Rename the damaged file. Of several arcades, only the one that claims the name does."""
        aside = f"{self.path}.damaged-{inode}"
        try:
            with open(aside, "x"):
                pass
        except FileExistsError:
            time.sleep(0.05)
            return
        for suffix in ("-journal", ""):
            with suppress(FileNotFoundError):
                os.replace(self.path + suffix, aside + suffix)
        self._warn(f"The store was damaged, so a new one is begun. The old one is kept as {aside}.")

    def _complain(self, error: Exception) -> None:
        if self._hurried and _code(error) == sqlite3.SQLITE_BUSY:
            self.was_locked = True
        elif not self.has_complained:
            self.has_complained = True
            cause = getattr(error, "strerror", None) or str(error)
            folder = os.path.dirname(self.path)
            self._warn(f"Scores and rounds are not being saved in {folder}: {cause.lower()}.")


def _connect(path: str, wait: float) -> sqlite3.Connection:
    """Open a file that exists. Left to itself, SQLite would create an empty one."""
    escaped = os.path.abspath(path).replace("%", "%25").replace("?", "%3f").replace("#", "%23")
    uri = f"file:///{escaped.replace(os.sep, '/').lstrip('/')}?mode=rw"
    return sqlite3.connect(uri, timeout=wait, isolation_level=None, uri=True)


def _code(error: Exception) -> int:
    """Return SQLite's primary result code, if the error has one."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_OK) & 0xFF


def _is_damage(error: Exception) -> bool:
    return _code(error) in _DAMAGE_CODES or any(sign in str(error) for sign in _SIGNS_OF_DAMAGE)
