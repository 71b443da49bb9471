"""Reading and changing the store, whatever state its file is in.

A change waits in a list until it is on the disk, which is normally at once. While any change waits,
queries go to a copy of the store in memory that has it already. So callers always read what they
have written, and know nothing of locks, slow disks or full ones. Only when there is neither a
readable file nor a copy does a query fail, with `Unavailable`.
"""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from sqlite3 import Connection
from typing import Any

from arcade.store.changes import URGENT, Backlog, Change, apply_whole
from arcade.store.columns import Row
from arcade.store.file import FAULTS, StoreFile, Unavailable, Warn, copy_of
from arcade.store.schema import VERSION, upgrade, version_of

WAIT_S = 3.0
"""How long another program's lock is waited for."""
BACKGROUND_WAIT_S = 0.2
GATHER_S = 0.05
"""How long the writer lets changes gather, so that one sync of the disk does for many."""
RETRY_S = 2.0
NOT_WRITTEN = "Your round is not on the disk yet. It will be written as soon as that is possible."


class Database:
    """The store of one process. One thread calls it; the writer's thread is its own affair."""

    def __init__(self, folder: str, warn: Warn) -> None:
        self._folder = folder
        self._warn = warn
        self._file = StoreFile(folder, warn)
        self.path = self._file.path
        self._backlog = Backlog(f"{self.path}.backlog", warn)
        self._turn = threading.Lock()
        """Held by the thread that is using the file or the backlog."""
        self._waiting: list[Change] = []
        self._authors: set[Warn] = set()
        """Who is to be told if the changes that wait cannot be written."""
        self._copy: Connection | None = None
        self._copied_from: object = None
        """The state of the file that the copy started from."""
        self._has_work = threading.Event()
        self._has_writer = self._never_waits = self._is_strict = False
        self.problem: Unavailable | None = None
        """Why the last use of the file failed, until a write succeeds."""

    # Reading

    def read(self, check: Callable[..., Row], sql: str, *values: object) -> list[Row]:
        """Return the rows of a query, to be shown. If it fails there are none, and play goes on."""
        with self.tolerant():
            return self.fetch(check, sql, *values)
        return []

    def first(self, check: Callable[..., Row], sql: str, *values: object) -> Row | None:
        """Return the first row that `read` gives, if there is one."""
        return next(iter(self.read(check, sql, *values)), None)

    def fetch(self, check: Callable[..., Row], sql: str, *values: object) -> list[Row]:
        """Return what `check` makes of each sound row of a query, or raise `Unavailable`."""
        sound = []
        for row in self._query(lambda store: store.execute(sql, values).fetchall()):
            try:
                sound.append(check(*row))
            except ValueError:
                self.report_bad_value()
        return sound

    def report_bad_value(self) -> None:
        """Say that something stored makes no sense."""
        self._warn(f"Something stored in {self.path} is damaged, and is passed over.")

    @contextmanager
    def tolerant(self) -> Iterator[None]:
        """Leave the block with a warning at `Unavailable`, unless it is within a `strict` one."""
        try:
            yield
        except Unavailable as problem:
            if self._is_strict:
                raise
            self._complain(problem)

    @contextmanager
    def strict(self) -> Iterator[None]:
        """Let every query that fails raise `Unavailable`, where half an answer would mislead."""
        was_strict, self._is_strict = self._is_strict, True
        try:
            yield
        finally:
            self._is_strict = was_strict

    def _query(self, rows_in: Callable[[Connection], list[Any]]) -> list[Any]:
        if not self._copy and self._is_behind():
            self.flush()  # which costs less than copying the store
        elif self._backlog.files():
            self.catch_up()
        if self._copy and self._turn.locked():
            with suppress(*FAULTS):  # If the copy is damaged, the file must be repaired.
                return rows_in(self._copy)
        with self._turn:
            if self._file.is_missing() and not self._is_behind():
                return []
            try:
                wait_s = 0 if self._copy and self._has_writer else self._wait_s()
                return self._file.use(lambda file: rows_in(self._up_to_date(file)), wait_s)
            except Unavailable:
                with suppress(*FAULTS):
                    return rows_in(self._copy or self._keep_copy(self._file.copy_past_lock()))
                raise

    def _up_to_date(self, file: Connection) -> Connection:
        """Return the file if it has every change, or else a copy that has."""
        if not self._copy and version_of(file) < VERSION:
            with suppress(*FAULTS), file:  # It may be read-only, or the disk full.
                self._commit(file)
        if not (self._never_waits or self._is_behind() or version_of(file) < VERSION):
            self._drop_copy()
            return file
        state = file, file.execute("PRAGMA data_version").fetchone()  # Other programs change this.
        if self._copy and state == self._copied_from:
            return self._copy
        return self._keep_copy(copy_of(file), state)

    def _keep_copy(self, copy: Connection, state: object = None) -> Connection:
        self._apply(copy, self._waiting)
        self._drop_copy()
        self._copy, self._copied_from = copy, state
        return copy

    def _drop_copy(self) -> None:
        if self._copy:
            self._copy.close()  # Left to the garbage collector, copies would pile up.
        self._copy = None

    # Writing

    def write(self, change: str, /, **values: object) -> None:
        """Make one of the changes that `changes.py` names, as soon as the disk takes it."""
        self._waiting.append((change, values))
        try:
            if self._copy:
                apply_whole(self._copy, [(change, values)])
        except FAULTS:
            self._drop_copy()
        if change in URGENT and self._has_writer and not self._never_waits:
            self.flush()
        self.catch_up()

    def tell_if_unwritten(self, warn: Warn) -> None:
        """Have `warn` called, perhaps by the writer, if the changes so far miss the disk."""
        if self._waiting and warn != self._warn:
            self._authors.add(warn)

    def catch_up(self) -> None:
        """Write the changes that wait, or have the writer do so."""
        if self._has_writer:
            self._has_work.set()
        elif self.flush():
            self._drop_copy()

    @contextmanager
    def in_background(self, *, never_wait: bool = False) -> Iterator[None]:
        """Leave all but urgent changes to a thread, and write what is left at the end.

        With `never_wait`, as a server needs, the thread makes the urgent ones too and the copy is
        taken at once. Then no call waits for the disk or for a lock.
        """
        self._has_writer, self._never_waits = True, never_wait
        if never_wait:
            with self.tolerant():
                self._file.use(self._up_to_date, WAIT_S)
        threading.Thread(target=self._write_when_asked, daemon=True).start()
        try:
            yield
        finally:
            self.flush()
            self._has_writer = False
            self._has_work.set()

    def _write_when_asked(self) -> None:
        while self._has_writer:
            self._has_work.wait(None if self.flush() else RETRY_S)
            time.sleep(GATHER_S)
            self._has_work.clear()

    def flush(self) -> bool:
        """Try to write all that waits, and return whether it is written."""
        with self._turn:
            try:
                if self._is_behind():
                    self._file.use(self._commit, self._wait_s())
            except Unavailable as problem:
                self._complain(problem)
                if problem.is_lock and (changes := self._waiting[:]):
                    with suppress(OSError):  # In the backlog they outlive this run.
                        self._backlog.add(changes)
                        del self._waiting[: len(changes)]
                while self._waiting and self._authors:
                    self._authors.pop()(NOT_WRITTEN)
                return False
            if not self._waiting:
                self._authors.clear()
            return True

    def _commit(self, file: Connection) -> None:
        changes = self._waiting[:]  # More may come while the disk syncs.
        if files := self._apply(file, changes):
            self._copied_from = None  # The copy lacks what other arcades left in the backlog.
        del self._waiting[: len(changes)]
        self._backlog.remove(files)
        self.problem = None

    def _apply(self, connection: Connection, changes: Sequence[Change]) -> list[str]:
        """Upgrade, and apply the backlog and `changes`, all or nothing. Return the files used."""
        connection.execute("BEGIN EXCLUSIVE")  # One lock for the whole transaction means one wait.
        upgrade(connection)
        files = self._backlog.apply(connection)
        for change in changes:
            if not apply_whole(connection, [change]):
                self._warn(f"A change to the store ({change[0]}) is malformed, and is left out.")
        connection.execute("COMMIT")
        return files

    def _is_behind(self) -> bool:
        return bool(self._waiting or self._backlog.files())

    def _wait_s(self) -> float:
        return BACKGROUND_WAIT_S if self._has_writer else WAIT_S

    def _complain(self, problem: Unavailable) -> None:
        """Warn of a problem, unless one of its kind is known already."""
        if not self.problem or self.problem.is_lock != problem.is_lock:
            state = "are waiting to be saved" if problem.is_lock else "are not being saved"
            self._warn(f"Scores and rounds {state} in {self._folder}: {problem.cause}.")
        self.problem = problem
