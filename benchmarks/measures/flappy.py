"""How smooth Flappy is in flight, and what a frame costs."""

import sys
from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import fmean, median, quantiles
from time import perf_counter as now
from typing import NamedTuple

from benchmarks import proc
from benchmarks.lab import OURS, RIVAL, Lab
from benchmarks.pilots import READY, OurPilot, RivalPilot, is_flying
from benchmarks.program import Program, in_turns
from benchmarks.screen import Frame
from benchmarks.table import Row, Target, picked
from benchmarks.terminal import Spoilt, Terminal, launched

ROUNDS = 3
_LARGE = "200x60"
_WARM_UP = 3.5  # by then arcade-games, which starts with an empty sky, has two pipes
_LANDING = 7.5
_ATTEMPTS = 4


class Stretch(NamedTuple):
    """Some seconds of play: the frames that changed the screen, and the process's CPU time."""

    seconds: float
    frames: list[Frame]
    cpu_ms: float

    @property
    def cpu_ms_a_frame(self) -> float:
        """All that the process did, saving included, shared among the frames."""
        return self.cpu_ms / len(self.frames)


def measure(lab: Lab) -> Iterator[Row]:
    """Yield the rows on frames."""
    ours = lab.game("flappy").then(READY)
    programs = [ours, ours.sized(200, 60).named(_LARGE), lab.rival("flappy").then(READY)]
    flights = in_turns(programs, _fly, ROUNDS)

    def typical(figure: Callable[[Stretch], float]) -> dict[str, float]:
        return {name: median(map(figure, stretches)) for name, stretches in flights.items()}

    rates = typical(lambda flight: round(len(flight.frames) / flight.seconds))
    gaps = {name: _gap_ms_at_99(stretches) for name, stretches in flights.items()}
    cpu = typical(lambda flight: flight.cpu_ms_a_frame)
    sizes = typical(lambda flight: fmean(frame.size for frame in flight.frames) / 1000)
    for name, where, most_cpu, most_kb in ((OURS, "", 1, 1.5), (_LARGE, ", 200x60", 1.5, 4)):
        for title, figures, unit, target in (
            ("Flappy frames a second that change the screen", rates, "", Target(60, is_floor=True)),
            ("Flappy frame gap, 99th percentile", gaps, "ms", Target(25)),
            ("CPU for each Flappy frame", cpu, "ms", Target(most_cpu, RIVAL)),
            ("Bytes for each Flappy frame", sizes, "KB", Target(most_kb)),
        ):
            yield Row(title + where, figures[name], unit, target, picked(figures, RIVAL))


def watch(terminal: Terminal, play: Callable[[], None]) -> Stretch:
    """Measure a program for as long as `play` takes."""
    began, cpu_before = now(), proc.cpu_ms(terminal.pid)
    play()
    ended, cpu_ms = now(), proc.cpu_ms(terminal.pid) - cpu_before
    frames = [frame for frame in terminal.frames() if frame.time >= began]
    return Stretch(ended - began, frames, cpu_ms)


def _fly(program: Program) -> Stretch:
    """Return the first flight that lasts. On a busy machine a late key can end one."""
    for _ in range(_ATTEMPTS):
        flight = _attempt(program)
        if is_flying(flight.frames):
            return flight
        print(f"A flight of {program.name} crashed, and does not count.", file=sys.stderr)
    raise Spoilt(f"{program.name} crashed in {_ATTEMPTS} flights running.")


def _attempt(program: Program) -> Stretch:
    with launched(program) as terminal:
        terminal.read_until_quiet(0.1)
        pilot = RivalPilot(terminal) if program.name == RIVAL else OurPilot(terminal, _LANDING)
        pilot.fly_until(_WARM_UP)
        return watch(terminal, lambda: pilot.fly_until(_LANDING))


def _gap_ms_at_99(flights: list[Stretch]) -> float:
    gaps = [b.time - a.time for flight in flights for a, b in pairwise(flight.frames)]
    return quantiles(gaps, n=100)[-1] * 1000
