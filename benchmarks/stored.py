"""Data folders that would take days to fill by playing, written by the arcade's own code."""

from pathlib import Path

from arcade import catalog, headless
from arcade.store.database import Database, Statement
from arcade.store.scores import Finished, Scores
from arcade.testing import Driver
from benchmarks.lab import PLAYER, SEED
from benchmarks.terminal import Spoilt

SNAKE_SPEED = 20
_CORRIDOR = 124
"""There and back is then 250 cells, so snakes 5,000 cells apart are at the same bend."""
_RETURNS = 22


def save_snake(data: Path, maze: Path, length: int) -> list[object]:
    """Save a round of Nibbler with so long a snake. Return the options that resume it."""
    maze.write_text(_winding_maze())
    driver = Driver(
        "nibbler",
        folder=data / "arcade",
        seed=SEED,
        name=PLAYER,
        maze=str(maze),
        grow_every=1,
        speed=SNAKE_SPEED,
    )
    driver.press("right")
    driver.wait((length - 0.5) / SNAKE_SPEED)
    grown = len(driver.game.observe()["snake"])
    driver.close()
    if grown != length:
        raise Spoilt(f"the snake grew to {grown} cells, not {length}.")
    return ["--maze", maze, "--grow-every", 1, "--speed", SNAKE_SPEED]


def _winding_maze() -> str:
    """One corridor with no forks, which the snake follows by itself."""
    dots, wall = "." * _CORRIDOR, "#" * _CORRIDOR
    rows = [dots, wall[1:] + ".", dots, "." + wall[1:]] * _RETURNS
    rows[0] = "@" + dots[1:]
    return "".join(f"#{row}#\n" for row in [wall, *rows, wall])


class _Batch(Database):
    """Gathers writes into one, as a commit for each round would take minutes."""

    def __init__(self, folder: Path) -> None:
        super().__init__(str(folder), print)
        self._gathered: list[Statement] = []

    def write(self, *statements: Statement, owed: bool = False) -> bool:
        self._gathered += statements
        return True

    def commit(self) -> bool:
        return super().write(*self._gathered)


def store_rounds(data: Path, count: int) -> None:
    """Store ranked rounds, shared among the games' usual modes."""
    modes = [(kind, headless.start(kind).game.mode) for kind in catalog.built_in()]
    batch = _Batch(data / "arcade")
    for number in range(count):
        kind, mode = modes[number % len(modes)]
        score, play_ms = number % 997, 10_000 + number % 9973
        ended = "2026-03-14T09:26:53Z"
        finished = Finished(kind.name, mode, PLAYER, score, "won", play_ms, ended, "")
        Scores(batch).add(finished, play_ms if kind.timed else -score, None)
    if not batch.commit():
        raise Spoilt("the rounds could not be stored.")
