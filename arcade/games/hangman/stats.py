"""Appends a line of `name<TAB>stat` to gamestats.txt for each finished round."""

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
_SECONDS_TO_FINISH_A_LINE = 0.1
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
            _wait_for_turn(file)
            _append(file, f"{as_cell(name)}\t{stat}\n".encode())
    except OSError as error:
        cause = f"The stat was not saved to {printable(path)}: {error.strerror}."
        raise BadFile(f"{cause} Choose another file with --stats.", path=path) from None


def as_cell(name: str) -> str:
    """Return a name that stays in its column and that a spreadsheet shows as text."""
    cell = printable(" ".join(name.split()))
    is_risky = unicodedata.normalize("NFKC", cell).startswith(_RISKY_STARTS)
    return f"'{cell}" if is_risky else cell


def _wait_for_turn(file: FileIO) -> None:
    """Lock the file until it is closed, on Windows, which appends by a seek and then a write."""
    if sys.platform == "win32":
        import msvcrt

        file.seek(_LOCKED_BYTE)
        for _ in range(_LOCK_TRIES):  # Then write anyway: the disk may have no locks.
            with suppress(OSError):
                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
                return
            time.sleep(_SECONDS_BETWEEN_TRIES)


def _append(file: FileIO, line: bytes) -> None:
    """Add a line in one write, which the system keeps apart from those of other arcades."""
    if _lacks_final_newline(file):
        line = b"\n" + line
    written = file.write(line)
    if written < len(line):
        # Half a line would read as another stat, so take it back unless more has followed it.
        with suppress(OSError):
            if file.tell() == _size(file):
                file.truncate(file.tell() - written)
        raise OSError(None, "there is no room left")


def _lacks_final_newline(file: FileIO) -> bool:
    if not (size := _size(file)):
        return False
    file.seek(size - 1)
    if file.read(1) == b"\n":
        return False
    # Another arcade may be halfway through its line. If so, the file is about to grow.
    time.sleep(_SECONDS_TO_FINISH_A_LINE)
    return _size(file) == size


def _size(file: FileIO) -> int:
    return os.fstat(file.fileno()).st_size
