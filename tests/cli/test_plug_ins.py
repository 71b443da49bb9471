import pytest

from arcade import Game, Switch, catalog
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
    assert run("broken") == (2, "", ran.err)
    assert run("tally").err == ""


@pytest.mark.parametrize("way", ["--text", "--json"])
def test_a_plug_in_that_cannot_deal_costs_one_line(install, way):
    install(broken=f"{MODULE}:Unplayable")
    error = "arcade: The plug-in broken is broken: no round. Update or uninstall it.\n"
    assert run("broken", way) == (2, "", error)


def test_a_plug_in_cannot_replace_a_built_in_game(install):
    install(flappy=f"{MODULE}:Impostor")
    assert "the name flappy is taken" in run("list").err
    assert catalog.find("flappy").title == "Flappy Box"
