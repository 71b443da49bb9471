"""Redraws the README's pictures by playing the real program on a pseudo-terminal."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.support.terminal import Terminal, arcade
from tools.painter import Painter

FOLDER = Path(__file__).parent.parent / "assets" / "pictures"
FRAME_MS = 70


class Film:
    """Frames of the screen. They are painted at the end, so that filming keeps up with play."""

    def __init__(self) -> None:
        self._frames: list[list[list]] = []
        self._stills: dict[str, list[list]] = {}

    def shoot(self, terminal: Terminal, seconds: float) -> None:
        """Film for a while."""
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            due = time.monotonic() + FRAME_MS / 1000
            terminal.wait_until(lambda due=due: time.monotonic() >= due)
            screen = terminal.screen
            self._frames.append(
                [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]
            )

    def press(self, terminal: Terminal, keys: list[str], seconds_each: float) -> None:
        """Film some key presses."""
        for key in keys:
            terminal.press(key)
            self.shoot(terminal, seconds_each)

    def still(self, name: str) -> None:
        """Keep the last frame as a picture of its own."""
        self._stills[name] = self._frames[-1]

    def save(self) -> None:
        """Write the moving picture and the stills."""
        painter = Painter()
        for name, rows in self._stills.items():
            painter.paint(rows).quantize(128).save(FOLDER / f"{name}.png", optimize=True)
        first, *rest = (painter.paint(rows).quantize(128) for rows in self._frames)
        first.save(
            FOLDER / "play.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0
        )


@contextmanager
def running(command: str, first_text: str) -> Iterator[Terminal]:
    """Start the arcade with empty folders, and wait until it shows `first_text`."""
    with tempfile.TemporaryDirectory() as home:
        env = {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home, "LC_ALL": "C.UTF-8"}
        env |= {"COLORTERM": "truecolor", "NO_COLOR": ""}
        with arcade(*command.split(), env=env) as terminal:
            terminal.wait_for(first_text)
            yield terminal


def main() -> None:
    film = Film()
    with running("--name Ada", "Enter play") as terminal:
        film.press(terminal, ["", "right", "right", "right"], 0.8)
    with running("bot flappy --watch --seed 3", "Score 1") as terminal:
        film.shoot(terminal, 4.4)
        film.still("flappy")
    with running("bot nibbler --watch --seed 1", "NIBBLER") as terminal:
        film.press(terminal, ["up"], 4)
        film.still("nibbler")
    with running(
        "minesweeper --difficulty expert --no-guess --seed 2 --name Ada", "99"
    ) as terminal:
        film.press(terminal, ["space", *["tt "] * 24], 0.07)
        film.press(terminal, ["t"], 1.5)
        film.still("minesweeper")
        film.press(terminal, ["o"], 1.4)
    with running("hangman --pack animals --seed 2 --name Ada", "HANGMAN") as terminal:
        film.press(terminal, [*"eatnsr"], 0.5)
        film.still("hangman")
    film.save()


if __name__ == "__main__":
    main()
