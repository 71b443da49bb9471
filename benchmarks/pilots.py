"""Keeps each program's Flappy alive with real keys."""

import re
from collections import deque
from time import perf_counter as now

from benchmarks.flight_plan import plan_flaps
from benchmarks.lab import SEED
from benchmarks.screen import Frame
from benchmarks.terminal import Terminal

READY = "GET READY"
FLAP = "w"  # unlike Space, it starts no new round after a crash
# A crash gives our box crossed eyes, and turns the bird of arcade-games into an X.
_NOT_FLYING = re.compile(rf"{READY}|(?i:game over)|×|\bX\b")


class OurPilot:
    """Flaps by the clock, to a plan, so it needs no picture and costs next to nothing."""

    def __init__(self, terminal: Terminal, seconds: float) -> None:
        self._terminal = terminal
        self._flaps = deque(plan_flaps(SEED, seconds))
        self._began = terminal.type(FLAP)

    def fly_until(self, seconds: float) -> None:
        """Fly on until so long after the first flap."""
        while self._flaps and self._flaps[0] < seconds:
            self._terminal.read_until(self._began + self._flaps.popleft())
            self._terminal.type(FLAP)
        self._terminal.read_until(self._began + seconds)


class RivalPilot:
    """Flaps by the picture, as arcade-games takes no seed."""

    _BIRD_COLUMN = 10
    _ROWS_ABOVE_PIPE = 3

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._flap_row = terminal.program.size[1] // 2
        self._has_flapped = True
        self._began = terminal.type(FLAP)

    def fly_until(self, seconds: float) -> None:
        """Fly on until so long after the first flap."""
        while (left := self._began + seconds - now()) > 0:
            if self._terminal.read(left):
                self._terminal.read_until_quiet(0.002)
                self._steer(self._terminal.screen().lines[1:-2])

    def _steer(self, sky: list[str]) -> None:
        self._aim(sky)
        column = "".join(line[self._BIRD_COLUMN] for line in sky)
        if ">" in column:  # rising
            self._has_flapped = False
        elif not self._has_flapped and column.find("v") >= self._flap_row:
            self._has_flapped = True
            self._terminal.type(FLAP)

    def _aim(self, sky: list[str]) -> None:
        """Aim above the next lower pipe. Each of a pipe's two rims has a + at its ends."""
        rims = sorted(
            (line.index("+", self._BIRD_COLUMN), y)
            for y, line in enumerate(sky)
            if "+" in line[self._BIRD_COLUMN :]
        )
        match rims:
            case [(upper_x, _), (lower_x, y), *_] if upper_x == lower_x:  # not half drawn
                self._flap_row = y - self._ROWS_ABOVE_PIPE


def is_flying(frames: list[Frame]) -> bool:
    """Whether every frame shows a flight under way: no prompt, no verdict and no dead hero."""
    return bool(frames) and not any(_NOT_FLYING.search(frame.text) for frame in frames)
