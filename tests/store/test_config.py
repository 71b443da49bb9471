import sys
import tomllib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from platformdirs import PlatformDirs

from arcade.cli import system
from arcade.cli.system import local_profile
from arcade.store import config
from tests.support.command import write_config
from tests.support.tally import Tally

SOUND = """name = "Zoë"
motion = false
[tally]
goal = 7
[keys]
pause = [
    "F2",
    " ",
]
[keys.tally]
win = "x"
"""
KEYS = {"pause": ("f2", "space"), "win": ("x",)}


def read(text, encoding="utf-8"):
    write_config(text, encoding)
    profile = local_profile()
    return (
        profile.player,
        profile.options.of(Tally)["goal"],
        profile.config.bindings(Tally),
    ), profile.warnings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_settings_apply_however_they_were_saved(encoding, line_end):
    assert read(SOUND.replace("\n", line_end), encoding) == (("Zoë", 7, KEYS), [])


def test_the_menu_has_only_the_shared_keys():
    read(SOUND)
    assert local_profile().config.bindings(None) == {"pause": ("f2", "space")}


@pytest.mark.parametrize(
    ("after", "mistake", "named"),
    [
        ("motion = false", "theme = light", "line 3 is ignored"),
        ("motion = false", 'theme = "light', "line 3 is ignored"),
        ("motion = false", 'name = "Again"', "line 3 is ignored"),
        ("motion = false", 'theme = "ligth"', "theme is ignored: theme must be one of"),
        ("motion = false", 'them = "light"', "Did you mean theme?"),
        ("motion = false", "ascii = 1.5", "ascii is ignored"),
        ("goal = 7", "[race\ngoal = 9", "line 5 is ignored"),
        ("goal = 7", "[flapy]\nx = 1", "[flapy] is ignored: there is no such game. Did you mean"),
        ("goal = 7", 'levl = "hard"', "tally.levl is ignored: there is no such setting. Did"),
        ("goal = 7", "level = [1]", "tally.level is ignored"),
        ("[keys]", 'puase = "z"', "keys.puase is ignored: there is no such command. Did"),
        ("[keys]", 'help = "spcae"', "'spcae' is not a key. Did you mean space?"),
        ("[keys]", 'help = ["h",\n  "i"', "line 6 is ignored: unclosed array"),
        ("goal = 7", '"h",', "line 5 is ignored"),
        ("[keys]", "help = []", "keys.help is ignored"),
        ("[keys]", 'help = "Escape"', "keys.help is ignored: esc is always the way out"),
        ('win = "x"', '"add 1" = ["e", "esc"]', "keys.tally.add 1 is ignored: esc is always"),
        ('win = "x"', 'back = "X"', "'x' is bound to win already"),
    ],
)
def test_a_mistake_is_named_and_the_rest_still_applies(after, mistake, named):
    applied, (warning,) = read(SOUND.replace(after, f"{after}\n{mistake}"))
    assert applied == ("Zoë", 7, KEYS)
    assert "config.toml" in warning
    assert named in warning


def test_esc_may_be_the_only_key_for_going_back():
    (_, _, keys), warnings = read('[keys]\nback = "esc"')
    assert (keys, warnings) == ({"back": ("esc",)}, [])


def test_a_path_starts_from_the_folder_of_the_settings():
    path = write_config('[tally]\nmotto = "mine.txt"')
    assert local_profile().options.of(Tally)["motto"] == str(path.with_name("mine.txt"))


def test_a_huge_or_hopeless_file_costs_few_warnings():
    assert "over the limit" in read("#" * (config.MOST_BYTES + 1))[1][0]
    assert len(read("nonsense\n" * 50)[1]) == config.MOST_MISTAKES_NAMED


PIECES = [*SOUND.splitlines(), "keys = 1", "[[tally]]", "[keys.tally.win]", "tally = 2", '"""']


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(st.lists(st.sampled_from(PIECES).map(str.encode) | st.binary(max_size=8), max_size=12))
def test_any_bytes_give_settings_and_plain_warnings(lines):
    (name, goal, _), warnings = read(b"\n".join(lines))
    assert name.isprintable()
    assert goal in (None, 7)
    assert not any("\x1b" in warning or "\n" in warning for warning in warnings)


@pytest.mark.parametrize("platform", [sys.platform, "another"])
def test_without_xdg_variables_the_folders_are_the_platforms(monkeypatch, platform):
    monkeypatch.setattr(system, "sys", type("System", (), {"platform": platform}))
    monkeypatch.delenv("XDG_DATA_HOME")
    monkeypatch.delenv("XDG_CONFIG_HOME")
    usual = PlatformDirs("arcade", appauthor=False)
    assert system.data_folder() == usual.user_data_dir
    assert system.config_file() == str(usual.user_config_path / "config.toml")


@pytest.mark.parametrize("part", [".a", " . 'a'", '."\\""'])
def test_a_key_of_thousands_of_parts_never_reaches_the_parser(part, mocker):
    loads = mocker.spy(tomllib, "loads")
    applied, (warning,) = read(f"a{part * 3000} = 1\n{SOUND}")
    assert applied == ("Zoë", 7, KEYS)
    assert "line 1 is ignored: a name has too many dots" in warning
    assert max(len(call.args[0]) for call in loads.call_args_list) < 1000


def test_a_mistake_in_thousands_of_lines_costs_bounded_work(mocker):
    loads = mocker.spy(tomllib, "loads")
    _, warnings = read("=" + "".join(f"\na{n}=1" for n in range(2500)))
    assert "line 301 is ignored: the file is too long" in warnings[1]
    assert loads.call_count < 1000
