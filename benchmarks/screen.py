"""Works out what a player saw, and when, from recorded output."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pyte

_FRAME_START, _FRAME_END = b"\x1b[?2026h", b"\x1b[?2026l"
_PAUSE_BETWEEN_FRAMES = 0.002
_HALF_SEQUENCE = re.compile(rb"\x1b(\[[\d;?]*)?\Z")
_DEVICE_STRING = re.compile(rb"\x1bP.*?\x1b\\", re.DOTALL)  # pyte would print it
_REPEAT = re.compile(rb"([ -~])\x1b\[(\d+)b")  # pyte would ignore it


class Chunk(NamedTuple):
    """Output, and the time in seconds by which all of it had been read."""

    time: float
    data: bytes


class Frame(NamedTuple):
    """A burst of output that changed the screen."""

    time: float
    size: int
    text: str


class Screen:
    """An emulated screen."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._cells: list[dict[int, pyte.screens.Char]] = [{} for _ in range(size[1])]
        self.lines = [" " * size[0]] * size[1]

    @property
    def text(self) -> str:
        """All that it shows."""
        return "\n".join(self.lines)

    def feed(self, data: bytes) -> bool:
        """Show some output. Return whether it changed a glyph or a colour."""
        data = _REPEAT.sub(lambda found: found[1] * (1 + int(found[2])), data)
        self._stream.feed(_DEVICE_STRING.sub(b"", data))
        rows = self._screen.buffer
        changed = [y for y in self._screen.dirty if rows[y] != self._cells[y]]
        self._screen.dirty.clear()
        for y in changed:
            self._cells[y] = dict(rows[y])
            self.lines[y] = "".join([rows[y][x].data for x in range(self._screen.columns)])
        return bool(changed)


def frames(chunks: Iterable[Chunk], size: tuple[int, int]) -> Iterator[Frame]:
    """Replay a program's whole output."""
    screen = Screen(size)
    for time, data in _bursts(chunks):
        if screen.feed(data):
            yield Frame(time, len(data), screen.text)


def _bursts(chunks: Iterable[Chunk]) -> Iterator[Chunk]:
    """Join output that arrives together."""
    time, data = 0.0, b""
    for chunk in _as_shown(chunks):
        if data and chunk.time - time > _PAUSE_BETWEEN_FRAMES:
            yield Chunk(time, data)
            data = b""
        time, data = chunk.time, data + chunk.data
    if data:
        yield Chunk(time, data)


def _as_shown(chunks: Iterable[Chunk]) -> Iterator[Chunk]:
    """Hold back a synchronized update until its end arrives, as a terminal does."""
    held = b""
    for time, data in chunks:
        held += data
        if cut := _showable(held):
            yield Chunk(time, held[:cut])
            held = held[cut:]


def _showable(data: bytes) -> int:
    start = data.rfind(_FRAME_START)
    if start > data.rfind(_FRAME_END):
        return start
    half_sequence = _HALF_SEQUENCE.search(data)  # it may turn out to start an update
    return half_sequence.start() if half_sequence else len(data)
