"""Writing a player's file: whole or not at all, and under a name that is free."""

import errno
import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from functools import partial


def first_free(paths: Iterable[str]) -> str:
    """Return the first path that names nothing, not even a broken link."""
    return next(path for path in paths if not os.path.lexists(path))


def write_atomically(path: str, content: bytes, mode: int | None = None) -> None:
    """Write a file, or raise `OSError` and leave any older one as it was. A link is followed.

    With a `mode`, such as 0o600, the file has it from its first byte. Otherwise an older file's
    mode is kept.
    """
    target = os.path.realpath(path)
    exists = os.path.exists(target)
    if exists and not os.path.isfile(target):
        raise OSError(errno.EINVAL, "It is not an ordinary file")
    if exists and not os.access(target, os.W_OK):  # replacing it would get round that
        raise OSError(errno.EACCES, "It is read-only")
    draft = os.path.join(os.path.dirname(target), f".arcade-{os.getpid()}.new")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=mode or 0o666)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if exists and mode is None:
            with suppress(OSError):  # some file systems have no modes
                os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            os.remove(draft)
