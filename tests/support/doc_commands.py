"""Running the commands that the manual shows. test_docs.py gives the conventions."""

import doctest
import re
import shlex
import subprocess
import tomllib
from unittest import mock

from tests.support.command import run
from tests.support.manual import ROOT, read
from tests.support.terminal import PATIENCE

# Any other program fails the test, so that no page can make it install or fetch something.
_HARMLESS = {"arcade", "python", "python3", "printf", "echo", "cat", "mkdir", "source", "eval"}
_COMMAND = r"(?:.*<<-? ?'?(\w+)'?.*\n(?:.*\n)*?\1|(?:.*[\\|]\n)*.+)\n"
_PLACEHOLDERS = {"GAME": "minesweeper", "KIND": "words", "SHELL": "bash", "N": "1"}


def check_script(text):
    for command in re.finditer(_COMMAND, text):
        if not command[0].startswith("#"):
            check_command(command[0])


def check_transcript(text):
    before, *exchanges = re.split(r"^\$ ", text, flags=re.M)
    assert not before, f"a console block starts with '$ ':\n{text}"
    for exchange in exchanges:
        command = re.match(_COMMAND, exchange)[0]
        check_command(command, shown=exchange.removeprefix(command))


def check_command(command, shown=""):
    command = command.replace(".venv/bin/", "")
    first_line = command.replace("\\\n", " ").splitlines()[0]
    words = shlex.split(first_line, comments=True)
    while re.match(r"\w+=", words[0]):
        del words[0]
    if _is_only_named(words):
        return
    assert words[0] in _HARMLESS, f"the test does not know how to run: {command}"
    is_plain = command.startswith("arcade") and not re.search("[|<>$~;&]", command)
    if is_plain and _is_long_bot_run(words):
        ran = _run_briefly(words)
        assert ran.status == 0 or _wants_a_screen(ran), f"{command}{ran.err}"
        return
    status, output = _in_this_process(words) if is_plain else _in_bash(command)
    if shown.strip():
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(shown, output, flags), f"{command}{output}"
    else:
        assert status == 0, f"{command}{output}"


def check_mention(command):
    """Check a command in running text, which may have placeholders and name files not there."""
    if command.startswith("arcade"):  # Its brackets mark what is optional, and pip's mark extras.
        command = re.sub(r"\[options\]|[][]|\.\.\.", "", command)
    words = shlex.split(command)
    words = [_PLACEHOLDERS.get(word, word.split("|")[0]) for word in words]
    if not _is_only_named(words) and words[0] == "arcade":
        ran = _run_briefly(words)
        is_a_sketch = re.search(r"'[A-Z]{2,}'|arguments are required|Name the game", ran.err)
        assert ran.status != 2 or is_a_sketch or _wants_a_screen(ran), (command, ran.err)


def _is_only_named(words):
    """Whether a command is too slow or far-reaching to run. What it names must exist."""
    match words:
        case ["arcade", "serve", *arguments]:  # its command line is read, and nothing listens
            with mock.patch("arcade.cli.serve.run"):
                assert run("serve", *arguments).status == 0
        case ["make", *arguments]:
            for target in (word for word in arguments if "=" not in word):
                assert f"\n{target}:" in read("Makefile"), f"there is no make {target}"
        case ["pip" | "pipx" | "uv", *_, source]:
            folder, _, extras = source.removesuffix("]").partition("[")
            project = tomllib.loads(read(f"{folder}/pyproject.toml"))["project"]
            for extra in re.findall(r"\w+", extras):
                assert extra in project["optional-dependencies"], f"there is no extra {extra}"
        case ["python", "-m", module, *_] if module.startswith(("benchmarks", "tools")):
            path = ROOT / module.replace(".", "/")
            assert path.is_dir() or path.with_suffix(".py").exists(), f"there is no {module}"
        case ["python", script, *_] if script.startswith(("benchmarks/", "tools/")):
            assert (ROOT / script).exists(), f"there is no {script}"
        case _:
            return False
    return True


def _is_long_bot_run(words):
    games = words[words.index("--games") + 1] if "--games" in words else None
    return words[1:2] == ["bot"] and (games is None or int(games) > 5)


def _run_briefly(words):
    one_round = ["--games", "1"] if words[1:2] == ["bot"] and words[2:] else []
    with mock.patch("arcade.play.bots.MOST_ACTIONS", 5):
        return run(*words[1:], *one_round)


def _wants_a_screen(ran):
    return "needs the full screen" in ran.err


def _in_this_process(words):
    ran = run(*words[1:])
    return ran.status, ran.out + ran.err


def _in_bash(command):
    ran = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=PATIENCE,
    )
    return ran.returncode, ran.stdout
