import json
from collections import ChainMap

import pytest

from arcade import Deal
from arcade.core.session import Session
from arcade.games.flappy.game import Flappy
from tests.games.flappy.helpers import crash_at, finished_round, fly_to, seat, shown


@pytest.fixture
def memory():
    """A memory in which Ann has scored 2 on normal."""
    kept = {}
    finished_round(seat(kept, seed=5), 2)
    return json.loads(json.dumps(kept))


def race(memory, **details):
    return Session.deal(Flappy, seat(memory, seed=99, ghost=True, **details))


def test_the_ghost_flies_the_best_run_again_on_the_same_pipes(memory):
    best, session = finished_round(seat({}, seed=5), 2), race(memory)
    for _, action in best.log:
        session.act(action)
        if action != "flap":
            assert session.observe()["ghost"] == session.observe()["box"]
    assert session.observe()["pipes"] == best.observe()["pipes"]
    assert session.game.results()[1] == "A tie with the ghost."


def test_a_race_has_its_own_mode_and_is_not_ranked(memory):
    game = race(memory).game
    assert (game.mode, game.unranked) == ("normal, ghost", "ghost")
    assert "The ghost scored 2 on these pipes" in shown(game)
    assert "The ghost, which scored 2, is at height 4.50." in game.describe()


def test_the_ghost_is_told_from_the_box_without_colour(memory):
    session = race(memory)
    for _ in range(15):
        session.act("flap")
    assert "░░░░" in shown(session.game, colours=0)


def test_a_beaten_ghost_is_left_behind_and_replaced(memory):
    session = finished_round(seat(memory, seed=99, ghost=True), 4)
    assert session.observe()["ghost"] is None
    assert session.game.results()[1] == "You beat the ghost by 2!"
    assert (race(memory).game.round.ghost.final_score, race(memory).game.round.ghost.seed) == (4, 5)


def test_a_worse_an_unfinished_or_a_demo_round_is_not_kept(memory):
    finished_round(seat(memory), 1)
    fly_to(Session.deal(Flappy, seat(memory)), 3).game.keep(seat(memory))
    demo = Session.deal(Flappy, seat(memory, demo="falling"))
    demo.act("tick 600")
    demo.game.keep(seat(memory, player="bob"))
    assert [race(memory, player=n).game.round.ghost.final_score for n in ("ann", "bob")] == [2, 2]


def test_a_newcomer_races_the_best_ghost_until_they_have_their_own(memory):
    assert race(memory, player="bob").game.round.ghost.final_score == 2
    finished_round(seat(memory, player="bob"), 1)
    assert race(memory, player="bob").game.round.ghost.final_score == 1


def test_with_no_run_at_this_difficulty_the_round_is_an_ordinary_one(memory):
    game = race(memory, difficulty="hard").game
    assert (game.mode, game.unranked) == ("hard", "")
    assert "No ghost yet" in shown(game)
    assert "No ghost yet" in game.describe()


@pytest.mark.parametrize("score", [1, 3])
def test_a_race_is_saved_and_resumed_without_the_memory(memory, score):
    played = fly_to(race(memory), score)
    resumed = Session(Flappy(played.game.deal))
    resumed.restore(json.loads(json.dumps(played.snapshot())))
    assert crash_at(resumed, 3).observe() == crash_at(played, 3).observe()


@pytest.mark.parametrize(
    "run",
    [
        None,
        [],
        {"seed": 1},
        {"seed": "1", "score": 0, "flaps": [0]},
        {"seed": 1, "score": 10**400, "flaps": [0]},
        {"seed": 1, "score": 0, "flaps": [5, 0]},
        {"seed": 1, "score": 0, "flaps": [0, "x"]},
    ],
)
def test_a_damaged_ghost_is_refused_in_a_replay_and_ignored_in_memory(run):
    with pytest.raises(ValueError, match="ghost"):
        Flappy(Deal(seat({}).options, 1, {"ghost": run}))
    assert race({"ghosts normal": {"ann": run}}).game.mode == "normal"
    assert race({"ghosts normal": run}).game.mode == "normal"
    assert race({"ann": {"ghost normal": run}, "best ghost normal": run}).game.mode == "normal"


@pytest.mark.parametrize("score", [0, 10, 100, 500])
def test_the_result_of_a_race_is_too_narrow_to_cover_the_box(memory, score):
    game = race(memory).game
    game.scene.passed, game.scene.hit = score, "the ceiling"
    assert max(map(len, game.results())) <= 44


def test_the_first_name_at_a_keyboard_takes_over_the_unnamed_best_run():
    memory = {}
    finished_round(seat(memory, player="player"), 2)
    memory["ann"] = memory.pop("player")  # as the store does
    finished_round(seat(memory), 1)
    assert race(memory).game.round.ghost.final_score == 2


def test_ghosts_that_a_release_kept_under_one_key_fly_until_they_are_beaten(memory):
    [run] = memory["ann"].values()
    old = {"ghosts normal": {"ann": run, "Bob": run | {"score": 1}, "BOB": run | {"score": 0}}}
    finished_round(seat(old, player="bob"), 0)
    assert race(old, player="bob").game.round.ghost.final_score == 1
    assert race(old, player="cy").game.round.ghost.final_score == 2
    finished_round(seat(old, player="bob"), 3)
    scores = [race(old, player=name).game.round.ghost.final_score for name in ("ann", "bob", "cy")]
    assert scores == [2, 3, 3]


def test_two_processes_that_keep_a_ghost_at_the_same_moment_keep_both(memory):
    # Each reads the memory as it was before either wrote.
    writes = {"bob": {}, "cy": {}}
    for score, (name, written) in enumerate(writes.items()):
        finished_round(seat(ChainMap(written, memory), player=name), score)
    memory |= writes["bob"] | writes["cy"]
    scores = [
        race(memory, player=name).game.round.ghost.final_score for name in ("bob", "cy", "ann")
    ]
    assert scores == [0, 1, 2]


def test_a_servers_secret_daily_seed_is_not_kept_in_a_ghost():
    memory = {}
    finished_round(seat(memory)._replace(daily=True), 0)
    assert memory == {"ann": {}}
