"""Memory in play, and whether it grows in an hour."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from arcade import catalog
from benchmarks import hour, proc
from benchmarks.lab import BLESSED, PLAYER, RIVAL, ROOT, Lab
from benchmarks.pilots import READY
from benchmarks.program import ENTER, RIGHT, Program
from benchmarks.table import Row, Target, picked
from benchmarks.terminal import Spoilt, environment, read_all, side_by_side

_KEYS = "wd sa ew"  # some of these mean something in every game
_BETWEEN_KEYS = 0.45  # in all, long enough for a round to be saved
_FLAT = 1.05


def measure(lab: Lab) -> Iterator[Row]:
    """Yield two rows for each game, and one for the hour."""
    titles = [kind.title for kind in catalog.built_in()]
    games = [_from_menu(lab, place, title) for place, title in enumerate(titles)]
    games += [game.caching_in(None).named(f"{game.name}, first launch") for game in games]
    peaks = _peaks([*games, lab.bare_blessed().then("ready"), lab.rival("flappy").then(READY)])
    peers = picked(peaks, BLESSED, RIVAL)
    for name in (game.name for game in games):
        yield Row(f"Peak memory in {name}", peaks[name], "MB", Target(1.25, BLESSED), peers)

    first, *_, last = _after_each_lap(lab)
    early = f"after {60 // hour.LAPS} minutes"
    name = "Memory after an hour of simulated play"
    yield Row(name, last, "MB", Target(_FLAT, early), {early: first})


def _from_menu(lab: Lab, place: int, title: str) -> Program:
    """A game reached through the menu, which loads more than going straight into it does."""
    menu = lab.arcade("--name", PLAYER).named(title)
    return menu.then(title, RIGHT * place + ENTER).then(title.upper())


def _peaks(programs: list[Program]) -> dict[str, float]:
    with side_by_side(programs) as terminals:
        for key in _KEYS:
            for terminal in terminals:
                terminal.type(key)
            read_all(terminals, _BETWEEN_KEYS)
        return {each.program.name: proc.resident_mb(each.pid, peak=True) for each in terminals}


def _after_each_lap(lab: Lab) -> list[float]:
    with TemporaryDirectory(dir="/dev/shm") as folder:  # on a disk, its saves take half a minute
        home = Path(folder)
        # Run from the checkout, it would import the arcade from there too.
        (home / "benchmarks").symlink_to(ROOT / "benchmarks")
        command = lab.python("-m", hour.__name__).command
        run = subprocess.run(
            command, capture_output=True, text=True, env=environment(home), cwd=home
        )
    if run.returncode:
        raise Spoilt(f"the hour of play stopped.\n```\n{run.stderr}```")
    return [float(line) for line in run.stdout.split()]
