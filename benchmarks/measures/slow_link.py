"""Flappy on a link too slow for its frames: how old the picture is, and whether keys act at once.

The pipes demo scrolls as a flight does but cannot crash, so it gives figures however bad the lag.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import ceil
from statistics import median
from typing import NamedTuple

from arcade import Canvas, headless
from arcade.games.flappy.rules.flight import TICKS_A_SECOND
from benchmarks.lab import SEED, Lab
from benchmarks.pilots import READY, OurPilot, is_flying
from benchmarks.program import Program, in_turns
from benchmarks.screen import Frame
from benchmarks.table import Row, Target
from benchmarks.terminal import Link, launched

ROUNDS = 2
_LINKS = {"terminal that answers": Link(30_000), "silent terminal": Link(30_000, answers=False)}
_FILLED = 1.5  # seconds for the buffers on the way to fill
_SECONDS = 3
_DRAINED = 0.3
_AT_ONCE = Target(250)


class Lag(NamedTuple):
    """How far behind the game the player was."""

    picture_ms: float
    key_ms: float


def measure(lab: Lab) -> Iterator[Row]:
    """Yield three rows for each kind of terminal."""
    demo = lab.game("flappy", "--demo", "pipes").then("Demo", "p").then("Paused")
    game = lab.game("flappy").then(READY)
    lags = in_turns(map(demo.named, _LINKS), _watch_demo, ROUNDS)
    crashes = in_turns(map(game.named, _LINKS), _crashes, ROUNDS)
    for name in _LINKS:
        picture_ms, key_ms = map(median, zip(*lags[name], strict=True))
        where = f"At 30 KB/s, {name}"
        yield Row(f"{where}: age of the picture", picture_ms, "ms", _AT_ONCE)
        yield Row(f"{where}: key to its picture", key_ms, "ms", _AT_ONCE)
        crashed = f"{where}: crashes in {ROUNDS} flights with punctual keys"
        yield Row(crashed, sum(crashes[name]), "", Target(0))


def _watch_demo(demo: Program) -> Lag:
    """Restart the demo from a still screen, as a flight starts. Watch it, then pause it."""
    ticks = _ticks_by_picture()
    with launched(demo, _LINKS[demo.name]) as terminal:
        terminal.read_until_quiet(_DRAINED)
        began = terminal.type("r")
        terminal.read_until(began + _SECONDS)
        pressed = terminal.type("p")
        terminal.await_output()
        terminal.read_until_quiet(_DRAINED)
        frames = [frame for frame in terminal.frames() if frame.time > began + _FILLED]
        paused = [frame.time for frame in frames if "Paused" in frame.text]
        # A picture is at its oldest as the next replaces it.
        ages = [
            successor.time - began - ticks[_scene(frame)] / TICKS_A_SECOND
            for frame, successor in pairwise(frames)
            if frame.time < pressed and _scene(frame) in ticks
        ]
        if not paused or not ages:
            raise terminal.spoilt("did not show the demo and then a pause")
    return Lag(median(ages) * 1000, (paused[0] - pressed) * 1000)


@cache
def _ticks_by_picture() -> dict[tuple[str, ...], int]:
    """Draw the demo beforehand, and return the tick of each picture that only one tick has."""
    session = headless.start("flappy", SEED, demo="pipes")
    pictures = []
    for _ in range(ceil(_SECONDS * TICKS_A_SECOND) + 1):
        canvas = Canvas(80, 22)
        session.game.render(canvas)
        pictures.append(tuple(canvas.lines()))
        session.act("tick")
    return {picture: tick for tick, picture in enumerate(pictures) if pictures.count(picture) == 1}


def _scene(frame: Frame) -> tuple[str, ...]:
    """Return the lines that the game draws: all but the first and the last."""
    return tuple(line.rstrip() for line in frame.text.split("\n")[1:-1])


def _crashes(game: Program) -> bool:
    """Fly by the clock, which works only if the game keeps time and each flap acts at once."""
    with launched(game, _LINKS[game.name]) as terminal:
        terminal.read_until_quiet(0.1)
        OurPilot(terminal, _SECONDS).fly_until(_SECONDS)
        terminal.type("p")
        terminal.read_until_quiet(_DRAINED)
        return not is_flying(terminal.frames()[-1:])
