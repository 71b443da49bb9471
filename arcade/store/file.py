"""The store's one SQLite file: opening, making, copying and repairing it, and keeping it private.

Whatever goes wrong with the file is raised as `Unavailable`, with its cause in plain words.
"""

import itertools
import os
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from sqlite3 import Connection
from typing import Any, TypeVar

from arcade.core.errors import ArcadeError
from arcade.files.writing import write_atomically
from arcade.store import schema
from arcade.store.schema import VERSION, version_of

FAULTS = (OSError, sqlite3.Error, UnicodeDecodeError)
"""The last is raised when SQLite's message quotes a garbled schema."""

_SIGNS_OF_DAMAGE = (
    *("malformed", "not a database", "no such", "no column", "duplicate column"),
    *("values were supplied", "unsupported file", "after rename", "already exists"),
)
"""How SQLite words the faults in a file. Most have no code of their own."""
_LOCK_CODES = ("SQLITE_BUSY", "SQLITE_IOERR_LOCK", "SQLITE_IOERR_RDLOCK")
_HELD = "another program holds the store"
_WAITS_SKIPPED = 10
"""After a wait for a lock has run out, there is no other for this many times as long."""
_MOST_ROWS_A_PAGE = 1000
_LAST_ROW = 2**40
_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'"

Result = TypeVar("Result")
Warn = Callable[[str], None]


class Unavailable(ArcadeError):
    """The store cannot be used just now."""

    def __init__(self, cause: str, *, is_lock: bool = False) -> None:
        super().__init__(f"The store cannot be used: {cause}.")
        self.cause = cause
        self.is_lock = is_lock


def make_folder(folder: str) -> None:
    """Make the data folder if there is none, and make it private. Raise `OSError` on failure."""
    os.makedirs(folder, 0o700, exist_ok=True)
    make_private(folder)


def make_private(folder: str) -> None:
    """Take away other users' access to the data folder and its files, if it exists."""
    for parent, _, names in os.walk(folder):
        files = (os.path.join(parent, name) for name in names)
        for path in (parent, *itertools.filterfalse(os.path.islink, files)):
            with suppress(OSError):  # Some file systems have no modes.
                os.chmod(path, os.stat(path).st_mode & 0o700)


class StoreFile:
    """The file and the one connection to it. It holds no lock between uses."""

    def __init__(self, folder: str, warn: Warn) -> None:
        self.path = os.path.join(folder, "arcade.db")
        self._lock = f"{self.path}.lock"
        """An empty database. Arcades lock it to take turns at making or repairing the store."""
        self._warn = warn
        self._connection: Connection | None = None
        self._inode: int | None = None
        self._impatient_until = 0.0
        self._failed_repair: Unavailable | None = None
        """A repair is slow, so after one has failed it is the next run that tries again."""

    def __del__(self) -> None:
        self._close()

    def is_missing(self) -> bool:
        """Whether there is no file. One that may not be looked at is not missing."""
        with suppress(OSError):
            return _inode_of(self.path) is None
        return False

    def use(self, work: Callable[[Connection], Result], wait_s: float) -> Result:
        """Run `work` on the file, which is made or repaired if need be, or raise `Unavailable`."""
        wait_s = 0 if time.monotonic() < self._impatient_until else wait_s
        try:
            try:
                return self._attempt(work, wait_s)
            except FAULTS as error:
                is_replaced = self._inode != _inode_of(self.path)  # by another arcade's repair
                if not (self._inode is None or is_replaced or _is_damage(error)):
                    raise
                self._rebuild(wait_s)
                return self._attempt(work, wait_s)
        except FAULTS as error:
            if _is_lock(error) and wait_s:
                self._impatient_until = time.monotonic() + wait_s * _WAITS_SKIPPED
            raise self._explained(error) from error

    def copy_past_lock(self) -> Connection:
        """Return a copy in memory, taken without a lock. Raise `OSError` if it may be unsound."""
        if self.is_missing():
            return connect(None)
        with closing(connect(self.path, "immutable=1")) as unlocked:
            written = os.stat(self.path).st_mtime_ns
            if not os.path.exists(f"{self.path}-journal") and 0 < version_of(unlocked) <= VERSION:
                copy = copy_of(unlocked)
                if os.stat(self.path).st_mtime_ns == written:
                    return copy
        raise OSError("the store is being changed, or is of another version")

    def _attempt(self, work: Callable[[Connection], Result], wait_s: float) -> Result:
        """Run `work` once. The file may have been deleted or replaced since its last use."""
        if not self._connection or _inode_of(self.path) != self._inode:
            self._close()
            make_private(os.path.dirname(self.path))
            self._inode = _inode_of(self.path)
            self._connection = connect(self.path)
        with self._connection as file:  # This rolls back whatever fails.
            file.execute(f"PRAGMA busy_timeout = {wait_s * 1000:.0f}")
            if (version := version_of(file)) > VERSION:
                raise Unavailable("a newer arcade made the store, so it is left untouched")
            if version < 1:
                raise sqlite3.DatabaseError("no such schema")
            return work(file)

    def _close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _explained(self, error: Exception) -> Unavailable:
        if not _is_lock(error):
            cause = getattr(error, "strerror", None) or str(error)
            return Unavailable("the store is damaged" if _is_damage(error) else cause.lower())
        try:  # Nobody keeps readers out of this file, so it fails only where there are no locks.
            with closing(connect(_touched(self._lock))) as lock:
                version_of(lock)
        except FAULTS as fault:
            if _is_lock(fault):
                cure = "Move the folder to a local disk, and set XDG_DATA_HOME to the one above it"
                return Unavailable(f"its file system cannot lock files. {cure}", is_lock=True)
        return Unavailable(_HELD, is_lock=True)

    def _rebuild(self, wait_s: float) -> None:
        """Make a store or repair the damaged one, unless another arcade does so first.

        It is built as a draft and then renamed, so the path never holds half a store or none.
        """
        self._close()  # Windows does not replace an open file.
        if self._failed_repair:
            raise self._failed_repair.with_traceback(None)
        make_folder(os.path.dirname(self.path))
        with closing(connect(_touched(self._lock), wait_s=wait_s)) as turn:
            turn.execute("BEGIN IMMEDIATE")
            if _inode_of(self.path) != self._inode:
                return
            with _empty_file(f"{self.path}.new") as draft:
                if self._inode is None:
                    _build(draft)
                    _remove(f"{self.path}-journal")  # That of a deleted store would spoil this one.
                    os.replace(draft, self.path)
                else:
                    self._repair(draft, wait_s)

    def _repair(self, draft: str, wait_s: float) -> None:
        """Replace the file with one that has every row that can still be read."""
        try:
            with closing(connect(self.path, wait_s=wait_s)) as old:
                _build(draft, old)
            aside = _swap(self.path, draft)
        except PermissionError as error:  # Windows does not replace a file that is open elsewhere.
            self._failed_repair = Unavailable(_HELD, is_lock=True)
            raise self._failed_repair from error
        except FAULTS as error:
            self._failed_repair = None if _is_lock(error) else self._explained(error)
            raise
        self._warn(
            "The store was damaged. All that could be read is in a new one, "
            f"and the old one is kept as {aside}."
        )


def connect(path: str | None, access: str = "mode=rw", wait_s: float = 0) -> Connection:
    """Open a file that exists, or with no path an empty database in memory."""
    uri = f"{uri_of(os.path.abspath(path).replace(os.sep, '/'))}?{access}" if path else ":memory:"
    connection = sqlite3.connect(
        uri, timeout=wait_s, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.text_factory = lambda content: content.decode(errors="replace")
    connection.create_function("compress", 1, zlib.compress)
    return connection


def copy_of(connection: Connection) -> Connection:
    """Return a copy of a database, in memory."""
    with connection:
        connection.execute("BEGIN")
        version_of(connection)  # This takes the lock, for which `backup` would wait for ever.
        connection.backup(copy := connect(None))
    return copy


def uri_of(path: str) -> str:
    """Return the URI of /folder/file, C:/folder/file or //server/share/file."""
    escaped = path.replace("%", "%25").replace("?", "%3f").replace("#", "%23")
    return f"file://{escaped}" if path.startswith("/") else f"file:///{escaped}"


def _inode_of(path: str) -> int | None:
    """Return a file's number, or None if it is missing. Some drives give every file 0."""
    try:
        return os.stat(path).st_ino
    except (FileNotFoundError, NotADirectoryError):
        return None


def _touched(path: str) -> str:
    """Return the path of a file, after making an empty and private one if there is none."""
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))
    return path


def _is_lock(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(_LOCK_CODES)


def _is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.Error):
        return any(sign in str(error) for sign in _SIGNS_OF_DAMAGE)
    return isinstance(error, UnicodeDecodeError)


@contextmanager
def _empty_file(path: str) -> Iterator[str]:
    """Make a private file for the length of a block. One that a killed arcade left is emptied."""
    os.truncate(_touched(path), 0)
    try:
        yield path
    finally:
        _remove(path)


def _remove(path: str) -> None:
    with suppress(OSError):
        os.remove(path)


def _build(draft: str, damaged: Connection | None = None) -> None:
    """Make a store in an empty file, with what can be read of a damaged one."""
    with closing(connect(draft)) as new, new:
        new.execute("BEGIN")
        if damaged:
            _salvage(damaged, new)
        schema.upgrade(new)


def _swap(path: str, draft: str) -> str:
    """Put the draft in the store's place in one step, and return where the old file is kept."""
    names = (f"{path}.damaged-{number}" for number in itertools.count(1))
    aside = next(name for name in names if not os.path.exists(name))
    try:
        os.link(path, aside)
    except OSError:  # Some file systems have no links.
        with open(path, "rb") as damaged:
            write_atomically(aside, damaged.read(), mode=0o600)
    try:
        with suppress(FileNotFoundError):
            os.replace(f"{path}-journal", f"{aside}-journal")
        os.replace(draft, path)
    except OSError:
        _remove(aside)
        raise
    return aside


def _salvage(old: Connection, new: Connection) -> None:
    """Fill an empty database with the rows that can be read from a damaged store."""
    try:
        old.execute("PRAGMA writable_schema = ON")  # Also reads a file that has been cut short.
        old.execute("BEGIN IMMEDIATE")  # Nobody may add a row that would be left behind.
        tables = [name for (name,) in old.execute(_TABLES)]
    except FAULTS as error:
        if _is_lock(error):
            raise
        return
    if "best_replays" in tables:
        schema.run(new, schema.EMPTY_VERSION_1)
    else:
        schema.upgrade(new)
    for (table,) in new.execute(_TABLES).fetchall():
        if table in tables and table not in schema.COUNTS:
            _copy_table(old, new, table)
    schema.upgrade(new)
    schema.run(new, schema.FILL_IN)  # The rows may have been of version 2.


def _copy_table(old: Connection, new: Connection, table: str) -> None:
    """Copy by position, since a column's name may be what is damaged, unless a column has gone."""
    query = f"PRAGMA table_info({table})"
    wanted, found = ([row[1] for row in store.execute(query)] for store in (new, old))
    columns = found if set(found) < set(wanted) else wanted[: len(found)]
    marks = ", ".join("?" * len(columns))
    insert = f"INSERT OR IGNORE INTO {table} ({', '.join(columns)}) VALUES ({marks})"
    for row in _readable_rows(old, table):
        with suppress(sqlite3.IntegrityError, sqlite3.ProgrammingError):
            new.execute(insert, row)


def _readable_rows(old: Connection, table: str) -> Iterator[Sequence[Any]]:
    """Read a table row by row, without its indexes. After a bad page, go in growing strides."""
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    start = failures = 0
    while start < _LAST_ROW:
        try:
            if not (row := old.execute(query, (start,)).fetchone()):
                return
            yield row[1:]
            start, failures = max(start, row[0]) + 1, 0
        except FAULTS:
            start, failures = start + 1 + int(1.02 ** (failures - _MOST_ROWS_A_PAGE)), failures + 1
