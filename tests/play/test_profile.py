import pytest

from arcade import BadOption
from arcade.cli.system import local_profile
from arcade.play.results import shown_score
from arcade.store.history import PastRound
from arcade.testing import Driver
from tests.support.command import store_file, write_config
from tests.support.plug_ins import install
from tests.support.tally import Race, Tally
from tests.support.terminal import ON_WINDOWS

__all__ = ["install"]


def test_a_flag_beats_the_menu_which_beats_the_file():
    assert (
        local_profile().player,
        local_profile().theme,
        local_profile().options.of(Tally)["goal"],
    ) == (
        "player",
        "default",
        None,
    )
    write_config('name = "Cy"\ntheme = "light"\n[tally]\ngoal = 1')
    assert (
        local_profile().player,
        local_profile().theme,
        local_profile().options.of(Tally)["goal"],
    ) == (
        "Cy",
        "light",
        1,
    )
    menu = local_profile()
    menu.rename("Bo")
    menu.choose("theme", "mono")
    menu.options.remember(Tally, menu.options.of(Tally) | {"goal": 2})
    assert (
        local_profile().player,
        local_profile().theme,
        local_profile().options.of(Tally)["goal"],
    ) == (
        "Bo",
        "mono",
        2,
    )
    profile = local_profile(name="Al", theme="colorblind")
    assert (profile.player, profile.theme) == ("Al", "colour-blind")
    assert profile.options.of(Tally, {"goal": 3})["goal"] == 3


def test_the_file_still_decides_what_the_menu_never_changed():
    local_profile().options.remember(Tally, local_profile().options.of(Tally) | {"goal": 2})
    write_config('[tally]\nlevel = "hard"')
    assert local_profile().options.of(Tally) == {
        "level": "hard",
        "goal": 2,
        "demo": False,
        "motto": None,
    }


def test_the_menu_can_go_back_to_a_default_that_the_file_changed():
    write_config("[tally]\ngoal = 5")
    local_profile().options.remember(Tally, {"goal": None})
    assert local_profile().options.of(Tally)["goal"] is None


def test_a_file_from_the_menu_is_found_from_any_folder_until_it_is_gone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "motto").write_text("!")
    local_profile().options.remember(Tally, {"motto": "motto"})
    assert local_profile().options.of(Tally)["motto"] == str(tmp_path / "motto")
    (tmp_path / "motto").unlink()
    profile, later = local_profile(), local_profile()
    assert profile.options.of(Tally)["motto"] is later.options.of(Tally)["motto"] is None
    assert (len(profile.warnings), later.warnings) == (1, [])


def test_a_name_is_known_once_it_has_been_typed_or_set():
    assert not local_profile().name_known
    settings_file = write_config('name = "Cy"')
    assert local_profile().name_known
    settings_file.unlink()
    local_profile().rename("Ann")
    assert local_profile().name_known


def test_a_name_is_only_text():
    profile = local_profile()
    profile.rename("  Ann\t\x1b[2J\n'); DROP TABLE rounds \udcff")
    assert local_profile().player == "Ann ?[2J '); DROP TABLE rounds ?"
    with pytest.raises(BadOption):
        profile.rename(" \t")


def test_no_color_picks_mono_unless_a_theme_is_asked_for(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    profile = local_profile()
    assert (profile.theme, local_profile(theme="light").theme) == ("mono", "light")
    write_config('theme = "light"')
    assert local_profile().theme == "light"
    profile.choose("theme", "default")
    assert profile.theme == "default"


def test_motion_is_on_until_it_is_turned_off():
    assert local_profile().motion
    local_profile().choose("motion", False)
    assert not local_profile().motion


@pytest.mark.parametrize(("encoding", "is_ascii"), [("UTF-8", False), ("ISO-8859-1", True)])
@pytest.mark.skipif(ON_WINDOWS, reason="needs POSIX")
def test_the_locale_can_choose_ascii(mocker, encoding, is_ascii):
    mocker.patch("locale.getencoding", return_value=encoding)
    assert local_profile().ascii is is_ascii
    assert local_profile(ascii=True).ascii


def test_each_game_has_a_memory_of_its_own():
    memory = local_profile().memory(Tally).shared
    memory["a"], memory["b\udcff"] = [1], {"c": 2}
    del memory["a"]
    assert dict(local_profile().memory(Tally).shared) == {"b\udcff": {"c": 2}}
    assert len(local_profile().memory(Race).shared) == 0


def test_choices_hold_for_the_run_when_nothing_can_be_stored():
    store_file().parents[1].write_text("a file where the folder should be")
    profile = local_profile()
    profile.options.remember(Tally, {"goal": 2})
    profile.memory(Tally).shared["a"] = 1
    assert (profile.options.of(Tally)["goal"], dict(profile.memory(Tally).shared)) == (2, {"a": 1})
    assert len(profile.warnings) == 1


def test_a_timed_result_is_worded_as_a_time():
    result = PastRound("dash", "standard", "Ada", 4.0, "won", 12_340, "2026-03-14", "", {})
    assert (shown_score(Race, result), shown_score(Tally, result)) == ("12.34 s", "4.0")


def test_a_drivers_folder_holds_the_store_and_the_settings(tmp_path):
    write_config('name = "Bo"')
    (tmp_path / "config.toml").write_text('name = "Cy"')
    driver = Driver(Tally, name=None, folder=tmp_path)
    driver.press("w")
    assert (driver.game.player, store_file().exists()) == ("Cy", False)
    assert (tmp_path / "arcade.db").exists()
