import pytest

from tests.support.server import until
from tests.support.terminal import arcade

LESSON = ("hangman", "--words", "week.txt", "--lesson", "--roster", "class.txt", "--new")
ANSWERS = "solve oter\nsolve otter\notter\n"


@pytest.fixture(autouse=True)
def roster(tmp_path):
    (tmp_path / "week.txt").write_text("otter\n")
    (tmp_path / "class.txt").write_text("Ada\nBen\nCy Lovelace\n")
    return tmp_path / "class.txt"


def test_a_lesson_takes_only_its_roster_and_its_marks_follow_live(serve):
    with serve("--lesson-only", *LESSON) as server:
        stranger = server.run("Ad")
        assert (stranger.exit_status, stranger.stdout) == (1, "")
        assert "not on the roster" in stranger.stderr
        assert "Ada" not in stranger.stderr
        with arcade("marks", "--watch", env=server.env) as teacher, server.visit("ben") as ben:
            teacher.wait_for("Cy")
            ben.wait_for("1 of 1")
            in_text = server.run("ada", typed=ANSWERS)
            teacher.wait_for("oter")
            ben.press(*"oter")
            until(lambda: sum(pupil["solved"] for pupil in server.arcade("marks")["pupils"]) == 2)
            ben.press("\x03")
            ben.wait_for_exit()
        for command in ("marks", "race hangman", "daily", "flappy", "hangman --lives 0", "--new"):
            assert server.run("Ada", command).exit_status == 2
    assert "week" not in in_text.stdout + ben.output.decode()
    assert "flappy" not in in_text.stdout
    assert b"Ada" not in ben.output


def test_a_pupil_picks_from_the_roster_and_an_added_name_works(serve, roster):
    with serve(*LESSON) as server:
        with server.visit("Cy") as cy:
            cy.wait_for("Cy Lovelace")
            cy.press("down", "enter")
            cy.wait_for("to come back as Cy Lovelace")
        assert server.run("Dee").exit_status == 1
        roster.write_text(roster.read_text() + "Dee\n")
        assert server.run("dee").exit_status == 0
        assert "Dee" in [pupil["name"] for pupil in server.arcade("marks")["pupils"]]


def test_only_a_pupil_who_has_finished_may_play_other_games(serve):
    with serve(*LESSON) as server:
        early = server.run("Ada", "sprint")
        assert (early.exit_status, "Finish the lesson first" in early.stderr) == (2, True)
        assert "2. flappy" not in server.run("Ada", typed="guess e\nquit\n").stdout
        assert "2. flappy" in server.run("Ada", typed=ANSWERS).stdout
        assert "steps: 1" in server.run("Ada", "sprint", "step\n").stdout
        with server.visit("Ada") as ada:
            ada.wait_for("You found 1 of 1")
            ada.press("q")
            ada.wait_for("Minesweeper")


def test_a_dropped_connection_buys_no_second_try(serve):
    with serve(*LESSON, "--activity", "spelling") as server:
        server.run("Ben")
        with server.visit("Ben") as ben:
            ben.wait_for("Enter to start")
            ben.press("enter", *"oter", "enter")
            ben.wait_for("Not quite")
        assert "You spelt 0 of 1" in server.run("Ben", typed="otter\n").stdout
