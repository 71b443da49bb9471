"""Replay files on disk."""

import os
from collections.abc import Iterable

from arcade.core.errors import BadFile
from arcade.core.game import Game
from arcade.core.options import File, Options
from arcade.core.session import Session
from arcade.store.replay import MOST_BYTES, Replay
from arcade.store.whole_files import write_whole


def read(path: str) -> Replay:
    """Return the replay in a file, or raise `BadFile`."""
    from arcade.files import read_bytes

    return Replay.decode(read_bytes(path, MOST_BYTES, "replay"), path)


def check_writable(path: str, *files_read: str | None) -> None:
    """Raise `BadFile` now rather than after the round, if it plainly cannot be recorded there."""
    folder = os.path.dirname(os.path.realpath(path))
    if os.path.isdir(path):
        raise _cannot_record(path, "it is a folder")
    if not os.path.exists(path) and not os.path.isdir(folder):
        raise _cannot_record(path, "its folder does not exist")
    if not os.access(path if os.path.exists(path) else folder, os.W_OK):
        raise _cannot_record(path, "it may not be written")
    _check_not_among(path, files_read)


def check_not_read(path: str, game_class: type[Game], options: Options) -> None:
    """Raise `BadFile` if a replay at `path` would replace a file that the round reads."""
    named = (options.get(each.name) for each in game_class.options if isinstance(each, File))
    _check_not_among(path, named)


def _check_not_among(path: str, named: Iterable[str | None]) -> None:
    if os.path.isfile(path) and any(
        other and os.path.exists(other) and os.path.samefile(path, other) for other in named
    ):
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
            write_whole(os.path.realpath(path), content)
    except OSError as error:
        raise _cannot_record(path, (error.strerror or str(error)).lower()) from None
    Replay.decode(content, path)  # Says so if the round is too long to be played back.


def _cannot_record(path: str, cause: str) -> BadFile:
    return BadFile(f"Cannot record to {path}: {cause}. Name another file.")
