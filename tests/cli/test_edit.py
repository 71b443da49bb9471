import os
import stat

import pytest

from tests.support.command import run
from tests.support.terminal import arcade

RING = "#######\n#@....#\n#.###.#\n#.....#\n#######\n"


@pytest.fixture
def ring(tmp_path):
    (tmp_path / "ring.txt").write_text(RING)
    return tmp_path / "ring.txt"


def test_lines_paint_check_and_save(ring):
    ran = run("edit", "maze", ring, typed="paint 4 3 #\npaint 9 9 #\nquit\nsave\nquit\n")
    assert (ran.status, ran.err) == (0, "")
    for words in ("#..X#X#", "off the board", "There are unsaved changes", "Saved"):
        assert words in ran.out
    assert ring.read_text().splitlines()[3] == "#...#.#"


@pytest.mark.parametrize(("last", "is_kept"), [("", True), ("discard\n", False)])
def test_changes_are_kept_beside_the_file_unless_they_are_discarded(ring, last, is_kept):
    ran = run("edit", "maze", ring, typed=f"paint 4 3 #\n{last}")
    assert ("ring.unsaved.txt" in ran.err, ring.read_text()) == (is_kept, RING)
    assert ring.with_name("ring.unsaved.txt").exists() == is_kept


def test_a_new_picture_starts_from_the_random_maze_of_a_seed(tmp_path):
    run("edit", "maze", tmp_path / "new.png", "--random", "--seed", 5, typed="save\n")
    report = run("check", "maze", tmp_path / "new.png", "--json").json
    dealt = run("nibbler", "--random", "--seed", 5, "--json").json
    assert [row.replace("@", " ") for row in report["rows"]] == dealt["rows"]
    assert report["winnable"]


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_a_save_follows_a_link_and_keeps_the_mode(ring):
    ring.chmod(0o640)
    (link := ring.with_name("link.txt")).symlink_to(ring)
    run("edit", "maze", link, typed="paint 2 1 _\nsave\n")
    assert (link.is_symlink(), stat.S_IMODE(ring.stat().st_mode)) == (True, 0o640)
    assert "#@ ...#" in ring.read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["mase", "a.gif"], "Did you mean maze?"),
        (["maze", "a.gif", "--level", 13], "from 1 to 12"),
        (["maze", "a.gif", "--level", 2, "--random"], "Choose one"),
    ],
)
def test_a_wrong_command_line_is_refused(arguments, cause):
    ran = run("edit", *arguments)
    assert (ran.status, cause in ran.err) == (2, True)


def test_keys_and_a_drag_on_a_real_terminal_and_ctrl_c_loses_nothing(ring):
    with arcade("edit", "maze", ring) as terminal:
        terminal.wait_for("It can be cleared")
        terminal.press("right", "space", "s")
        terminal.wait_for("Saved")
        terminal.send(b"\x1b[<0;32;14M\x1b[<32;44;14M\x1b[<0;44;14m")
        terminal.wait_for("unsaved changes")
        terminal.send(b"\x03")
        terminal.wait_for_exit()
    assert ring.read_text().splitlines()[1] == "#@ ...#"
    assert ring.with_name("ring.unsaved.txt").read_text().splitlines()[3] == "#    .#"


def test_lines_replace_a_layout_or_another_file_only_when_told_to(ring):
    (layout := ring.with_name("Pac Man.lay")).write_text(pac_man := RING.replace("#", "%"))
    copy = ring.with_name("My Copy.txt")
    ran = run("edit", "maze", layout, typed=f"save\nsave as {ring}\nsave as {copy}\n")
    assert "Not saved. Saving keeps only the cells" in ran.out
    assert f"That file exists. Type save as FILE, or replace {ring}." in ran.out
    assert (layout.read_text(), copy.read_text()) == (pac_man, RING)
    run("edit", "maze", layout, typed=f"paint 2 1 _\nreplace\nreplace {ring}\n")
    assert layout.read_text() == ring.read_text() == RING.replace("@.", "@ ")


@pytest.mark.parametrize("start", [["--level", 4], ["--random"]])
def test_lines_ask_before_another_start_replaces_the_files_maze(ring, start):
    ran = run("edit", "maze", ring, *start, typed="save\ndiscard\n")
    assert ("holds a different maze" in ran.out, ring.read_text()) == (True, RING)
    run("edit", "maze", ring, *start, typed="replace\n")
    assert ring.read_text() != RING


def test_the_screen_asks_before_another_start_replaces_the_files_maze(ring):
    with arcade("edit", "maze", ring, "--level", "4") as terminal:
        terminal.wait_for("unsaved changes")
        terminal.press("s")
        terminal.wait_for("holds a different maze")
        assert ring.read_text() == RING
