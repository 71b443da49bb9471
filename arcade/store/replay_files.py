"""Replay files on disk."""

import os
from collections.abc import Iterable
from contextlib import suppress

from arcade.core.errors import BadFile
from arcade.core.session import Session
from arcade.files import was_read
from arcade.files.writing import write_atomically
from arcade.store.replay import Replay

_SQLITE_HEADER = b"SQLite format 3\0"


def check_writable(path: str, *files_read: str | None) -> None:
    """Raise `BadFile` now rather than after the round, if it plainly cannot be recorded there."""
    folder = os.path.dirname(os.path.realpath(path))
    if os.path.isdir(path):
        raise _cannot_record(path, "it is a folder")
    if not os.path.exists(path) and not os.path.isdir(folder):
        raise _cannot_record(path, "its folder does not exist")
    if not os.access(path if os.path.exists(path) else folder, os.W_OK):
        raise _cannot_record(path, "it may not be written")
    check_not_read(path, files_read)
    if os.path.isfile(path) and _is_a_database(path):
        raise _cannot_record(path, "it is a database, such as the arcade's store")


def _is_a_database(path: str) -> bool:
    with suppress(OSError), open(path, "rb") as file:
        return file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER
    return False


def check_not_read(path: str, named: Iterable[str | None]) -> None:
    """Raise `BadFile` if `path` is a file that this run has read, or one of those `named`."""
    others = (other for other in named if other and os.path.exists(other))
    if os.path.isfile(path) and (was_read(path) or any(os.path.samefile(path, o) for o in others)):
        raise _cannot_record(path, "the round reads that file")


def write(path: str, session: Session) -> None:
    """Record the round so far, or raise `BadFile` and leave an older file as it was."""
    write_replay(path, Replay.of(session))


def write_replay(path: str, replay: Replay) -> None:
    """Write a replay file, or raise `BadFile` and leave an older file as it was."""
    content = replay.encode()
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # A pipe or a device.
            with open(path, "wb") as stream:
                stream.write(content)
        else:
            write_atomically(path, content)
    except OSError as error:
        raise _cannot_record(path, (error.strerror or str(error)).lower()) from None
    Replay.decode(content, path)  # Says so if the round is too long to be played back.


def _cannot_record(path: str, cause: str) -> BadFile:
    return BadFile(f"Cannot record to {path}: {cause}. Name another file.")
