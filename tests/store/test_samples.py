"""Files that version 1 wrote. If one stops opening, so do players' own: mend the code."""

import shutil
from pathlib import Path

import pytest

from arcade import catalog
from arcade.ui.host import Host
from arcade.ui.sitting import Sitting
from tests.support.command import run, store_file, write_config

SAMPLES = Path(__file__).parents[1] / "samples"
ENDINGS = {
    "hangman": ("won", 7.0),
    "flappy": ("lost", 3),
    "nibbler": ("won", 110),
    "minesweeper": ("won", 71),
}


@pytest.fixture
def host():
    store_file().parent.mkdir(parents=True)
    shutil.copy(SAMPLES / "store-1.db", store_file())
    return Host("Ada")


@pytest.mark.parametrize("game", ENDINGS)
def test_an_old_replay_ends_as_recorded(game):
    ran = run("replay", SAMPLES / f"{game}.replay.json", "--verify", "--json")
    assert ran.err == ""
    assert (ran.json["status"], ran.json["score"]) == ENDINGS[game]


def test_an_old_store_has_its_rounds_and_choices(host):
    assert {kept.game: (kept.status, kept.score) for kept in host.scores.rounds()} == ENDINGS
    assert (host.settings.theme, host.warnings) == ("light", [])


@pytest.mark.parametrize("game", ENDINGS)
def test_an_old_store_has_its_records_and_saved_rounds(host, game):
    kind, (standing,) = catalog.find(game), host.scores.standings(game)
    assert (
        host.scores.best_replay(game, standing.mode).verify(kind).game.score
        == standing.best[0].score
    )
    sitting = Sitting(host, kind)
    assert sitting.resume()
    assert sitting.session.observe()["status"] == "playing"


def test_old_settings_apply():
    write_config((SAMPLES / "config.toml").read_text())
    host = Host()
    assert (host.settings.player, host.settings.theme, host.settings.motion) == (
        "Ada",
        "light",
        False,
    )
    assert host.options.of(catalog.find("hangman"))["lives"] == 8
    assert host.options.of(catalog.find("minesweeper"))["no-guess"]
    assert host.settings.rebound(catalog.find("minesweeper"))["flag"] == ("f", "e")
    assert host.warnings == []
