"""Options that are each sound, but cannot be played."""

import pytest

from arcade import BadOption, catalog
from arcade.cli.system import local_profile
from arcade.play.kinds import FreePlay
from arcade.play.series import RoundSeries
from tests.support.command import run, write_config

MINES = catalog.find("minesweeper")


@pytest.mark.parametrize(
    ("game", "faulty", "sound", "key", "shown"),
    [
        ("minesweeper", "mines = 500", 'size = "7x5"', "mines", "7x5"),
        ("minesweeper", 'board = "gone.txt"', 'mines = 300\nsize = "30x30"', "board", "300"),
        ("hangman", 'words = "gone.txt"', "lives = 11", "words", "11"),
        ("hangman", 'pack = "space"', 'words = "mine.txt"', "pack", "mine"),
    ],
)
def test_a_setting_that_stops_the_deal_is_named_and_the_rest_apply(game, faulty, sound, key, shown):
    path = write_config(f"[{game}]\n{faulty}\n{sound}")
    path.with_name("mine.txt").write_text("otter\n")
    status, out, err = run(game, typed="restart")
    assert (status, err.count("\n")) == (0, 1)
    assert f"{path}, {game}.{key} is ignored: " in err
    assert " --" not in err
    assert shown in out


def test_a_choice_from_the_menu_is_ignored_later_but_refused_at_once():
    local_profile().options.remember(MINES, {"mines": 500})
    status, _, err = run("mines")
    assert (status, "The menu's last choice of mines is ignored" in err) == (0, True)
    with pytest.raises(BadOption, match="not '500'"):
        RoundSeries(local_profile(), MINES, FreePlay({"mines": 500})).deal()


def test_a_bad_flag_is_judged_with_the_settings_and_blames_none_of_them():
    write_config('[minesweeper]\ndifficulty = "expert"')
    assert run("mines", "--mines", 200)[::2] == (0, "")
    status, _, err = run("mines", "--mines", 500)
    assert (status, err.count("\n"), "30x16" in err) == (2, 1, True)


def test_a_bad_file_from_a_flag_is_read_once(mocker):
    write_config("[minesweeper]\ndebug = true")
    prepare = mocker.spy(MINES, "prepare")
    assert (run("mines", "--board", "gone.txt").status, prepare.call_count) == (1, 1)
