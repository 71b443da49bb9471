import importlib.metadata
import multiprocessing

import pytest

from arcade import Game, Switch, catalog
from arcade.flags import COMMANDS
from tests.support.command import run
from tests.support.tally import Tally

MODULE = "tests.cli.test_plug_ins"


class Unfinished(Game):
    name = "broken"


class Greedy(Tally):
    name = "broken"
    options = (Switch("seed", "taken"),)


class Faceless(Tally):
    name = "broken"

    @classmethod
    def draw_icon(cls, canvas):
        raise RuntimeError("no icon")


class Unplayable(Tally):
    name = "broken"

    def __init__(self, deal):
        raise RuntimeError("no round")


class Helpless(Tally):
    name = "broken"
    options = (Switch("quiet", None),)


class Impostor(Tally):
    name = "flappy"


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("no_such_module:Game", "No module named"),
        ("exits_on_import:Game", "goodbye"),
        ("os:sep", "not a subclass"),
        (f"{MODULE}:Unfinished", "it lacks observe, render, update"),
        (f"{MODULE}:Tally", "its name must be"),
        (f"{MODULE}:Greedy", "--seed is taken"),
        (f"{MODULE}:Faceless", "no icon"),
        (f"{MODULE}:Helpless", "help of the option --quiet must be text"),
    ],
)
def test_a_broken_plug_in_costs_one_line(install, tmp_path, target, cause):
    (tmp_path / "site" / "exits_on_import.py").write_text("raise SystemExit('goodbye\\nall')")
    install(broken=target)
    ran = run("list", "--json")
    listed = {game["name"] for game in ran.json}
    assert (ran.status, ran.err.count("\n")) == (0, 1)
    assert listed & {"broken", "tally", "flappy"} == {"tally", "flappy"}
    assert cause in ran.err
    status, out, err = run("broken")
    assert (status, out, err.count("\n"), ran.err.strip() in err) == (2, "", 1, True)
    assert run("tally").err == ""


@pytest.mark.parametrize("way", ["--text", "--json"])
def test_a_plug_in_that_cannot_deal_costs_one_line(install, way):
    install(broken=f"{MODULE}:Unplayable")
    status, out, err = run("broken", way)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("arcade: The plug-in broken is broken: no round (RuntimeError in ")
    assert f"test_plug_ins.py, line {Unplayable.__init__.__code__.co_firstlineno + 1})." in err


@pytest.mark.parametrize("word", ["history", "race", "serve", "marks", "edit"])
def test_a_plug_in_with_the_name_of_a_command_is_told_so(install, monkeypatch, word):
    monkeypatch.setattr(Impostor, "name", word)
    install(**{word: f"{MODULE}:Impostor"})
    err = run("list").err
    assert (f"the name {word} is taken" in err, err.count("\n")) == (True, 1)
    assert COMMANDS[word] in run(word, "--help").out


@pytest.mark.parametrize(
    ("name", "command", "cause"),
    [("bot", "tally", "--bot is taken"), ("port", "serve tally", "--port clashes")],
)
def test_a_plug_in_with_one_of_our_flags_is_told_so(monkeypatch, name, command, cause):
    monkeypatch.setattr(Tally, "options", (*Tally.options, Switch(name, "its own")))
    status, _, err = run(*command.split())
    assert (status, err.count("\n"), cause in err) == (2, 1, True)


def test_plug_ins_are_searched_for_once_in_a_run(mocker):
    searched = mocker.spy(importlib.metadata, "distributions")
    assert run("completion", "bash").status == 0
    assert searched.call_count == 1


def test_a_plug_in_cannot_replace_a_built_in_game(install):
    install(flappy=f"{MODULE}:Impostor")
    assert "the name flappy is taken" in run("list").err
    assert catalog.find("flappy").title == "Flappy Box"


def crash(*arguments):
    raise RuntimeError("oops")


@pytest.mark.parametrize(
    ("hook", "fault", "command"),
    [
        ("update", crash, "tally --text"),
        ("update", crash, "tally --json"),
        ("update", crash, "daily tally"),
        ("update", crash, "bot tally --games 4"),
        ("describe", crash, "tally --text"),
        ("observe", crash, "tally --text"),
        ("observe", lambda game: {"seen": {1}}, "tally --json"),
        ("dialog", crash, "tally"),
    ],
)
def test_a_crash_in_play_costs_one_line(monkeypatch, hook, fault, command):
    monkeypatch.setattr(Tally, hook, fault)
    if multiprocessing.get_start_method() != "fork":  # only a forked worker has that patch
        monkeypatch.setattr("arcade.workers.usable_cores", lambda: 1)
    status, _, err = run(*command.split(), typed="win")
    assert (status, err.count("\n")) == (2, 1)
    assert "The plug-in tally is broken" in err


def test_a_crash_in_a_file_check_or_a_replay_costs_one_line(monkeypatch, tmp_path):
    run("tally", "--record", tmp_path / "r.json", typed="win")
    monkeypatch.setattr(Tally, "describe", crash)
    monkeypatch.setattr(Tally.options[-1], "check", crash)
    for command in ("replay", "check motto"):
        assert "is broken: oops" in run(*command.split(), tmp_path / "r.json").err


def test_the_text_menu_and_the_scores_go_on_after_a_crash(monkeypatch):
    run("tally", typed="win")
    monkeypatch.setattr(Tally, "update", crash)
    monkeypatch.setattr(Tally, "notes", crash)
    status, out, err = run(typed="tally\nwin\nflappy")
    assert (status, err.count("\n"), "Flappy Box (normal)" in out) == (0, 1, True)
    status, out, err = run("scores")
    assert (status, err.count("plug-in tally"), "1 round played" in out) == (0, 1, True)


def test_a_bug_in_a_built_in_game_shows_its_traceback(monkeypatch):
    monkeypatch.setattr(catalog.find("flappy"), "update", crash)
    with pytest.raises(RuntimeError, match="oops"):
        run("flappy", typed="flap")


def test_ctrl_c_while_a_plug_in_loads_is_not_its_fault(install, tmp_path):
    (tmp_path / "site" / "slow.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    install(slow="slow:Game")
    assert run("list") == (130, "", "")


def test_a_closed_pipe_is_not_a_plug_ins_fault(mocker):
    mocker.patch("builtins.print", side_effect=BrokenPipeError(32, "Broken pipe"))
    assert run("tally").status == 141


def test_a_malformed_list_of_entry_points_hides_no_other_package(tmp_path):
    record = tmp_path / "site" / "sloppy-1.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: sloppy\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text("[arcade.games]\nno equals sign\n")
    status, out, err = run("list")
    assert (status, "tally" in out, err.count("\n")) == (0, True, 1)
    assert "plug-in sloppy is broken" in err
    assert "Did you mean tally?" in run("taly").err
