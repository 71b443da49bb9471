"""Redraws the manual's pictures by playing the real program on a pseudo-terminal.

Name any of `games`, `arena`, `server` and `lesson` on the command line to redraw only those.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random

from PIL import Image

from tests.support.terminal import ARCADE, Terminal, arcade
from tools.painter import Painter

FOLDER = Path(__file__).parent.parent / "assets" / "pictures"
FRAME_MS = 70
COLOURS = 96
JOIN_CODE = "k7m-x2q-9tr"
SSH = (
    "ssh",
    "-tF/dev/null",
    "-oUserKnownHostsFile=/dev/null",
    "-oPubkeyAuthentication=no",
    "-p2222",
)
AT_AN_EXAMPLE_ADDRESS = """
from arcade.server import address
address.reachable = lambda _: "192.0.2.10"
address.Invitation.is_local = False
import runpy
runpy.run_module("arcade", run_name="__main__")
"""
"""The server listens only on loopback, but shows the page of one that is open to a network."""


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

    def save(self, moving: str = "") -> None:
        """Write the stills, and all the frames as a `moving` picture if that is named."""
        painter = Painter()
        for name, rows in self._stills.items():
            picture = painter.paint(rows)
            _reduced(picture, _palette([picture])).save(FOLDER / f"{name}.png", optimize=True)
        if moving:
            pictures = [painter.paint(rows) for rows in self._frames]
            palette = _palette(pictures[::8])  # With one palette, a frame stores only its changes.
            first, *rest = (_reduced(picture, palette) for picture in pictures)
            details = {"append_images": rest, "duration": FRAME_MS, "loop": 0}
            first.save(FOLDER / f"{moving}.gif", save_all=True, **details)


def _palette(pictures: list[Image.Image]) -> Image.Image:
    width, height = pictures[0].size
    strip = Image.new("RGB", (width, height * len(pictures)))
    for number, picture in enumerate(pictures):
        strip.paste(picture, (0, height * number))
    return strip.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1)


def _reduced(picture: Image.Image, palette: Image.Image) -> Image.Image:
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)


def environment(home: str) -> dict[str, str]:
    """Return the variables of a true-colour terminal whose user keeps everything in `home`."""
    folders = {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
    return folders | {"LC_ALL": "C.UTF-8", "COLORTERM": "truecolor", "NO_COLOR": ""}


@contextmanager
def running(command: str, first_text: str) -> Iterator[Terminal]:
    """Start the arcade with empty folders, and wait until it shows `first_text`."""
    with (
        tempfile.TemporaryDirectory() as home,
        arcade(*command.split(), env=environment(home)) as terminal,
    ):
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
        env = environment(home)
        command = ("hangman", "--words", "week5.txt", "--lesson", "--roster", "class.txt")
        with arcade(*command, env=env, cwd=home) as terminal:
            terminal.wait_for("For the teacher")
            film.press(terminal, ["space", "down"], 0.3)
            film.still("lesson-check")
            terminal.press("enter")
            terminal.wait_for("Pick your name")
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
    film.save()


def games() -> None:
    """Take the pictures of the menu and the four games."""
    film = Film()
    with running("--name Ada", "Enter play") as terminal:
        film.press(terminal, ["", "right", "right", "right"], 0.8)
    with running("bot flappy --watch --seed 3", "499 to win") as terminal:
        film.shoot(terminal, 4.4)
        film.still("flappy")
    with running("bot nibbler --watch --seed 1", "NIBBLER") as terminal:
        film.press(terminal, ["up"], 4)
        film.still("nibbler")
    with running(
        "minesweeper --difficulty expert --no-guess --seed 2 --name Ada", "99"
    ) as terminal:
        film.press(terminal, ["space", *["// " * 4] * 24], 0.07)
        film.press(terminal, ["/"], 1.5)
        film.still("minesweeper")
        film.press(terminal, ["%"], 1.4)
    with running("hangman --pack animals --seed 2 --name Ada", "HANGMAN") as terminal:
        film.press(terminal, [*"eatnsr"], 0.5)
        film.still("hangman")
    film.save(moving="play")


def arena() -> None:
    """Film the built-in bot in the arena, once the snakes have grown."""
    film = Film()
    with running("bot nibbler --arena --watch --seed 1", "0:14") as terminal:
        film.shoot(terminal, 7)
    film.save(moving="arena")


def server() -> None:
    """Take the pictures of the host's page, and of the menu that a visitor sees."""
    film = Film()
    with tempfile.TemporaryDirectory() as home, ExitStack() as stack:
        env = environment(home) | {"ARCADE_CODE": JOIN_CODE}
        command = (sys.executable, "-c", AT_AN_EXAMPLE_ADDRESS, "serve", "--web")
        host = stack.enter_context(Terminal(*command, env=env))
        host.wait_for("ssh -t")

        def visit(name: str, *game: str) -> Terminal:
            terminal = stack.enter_context(Terminal(*SSH, f"{name}@127.0.0.1", *game, env=env))
            for question, answer in ("yes/no", "yes"), ("password", JOIN_CODE):
                terminal.wait_for(question)
                terminal.press(answer, "enter")
            return terminal

        visit("Ben", "minesweeper")
        visit("Chloé", "nibbler", "--arena")
        visit("Dev", "race", "flappy")
        for name, terminal in ("room", visit("Ada")), ("host", host):
            film.shoot(terminal, 1.5)
            film.still(name)
        host.process.terminate()
        host.wait_for_exit()
    film.save()


if __name__ == "__main__":
    for take in games, arena, server, lesson:
        if take.__name__ in sys.argv or len(sys.argv) == 1:
            take()
