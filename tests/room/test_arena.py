"""The server's arena, as people come and go."""

import pytest

from arcade import catalog
from arcade.games.nibbler.arena import TICKS
from arcade.play import review
from arcade.room.arena import PODIUM_MS
from arcade.room.room import COUNTDOWN_MS
from tests.room.club import Club

ROUND_MS = COUNTDOWN_MS + 120_000


@pytest.fixture
def club(tmp_path):
    club = Club(tmp_path, "Ada", "Ben")
    club.press("Ada", "j")
    return club


def people(club, name):
    standings = club.contest(name).session.game.standings()
    return sorted(each.name for each in standings if not each.is_bot), len(standings)


def test_people_come_and_go_among_bots_and_an_empty_arena_sleeps(club):
    assert "Arena: Ada" in club.text("Ben")
    club.wait(COUNTDOWN_MS + 1000)
    club.press("Ben", "j")
    assert people(club, "Ada") == (["Ada", "Ben"], 6)
    club.press("Ada", "tab")
    assert people(club, "Ada") == (["Ben"], 6)
    assert "Steer to play" in club.text("Ada")
    club.press("Ada", "up", "left", "q")
    club.press("Ben", "q")
    assert club.room.due_ms is None
    assert [(past.name, past.status) for past in club.rounds().values()] == [("Ada", "abandoned")]


def test_each_player_keeps_the_round_from_their_side_and_another_follows(club):
    club.wait(COUNTDOWN_MS + 1000)
    club.press("Ben", "j")
    club.press("Ada", "up", "left")
    club.wait(ROUND_MS - club.now + 1000)
    assert "Next round in 7" in club.text("Ben")
    standings = {each.name: each for each in club.contest("Ada").standings}
    for name in club.apps:
        past = club.rounds()[name]
        assert (past.place, past.racers, past.score) == (
            standings[name].place,
            6,
            standings[name].score,
        )
        game = (
            review.replay_of(club.apps[name].profile, past.id).verify(catalog.find("nibbler")).game
        )
        assert (game.score, game.contest.ticks) == (past.score, TICKS)
    club.wait(PODIUM_MS)
    assert people(club, "Ada") == (["Ada"], 6)  # Ben never steered.


def test_to_play_with_the_arena_turned_on_is_to_enter_the_servers(club):
    nibbler, profile = catalog.find("nibbler"), club.apps["Ben"].profile
    profile.options.remember(nibbler, {"arena": True})
    club.press("Ben", "right", "right", "enter")
    assert people(club, "Ada") == (["Ada", "Ben"], 6)


def test_the_picture_moves_with_each_tick(club):
    club.wait(COUNTDOWN_MS)
    pictures = set()
    for _ in range(4):
        club.wait(125)
        pictures.add(club.text("Ada"))
    assert len(pictures) == 4


def test_a_flood_of_keys_does_not_swell_the_log(club):
    club.wait(COUNTDOWN_MS)
    club.press("Ada", *["up", "left"] * 100)
    assert len(club.contest("Ada").session.log) < 10
