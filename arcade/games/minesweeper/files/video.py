"""Reading the binary recordings of other Minesweeper programs, through ms_toollib."""

import json
import os
import re
import sys
from contextlib import suppress
from importlib.util import find_spec

from arcade import BadFile, Json, Status
from arcade.files import bad_file, kind_of
from arcade.games.minesweeper.files.clicks import BoardFile, play
from arcade.games.minesweeper.rules.shape import checked_shape

MOST_SECONDS = 10
_SIGNATURES = {
    "RMV": rb"\*rmv",
    "MVF": rb"\x11Minesweeper Clone",
    "AVF": rb".{5}[\x03-\x06].{0,2000}?\[\d\|",
    "EVF": rb"[\0-\x04].{13,400}?\0\d{10,16}\0\d{10,16}\0",  # by its two timestamps
}
_OTHER_CAUSES = {
    "MVF": ", or comes from a Minesweeper Clone other than 0.97",
    "RMV": ", or holds a player's name that the reader rejects",
}


def format_of(data: bytes, path: str) -> str | None:
    """Return the format of a recording: by its content, or by its name if that is damaged."""
    if kind_of(data) or not re.search(rb"[\0-\x08\x11]", data[:100]):
        return None
    signed = (name for name, start in _SIGNATURES.items() if re.match(start, data, re.S))
    suffix = os.path.splitext(path)[1][1:].upper()
    return next(signed, suffix if suffix in _SIGNATURES else None)


def read_video(data: bytes, path: str, name: str) -> BoardFile:
    """Return the board and the game in a recording whose format is `name`."""
    if not find_spec("ms_toollib"):
        cure = "In the arcade's folder, run: pipx install --force '.[recordings]'"
        raise bad_file(path, f"{name} recordings need the extra 'recordings'. {cure}")
    found = _parsed(data, path, name)
    # The library does not say whether question marks were on, but the recorded time does.
    games = [play(path, found["layout"], found["events"], marks=marks) for marks in (False, True)]

    def misfit(game: BoardFile) -> tuple[bool, int]:
        end_ms = game.log[-1][0] if game.log else 0
        return game.status is Status.PLAYING, abs(end_ms - found["play_ms"])

    return min(games, key=misfit)._replace(player=found["player"].strip())


def _parsed(data: bytes, path: str, name: str) -> Json:
    import subprocess
    from tempfile import TemporaryDirectory

    def unread(cause: str) -> BadFile:
        return bad_file(path, f"this {name} recording {cause}. Save it again, or as RAWVF.")

    # -P keeps the reader's own folder off the import path.
    command = [sys.executable, "-P", os.path.join(os.path.dirname(__file__), "video_reader.py")]
    try:
        with TemporaryDirectory() as folder:  # ms_toollib writes a crash.log wherever it runs
            done = subprocess.run(
                [*command, name], input=data, capture_output=True, timeout=MOST_SECONDS, cwd=folder
            )
    except subprocess.TimeoutExpired:
        raise unread(f"was not read within {MOST_SECONDS} seconds") from None
    except OSError as error:
        raise bad_file(path, f"its reader could not start ({error.strerror}). Try again.") from None
    if b"ImportError" in done.stderr:
        raise bad_file(path, "ms_toollib does not load. Install the extra 'recordings' again.")
    if not done.returncode:
        with suppress(ValueError):  # some nonsense passes for a recording with no board
            found: Json = json.loads(done.stdout.splitlines()[-1])
            checked_shape(found)
            return found
    raise unread(f"cannot be read: it is cut short or damaged{_OTHER_CAUSES.get(name, '')}")
