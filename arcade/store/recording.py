"""Replay files on disk."""

import os
from contextlib import suppress

from arcade.core.errors import BadFile
from arcade.core.session import Session
from arcade.store.replay import MOST_BYTES, Replay


def read(path: str) -> Replay:
    """Return the replay in a file, or raise `BadFile`."""
    from arcade.files import read_bytes

    return Replay.decode(read_bytes(path, MOST_BYTES, "replay"), path)


def check_writable(path: str) -> None:
    """Raise `BadFile` now rather than after the round, if it plainly cannot be recorded there."""
    folder = os.path.dirname(os.path.realpath(path))
    if os.path.isdir(path):
        raise _cannot_record(path, "it is a folder")
    if not os.path.exists(path) and not os.path.isdir(folder):
        raise _cannot_record(path, "its folder does not exist")
    if not os.access(path if os.path.exists(path) else folder, os.W_OK):
        raise _cannot_record(path, "it may not be written")


def write(path: str, session: Session) -> None:
    """Record the round so far, or raise `BadFile` and leave an older file as it was."""
    content = Replay.of(session).encode()
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # A pipe or a device.
            with open(path, "wb") as stream:
                stream.write(content)
        else:
            _replace(os.path.realpath(path), content)
    except OSError as error:
        raise _cannot_record(path, (error.strerror or str(error)).lower()) from None
    Replay.decode(content, path)  # Says so if the round is too long to be played back.


def _replace(path: str, content: bytes) -> None:
    draft = os.path.join(os.path.dirname(path), f".arcade-{os.getpid()}.new")
    try:
        with open(draft, "xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            os.remove(draft)


def _cannot_record(path: str, cause: str) -> BadFile:
    return BadFile(f"Cannot record to {path}: {cause}. Give --record another file.")
