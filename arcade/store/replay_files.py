"""Replay files on disk. A replay replaces only an empty file or another replay."""

import os
import re
from collections.abc import Callable

from arcade import BadFile
from arcade.core.session import Session
from arcade.files.writing import write_atomically
from arcade.store.replay import FORMAT, Replay

_START_OF_A_REPLAY = rb'\s*\{\s*"format"\s*:\s*"%s"' % FORMAT.encode()


def check_writable(path: str) -> None:
    """Raise `BadFile` if a replay cannot or must not be written there."""
    folder = os.path.dirname(os.path.realpath(path))
    if os.path.isdir(path):
        raise cannot_record(path, "it is a folder")
    if not os.path.exists(path) and not os.path.isdir(folder):
        raise cannot_record(path, "its folder does not exist")
    if not os.access(path if os.path.exists(path) else folder, os.W_OK):
        raise cannot_record(path, "it may not be written")
    if (start := _start_of(path)) and not re.match(_START_OF_A_REPLAY, start):
        raise cannot_record(path, "it holds something other than a replay")


def _start_of(path: str) -> bytes:
    """Return the first bytes of an ordinary file. A pipe or a device has none."""
    if not os.path.isfile(path):
        return b""
    try:
        with open(path, "rb") as file:
            return file.read(100)
    except OSError:
        raise cannot_record(path, "it cannot be read") from None


def write(path: str, session: Session) -> None:
    """Record the round so far, as `write_replay` does."""
    write_replay(path, Replay.of(session))


def write_replay(path: str, replay: Replay) -> None:
    """Write a replay file, or raise `BadFile` and leave an older file as it was.

    A round with no action replaces nothing.
    """
    check_writable(path)  # The file may have changed during the round.
    if not replay.log and _start_of(path):
        return
    content = replay.encode()
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # A pipe or a device.
            with open(path, "wb") as stream:
                stream.write(content)
        else:
            write_atomically(path, content)
    except OSError as error:
        raise cannot_record(path, (error.strerror or str(error)).lower()) from None
    Replay.decode(content, path)  # Says so if the round is too long to be played back.


def cannot_record(path: str, cause: str) -> BadFile:
    """Return the error for a file that `--record` may not write."""
    return BadFile(f"Cannot record to {path}: {cause}. Name another file.")


class Recorder:
    """Writes the `--record` file of a run that may play many rounds.

    It keeps the last finished round. Failing that, the last begun; failing that, the last dealt.
    """

    def __init__(self, path: str | None, warn: Callable[[str], None]) -> None:
        self.has_failed = False
        """Whether the file lacks the round that it should hold."""
        self._path = path
        self._warn = warn
        self._progress = (False, False)

    def wants(self, session: Session) -> bool:
        """Whether the round would be recorded, because no better one has been."""
        return bool(self._path) and _progress(session) >= self._progress

    def offer(self, session: Session) -> None:
        """Record a round that has ended or is being left, unless a better one is recorded."""
        if not (self._path and self.wants(session)):
            return
        self._progress, self.has_failed = _progress(session), False
        try:
            write(self._path, session)
        except BadFile as error:
            self.has_failed = True
            self._warn(str(error))


def _progress(session: Session) -> tuple[bool, bool]:
    return session.game.is_over, bool(session.log)
