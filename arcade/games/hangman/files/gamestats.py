"""gamestats.txt: one line of `name<TAB>stat` for each finished round."""

import os
import sys
import time
import unicodedata
from contextlib import suppress
from io import FileIO

from arcade import BadFile, Seat, printable

FILE_NAME = "gamestats.txt"
_SECONDS_TO_FINISH_A_LINE = 0.1
_LOCKED_BYTE = 2**30
"""Far past the end, since a lock on Windows also keeps readers out."""
_LOCK_TRIES, _SECONDS_BETWEEN_TRIES = 1000, 0.002

# A spreadsheet runs a cell that starts with one of the first four, and a quote swallows lines.
_RISKY_STARTS = ("=", "+", "-", "@", '"')


def record(seat: Seat, name: str, stat: float) -> None:
    """Append a round to the file that this seat uses, or raise `BadFile`."""
    if not (seat.data_folder or seat.options["stats"]):
        return  # A visitor has no files.
    path = seat.options["stats"] or FILE_NAME
    try:
        if not (seat.options["stats"] or seat.options["classic"]):
            path = os.path.join(seat.data_folder, FILE_NAME)
            os.makedirs(seat.data_folder, exist_ok=True)
        with FileIO(os.path.expanduser(path), "a+") as file:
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
    """Windows appends by a seek and then a write, so there arcades hold a lock until they close."""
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
