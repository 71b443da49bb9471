"""From launch to a menu that answers keys, and to the first line of `--json`."""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from arcade import catalog
from benchmarks.lab import BLESSED, BSD_HANGMAN, NBMINES, OURS, PYTHON, RIVAL, Lab
from benchmarks.program import DOWN, RIGHT, Program, medians
from benchmarks.table import Row, Target, picked
from benchmarks.terminal import PATIENCE, environment, launched

ROUNDS = 21
_FIRST = "first launch"
_QUIET = 0.03
_JSON_GAMES = ("flappy", "minesweeper")


class Proof(NamedTuple):
    """A word of the first screen, the key to press on seeing it, and a pattern for its effect."""

    word: str
    key: str
    effect: str


MENU_PROOF = Proof("Hangman", RIGHT, re.escape(catalog.find("flappy").blurb))
_PROOFS = {
    OURS: MENU_PROOF,
    _FIRST: MENU_PROOF,
    BLESSED: Proof("ready", "x", "pressed"),
    RIVAL: Proof("Snake", DOWN, r" > .*Tetris"),
    NBMINES: Proof("Flags", " ", "Flags:1"),
    BSD_HANGMAN: Proof("Guess", "e", "Guessed: +e"),
}


def measure(lab: Lab) -> Iterator[Row]:
    """Yield the rows on starting."""
    rival = lab.rival().sized(80, 28)  # its menu needs the rows
    first = lab.arcade().caching_in(None).named(_FIRST)
    menus = [lab.arcade(), first, lab.bare_blessed(), rival, lab.nbmines(), lab.bsd_hangman()]
    times = medians(menus, lambda menu: ms_to_answer(menu, _PROOFS[menu.name]), ROUNDS)
    peers = picked(times, BLESSED, RIVAL, NBMINES, BSD_HANGMAN)
    yield Row("Launch to a menu that answers keys", times[OURS], "ms", Target(1.3, RIVAL), peers)
    name = "First launch to a menu that answers keys"
    yield Row(name, times[_FIRST], "ms", Target(1.1, BLESSED), peers)

    games = [lab.arcade(game, "--json").named(game) for game in _JSON_GAMES]
    times = medians([*games, lab.python("-c", "print('{}')")], _ms_to_json, ROUNDS)
    for game in _JSON_GAMES:
        name = f"Launch to the first line of `{game} --json`"
        yield Row(name, times[game], "ms", Target(4, PYTHON), picked(times, PYTHON))

    plain = [lab.arcade(command) for command in ("--help", "list", "scores")]
    for kind in catalog.built_in():
        plain += [lab.arcade(kind.name, mode) for mode in ("--json", "--text")]
    name = f"Of {len(plain)} commands without the full screen, those that import blessed"
    yield Row(name, sum(map(_imports_blessed, plain)), "", Target(0))


def ms_to_answer(program: Program, proof: Proof) -> float:
    """Return the time from launch until a key, pressed at first sight, has had its effect."""
    with launched(program) as terminal:
        terminal.await_bytes(proof.word)
        terminal.type(proof.key)
        while True:
            terminal.await_output()
            terminal.read_until_quiet(_QUIET)
            for frame in terminal.frames():
                if re.search(proof.effect, frame.text):
                    return (frame.time - terminal.launched) * 1000


def _ms_to_json(program: Program) -> float:
    with launched(program) as terminal:
        return (terminal.await_bytes("}\r\n") - terminal.launched) * 1000


def _imports_blessed(program: Program) -> bool:
    with TemporaryDirectory() as home:
        variables = {**environment(Path(home)), "PYTHONPROFILEIMPORTTIME": "1"}
        imports = subprocess.run(
            program.command,
            input="",
            capture_output=True,
            text=True,
            env=variables,
            cwd=home,
            timeout=PATIENCE,
            check=True,
        ).stderr
    return "blessed" in imports.split()
