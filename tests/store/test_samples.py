"""Files that each version wrote. If one stops opening, so do players' own: mend the code."""

import pytest

from arcade import catalog
from arcade.cli.system import local_profile
from arcade.play.review import read_replay, record_replay, replay_of
from arcade.play.series import RoundSeries
from arcade.store.schema import VERSION
from tests.support.command import run, write_config
from tests.support.rounds import SAMPLES, sql, use_sample

ENDINGS = {
    "hangman": ("won", 7.0),
    "flappy": ("lost", 3),
    "nibbler": ("won", 110),
    "minesweeper": ("won", 71),
}


@pytest.fixture
def profile():
    use_sample("store-1.db")
    return local_profile(name="Ada")


@pytest.mark.parametrize("game", ENDINGS)
def test_an_old_replay_ends_as_recorded(game):
    ran = run("replay", SAMPLES / f"{game}.replay.json", "--verify", "--json")
    assert ran.err == ""
    assert (ran.json["status"], ran.json["score"]) == ENDINGS[game]


def test_an_old_store_has_its_rounds_and_choices(profile):
    assert {kept.game: (kept.status, kept.score) for kept in profile.store.history.all()} == ENDINGS
    assert (profile.theme, profile.warnings) == ("light", [])


@pytest.mark.parametrize("game", ENDINGS)
def test_an_old_store_has_its_records_and_saved_rounds(profile, game):
    game_class, (mode,) = catalog.find(game), profile.store.scores.modes(game)
    assert (
        record_replay(profile, game_class, mode).verify(game_class).game.score
        == profile.store.scores.record(game, mode).score
    )
    series = RoundSeries(profile, game_class)
    assert series.is_continued
    assert series.session.observe()["status"] == "playing"


def test_a_replay_of_version_2_keeps_its_wasted_click():
    game = read_replay(SAMPLES / "minesweeper-2.replay.json").verify(catalog.find("mines")).game
    assert (game.status, game.score, game.wasted_actions) == ("won", 71, 1)


def test_a_store_of_version_3_has_its_places():
    use_sample("store-3.db")
    first, second, *_ = run("history", "--json").json
    assert [(past["place"], past["racers"]) for past in (first, second)] == [(2, 3), (None, None)]


def schema():
    """Return the columns of each table, and the text of each index and trigger."""
    return {
        name: sql(f"PRAGMA table_info({name})") if kind == "table" else text
        for kind, name, text in sql("SELECT type, name, sql FROM sqlite_master")
    }


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_each_sample_ends_with_the_schema_that_a_new_store_gets(version):
    run("flappy", typed="flap")
    new = schema()
    use_sample(f"store-{version}.db")
    run("history")
    assert schema() == new, "see samples/make_store.py"


@pytest.mark.parametrize("sample", ["store-2.db", "store-3.db"])
@pytest.mark.parametrize("game", ENDINGS)
def test_a_later_store_has_its_history_choices_and_saved_rounds(game, sample):
    use_sample(sample)
    profile, game_class = local_profile(), catalog.find(game)
    rounds = list(profile.store.history.all(game))
    assert (rounds[0].status, rounds[-1].status) == ("won", "abandoned")
    for past in rounds:
        assert replay_of(profile, past.id).verify(game_class).game.score == past.score
    assert RoundSeries(profile, game_class).is_continued
    assert (profile.player, profile.theme, profile.warnings) == ("Ada", "light", [])


def test_old_settings_apply():
    write_config((SAMPLES / "config.toml").read_text())
    profile = local_profile()
    assert (profile.player, profile.theme, profile.motion) == (
        "Ada",
        "light",
        False,
    )
    assert profile.options.of(catalog.find("hangman"))["lives"] == 8
    assert profile.options.of(catalog.find("minesweeper"))["no-guess"]
    assert profile.config.bindings(catalog.find("minesweeper"))["flag"] == ("f", "e")
    assert profile.warnings == []
