"""From a key to the first byte of its answer, for the cursor of an expert Minesweeper board."""

from collections.abc import Iterator, Sequence
from itertools import chain
from statistics import median
from time import perf_counter as now
from typing import NamedTuple

from benchmarks import proc
from benchmarks.lab import OURS, RIVAL, Lab
from benchmarks.program import DOWN, ENTER, LEFT, RIGHT, Program, in_turns
from benchmarks.table import Row, Target
from benchmarks.terminal import launched

ROUNDS = 3
TO_AND_FRO = [RIGHT] * 4 + [LEFT] * 4
_SETTLE = 0.2
_BETWEEN_KEYS = 0.03  # about the rate of a held key


class Move(NamedTuple):
    """What one key took."""

    delay_ms: float
    cpu_ms: float


def measure(lab: Lab) -> Iterator[Row]:
    """Yield the row on key delay."""
    boards = [our_board(lab, "--difficulty", "expert"), rival_board(lab), nbmines_board(lab)]
    trials = in_turns(boards, lambda board: move_cursor(board, TO_AND_FRO * 3), ROUNDS)
    delays = {name: median(move.delay_ms for move in chain(*runs)) for name, runs in trials.items()}
    ours = delays.pop(OURS)
    name = "Key to first byte, Minesweeper cursor on expert"
    yield Row(name, ours, "ms", Target(0.75, RIVAL), delays)


def our_board(lab: Lab, *options: object) -> Program:
    """Our Minesweeper, with the first cell opened."""
    return lab.game("minesweeper", *options).then("MINESWEEPER", " ")


def rival_board(lab: Lab) -> Program:
    """The expert board of arcade-games, with the first cell opened."""
    return lab.rival("mines").then("DIFFICULTY", DOWN + ENTER).then("HARD 16x30", " ")


def nbmines_board(lab: Lab) -> Program:
    """The board of nbmines. It stays covered, as its first cell may be a mine."""
    return lab.nbmines().then("Flags")


def move_cursor(board: Program, keys: Sequence[str]) -> list[Move]:
    """Press each key in turn. Every one must change the screen."""
    moves = []
    with launched(board) as terminal:
        terminal.read_until_quiet(_SETTLE)
        began = now()
        for key in keys:
            cpu_before = proc.cpu_ms(terminal.pid)
            pressed = terminal.type(key)
            answered = terminal.await_output()
            terminal.read_until_quiet(_BETWEEN_KEYS)
            moves.append(Move((answered - pressed) * 1000, proc.cpu_ms(terminal.pid) - cpu_before))
        if sum(frame.time >= began for frame in terminal.frames()) < len(keys):
            raise terminal.spoilt("did not show every move")
    return moves
