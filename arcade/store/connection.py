"""Opening and making SQLite files, and telling SQLite's errors apart."""

import os
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any

from arcade.store.schema import SCHEMA, VERSION

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SIGNS_OF_DAMAGE = (
    "no such",
    "no column",
    "values were supplied",
    "unsupported file",
    "after rename",
    "already exists",
)
"""How SQLite words the faults in a file that have no code of their own."""


def connect(path: str, wait_s: float, access: str = "mode=rw") -> sqlite3.Connection:
    """Open a file that exists. Left to itself, SQLite would create an empty one."""
    uri = uri_of(os.path.abspath(path).replace(os.sep, "/"))
    connection = sqlite3.connect(f"{uri}?{access}", timeout=wait_s, isolation_level=None, uri=True)
    connection.text_factory = lambda content: content.decode(errors="replace")
    connection.create_function("compress", 1, _compress)
    return connection


def uri_of(path: str) -> str:
    """Return the URI of /folder/file, C:/folder/file or //server/share/file."""
    escaped = path.replace("%", "%25").replace("?", "%3f").replace("#", "%23")
    return f"file://{escaped}" if path.startswith("/") else f"file:///{escaped}"


def _compress(content: str | bytes) -> bytes:
    return zlib.compress(content.encode() if isinstance(content, str) else content)


def version_of(connection: sqlite3.Connection) -> int:
    """Return the version of a store's schema."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def read_past_lock(path: str, sql: str, values: Sequence[object]) -> list[Any] | None:
    """Run a query on a store that another program holds, unless that program is changing it."""

    def state() -> tuple[bool, int]:
        return os.path.exists(f"{path}-journal"), os.stat(path).st_mtime_ns

    with suppress(OSError, sqlite3.Error, UnicodeDecodeError):
        before = is_changing, _ = state()
        with closing(connect(path, 0, "immutable=1")) as connection:
            if not is_changing and version_of(connection) == VERSION:
                rows = connection.execute(sql, values).fetchall()
                return rows if state() == before else None
    return None


def create(path: str) -> None:
    """Make an empty store. It is built aside, so that no other arcade sees half of one."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with draft_beside(path) as draft:
        with closing(connect(draft, 0)) as connection:
            for statement in ("BEGIN", *SCHEMA, "COMMIT"):
                connection.execute(statement)
        try:
            os.link(draft, path)
        except OSError:  # Another arcade was first, or this file system has no links.
            if not os.path.exists(path):
                os.rename(draft, path)


@contextmanager
def draft_beside(path: str) -> Iterator[str]:
    """Make an empty file in the folder of `path`, and delete it afterwards if it is still there."""
    draft = os.path.join(os.path.dirname(path), f".arcade-{os.urandom(6).hex()}.new")
    try:
        open(draft, "x").close()
        yield draft
    finally:
        with suppress(OSError):
            os.remove(draft)


def is_lock(error: Exception) -> bool:
    """Whether another program holds the file."""
    return _code(error) == sqlite3.SQLITE_BUSY


def is_read_only(error: Exception) -> bool:
    """Whether the file or its folder cannot be written."""
    return _code(error) == sqlite3.SQLITE_READONLY


def is_damage(error: Exception) -> bool:
    """Whether the file is not a sound store."""
    if isinstance(error, UnicodeDecodeError):  # SQLite's message quotes a garbled schema.
        return True
    return _code(error) in _DAMAGE_CODES or (
        isinstance(error, sqlite3.Error) and any(sign in str(error) for sign in _SIGNS_OF_DAMAGE)
    )


def _code(error: Exception) -> int:
    """Return SQLite's primary result code, if the error has one."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_OK) & 0xFF
