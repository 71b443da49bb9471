"""The real program, on terminals and links that are not a local xterm."""

import shutil
import subprocess
import sys
import time

import pytest

from tests.support.terminal import Terminal, arcade

MENU = "Enter play"


@pytest.mark.parametrize(("env", "gap"), [({}, 0.05), ({"ESCDELAY": "5000"}, 0.6)])
def test_an_arrow_in_two_pieces_is_an_arrow(env, gap):
    with arcade("minesweeper", env=env) as terminal:
        terminal.wait_for("Mines 10")
        terminal.send("f\x1b")
        time.sleep(gap)
        terminal.send("[Cf")
        terminal.wait_for("Mines 8")


def test_an_old_style_click_and_a_russian_key_each_plant_a_flag():
    with arcade("minesweeper", env={"ESCDELAY": "soon"}) as terminal:
        terminal.wait_for("Mines 10")
        terminal.press("\N{CYRILLIC CAPITAL LETTER A}")
        terminal.wait_for("Mines 9")
        terminal.send(b'\x1b[M"%c%c\x1b[M#%c%c' % ((33 + 33, 33 + 9) * 2))
        terminal.wait_for("Mines 8")


def test_a_terminal_that_draws_lines_wide_gets_ascii():
    with arcade(answers=False) as terminal:
        terminal.wait_for(MENU)
        assert not terminal.text.isascii()
        terminal.send("\x1b[1;3R")
        terminal.wait_until(lambda: terminal.text.isascii() and MENU in terminal.text)


@pytest.mark.parametrize(
    ("locale", "is_ascii"),
    [({"LANG": "C"}, True), ({"LANG": ""}, False), ({"LANG": "C", "LC_ALL": "C.UTF-8"}, False)],
)
def test_the_locale_decides_on_ascii(locale, is_ascii):
    with arcade(env={"LC_ALL": "", "LC_CTYPE": ""} | locale) as terminal:
        terminal.wait_for(MENU)
        assert terminal.output.isascii() == is_ascii


@pytest.mark.parametrize("term", ["wy50", "hpterm", "vt52"])
def test_a_terminal_that_is_not_ansi_gets_text_mode(term):
    with arcade("mines", env={"TERM": term}) as terminal:
        terminal.wait_for("Mines left: 10")
        assert b"\x1b" not in terminal.output


@pytest.mark.skipif(not shutil.which("tic"), reason="needs the terminfo compiler")
def test_so_does_a_rare_one_that_only_terminfo_knows(tmp_path):
    (source := tmp_path / "rare.ti").write_text("rare|a rare terminal,\n\tcup=\\E=%p1%c%p2%c,\n")
    subprocess.run(["tic", "-o", tmp_path, source], check=True)
    with arcade("mines", env={"TERM": "rare", "TERMINFO": str(tmp_path)}) as terminal:
        terminal.wait_for("Mines left: 10")
        assert b"\x1b" not in terminal.output


@pytest.mark.parametrize("key", ["q", "esc"])
def test_a_slow_move_can_be_cancelled_and_other_keys_are_kept(key):
    program = """
import time
from arcade import catalog, cli
minesweeper = catalog.find("minesweeper")
update = minesweeper.update
def search_for_ever(game, action):
    while action.startswith("reveal"):
        time.sleep(0.01)
        game.on_progress(0.5)
    update(game, action)
minesweeper.update = search_for_ever
cli.main(["minesweeper"])"""
    with Terminal(sys.executable, "-c", program) as terminal:
        terminal.wait_for("Mines 10")
        terminal.press("space")
        terminal.wait_for("Working")
        terminal.press("f", key)
        terminal.wait_for("Mines 9")
        assert "Working" not in terminal.text
        assert terminal.process.poll() is None
