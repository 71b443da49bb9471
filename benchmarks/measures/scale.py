"""Whether cost follows what is on screen: each large case beside a small one."""

import subprocess
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter as now

from arcade.testing import Driver
from benchmarks import proc, stored
from benchmarks.lab import Lab
from benchmarks.measures.flappy import watch
from benchmarks.measures.keys import TO_AND_FRO, move_cursor, our_board
from benchmarks.measures.startup import MENU_PROOF, ms_to_answer
from benchmarks.program import ENTER, RIGHT, Program, medians
from benchmarks.table import Row, Target, picked
from benchmarks.terminal import Spoilt, environment, launched

_SNAKE_SECONDS = 3  # long enough to include a save
_MANY_ROUNDS, _MANY_MODES, _MANY_DAYS = 1_000_000, 5_000, 365
_PAGES = {"scores": "c", "daily": "y"}
_EXPORTS = (("scores", "--json"), ("history", "--json"), ("history", "--csv"))
_TRIALS = 21


def measure(lab: Lab) -> Iterator[Row]:
    """Yield the rows on the board, the snake and the store."""
    yield from _board(lab)
    with TemporaryDirectory() as folder:
        yield _snake(lab, Path(folder))
        yield from _store(lab, Path(folder))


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


def _store(lab: Lab, home: Path, count: int = _MANY_ROUNDS) -> Iterator[Row]:
    many, few = home / "data", home / "few"
    stored.store_rounds(many, count, _MANY_MODES, _MANY_DAYS)
    stored.store_rounds(few, 10)
    size = f"with {count:,} rounds"

    large = lab.arcade().holding(many).named(size)
    small = lab.arcade().holding(few).named("10 rounds")
    times = medians([large, small], partial(ms_to_answer, proof=MENU_PROOF), rounds=5)
    yield _row(f"Launch to the menu {size} in {_MANY_MODES:,} modes", times, large, small)

    trials = {f"Opening the {page} page": partial(_ms_to_open, key) for page, key in _PAGES.items()}
    for name, trial in (trials | {"The end of a round": _ms_to_end_a_round}).items():
        pairs = [(trial(many / "arcade"), trial(few / "arcade")) for _ in range(_TRIALS)]
        ours, beside = map(median, zip(*pairs, strict=True))
        yield Row(f"{name} {size}", ours, "ms", Target(2, small.name), {small.name: beside})

    for export in _EXPORTS:
        peak = _peak_mb(lab.arcade(*export), home, least_bytes=count * 50)
        yield Row(f"Peak memory of `{' '.join(export)}` {size}", peak, "MB", Target(60))


def _ms_of(work: Callable[[], None]) -> float:
    start = now()
    work()
    return (now() - start) * 1000


def _ms_to_open(key: str, folder: Path) -> float:
    """In this process, from the key to the finished canvas: a terminal would only add to both."""
    driver = Driver(folder=folder)
    menu, time = driver.screen, _ms_of(lambda: driver.press(key))
    if driver.screen == menu:
        raise Spoilt(f"the key {key} opened no page.")
    return time


def _ms_to_end_a_round(folder: Path) -> float:
    driver = Driver("hangman", folder=folder)
    *others, last = dict.fromkeys(filter(str.isalpha, driver.game.material["word"]))
    driver.press(*others)
    time = _ms_of(lambda: driver.press(last))
    if not driver.game.is_over:
        raise Spoilt("the round of Hangman did not end.")
    return time


def _peak_mb(export: Program, home: Path, least_bytes: int) -> float:
    peak, printed = 0.0, 0
    with subprocess.Popen(export.command, stdout=subprocess.PIPE, env=environment(home)) as process:
        while chunk := process.stdout.read(2**16):
            printed += len(chunk)
            with suppress(OSError, IndexError):  # It may have ended.
                peak = proc.resident_mb(process.pid, peak=True)
    if process.returncode or printed < least_bytes:
        raise Spoilt("an export did not print every round.")
    return peak
