"""What the server and a visitor's process tell each other: JSON objects, one to a line.

To the visitor, by `type`:

    visit    name, is_guest, command, terminal, size,   Always first. `terminal` may be null
             frame_gap_ms
    resize   size
    pace     frame_gap_ms                               The crowd has grown or shrunk
    dismiss                                             Save and end
    lobby    waiting {name: is ready}, racing [name], starts_in_ms
    full                                                The lobby has no room
    start    race, seed, names                          The countdown begins
    moves    entries {name: log entries}, out {name: why}
    hurry                                               An idle racer is about to be put out

To the server:

    started  pid
    log      text                                       For the host's eyes
    exit     status, text                               Always last, unless the process dies
    enter    game
    ready    is_ready
    moves    entries, is_over
    leave                                               The lobby or the race
"""

import json

from arcade.core.deal import Json

FAULT = "Something went wrong on the server. The host's log says what."
"""All that a visitor is told of an error, which might name a file."""


def encode(message: Json) -> bytes:
    """Return a message as it is sent."""
    return json.dumps(message, separators=(",", ":")).encode() + b"\n"


class MessageReader:
    """Puts messages together from bytes that arrive in any pieces."""

    def __init__(self) -> None:
        self._partial = b""

    def feed(self, data: bytes) -> list[Json]:
        """Return the messages that `data` completes."""
        *lines, self._partial = (self._partial + data).split(b"\n")
        return [json.loads(line) for line in lines]
