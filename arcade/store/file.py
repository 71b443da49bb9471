"""The store's one SQLite file: opening, making, copying and repairing it, and keeping it private.

Whatever goes wrong with the file is raised as `Unavailable`, with its cause in plain words.
"""

import itertools
import os
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any, TypeVar

from arcade.core.errors import ArcadeError
from arcade.files.writing import write_atomically
from arcade.store.schema import COUNTS, TABLES_OF_VERSION_1, VERSION, upgrade, version_of

FILE_NAME = "arcade.db"
FAULTS = (OSError, sqlite3.Error, UnicodeDecodeError)
"""The last is raised when SQLite's message quotes a garbled schema."""

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SIGNS_OF_DAMAGE = (
    *("no such", "no column", "duplicate column", "values were supplied"),
    *("unsupported file", "after rename", "already exists"),
)
"""How SQLite words the faults in a file that have no code of their own."""
_WAITS_SKIPPED = 10
"""After a wait for a lock has run out, there is no other for this many times as long."""
_ROWS_AT_ONCE = 500
_MOST_ROWS_A_PAGE = 1000
_LAST_ROW = 2**40

Result = TypeVar("Result")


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
    paths = [folder]
    for parent in (folder, os.path.join(folder, f"{FILE_NAME}.backlog")):
        with suppress(OSError), os.scandir(parent) as entries:
            paths += [entry.path for entry in entries if not entry.is_symlink()]
    for path in paths:
        with suppress(OSError):  # Some file systems have no modes.
            if (mode := os.stat(path).st_mode) & 0o077:
                os.chmod(path, mode & 0o700)


class StoreFile:
    """The file and the one connection to it. It holds no lock between uses."""

    def __init__(self, folder: str, warn: Callable[[str], None]) -> None:
        self.path = os.path.join(folder, FILE_NAME)
        self._folder = folder
        self._warn = warn
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._impatient_until = 0.0
        self._is_beyond_repair = False

    def __del__(self) -> None:
        self._close()

    def is_missing(self) -> bool:
        """Whether there is no file. One that may not be looked at is not missing."""
        with suppress(OSError):
            return _inode_of(self.path) is None
        return False

    def use(self, work: Callable[[sqlite3.Connection], Result], wait_s: float) -> Result:
        """Run `work` on the file, which is made or repaired if need be, or raise `Unavailable`."""
        wait_s = 0 if time.monotonic() < self._impatient_until else wait_s
        try:
            try:
                return work(self._open(wait_s))
            except FAULTS as error:
                # If the file is another one now, some other arcade has just repaired it.
                if not _is_damage(error) and self._inode in (None, _inode_of(self.path)):
                    raise
                self._repair(wait_s)
                return work(self._open(wait_s))
        except FAULTS as error:
            if _is_lock(error) and wait_s:
                self._impatient_until = time.monotonic() + wait_s * _WAITS_SKIPPED
            raise self._explained(error) from error
        finally:
            if self._connection and self._connection.in_transaction:
                self._connection.rollback()

    def copy_past_lock(self) -> sqlite3.Connection | None:
        """Return a copy in memory, taken without a lock, unless someone is changing the file."""

        def state() -> tuple[bool, int]:
            return os.path.exists(f"{self.path}-journal"), os.stat(self.path).st_mtime_ns

        if self.is_missing():
            return connect(None)
        with suppress(*FAULTS), closing(connect(self.path, "immutable=1")) as unlocked:
            before = is_changing, _ = state()
            if not is_changing and 0 < version_of(unlocked) <= VERSION:
                copy = copy_of(unlocked)
                return copy if state() == before else None
        return None

    def _open(self, wait_s: float) -> sqlite3.Connection:
        """Return the connection. The file may have been deleted or replaced since its last use."""
        if not self._connection or _inode_of(self.path) != self._inode:
            self._close()
            make_folder(self._folder)
            if self.is_missing():
                _create(self.path)
            self._inode, self._connection = _inode_of(self.path), connect(self.path)
        self._connection.execute(f"PRAGMA busy_timeout = {wait_s * 1000:.0f}")
        version = version_of(self._connection)
        if version > VERSION:
            raise Unavailable("a newer arcade made the store, so it is left untouched")
        if version < 1:
            raise sqlite3.DatabaseError("no such schema")
        return self._connection

    def _close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _explained(self, error: Exception) -> Unavailable:
        if not _is_lock(error):
            cause = getattr(error, "strerror", None) or str(error)
            return Unavailable("the store is damaged" if _is_damage(error) else cause.lower())
        if _has_locks(self.path):
            return Unavailable("another program holds the store", is_lock=True)
        cure = "Move the folder to a local disk, and set XDG_DATA_HOME to the folder above it"
        return Unavailable(f"its file system cannot lock files. {cure}", is_lock=True)

    def _repair(self, wait_s: float) -> None:
        """Replace the file with one that has every row that can still be read."""
        self._close()  # Windows does not replace an open file.
        if self._is_beyond_repair:
            raise Unavailable("the store is damaged")
        try:
            # Arcades take turns by locking an empty file. The lock ends with its process.
            os.close(os.open(lock := f"{self.path}.lock", os.O_CREAT, 0o600))
            with closing(connect(lock, wait_s=wait_s)) as turn:
                turn.execute("BEGIN EXCLUSIVE")
                if _inode_of(self.path) != self._inode:
                    return
                with _draft_beside(self.path) as draft:
                    old, new = connect(self.path, wait_s=wait_s), connect(draft)
                    with closing(old), closing(new):
                        _salvage(old, new)
                    aside = _swap(self.path, draft)
        except FAULTS as error:
            self._is_beyond_repair = not _is_lock(error)  # The next run tries again.
            raise
        self._warn(
            "The store was damaged. All that could be read is in a new one, "
            f"and the old one is kept as {aside}."
        )


def connect(path: str | None, access: str = "mode=rw", wait_s: float = 0) -> sqlite3.Connection:
    """Open a file that exists, or with no path an empty database in memory."""
    uri = f"{uri_of(os.path.abspath(path).replace(os.sep, '/'))}?{access}" if path else ":memory:"
    connection = sqlite3.connect(
        uri, timeout=wait_s, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.text_factory = lambda content: content.decode(errors="replace")
    connection.create_function("compress", 1, _compress)
    return connection


def copy_of(connection: sqlite3.Connection) -> sqlite3.Connection:
    """Return a copy of a database, in memory."""
    connection.execute("BEGIN")
    version_of(connection)  # This takes the lock, for which `backup` would wait for ever.
    connection.backup(copy := connect(None))
    connection.rollback()
    return copy


def uri_of(path: str) -> str:
    """Return the URI of /folder/file, C:/folder/file or //server/share/file."""
    escaped = path.replace("%", "%25").replace("?", "%3f").replace("#", "%23")
    return f"file://{escaped}" if path.startswith("/") else f"file:///{escaped}"


def _compress(content: str | bytes) -> bytes:
    return zlib.compress(content.encode() if isinstance(content, str) else content)


def _inode_of(path: str) -> int | None:
    try:
        return os.stat(path).st_ino
    except (FileNotFoundError, NotADirectoryError):
        return None


def _create(path: str) -> None:
    """Make an empty store. It is built aside, so that no other arcade sees half of one."""
    with _draft_beside(path) as draft:
        with closing(connect(draft)) as connection:
            connection.execute("BEGIN")
            upgrade(connection)
            connection.execute("COMMIT")
        try:
            os.link(draft, path)
        except OSError:  # Another arcade was first, or this file system has no links.
            if not os.path.exists(path):
                os.rename(draft, path)


@contextmanager
def _draft_beside(path: str) -> Iterator[str]:
    """Make an empty file in the folder of `path`, and delete it afterwards if it is still there."""
    draft = os.path.join(os.path.dirname(path), f".arcade-{os.urandom(6).hex()}.new")
    try:
        os.close(os.open(draft, os.O_CREAT | os.O_EXCL, 0o600))
        yield draft
    finally:
        with suppress(OSError):
            os.remove(draft)


def _has_locks(path: str) -> bool:
    """Whether files beside `path` can be locked. Where none can, SQLite calls every file busy."""
    try:
        with _draft_beside(path) as draft, closing(connect(draft)) as unshared:
            version_of(unshared)
    except FAULTS as error:
        return not _is_lock(error)
    return True


def _is_lock(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def _is_damage(error: Exception) -> bool:
    is_worded_so = any(sign in str(error) for sign in _SIGNS_OF_DAMAGE)
    return (
        isinstance(error, UnicodeDecodeError)
        or _code(error) in _DAMAGE_CODES
        or (isinstance(error, sqlite3.Error) and is_worded_so)
    )


def _code(error: Exception) -> int:
    """Return SQLite's primary result code, if the error has one."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_OK) & 0xFF


def _salvage(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    """Fill an empty database with the rows that can be read from a damaged store."""
    listing, tables = "SELECT name FROM sqlite_master WHERE type = 'table'", []
    try:
        old.execute("PRAGMA writable_schema = ON")  # Also reads a file that has been cut short.
        old.execute("BEGIN IMMEDIATE")  # Nobody may add a row that would be left behind.
        tables = [name for (name,) in old.execute(listing)]
    except FAULTS as error:
        if _is_lock(error):
            raise
    new.execute("BEGIN")
    if "best_replays" in tables:
        for table, columns in TABLES_OF_VERSION_1.items():
            new.execute(f"CREATE TABLE {table} ({columns})")
        new.execute("PRAGMA user_version = 1")
    else:
        upgrade(new)
    for (table,) in new.execute(listing).fetchall():
        if table in tables and table not in COUNTS:
            _copy_table(old, new, table)
    upgrade(new)
    new.execute("COMMIT")


def _copy_table(old: sqlite3.Connection, new: sqlite3.Connection, table: str) -> None:
    """Copy by position, since a column's name may be what is damaged, unless a column has gone."""
    query = f"PRAGMA table_info({table})"
    wanted, found = ([row[1] for row in store.execute(query)] for store in (new, old))
    columns = found if set(found) < set(wanted) else wanted[: len(found)]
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
        except FAULTS:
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
            with open(path, "rb") as damaged:
                write_atomically(aside, damaged.read(), mode=0o600)
        with suppress(FileNotFoundError):
            os.replace(f"{path}-journal", f"{aside}-journal")
        os.replace(draft, path)
    except OSError:  # Windows does not replace a file that is open elsewhere.
        with suppress(OSError):
            os.remove(aside)
        raise
    return aside
