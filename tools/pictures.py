"""Redraws the manual's pictures by playing the real program on a pseudo-terminal."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from tests.support.terminal import ARCADE, Terminal, arcade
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

    def save(self, *, is_moving: bool = True) -> None:
        """Write the stills, and the moving picture if it `is_moving`."""
        painter = Painter()
        for name, rows in self._stills.items():
            painter.paint(rows).quantize(128).save(FOLDER / f"{name}.png", optimize=True)
        if not is_moving:
            return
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


WORDS = {
    "accident": "Something bad that happens by chance",
    "believe": "To think that something is true",
    "café": "A place for coffee and cake",
    "February": "The second month",
    "island": "Land with water all round it",
    "library": "Where you borrow books",
    "necessary": "Needed",
    "separate": "Keep the two piles separate.",
}
SLIPS = ("acident", "beleive", "cafe", "Febuary", "iland", "libary", "neccesary", "seperate")
CLASS = (
    "Ada Amir Ben Bo Chloé Dev Edie Eli Farah Finn Gus Hana Ivy Jon Kai "
    "Lena Leo Maya Mo Nia Noah Omar Pia Rosa Sam Tess Uma Vik Wren Zoë"
)


def lesson() -> None:
    """Take the pictures of the page for teachers."""
    film, chance, names = Film(), Random(1), CLASS.split()
    with tempfile.TemporaryDirectory() as home:
        lines = [f"{word} - {clue}" for word, clue in WORDS.items()]
        Path(home, "week5.txt").write_text("\n".join([*lines[:4], "Harder", *lines[4:]]), "utf-8")
        Path(home, "class.txt").write_text("\n".join(names), "utf-8")
        env = {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home, "LC_ALL": "C.UTF-8"}
        env |= {"COLORTERM": "truecolor", "NO_COLOR": ""}
        command = ("hangman", "--words", "week5.txt", "--lesson", "--roster", "class.txt")
        with arcade(*command, env=env, cwd=home) as terminal:
            terminal.wait_for("For the teacher")
            film.press(terminal, ["space", "down"], 0.3)
            film.still("lesson-check")
            terminal.press("enter")
            terminal.wait_for("Who are you?")
            terminal.press("esc")
            terminal.wait_for_exit()
        for name in (name for name in names if name not in ("Dev", "Pia")):
            tries = [chance.choice([w, w, w, slip]) for w, slip in zip(WORDS, SLIPS, strict=True)]
            typed = [*WORDS, *tries][: 8 if name == "Ben" else chance.randint(6, 19)]
            details = {"env": os.environ | env, "cwd": home, "capture_output": True, "check": True}
            subprocess.run(
                [*ARCADE, *command, "--name", name], input="\n".join(typed).encode(), **details
            )
        with arcade(*command, "--name", "Ben", env=env, cwd=home) as terminal:
            terminal.wait_for("Your first try counts")
            film.press(terminal, ["enter", "accident\r", "enter", "believe\r", "enter"], 0.2)
            film.press(terminal, ["café\r", "enter", "febuary\r", "feb"], 0.8)
            film.still("lesson-spelling")
        with arcade("marks", "--watch", env=env, cwd=home) as terminal:
            terminal.wait_for("Marks for")
            film.press(terminal, ["down", "down"], 0.3)
            film.still("lesson-marks")
    film.save(is_moving=False)


def games() -> None:
    """Take the pictures of the README."""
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
    for take in games, lesson:
        if take.__name__ in sys.argv or len(sys.argv) == 1:
            take()
