import pytest

from arcade import BadOption
from arcade.ui.host import Host
from arcade.ui.wording import shown_score
from tests.support.command import store_file, write_config
from tests.support.plug_ins import install
from tests.support.tally import Race, Tally

__all__ = ["install"]


def test_a_flag_beats_the_menu_which_beats_the_file():
    assert (Host().settings.player, Host().settings.theme, Host().options.of(Tally)["goal"]) == (
        "player",
        "default",
        None,
    )
    write_config('name = "Cy"\ntheme = "light"\n[tally]\ngoal = 1')
    assert (Host().settings.player, Host().settings.theme, Host().options.of(Tally)["goal"]) == (
        "Cy",
        "light",
        1,
    )
    menu = Host()
    menu.settings.rename("Bo")
    menu.settings.choose("theme", "mono")
    menu.options.remember(Tally, menu.options.of(Tally) | {"goal": 2})
    assert (Host().settings.player, Host().settings.theme, Host().options.of(Tally)["goal"]) == (
        "Bo",
        "mono",
        2,
    )
    host = Host("Al", theme="colorblind")
    assert (host.settings.player, host.settings.theme) == ("Al", "colour-blind")
    assert host.options.of(Tally, {"goal": 3})["goal"] == 3


def test_the_file_still_decides_what_the_menu_never_changed():
    Host().options.remember(Tally, Host().options.of(Tally) | {"goal": 2})
    write_config('[tally]\nlevel = "hard"')
    assert Host().options.of(Tally) == {"level": "hard", "goal": 2, "demo": False, "motto": None}


def test_the_menu_can_go_back_to_a_default_that_the_file_changed():
    write_config("[tally]\ngoal = 5")
    Host().options.remember(Tally, {"goal": None})
    assert Host().options.of(Tally)["goal"] is None


def test_a_file_from_the_menu_is_found_from_any_folder_until_it_is_gone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "motto").write_text("!")
    Host().options.remember(Tally, {"motto": "motto"})
    assert Host().options.of(Tally)["motto"] == str(tmp_path / "motto")
    (tmp_path / "motto").unlink()
    host, later = Host(), Host()
    assert host.options.of(Tally)["motto"] is later.options.of(Tally)["motto"] is None
    assert (len(host.warnings), later.warnings) == (1, [])


def test_a_name_is_known_once_it_has_been_typed_or_set():
    assert not Host().settings.name_known
    settings_file = write_config('name = "Cy"')
    assert Host().settings.name_known
    settings_file.unlink()
    Host().settings.rename("Ann")
    assert Host().settings.name_known


def test_a_name_is_only_text():
    host = Host()
    host.settings.rename("  Ann\t\x1b[2J\n'); DROP TABLE rounds \udcff")
    assert Host().settings.player == "Ann ?[2J '); DROP TABLE rounds ?"
    with pytest.raises(BadOption):
        host.settings.rename(" \t")


def test_no_color_picks_mono_unless_a_theme_is_asked_for(monkeypatch):
    write_config('theme = "light"')
    monkeypatch.setenv("NO_COLOR", "1")
    host = Host()
    assert (host.settings.theme, Host(theme="light").settings.theme) == ("mono", "light")
    host.settings.choose("theme", "default")
    assert host.settings.theme == "default"


def test_motion_is_on_until_it_is_turned_off():
    assert Host().settings.motion
    Host().settings.choose("motion", False)
    assert not Host().settings.motion


@pytest.mark.parametrize(("encoding", "is_ascii"), [("UTF-8", False), ("ISO-8859-1", True)])
def test_the_locale_can_choose_ascii(mocker, encoding, is_ascii):
    mocker.patch("locale.getencoding", return_value=encoding)
    assert Host().settings.ascii is is_ascii
    assert Host(ascii=True).settings.ascii


def test_each_game_has_a_memory_of_its_own():
    memory = Host().memory(Tally)
    memory["a"], memory["b\udcff"] = [1], {"c": 2}
    del memory["a"]
    assert dict(Host().memory(Tally)) == {"b\udcff": {"c": 2}}
    assert len(Host().memory(Race)) == 0


def test_choices_hold_for_the_run_when_nothing_can_be_stored():
    store_file().parents[1].write_text("a file where the folder should be")
    host = Host()
    host.options.remember(Tally, {"goal": 2})
    host.memory(Tally)["a"] = 1
    assert (host.options.of(Tally)["goal"], dict(host.memory(Tally))) == (2, {"a": 1})
    assert len(host.warnings) == 1


def test_a_timed_result_is_worded_as_a_time():
    assert (shown_score(Race, 5, 12_340), shown_score(Tally, 4.0, 1)) == ("12.3 s", "4.0")


def test_a_given_folder_holds_the_store_and_the_settings(tmp_path):
    write_config('theme = "mono"')
    (tmp_path / "config.toml").write_text('theme = "light"')
    host = Host(folder=str(tmp_path))
    host.settings.rename("Ann")
    assert (host.settings.theme, store_file().exists()) == ("light", False)
    assert Host(folder=str(tmp_path)).settings.player == "Ann"
