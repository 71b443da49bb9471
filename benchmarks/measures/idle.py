"""How often a program wakes while the player does nothing."""

from collections.abc import Iterator

from benchmarks import proc
from benchmarks.lab import OURS, Lab
from benchmarks.measures.keys import nbmines_board, our_board, rival_board
from benchmarks.pilots import FLAP, READY
from benchmarks.program import Program
from benchmarks.table import Row, Target
from benchmarks.terminal import read_all, side_by_side

_SETTLE = 3.25  # past the save that follows a move, and between two ticks of a clock
_SECONDS = 5
_WITH_CLOCK = "while Minesweeper's clock runs"


def measure(lab: Lab) -> Iterator[Row]:
    """Yield a row for each way of waiting."""
    ours, rival = lab.game("flappy"), lab.rival("flappy")
    cases = {
        "in the menu": [lab.arcade().then("Hangman"), lab.rival().sized(80, 28).then("Snake")],
        "in Hangman": [lab.game("hangman").then("HANGMAN", "e"), lab.bsd_hangman().then("Word")],
        "before Flappy starts": [ours.then(READY), rival.then(READY)],
        "while Flappy is paused": [
            ours.then(READY, FLAP + "p").then("Paused"),
            rival.then(READY, FLAP + "p").then("PAUSED"),
        ],
        _WITH_CLOCK: [our_board(lab), rival_board(lab), nbmines_board(lab)],
    }
    rates = _wake_ups_a_second([program for programs in cases.values() for program in programs])
    for case, programs in cases.items():
        figures = {program.name: rates[program] for program in programs if program in rates}
        target = Target(1 if case == _WITH_CLOCK else 0)
        yield Row(f"Wake-ups a second {case}", figures.pop(OURS), "", target, figures)


def _wake_ups_a_second(programs: list[Program]) -> dict[Program, float]:
    with side_by_side(programs) as terminals:
        read_all(terminals, _SETTLE)
        before = [proc.wake_ups(terminal.pid) for terminal in terminals]
        read_all(terminals, _SECONDS)
        return {
            terminal.program: (proc.wake_ups(terminal.pid) - count) / _SECONDS
            for terminal, count in zip(terminals, before, strict=True)
        }
