"""Installs the arcade and its peer, each in an environment of its own, and says how to run them."""

import os
import platform
import shutil
import subprocess
import sys
import venv
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.program import Program
from benchmarks.terminal import launched

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENTS = ROOT / "build" / "bench"
CACHE = ENVIRONMENTS / "cache"
RIVAL_RELEASE = "arcade-games==3.1.0"
DEBIAN_GAMES = Path("/usr/games")

OURS, RIVAL, BLESSED, PYTHON = "arcade", "arcade-games", "bare blessed", "bare Python"
NBMINES, BSD_HANGMAN = "nbmines", "BSD hangman"
PLAYER, SEED = "Ada", 1

_BARE_BLESSED = """\
import blessed
term = blessed.Terminal()
with term.fullscreen(), term.cbreak():
    print("ready", flush=True)
    while term.inkey(): print("pressed", flush=True)
"""


class Lab(NamedTuple):
    """The programs under test. A peer may turn out not to be installed."""

    our_bin: Path
    rival_bin: Path

    def arcade(self, *arguments: object) -> Program:
        """Our program, as it is on every launch but the first."""
        return Program.of(OURS, self.our_bin / "arcade", *arguments).caching_in(CACHE)

    def game(self, *arguments: object) -> Program:
        """One of our games, with nothing asked before it starts."""
        return self.arcade(*arguments, "--name", PLAYER, "--seed", SEED)

    def python(self, *arguments: object) -> Program:
        """The interpreter that runs our program."""
        return Program.of(PYTHON, self.our_bin / "python", *arguments)

    def bare_blessed(self) -> Program:
        """Five lines that draw a word, and another for each key."""
        return self.python("-c", _BARE_BLESSED).named(BLESSED)

    def rival(self, *arguments: object) -> Program:
        """PyPI's curses arcade."""
        return Program.of(RIVAL, self.rival_bin / "arcade", *arguments)

    def nbmines(self) -> Program:
        """Minesweeper in C, on an expert board."""
        return Program.of(NBMINES, DEBIAN_GAMES / "nbmines", "-w", 30, "-l", 16, "-m", 99)

    def bsd_hangman(self) -> Program:
        """Hangman in C."""
        return Program.of(BSD_HANGMAN, DEBIAN_GAMES / "hangman")

    def notes(self) -> list[str]:
        """Say what was measured on what, and which peers were missing."""
        origin = "a wheel" if self.our_bin.is_relative_to(ENVIRONMENTS) else "the checkout"
        machine = (
            f"Measured from {origin} with Python {platform.python_version()} on Linux, "
            f"{os.cpu_count()} cores ({_processor()}), load average {os.getloadavg()[1]:.1f}."
        )
        cures = {
            self.rival(): f"pip could not fetch {RIVAL_RELEASE}",
            self.nbmines(): "install Debian's nbsdgames",
            self.bsd_hangman(): "install Debian's bsdgames",
        }
        missing = [peer for peer in cures if not peer.is_installed]
        return [machine, *(f"{peer.name} was skipped: {cures[peer]}." for peer in missing)]


def set_up(*, from_checkout: bool) -> Lab:
    """Install what the measures run."""
    our_bin = Path(sys.executable).parent if from_checkout else _install_ours()
    lab = Lab(our_bin, _install_rival())
    shutil.rmtree(CACHE, ignore_errors=True)
    with launched(lab.arcade().then("Hangman")):  # the first launch fills the cache
        return lab


def _install_ours() -> Path:
    folder = _environment(OURS)
    with TemporaryDirectory() as wheels:
        is_built = _pip("wheel", "--no-deps", "--wheel-dir", wheels, ROOT)
        install = partial(_install, folder, *Path(wheels).iterdir())
        # The first brings the dependencies; the second replaces an arcade of the same version.
        if not (is_built and install() and install("--force-reinstall", "--no-deps")):
            sys.exit("The arcade could not be built and installed. pip's reason is above.")
    return folder


def _install_rival() -> Path:
    folder = _environment(RIVAL)
    if not (folder / "arcade").exists():
        _install(folder, RIVAL_RELEASE)
    return folder


def _environment(name: str) -> Path:
    """Return the bin folder of an environment. It lacks setuptools, which slows every start."""
    folder = ENVIRONMENTS / name
    if not (folder / "bin" / "python").exists():
        venv.create(folder, clear=True, symlinks=True)
    return folder / "bin"


def _install(folder: Path, *arguments: str | Path) -> bool:
    return _pip("--python", folder / "python", "install", "--compile", *arguments)


def _pip(*arguments: str | Path) -> bool:
    command = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments]
    return subprocess.run(command, stdout=sys.stderr).returncode == 0


def _processor() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    models = (line.partition(": ")[2] for line in lines if line.startswith("model name"))
    return next(models, platform.machine())
