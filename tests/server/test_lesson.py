from unittest import mock

import pytest

from arcade.core.errors import BadOption
from arcade.server.names import LogIn, Names
from arcade.store.store import Store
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


def test_on_an_open_server_a_pupil_of_the_roster_needs_a_key(tmp_path):
    roster = mock.Mock(**{"enrolled.side_effect": ["Ada", BadOption("not on the roster")]})
    names = Names(Store(str(tmp_path), pytest.fail), is_open=True, enrolled=roster.enrolled)
    with pytest.raises(BadOption, match="takes no guests"):
        names.name_for(LogIn("ada", "127.0.0.1"))


def test_a_key_is_checked_against_the_name_as_the_roster_spells_it(tmp_path):
    store = Store(str(tmp_path), pytest.fail)
    names = Names(store, is_open=True, enrolled={"chloe": "Chloé"}.get)
    names.claim("Chloé", "hers")
    assert [names.may_use("chloe", key) for key in ("hers", "another")] == [True, False]
