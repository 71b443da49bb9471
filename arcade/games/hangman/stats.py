"""Appends a line of `name<TAB>stat` to gamestats.txt for each finished round."""

import errno
import os
import re
import sys
import time
import unicodedata
from contextlib import suppress
from functools import partial
from io import FileIO

from arcade import BadFile, Options, Seat, printable
from arcade.files import bad_file

FILE_NAME = "gamestats.txt"
_LINE = rb"[^\t\0]*\t\d{1,3}([.,]\d{1,2})?\s*"
"""A spreadsheet may have saved the stat 4.0 as `4`, and 2.5 as `2,5`."""
_BYTES_CHECKED = 16_384
_LOCKED_BYTE = 2**30
"""Far past the end, since a lock on Windows also keeps readers out."""
_LOCK_TRIES, _SECONDS_BETWEEN_TRIES = 1000, 0.002

# A spreadsheet runs a cell that starts with one of the first four, and a quote swallows lines.
_RISKY_STARTS = ("=", "+", "-", "@", '"')


def check(options: Options) -> None:
    """Raise `BadFile` if `--stats` names a file that holds anything but stats."""
    if not (path := options["stats"]):
        return
    target = os.path.expanduser(path)
    # A list of words with their frequencies looks just like stats, so lists are known by name.
    lists = [os.path.expanduser(options[name]) for name in ("words", "roster") if options.get(name)]
    with suppress(OSError):  # `record` warns of a file that cannot be opened
        if os.path.isfile(target) and (
            not _holds_stats(target) or any(os.path.samefile(target, other) for other in lists)
        ):
            problem = "this is not a stats file, so nothing is added to it"
            raise bad_file(path, f"{problem}. Give --stats a new name.")


def _holds_stats(path: str) -> bool:
    with open(path, "rb") as file:
        lines = file.read(_BYTES_CHECKED).splitlines(keepends=True)
    if len(lines) > 1 and not lines[-1].endswith(b"\n"):
        lines.pop()  # cut short by the limit, or still being written by another arcade
    return all(re.fullmatch(_LINE, line) for line in lines if line.strip())


def record(seat: Seat, name: str, stat: float) -> None:
    """Append a round to the file that this seat uses, or raise `BadFile`."""
    if not (seat.data_folder or seat.options["stats"]):
        return  # A visitor has no files.
    check(seat.options)  # A resumed round was not dealt with these options.
    path, mode = seat.options["stats"] or FILE_NAME, 0o666
    try:
        if not (seat.options["stats"] or seat.options["classic"]):
            path, mode = os.path.join(seat.data_folder, FILE_NAME), 0o600
            os.makedirs(seat.data_folder, 0o700, exist_ok=True)
        with FileIO(os.path.expanduser(path), "a+", opener=partial(os.open, mode=mode)) as file:
            _lock(file)
            _append(file, f"{as_cell(name)}\t{stat}\n".encode())
    except OSError as error:
        cause = f"The stat was not saved to {printable(path)}: {error.strerror}."
        raise BadFile(f"{cause} Choose another file with --stats.", path=path) from None


def as_cell(name: str) -> str:
    """Return a name that stays in its column and that a spreadsheet shows as text."""
    cell = printable(" ".join(name.split()))
    is_risky = unicodedata.normalize("NFKC", cell).startswith(_RISKY_STARTS)
    return f"'{cell}" if is_risky else cell


def _lock(file: FileIO) -> None:
    """Keep other arcades out until the file is closed, which a crash does too.

    If the disk has no locks, or a stopped arcade keeps one for seconds, go on without.
    """
    file.seek(_LOCKED_BYTE)
    for _ in range(_LOCK_TRIES):
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                os.lockf(file.fileno(), os.F_TLOCK, 1)
            return
        except OSError as error:
            if error.errno == errno.ENOLCK:
                return
        time.sleep(_SECONDS_BETWEEN_TRIES)


def _append(file: FileIO, line: bytes) -> None:
    size = file.seek(0, os.SEEK_END)
    file.seek(max(0, size - 1))
    if file.read(1) not in (b"", b"\n"):
        line = b"\n" + line
    if file.write(line) < len(line):
        file.truncate(size)  # Half a line would read as another stat.
        raise OSError(None, "there is no room left")
