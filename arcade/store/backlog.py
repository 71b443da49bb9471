"""Changes that met a locked store. They wait in files, for this arcade or the next to apply."""

import json
import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from arcade.store.changes import Change

_SUFFIX = ".json"
_FAULTS_OF_A_FILE = (
    *(ValueError, LookupError, TypeError, OverflowError, RecursionError),
    *(sqlite3.IntegrityError, sqlite3.ProgrammingError, sqlite3.InterfaceError),
)


class Backlog:
    """A folder of files, each a JSON list of [name, values], whose names sort oldest first."""

    def __init__(self, folder: str, warn: Callable[[str], None]) -> None:
        self._folder = folder
        self._warn = warn
        self._last_stamp = 0

    def files(self) -> list[str]:
        """Return the names of the files that wait."""
        try:
            return sorted(name for name in os.listdir(self._folder) if name.endswith(_SUFFIX))
        except OSError:
            return []

    def add(self, changes: Sequence[Change]) -> None:
        """Put changes safely on the disk, or raise `OSError`."""
        from arcade.files.writing import write_atomically

        os.makedirs(self._folder, exist_ok=True)
        self._last_stamp = max(time.time_ns(), self._last_stamp + 1)  # The clock may be coarse.
        name = f"{self._last_stamp:020}-{os.urandom(4).hex()}{_SUFFIX}"
        content = json.dumps([[change.name, change.values] for change in changes])
        write_atomically(os.path.join(self._folder, name), content.encode())

    def apply(self, connection: sqlite3.Connection) -> list[str]:
        """Apply each file once, within a transaction. Return those to `remove` after its commit."""
        files = self.files()
        applied = {file for (file,) in connection.execute("SELECT file FROM applied")}
        for gone in applied.difference(files):
            connection.execute("DELETE FROM applied WHERE file = ?", (gone,))
        for file in files:
            if file not in applied:
                connection.execute("INSERT INTO applied VALUES (?)", (file,))
                self._apply_file(connection, os.path.join(self._folder, file))
        return files

    def _apply_file(self, connection: sqlite3.Connection, path: str) -> None:
        connection.execute("SAVEPOINT file")
        try:
            with open(path, "rb") as file:
                for name, values in json.load(file):
                    Change(name, values).apply(connection)
        except _FAULTS_OF_A_FILE:
            connection.execute("ROLLBACK TO file")
            os.replace(path, f"{path}.damaged")
            self._warn(
                f"Changes that waited for the store are damaged, and kept as {path}.damaged."
            )

    def remove(self, files: Sequence[str]) -> None:
        """Delete files that have been applied. Another arcade may be doing the same."""
        for file in files:
            with suppress(OSError):
                os.remove(os.path.join(self._folder, file))
