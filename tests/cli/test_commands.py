import shutil
import subprocess

import pytest

import arcade
from arcade import catalog
from arcade.cli import completion
from arcade.flags import COMMANDS
from tests.support.command import run


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("flapy", "no game or command 'flapy'. Did you mean flappy?"),
        ("score", "Did you mean scores?"),
        ("\x1b[2J", "'?[2J'. See 'arcade --help'."),
        ("tally --levle=hard", "has no option '--levle'. Did you mean --level?"),
        ("tally hard", "did not expect 'hard'"),
        ("tally --level hrad", "Did you mean hard?"),
        ("tally --goal 100", "from 1 to 99"),
        ("tally --goal", "expected one argument"),
        ("tally --seed 1.5", "seed must be a whole number"),
        ("tally --theme dark", "one of default, light, colour-blind, mono"),
        ("tally --name=", "at least one character"),
        ("hangman --json --lesson", "keeps no marks"),
        ("--verison", "Did you mean --version?"),
        ("--json", "needs a game"),
        ("daily --json", "needs a game"),
        ("daily tally --seed 1", "has no option '--seed'"),
        ("scores taly", "Did you mean tally?"),
        ("check word x", "Did you mean words?"),
        ("check maze", "required: FILE"),
        ("completion bsh", "Did you mean bash?"),
        ("bot", "Name the game"),
        ("bot dash", "Race has no bot"),
        ("bot tally --games 0", "games must be"),
        ("bot tally --watch", "needs the full screen"),
    ],
)
def test_a_wrong_command_line_exits_with_2_and_one_line(line, message):
    status, out, err = run(*line.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


@pytest.mark.parametrize("command", ["tally --motto", "tally --json --motto", "bot tally --motto"])
def test_a_file_that_cannot_be_used_exits_with_1(command):
    assert run(*command.split(), "gone") == (1, "", "arcade: gone is missing.\n")


def test_flags_may_come_before_the_game():
    assert run("--seed", 3, "--json", "MINES") == run("minesweeper", "--seed=3", "--json")


def test_version():
    assert run("--version") == (0, f"arcade {arcade.__version__}\n", "")


def test_help_names_every_game_and_command():
    listed = {line.split()[0] for line in run("--help").out.splitlines() if line}
    assert {*catalog.names(), *COMMANDS} <= listed


@pytest.mark.parametrize("word", [*catalog.BUILT_IN, *COMMANDS])
def test_each_game_and_command_has_help(word):
    status, out, _ = run("help", word)
    assert (status, out.split()[:3]) == (0, ["usage:", "arcade", word])


def test_a_games_help_comes_from_what_it_declares():
    out = run("tally", "-h").out
    assert "Count to 100%.\n" in out
    assert "--level easy|hard       how hard (default: easy)" in out


def test_list():
    games = run("list", "--json").json
    assert [game["name"] for game in games[:4]] == ["hangman", "flappy", "nibbler", "minesweeper"]
    assert {"name": "tally", "title": "Tally"} in games
    assert "tally         Count to 100%." in run("list").out


def test_check_prints_what_was_read_even_if_it_cannot_be_played(tmp_path):
    path = tmp_path / "motto"
    path.write_text("\x1bhello")
    assert run("check", "motto", path) == (0, "It says ?hello\n", "")
    path.write_text("")
    ran = run("check", "motto", path, "--json")
    assert (ran.status, ran.json, ran.err) == (1, {"motto": ""}, f"arcade: {path}: it is empty\n")


def test_scores():
    run("tally", "--name", "Ann", typed="add 3\nwin\nlose")
    run("tally", "--name", "小明", typed="add 12\nwin")
    run("dash", typed="win")
    rounds = run("scores", "tally", "--json").json
    day = rounds[0]["date"][:10]
    assert [
        [kept[key] for key in ("game", "mode", "name", "score", "status")] for kept in rounds
    ] == [
        ["tally", "standard", "Ann", 3, "won"],
        ["tally", "standard", "Ann", 0, "lost"],
        ["tally", "standard", "小明", 12, "won"],
    ]
    assert run("scores").out.splitlines() == [
        "Race: standard",
        "  player: 1 round played, 1 won (100%)",
        "  No ranked round yet.",
        "",
        "Tally: standard",
        "  小明: 1 round played, 1 won (100%)",
        "  Ann: 2 rounds played, 1 won (50%)",
        f"   1. 小明        12  {day}",
        f"   2. Ann          3  {day}",
    ]


@pytest.mark.parametrize("shell", completion.SHELLS)
def test_completion_knows_the_declared_options(shell):
    status, out, _ = run("completion", shell)
    assert status == 0
    assert all(word in out for word in ("tally", "goal", "verify", "colour-blind"))


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_bash_completes_games_flags_and_values():
    script = run("completion", "bash").out
    for words in ("fla", "mines --no-g", "bot tally --level h", "check ma"):
        script += f"""
            COMPREPLY=() COMP_WORDS=(arcade {words}) COMP_CWORD={len(words.split())}
            _shtab_arcade; echo "${{COMPREPLY[@]}}"
        """
    out = subprocess.run(["bash"], input=script, text=True, capture_output=True).stdout
    assert out.split() == ["flappy", "--no-guess", "hard", "maze"]


@pytest.mark.parametrize(
    ("command", "cure"),
    [
        ("tally --theme=--", "theme"),
        ("tally --json --seed=--", "seed"),
        ("bot tally --games=--", "games"),
        ("--difficulty expert mines", "put 'arcade GAME' before '--difficulty expert'"),
        ("bot --difficulty expert mines", "put 'arcade bot GAME' before '--difficulty expert'"),
        ("--text minez", "Did you mean mines?"),
    ],
)
def test_a_muddled_command_line_gets_its_cure(command, cure):
    status, _, err = run(*command.split())
    assert (status, err.count("\n")) == (2, 1)
    assert cure in err
