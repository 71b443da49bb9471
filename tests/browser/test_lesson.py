"""The page for teachers, followed from the check of the list to the saved marks."""

import re

from tests.support.server import CODE
from tests.support.terminal import arcade


def test_a_pupil_spells_by_touch_while_the_teacher_watches(device, tmp_path):
    (tmp_path / "week.txt").write_text("año - A year\nox - It pulls\n", "utf-8")
    (tmp_path / "class.txt").write_text("Ada\nBen\n")
    lesson = ("hangman", "--words", "week.txt", "--lesson", "--roster", "class.txt")
    command = ("serve", "--web", "--port", "0", *lesson, "--activity", "spelling")
    with arcade(*command, cwd=tmp_path, env={"ARCADE_CODE": CODE}) as teacher:
        teacher.wait_for("For the teacher")
        teacher.press("down", "space", "enter")
        teacher.wait_for("http://")
        tablet = device(touch=True)
        tablet.page.goto(re.search(r"http://\S+", teacher.text)[0])
        tablet.tap("Ada")
        tablet.tap("tap again")
        tablet.tap("Press Enter to start")
        tablet.wait_for("A year")
        tablet.wait_for_keyboard("text")
        teacher.press("m")
        teacher.wait_for("● Ada")
        assert re.search(r"Ada +· +spelling 1\n +Ben +· +absent", teacher.text)
        tablet.page.keyboard.insert_text("ano")
        tablet.tap("Enter check")
        tablet.wait_for("Not quite")
        teacher.wait_for("Ada typed ano (año)")
        for key in " A ", " Ñ", " O ":
            tablet.tap(key, 1)
        tablet.tap("Enter check")
        tablet.tap("Press Enter to go on")
        tablet.wait_for("You spelt 0 of 1 word right.")
        tablet.tap("Enter go on")
        tablet.wait_for("Minesweeper")
        teacher.press("e")
        teacher.wait_for("Saved as")
        tablet.page.close()
    assert "Ada,0,0,ano (año)" in (tmp_path / "week marks.csv").read_text("utf-8")
