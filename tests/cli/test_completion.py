"""Each recipe of the manual, in its own shell, with a real Tab."""

import shutil

import pytest

from tests.support.command import run
from tests.support.terminal import Terminal

ZSH = "zsh -f", "autoload -U compinit; compinit -u -D"
RECIPES = {
    "bash": ("bash --norc", "source ./script"),
    "zsh": (ZSH[0], f"{ZSH[1]}; source ./script"),
    "zsh from fpath": (ZSH[0], f"cp script _arcade; fpath=($PWD $fpath); {ZSH[1]}"),
    "fish": ("fish --no-config", "source ./script"),
    "tcsh": ("tcsh -f", "source ./script"),
}
COMPLETIONS = {
    "fla": "flappy",
    "mines --no-g": "mines --no-guess",
    "hangman --pack an": "hangman --pack animals",
    "hangman --words spe": "hangman --words spelling.txt",
}


@pytest.mark.parametrize("recipe", RECIPES)
def test_tab_completes_games_flags_values_and_files(recipe, tmp_path):
    command, set_up = RECIPES[recipe]
    shell = recipe.split()[0]
    if not shutil.which(shell):
        pytest.skip(f"needs {shell}")
    (tmp_path / "script").write_text(run("completion", shell).out)
    (tmp_path / "spelling.txt").touch()
    env = {"HOME": str(tmp_path)}
    with Terminal(*command.split(), cwd=tmp_path, env=env, size=(200, 24)) as terminal:
        terminal.send(f"{set_up}; echo RE''ADY\r")
        terminal.wait_for("READY")
        for typed, whole in COMPLETIONS.items():
            terminal.send(f"\x15arcade {typed}\t")
            terminal.wait_for(f"arcade {whole}")
