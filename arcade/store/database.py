"""The one SQLite file, and what to do when it is locked, full, damaged, old or too new.

The file is open only for a moment at a time, so arcades that run side by side hold nothing between
them. No fault escapes: a read that fails finds nothing, and any failure is told once.
"""

import operator
import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, Any

from arcade.core.errors import ArcadeError
from arcade.store import connection as connections
from arcade.store.backlog import Backlog
from arcade.store.changes import Change
from arcade.store.columns import Column
from arcade.store.schema import VERSION

if TYPE_CHECKING:
    from threading import Thread

FILE_NAME = "arcade.db"
HURRIED_WAIT_S = 0.005
SCREEN_WAIT_S = 0.2
PATIENT_WAIT_S = 3.0
_WAITS_SKIPPED = 10
"""After a wait has run out, the store is not waited for again for this many times as long."""

Rows = list[tuple[Any, ...]]
_Work = Callable[[sqlite3.Connection], Rows]


class Unavailable(ArcadeError):
    """What was asked for cannot be done without the store."""

    def __init__(self) -> None:
        super().__init__("The store cannot be used just now. Try again in a moment.")


class _Damaged(Exception):
    """The file is not a sound store."""


class _Unusable(Exception):
    """The store cannot be used now, for the reason given."""


class Database:
    """Reads and writes that never raise."""

    def __init__(self, folder: str, warn: Callable[[str], None]) -> None:
        self.path = os.path.join(folder, FILE_NAME)
        self.wait_s = SCREEN_WAIT_S
        """How long to wait for another program to let go."""
        self.writes_in_background = False
        """Whether a thread makes the writes of a hurried block. A disk can take two frames."""
        self.was_locked = False
        """Whether a lock was met since the last hurried block began."""
        self.has_complained = False
        self.failed_reads = 0
        self.is_behind = False
        """Whether a change of this arcade's has yet to reach the store."""
        self._warn = warn
        self._backlog = Backlog(f"{self.path}.backlog", warn)
        self._owed: list[Change] = []
        """Changes that are neither in the store nor in the backlog."""
        self._writer: Thread | None = None
        self._kept: list[sqlite3.Connection] | None = None
        """Within `kept_open`: the connection that the last use left, if it left one."""
        self._upgraded_copy = b""
        self._is_hurried = False
        self._is_beyond_repair = False
        self._impatient_until = 0.0

    def read(self, columns: Sequence[Column], sql: str, *values: object) -> Rows:
        """Return the sound rows of a query. Use `try_read` if a write will depend on them."""
        return self.try_read(columns, sql, *values) or []

    def try_read(self, columns: Sequence[Column], sql: str, *values: object) -> Rows | None:
        """Return the sound rows of a query, or None if the store cannot be read now."""
        self._await_writer()
        if self._backlog.files() and not self._is_hurried:
            self._flush()
        if not os.path.exists(self.path):
            return []
        rows = self._attempt(lambda connection: connection.execute(sql, values).fetchall())
        if rows is None and self.was_locked and not self._is_hurried:
            rows = connections.read_past_lock(self.path, sql, values)
        self.failed_reads += rows is None
        return None if rows is None else self._checked(columns, rows)

    def _checked(self, columns: Sequence[Column], rows: Rows) -> Rows:
        """The border: return the rows whose every value is what its column should hold."""
        sound = []
        for row in rows:
            try:
                sound.append(tuple(map(operator.call, columns, row)))
            except ValueError:
                self.report_bad_value()
        return sound

    def report_bad_value(self) -> None:
        """Say that something stored makes no sense."""
        self._warn(f"Something stored in {self.path} is damaged, and is passed over.")

    def write(self, name: str, /, **values: object) -> bool:
        """Make a change. If it is not made now, return False and make it as soon as possible."""
        self._await_writer()
        self._owed.append(Change(name, values))
        self.is_behind = True
        return not self._is_hurried and self._flush()

    def try_write(self, name: str, /, **values: object) -> bool:
        """Make a change now, or else return False and never make it."""
        self._await_writer()
        return self._commit(Change(name, values))

    def catch_up(self) -> None:
        """Make the changes that wait. If the store is locked, leave them for any later arcade."""
        self._await_writer()
        self._flush()

    @contextmanager
    def hurried(self) -> Iterator[None]:
        """Hold no frame up: reads give up quietly at a lock, and writes are made afterwards."""
        self._await_writer()
        self._is_hurried, self.was_locked = True, False
        try:
            yield
        finally:
            self._is_hurried = False
        if self._owed and self.writes_in_background:
            import threading

            self._writer = threading.Thread(target=self._flush)
            self._writer.start()
        else:
            self._flush()

    @contextmanager
    def kept_open(self) -> Iterator[None]:
        """Let a brief run of reads share a connection. Opening takes longer than a query."""
        self._await_writer()
        self._kept = []
        try:
            yield
        finally:
            for connection in self._kept:
                connection.close()
            self._kept = None

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        """One that has met a fault is closed, and so never used again."""
        opened = self._kept.pop() if self._kept else connections.connect(self.path, self._wait_s())
        with ExitStack() as closer:
            closer.callback(opened.close)
            yield opened
            if self._kept is not None:
                self._kept.append(opened)
                closer.pop_all()

    def _await_writer(self) -> None:
        """Every use of the store begins with this, so only one thread is ever at work on it."""
        if self._writer:
            self._writer.join()
            self._writer = None

    def _flush(self) -> bool:
        self.is_behind = bool(self._owed or self._backlog.files()) and not self._commit()
        if self._owed and self.was_locked:
            with suppress(OSError):
                self._backlog.add(self._owed)
                self._owed = []
        return not self.is_behind

    def _commit(self, *more: Change) -> bool:
        def work(connection: sqlite3.Connection) -> Rows:
            # One lock for the whole transaction means one wait.
            connection.execute("BEGIN EXCLUSIVE")
            applied = self._backlog.apply(connection)
            for change in (*self._owed, *more):
                change.apply(connection)
            connection.execute("COMMIT")
            self._owed, self.is_behind, self._impatient_until = [], False, 0
            self._backlog.remove(applied)
            return []

        return self._attempt(work) is not None

    def _attempt(self, work: _Work) -> Rows | None:
        try:
            if not os.path.exists(self.path):
                connections.create(self.path)
            identity = os.stat(self.path).st_ino
            try:
                return self._run(work, identity)
            except _Damaged:
                self._repair(identity)
                return self._run(work, os.stat(self.path).st_ino)
        except (OSError, sqlite3.Error, _Damaged, _Unusable) as error:
            self._complain(error)
            return None

    def _run(self, work: _Work, identity: int) -> Rows:
        try:
            with self._connection() as connection:
                version = connections.version_of(connection)
                if version > VERSION:
                    raise _Unusable("a newer arcade made the store, so it is left untouched")
                if version < 1:
                    raise _Damaged("the store is damaged")
                if version < VERSION:
                    from arcade.store.upgrade import upgrade_or_copy

                    self._upgraded_copy = upgrade_or_copy(connection, self._upgraded_copy)
                return work(connection)
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            # If the file is another one now, some other arcade has just repaired it.
            if connections.is_damage(error) or os.stat(self.path).st_ino != identity:
                raise _Damaged("the store is damaged") from error
            raise

    def _wait_s(self) -> float:
        if self._is_hurried:
            return HURRIED_WAIT_S
        return 0 if time.monotonic() < self._impatient_until else self.wait_s

    def _repair(self, identity: int) -> None:
        from arcade.store.repair import repair

        if self._is_beyond_repair:
            raise _Unusable("the store is damaged")
        try:
            aside = repair(self.path, identity, self._wait_s())
        except (OSError, sqlite3.Error) as error:
            self._is_beyond_repair = not connections.is_lock(error)  # The next run tries again.
            raise
        if aside:
            self._warn(
                "The store was damaged. All that could be read is in a new one, "
                f"and the old one is kept as {aside}."
            )

    def _complain(self, error: Exception) -> None:
        folder = os.path.dirname(self.path)
        if connections.is_lock(error):
            self.was_locked = True
            if self._is_hurried:
                return
            if self._wait_s():
                self._impatient_until = time.monotonic() + self.wait_s * _WAITS_SKIPPED
            self._warn(
                f"Another program holds the store in {folder}. Rounds go in when it is free."
            )
        elif not self.has_complained:
            self.has_complained = True
            cause = getattr(error, "strerror", None) or str(error)
            self._warn(f"Scores and rounds are not being saved in {folder}: {cause.lower()}.")
