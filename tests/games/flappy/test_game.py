import json
import pickle
from copy import deepcopy
from itertools import pairwise

import pytest

from arcade import BadOption, Refused, Status
from arcade.core.session import Session
from arcade.games.flappy.game import Flappy
from arcade.games.flappy.rules.course import BIGGEST_STEP, DIFFICULTIES, Course
from arcade.games.flappy.rules.shapes import BOX, HEIGHT
from tests.games.flappy.helpers import crash_at, flappy, fly_to, seat


def test_a_seed_gives_this_start_on_every_machine():
    assert flappy().observe() == {
        "status": "playing",
        "score": 0,
        "height": 32000,
        "box": {"x": 8000, "y": 14400, "size": 3200},
        "pipes": [
            {"x": 27200, "width": 4800, "gap_y": 16000, "gap_size": 6400},
            {"x": 59200, "width": 4800, "gap_y": 19200, "gap_size": 6400},
        ],
        "moving": False,
        "medal": None,
    }


def test_all_holds_still_until_the_first_flap():
    session = flappy("tick 600")
    assert session.observe() == flappy().observe()
    assert session.game.tick_rate == 0
    session.act("flap")
    assert session.observe()["pipes"] == flappy().observe()["pipes"]
    assert session.game.tick_rate == 60


def test_easy_has_taller_openings_and_hard_is_faster():
    easy, normal, hard = (
        flappy("flap", "tick 10", difficulty=name).observe()["pipes"][0] for name in DIFFICULTIES
    )
    assert [pipe["gap_size"] / BOX for pipe in (easy, normal, hard)] == [3, 2, 2]
    assert hard["x"] < normal["x"] == easy["x"] < flappy().observe()["pipes"][0]["x"]


@pytest.mark.parametrize("difficulty", DIFFICULTIES.values())
def test_openings_vary_within_reach_and_the_queue_stays_short(difficulty):
    course, openings = Course(7, difficulty), {}
    for _ in range(8000):
        course.move()
        openings[course.pipes[0]] = course.pipes[0].gap_y
    assert len(course.pipes) <= 6
    assert set(openings.values()) == set(range(BOX, HEIGHT - difficulty.gap_size, BOX))
    assert max(abs(b - a) for a, b in pairwise(openings.values())) == BIGGEST_STEP


def test_the_score_rises_as_a_pipe_is_left_behind():
    seen = fly_to(flappy(), 1).observe()
    pipe = seen["pipes"][0]
    assert 0 <= seen["box"]["x"] - (pipe["x"] + pipe["width"]) < DIFFICULTIES["normal"].pipe_speed


def test_a_pipe_ends_the_round():
    game = flappy("flap", "tick 600").game
    assert (game.status, game.verdict, game.tick_rate) == (Status.LOST, "Game over", 0)
    assert game.results() == ["You hit a pipe with a score of 0.", "10 more for bronze."]


def test_the_floor_ends_the_round():
    session = flappy("flap")
    session.game.scene.box.y = 1
    session.act("tick 600")
    assert (session.game.status, session.game.scene.hit) == (Status.LOST, "the floor")
    assert session.observe()["box"]["y"] == 0


def test_the_ceiling_ends_the_round_so_nobody_flies_over_the_pipes():
    session = flappy(*["flap"] * 29)
    assert (session.game.status, session.game.scene.hit) == (Status.LOST, "the ceiling")
    assert session.observe()["box"]["y"] == HEIGHT - BOX


def test_reaching_the_goal_wins():
    session = fly_to(flappy(goal=3), 1)
    assert session.game.headline == "2 to win"
    game = fly_to(session, 3).game
    assert (game.status, game.headline, game.mode) == (Status.WON, "", "normal, goal 3")
    assert game.tick_rate == 0


def test_an_unknown_action_changes_nothing():
    session = flappy("flap")
    before = session.observe()
    with pytest.raises(Refused, match="Try: flap, tick"):
        session.act("flap 2")
    assert session.observe() == before


def test_medals_come_at_10_25_50_and_100():
    game, medals = flappy().game, []
    for game.scene.passed in (9, 10, 24, 25, 49, 50, 99, 100):
        medals.append(game.observe()["medal"])
    assert medals == [None, "bronze", "bronze", "silver", "silver", "gold", "gold", "platinum"]
    assert game.results()[1] == "It took 0 flaps."  # no medal is left to aim for


def test_a_round_with_a_goal_speaks_of_the_goal_and_not_of_medals():
    assert crash_at(flappy(goal=3), 1).game.results()[1] == "2 more to win."
    assert fly_to(flappy(goal=1), 1).game.results()[1].startswith("It took")


def test_a_medal_shows_in_text_mode_and_the_share_and_the_result_names_the_next():
    game = crash_at(flappy(), 10).game
    assert game.describe().startswith("Score 10, bronze medal.")
    assert game.results()[1] == "15 more for silver."
    assert game.share() == "🟩🟩🟨 10 pipes, bronze medal"


def test_a_saved_round_goes_on_exactly_as_it_would_have():
    played = fly_to(flappy(), 2)
    resumed = Session(Flappy(played.game.deal))
    resumed.restore(json.loads(json.dumps(played.snapshot())))
    assert crash_at(resumed, 9).observe() == crash_at(played, 9).observe()
    assert resumed.game.scene.flaps == played.game.scene.flaps


def test_the_falling_demo_ends_at_the_floor():
    session = flappy("tick 600", demo="falling")
    assert session.game.is_demo
    assert session.game.is_over
    assert (session.observe()["box"]["y"], session.observe()["pipes"]) == (0, [])


def test_the_jumping_demo_rests_on_the_floor_and_jumps_again():
    session = flappy("tick 600", demo="jumping")
    assert (session.observe()["box"]["y"], session.game.tick_rate) == (0, 0)
    for _ in range(100):
        session.act("flap")
    assert (session.observe()["box"]["y"], session.game.tick_rate) == (HEIGHT - BOX, 60)


def test_the_pipes_demo_moves_by_itself_and_never_ends():
    session = flappy("tick 3600", demo="pipes")
    assert session.observe()["pipes"] != flappy(demo="pipes").observe()["pipes"]
    assert (session.game.status, session.game.active_keys()) == (Status.PLAYING, ())
    with pytest.raises(Refused, match="Nothing flaps"):
        session.act("flap")


def test_the_history_counts_flaps_and_only_a_goal_can_be_won():
    game = flappy("flap", "tick 5", "flap").game
    assert (game.round_facts(), game.can_be_won) == ({"flaps": 2}, False)
    assert flappy(goal=3).game.can_be_won


def test_a_share_stays_on_one_short_line():
    game = flappy().game
    assert game.share() == "🟨 0 pipes"
    game.scene.passed = 999
    assert game.share() == "🟩" * 10 + "🟨 999 pipes, platinum medal"


@pytest.mark.parametrize("options", [{}, {"two_players": True}, {"demo": "jumping"}])
def test_a_copy_of_a_round_goes_on_alike_and_by_itself(options):
    game = flappy("flap", "tick 5", **options).game
    rounds = [game, deepcopy(game), pickle.loads(pickle.dumps(game))]
    for each in rounds * 30:
        each.update("tick")
    expected = flappy("flap", "tick 35", **options).game.observe()
    assert [each.observe() for each in rounds] == [expected] * 3


def test_a_refused_deal_names_the_options_at_fault():
    with pytest.raises(BadOption) as refusal:
        Flappy.prepare(seat({}, ghost=True, **{"two-players": True}))
    assert refusal.value.about == ["ghost", "two-players"]
