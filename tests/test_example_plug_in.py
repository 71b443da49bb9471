"""The example package gets all that a built-in game does, through its entry point alone."""

import subprocess
import sys

import pytest

from arcade.testing import Driver
from tests.support.command import run, write_config
from tests.support.example import EXAMPLE, install_example
from tests.support.terminal import arcade

SMALL = ("lights", "--size", 3, "--seed", 1)
SOLUTION = [(2, 1), (0, 2), (2, 2)]


@pytest.fixture(autouse=True)
def example(tmp_path, monkeypatch):
    install_example(tmp_path, monkeypatch)


def typed(cells):
    return "".join(f"press {x} {y}\n" for x, y in cells)


def test_its_own_tests_pass(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", EXAMPLE]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout


def test_it_is_listed_and_has_its_flag():
    assert run("list", "--json").json[-1] == {"name": "lights", "title": "Lights Out"}
    assert "lights on a side (default: 5)" in run("lights", "--help").out
    assert "--size" in run("lights", "--sise", 3).err
    assert run("lights", "--size", 9).status == 2


def test_it_is_played_in_json_and_replayed(tmp_path):
    file = tmp_path / "lights.replay"
    replies = run(*SMALL, "--json", "--record", file, typed=typed([(3, 3), *SOLUTION])).replies
    assert "off the board" in replies[1]["error"]
    assert replies[-1] == {"status": "won", "score": 3, "rows": ["..."] * 3}
    assert run("replay", file, "--verify", "--json").json == replies[-1]


def test_it_is_saved_and_scored_in_text_mode():
    assert "..O\nOO.\nO..\n" in run(*SMALL, "--text", typed=typed(SOLUTION[:1])).out
    assert "You win!" in run("lights", "--text", typed="continue\n" + typed(SOLUTION[1:])).out
    [scored] = run("scores", "lights", "--json").json
    assert (scored["mode"], scored["score"], scored["status"]) == ("size 3", 3, "won")


def test_it_has_help_and_a_pause_that_stops_its_clock():
    driver = Driver("lights", seed=1)
    driver.press("?")
    assert "Pressing a light flips it" in driver.screen
    driver.press("esc", "space")
    driver.wait(2)
    driver.press("p")
    driver.wait(60)
    assert "Paused" in driver.screen
    assert "█" not in driver.screen
    assert "1 press · 2 s" in driver.lines[0]


def test_settings_reach_its_option_and_its_keys():
    write_config('[lights]\nsize = 3\n[keys.lights]\npress = "x"\n')
    with arcade("lights", "--seed", 1) as terminal:
        terminal.wait_for("X press")
        terminal.press("x")
        terminal.wait_for("1 press")
        assert "LIGHTS OUT size 3" in terminal.text


def test_it_is_won_from_the_menu_with_keys_and_mouse_across_two_runs():
    with arcade("--seed", 1) as terminal:
        terminal.wait_for("Enter play")
        terminal.press("left", "down", "left", "left", "space")
        terminal.wait_for("LIGHTS OUT size 3")
        x, y = SOLUTION[0]
        terminal.press("left", "up", *["right"] * x, *["down"] * y, "space")
        terminal.wait_for("1 press")
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 130
    with arcade("lights") as terminal:
        terminal.wait_for("1 press")
        terminal.press("enter")
        terminal.wait_for("Space press")
        for x, y in SOLUTION[1:]:
            terminal.click(26 + 14 * x, 5 + 7 * y)
        terminal.wait_for("You win!")
        terminal.press("q")
        assert terminal.wait_for_exit() == 0
        assert terminal.is_as_it_was()


@pytest.mark.parametrize(("theme", "paper"), [("default", "10121c"), ("light", "fbf9f3")])
def test_it_takes_the_theme(theme, paper):
    with arcade(*SMALL, "--theme", theme, env={"COLORTERM": "truecolor"}) as terminal:
        terminal.wait_for("Space press")
        assert terminal.screen.buffer[12][0].bg == paper
