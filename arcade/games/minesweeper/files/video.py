"""Reading the binary recordings of other Minesweeper programs, through ms_toollib."""

import os
import re
from functools import partial
from importlib.util import find_spec

from arcade import Json, Status
from arcade.files import MB, bad_file, kind_of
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
    """Parse a recording in a child process, since ms_toollib aborts on one that it cannot read."""
    # These are slow to import, and few players ever open a recording.
    from tempfile import TemporaryDirectory

    from arcade.files.child import MOST_MEMORY, Crashed, OverLimit, call_in_child

    try:
        with TemporaryDirectory() as folder:  # ms_toollib writes a crash.log wherever it runs
            found = call_in_child(partial(_parse, data, path, name), MOST_SECONDS, folder)
        checked_shape(found)  # some nonsense passes for a recording with no board
    except OverLimit:
        cause = f"was not read within {MOST_SECONDS} seconds and {MOST_MEMORY // MB} MB of memory"
    except (Crashed, ValueError):
        cause = f"cannot be read: it is cut short or damaged{_OTHER_CAUSES.get(name, '')}"
    except OSError as error:
        raise bad_file(path, f"its reader could not start ({error.strerror}). Try again.") from None
    else:
        return found
    raise bad_file(path, f"this {name} recording {cause}. Save it again, or as RAWVF.")


def _parse(data: bytes, path: str, name: str) -> Json:
    """Return a recording's layout, clicks, player and time. This runs in the child."""
    try:
        import ms_toollib
    except ImportError:
        problem = "ms_toollib does not load. Install the extra 'recordings' again."
        raise bad_file(path, problem) from None
    video = getattr(ms_toollib, f"{name.title()}Video")(raw_data=data)
    video.parse()
    size = video.pix_size
    events = [
        (round(1000 * step.time), mouse.mouse, mouse.x // size, mouse.y // size)
        for step in video.events
        if step.event.is_mouse() and (mouse := step.event.unwrap_mouse()).mouse != "mv"
    ]
    layout = ["".join("*" if cell < 0 else "." for cell in row) for row in video.board]
    player, play_ms = video.player_identifier, video.rtime_ms
    return {"layout": layout, "events": events, "player": player, "play_ms": play_ms}
