from tests.support.server import until
from tests.support.terminal import arcade


def test_a_lesson_takes_only_its_roster_and_its_marks_follow_live(serve, tmp_path):
    (tmp_path / "week.txt").write_text("otter\n")
    (tmp_path / "class.txt").write_text("Ada\nBen\nCy\n")
    arguments = ("hangman", "--words", "week.txt", "--lesson", "--roster", "class.txt", "--new")
    with serve(*arguments) as server:
        stranger = server.run("Ad")
        assert (stranger.exit_status, stranger.stdout) == (1, "")
        assert "not on the roster" in stranger.stderr
        assert "Ada" not in stranger.stderr
        for command in ("marks", "race hangman", "daily", "hangman --lives 0", "--new"):
            assert server.run("Ada", command).exit_status == 2
        with arcade("marks", "--watch", env=server.env) as teacher, server.visit("ben") as ben:
            teacher.wait_for("Cy")
            ben.wait_for("1 of 1")
            in_text = server.run("ada", typed="solve oter\nsolve otter\n")
            teacher.wait_for("oter")
            ben.press(*"oter")
            until(lambda: sum(pupil["solved"] for pupil in server.arcade("marks")["pupils"]) == 2)
            ben.press("\x03")
            ben.wait_for_exit()
        assert [pupil["name"] for pupil in server.arcade("marks")["pupils"]] == ["Ada", "Ben", "Cy"]
    assert "week" not in in_text.stdout + ben.output.decode()
    assert b"Ada" not in ben.output
