"""Time no-guess boards and exact odds beside ms_toollib and sgt-mines, taking turns in one run.

Usage: python benchmarks/minesweeper.py. All times are CPU time, so a busy machine matters less.
"""

import os
import resource
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import mean, median

from arcade import Rng
from arcade.games.minesweeper.hints import deductions, simplest
from arcade.games.minesweeper.no_guess import lay_without_guessing
from arcade.games.minesweeper.rules import Shape
from arcade.games.minesweeper.solver.counting import odds
from arcade.games.minesweeper.solver.position import neighbour_table

try:
    import ms_toollib
except ImportError:
    ms_toollib = None

SGT_MINES = shutil.which("sgt-mines", path=f"{os.environ.get('PATH', '')}{os.pathsep}/usr/games")
BOARDS = [(9, 9, 10), (16, 16, 40), (30, 16, 99), (30, 16, 170)]
ROUNDS, BATCH = 5, 20  # each generator makes a batch in its turn
TOOLLIB_TRIES = 20_000
GAMES = 30


def cpu_seconds() -> float:
    """Return the CPU time used by this process and the children that it has waited for."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def timed(work: Callable[[], object]) -> tuple[float, object]:
    """Return the milliseconds that the work takes, and its result."""
    began = cpu_seconds()
    result = work()
    return (cpu_seconds() - began) * 1000, result


def arcade_batch(width: int, height: int, mines: int, turn: int) -> bool:
    start = width // 2, height // 2
    seeds = range(turn * BATCH, (turn + 1) * BATCH)
    shape = Shape(width, height, mines)
    return all(lay_without_guessing(shape, start, Rng(seed)) for seed in seeds)


def toollib_batch(width: int, height: int, mines: int, turn: int) -> bool:
    board = height, width, mines, height // 2, width // 2
    return all(ms_toollib.laymine_solvable(*board, TOOLLIB_TRIES)[1] for _ in range(BATCH))


def sgt_batch(width: int, height: int, mines: int, turn: int, boards: int = BATCH) -> bool:
    command = [SGT_MINES, "--generate", str(boards), f"{width}x{height}n{mines}"]
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def compare_generators() -> None:
    """Print the mean time to make a board. One batch that fails counts as giving up."""
    generators = {"arcade": arcade_batch}
    if ms_toollib:
        generators["ms_toollib"] = toollib_batch
    if SGT_MINES:
        generators["sgt-mines"] = sgt_batch
    print(f"No-guess boards, mean ms over {ROUNDS * BATCH}")
    print(" " * 12 + "".join(f"{name:>12}" for name in generators))
    for width, height, mines in BOARDS:
        times: dict[str, list[float]] = {name: [] for name in generators}
        for turn in range(ROUNDS):
            for name in list(times):
                spent, made = timed(partial(generators[name], width, height, mines, turn))
                if name == "sgt-mines":  # starting the program is no part of making boards
                    spent -= timed(partial(sgt_batch, 4, 4, 1, turn, boards=1))[0]
                times[name].append(spent / BATCH)
                if not made:
                    del times[name]
        figures = [f"{mean(times[n]):.2f}" if n in times else "gives up" for n in generators]
        print(f"{width}x{height}, {mines}".ljust(12) + "".join(f"{f:>12}" for f in figures))


def positions(width: int, height: int, count: int, seed: int) -> Iterator[list[str]]:
    """Yield the positions of a lucky round that opens all it can prove, or else the safest cell."""
    neighbours = neighbour_table(width, height)
    waiting = [3 * width + 3]
    clear = {*waiting, *neighbours[waiting[0]]}
    mines = set(Rng(seed).sample([s for s in range(width * height) if s not in clear], count))
    shown = ["#"] * (width * height)
    while True:
        for spot in waiting:
            if shown[spot] == "#":
                shown[spot] = str(len(mines.intersection(neighbours[spot])))
                waiting += neighbours[spot] if shown[spot] == "0" else ()
        if shown.count("#") == count:
            return
        rows = ["".join(shown[start : start + width]) for start in range(0, len(shown), width)]
        yield rows
        chances = [chance for row in odds(rows, count).chances for chance in row]
        safe = sorted((c, s) for s, c in enumerate(chances) if c is not None and s not in mines)
        waiting = [spot for chance, spot in safe if chance == 0] or [safe[0][1]]


def compare_odds() -> None:
    """Print the time for each kind of answer on the same expert positions."""
    times: dict[str, list[float]] = {}
    gap = estimates = 0
    for rows in (rows for seed in range(GAMES) for rows in positions(30, 16, 99, seed)):
        view = [[10 if shown == "#" else int(shown) for shown in row] for row in rows]
        tasks = {"arcade odds": partial(odds, rows, 99)}
        if ms_toollib:
            tasks["ms_toollib odds"] = partial(ms_toollib.cal_probability_onboard, view, 99)
        tasks["every deduction"] = partial(list, deductions(rows, 99))
        tasks["a hint"] = partial(simplest, rows, 99)
        results = {}
        for name, task in tasks.items():
            spent, results[name] = timed(task)
            times.setdefault(name, []).append(spent)
        estimates += not results["arcade odds"].exact
        if ms_toollib:
            gap = max(gap, largest_gap(results["arcade odds"][0], results["ms_toollib odds"][0]))
    print(f"\n{len(times['arcade odds'])} expert positions, ms".ljust(29) + "  median   worst")
    for name, spent in times.items():
        print(f"{name:28}{median(spent):8.2f}{max(spent):8.1f}")
    print(f"Estimates in place of exact odds: {estimates}")
    if ms_toollib:
        print(f"Largest difference from ms_toollib: {gap:.0e}")


def largest_gap(ours: list[list[float | None]], theirs: list[list[float]]) -> float:
    return max(
        abs(chance - theirs[y][x])
        for y, row in enumerate(ours)
        for x, chance in enumerate(row)
        if chance is not None
    )


if __name__ == "__main__":
    for peer, found in (("ms_toollib", ms_toollib), ("sgt-mines", SGT_MINES)):
        if not found:
            print(f"{peer} is not installed, so it is left out.")
    compare_generators()
    compare_odds()
