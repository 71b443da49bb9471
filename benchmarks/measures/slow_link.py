"""Flappy on a link too slow for its frames: how old the picture is, and whether keys act at once.

The pipes demo scrolls as a flight does but cannot crash, so it gives figures however bad the lag.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from arcade import Canvas, headless
from arcade.games.flappy.constants import TICKS_A_SECOND
from benchmarks.lab import SEED, Lab
from benchmarks.pilots import READY, OurPilot, is_flying
from benchmarks.program import Program, in_turns
from benchmarks.screen import Frame
from benchmarks.table import Row, Target
from benchmarks.terminal import Link, launched

ROUNDS = 2
_LINKS = {"terminal that answers": Link(30_000), "silent terminal": Link(30_000, answers=False)}
_FILLED = 2  # seconds for the buffers on the way to fill
_SECONDS = 3.5
_DRAINED = 0.3
_AT_ONCE = Target(250)


class Lag(NamedTuple):
    """How far behind the game the player was."""

    picture_ms: float
    key_ms: float


def measure(lab: Lab) -> Iterator[Row]:
    """Yield three rows for each kind of terminal."""
    demo, game = lab.game("flappy", "--demo", "pipes"), lab.game("flappy").then(READY)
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
    """Watch, then pause. A picture's age is taken when it is oldest: as the next replaces it."""
    ticks = _ticks_by_picture()
    with launched(demo, _LINKS[demo.name]) as terminal:
        began = terminal.await_output()
        terminal.read_until(began + _SECONDS)
        pressed = terminal.type("p")
        terminal.await_output()
        terminal.read_until_quiet(_DRAINED)
        frames = terminal.frames()
        paused = [frame.time for frame in frames if "Paused" in frame.text]
        watched = [frame for frame in frames if began + _FILLED < frame.time < pressed]
        if not paused or len(watched) < 2 or any(_scene(frame) not in ticks for frame in watched):
            raise terminal.spoilt("did not show the demo and then a pause")
    ages = [
        successor.time - began - ticks[_scene(frame)] / TICKS_A_SECOND
        for frame, successor in pairwise(watched)
    ]
    return Lag(median(ages) * 1000, (paused[0] - pressed) * 1000)


@cache
def _ticks_by_picture() -> dict[tuple[str, ...], int]:
    """Draw the demo beforehand, so that a picture tells which tick it shows."""
    session = headless.start("flappy", SEED, demo="pipes")
    ticks = {}
    for tick in range(1, round(_SECONDS * TICKS_A_SECOND) + TICKS_A_SECOND):
        session.act("tick")
        canvas = Canvas(80, 22)
        session.game.render(canvas)
        ticks[tuple(canvas.lines())] = tick
    return ticks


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
