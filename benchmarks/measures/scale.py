"""Whether cost follows what is on screen: each large case beside a small one."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter as now

from benchmarks import stored
from benchmarks.lab import Lab
from benchmarks.measures.flappy import watch
from benchmarks.measures.keys import TO_AND_FRO, move_cursor, our_board
from benchmarks.measures.startup import MENU_PROOF, ms_to_answer
from benchmarks.program import ENTER, RIGHT, Program, medians
from benchmarks.table import Row, Target, picked
from benchmarks.terminal import launched

_SNAKE_SECONDS = 3  # long enough to include a save


def measure(lab: Lab) -> Iterator[Row]:
    """Yield the rows on the board, the snake and the store."""
    yield from _board(lab)
    with TemporaryDirectory() as folder:
        yield _snake(lab, Path(folder))
        yield _store(lab, Path(folder))


def _row(name: str, costs: dict[str, float], large: Program, small: Program) -> Row:
    return Row(name, costs[large.name], "ms", Target(2, small.name), picked(costs, small.name))


def _board(lab: Lab) -> Iterator[Row]:
    small = our_board(lab, "--difficulty", "beginner").named("9x9")
    large = our_board(lab, "--size", "255x255", "--mines", 13_400)  # as dense as expert
    scrolling = large.then("MINESWEEPER", RIGHT * 20).named("scrolling")

    def cpu_ms(board: Program) -> float:
        keys = [RIGHT] * 16 if board is scrolling else TO_AND_FRO * 2
        return median(move.cpu_ms for move in move_cursor(board, keys))

    costs = medians([large, scrolling, small], cpu_ms, rounds=3)
    yield _row("CPU for a cursor move on a 255x255 board", costs, large, small)
    yield _row("CPU for a cursor move that scrolls that board", costs, scrolling, small)


def _snake(lab: Lab, folder: Path) -> Row:
    def resumed(length: int) -> Program:
        data = folder / f"snake-{length}"
        game = lab.game("nibbler", *stored.save_snake(data, folder / "maze.txt", length))
        return game.holding(data).then("continue", ENTER).named(f"{length} cells")

    long, short = resumed(5000 + 10), resumed(10)
    costs = medians([long, short], _cpu_ms_a_step, rounds=2)
    return _row("CPU for a step of a 5,000-cell snake", costs, long, short)


def _cpu_ms_a_step(snake: Program) -> float:
    with launched(snake) as terminal:
        terminal.await_text("Score")
        terminal.read_until(now() + 0.2)
        crawl = watch(terminal, lambda: terminal.read_until(now() + _SNAKE_SECONDS))
        if len(crawl.frames) < _SNAKE_SECONDS * stored.SNAKE_SPEED / 2:
            raise terminal.spoilt("did not keep moving")
        return crawl.cpu_ms / (crawl.seconds * stored.SNAKE_SPEED)


def _store(lab: Lab, folder: Path) -> Row:
    def menu(rounds: int) -> Program:
        data = folder / f"rounds-{rounds}"
        stored.store_rounds(data, rounds)
        return lab.arcade().holding(data).named(f"{rounds} rounds")

    many, few = menu(100_000), menu(10)
    times = medians([many, few], partial(ms_to_answer, proof=MENU_PROOF), rounds=5)
    return _row("Launch to the menu with 100,000 stored rounds", times, many, few)
