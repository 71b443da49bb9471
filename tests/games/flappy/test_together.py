"""Two boxes on one keyboard, and rivals in a race."""

import json
import pickle

import pytest

from arcade import BadOption, Canvas, Refused, Role, Status
from arcade.core.session import Session
from arcade.games.flappy.bot import Pilot
from arcade.games.flappy.game import Flappy
from arcade.testing import Driver
from tests.games.flappy.helpers import crash_at, drawn, flappy, fly_to, seat, shown


def duel(*actions, **options):
    return flappy(*actions, two_players=True, friend="Bo", **options)


def fly_second_to(session, score):
    pilot = Pilot()
    while (seen := session.observe())["players"][1]["score"] < score:
        action = pilot(seen | {"box": seen["players"][1]["box"]})
        session.act("2 flap" if action == "flap" else action)
    return session


def standing(session):
    return [(each["name"], each["score"], each["status"]) for each in session.observe()["players"]]


def test_neither_player_has_the_better_start():
    assert duel("tick 9").observe() == duel().observe()
    first, second = (duel(flap, "tick 9").observe()["players"] for flap in ("flap", "2 flap"))
    assert [each["box"] for each in first] == [each["box"] for each in reversed(second)]
    assert first[0]["box"] == flappy("flap", "tick 9").observe()["box"]
    assert first[1]["box"] != duel().observe()["players"][1]["box"]


def test_one_flies_on_after_the_other_has_crashed_and_takes_the_point():
    session = fly_second_to(duel(), 2)
    assert standing(session) == [("player", 0, "lost"), ("Bo", 2, "playing")]
    assert "winner" not in session.observe()
    assert [key.command for key in session.game.active_keys()] == ["2 flap"]
    with pytest.raises(Refused, match="player has crashed"):
        session.act("flap")
    session.act("tick 600")
    game = session.game
    assert standing(session) == [("player", 0, "lost"), ("Bo", 2, "won")]
    assert (session.observe()["winner"], game.verdict) == ("Bo", "Bo wins!")
    assert (game.status, game.match_points()) == (Status.LOST, {"player": 0, "Bo": 1})
    assert (game.mode, game.unranked) == ("normal, two players", "two players")


def test_crashing_on_one_tick_is_a_draw():
    session = duel("flap", "tick 600")
    assert (session.observe()["winner"], session.game.verdict) == (None, "A draw")
    assert session.game.match_points() == {"player": 0, "Bo": 0}


def test_of_equal_scores_the_longer_flight_wins():
    session = duel(*["2 flap"] * 29, "tick 600")
    assert standing(session) == [("player", 0, "won"), ("Bo", 0, "lost")]
    assert session.game.status is Status.WON


def test_the_goal_ends_a_duel():
    game = fly_second_to(duel(goal=1), 1).game
    assert game.results() == [
        "player hit a pipe.",
        "Bo flew further, and reached the goal.",
    ]
    assert game.is_over


@pytest.mark.parametrize("score", [0, 1])
def test_a_saved_duel_goes_on_exactly_as_it_would_have(score):
    played = fly_second_to(duel("2 flap"), score)
    resumed = Session(Flappy(played.game.deal))
    resumed.restore(json.loads(json.dumps(played.snapshot())))
    for session in (played, resumed):
        session.act("tick 600")
    assert resumed.observe() == played.observe()


def test_a_second_player_needs_a_round_for_two():
    with pytest.raises(Refused, match="no action '2 flap'"):
        flappy("2 flap")
    with pytest.raises(Refused, match="Try: 2 flap, flap"):
        duel("2 tick")
    with pytest.raises(BadOption, match="no ghost or demo"):
        duel(ghost=True)
    with pytest.raises(BadOption, match="plays alone"):
        Flappy.bot(seat({}, **{"two-players": True}).options)
    assert flappy().game.match_points() == {}


def test_boxes_on_one_spot_both_show():
    row = drawn(duel().game).rows[10]
    assert [style.paper for _, style in row[10:14]] == [Role.HERO] * 2 + [Role.PINK] * 2


def test_each_player_has_keys_and_the_match_is_kept():
    driver = Driver("flappy", seed=1, two_players=True, friend="Bo")
    assert "Space Ada  ↑ Bo" in driver.lines[-1]
    driver.press("space", *["up"] * 29)
    driver.wait(3)
    assert "Ada wins!" in driver.screen
    assert "Match: Ada 1" in driver.screen


def raced(game, rivals):
    canvas = Canvas(80, 22)
    game.render_race(canvas, rivals)
    return canvas


def rival(name, *actions):
    game = flappy(*actions).game
    game.player = name
    return game


def test_a_rival_is_a_named_shadow_that_is_left_behind_once_crashed():
    session, bo = flappy("flap", "tick 5"), rival("Bo", *["flap"] * 15, "tick 5")
    assert any(line.strip().startswith("Bo ░░░░") for line in raced(session.game, [bo]).lines())
    game = fly_to(flappy(), 1).game
    assert raced(game, [bo]).rows == drawn(game).rows


def test_29_rivals_are_initials_that_cover_no_pipe_and_not_the_box():
    game = flappy("flap", "tick 5").game
    rivals = [rival(f"r{n}", *["flap"] * (n % 20 + 1), "tick 5") for n in range(29)]
    before = pickle.dumps(game)
    alone, crowded = drawn(game), raced(game, rivals)
    assert [row[10:] for row in crowded.rows] == [row[10:] for row in alone.rows]
    assert "".join(crowded.lines()).count("R") > "".join(alone.lines()).count("R") + 9
    assert pickle.dumps(game) == before


def test_a_rival_far_ahead_is_out_of_sight():
    game = crash_at(flappy(), 0).game
    assert "\n".join(raced(game, [fly_to(flappy(), 3).game]).lines()) == shown(game)


def test_the_top_line_tells_the_pipes_from_the_match():
    top = Driver("flappy", seed=1, two_players=True, friend="Bo").lines[0]
    assert top.split()[-9:] == ["Pipes", "0", ":", "0", "Ada", "0", "-", "0", "Bo"]


def test_a_name_never_covers_the_box_that_is_left_behind():
    game = duel("flap").game
    ahead, behind = game.round.flights
    behind.hit = "a pipe"
    for gap in range(4):
        ahead.distance = behind.distance + (4 + gap) * ahead.box.size // 4
        assert "×_×" in shown(game)


@pytest.mark.parametrize("colours", [0, 256])
def test_two_boxes_are_numbered_and_stand_side_by_side_while_they_overlap(colours):
    assert "1•2•" in shown(duel().game, colours=colours)
    apart = shown(duel(*["2 flap"] * 8).game, colours=colours, motion=False)
    assert apart.index("2•‿•") < apart.index("1•‿•")


def test_of_two_racers_with_one_score_the_one_that_flew_further_has_made_more_progress():
    sooner, later = flappy(*["flap"] * 29).game, flappy("flap", "tick 600").game
    assert (sooner.score, later.score) == (0, 0)
    assert sooner.progress < later.progress < crash_at(flappy(), 1).game.progress


@pytest.mark.parametrize(
    ("lead", "names", "boxes"), [(0, "Bo player", "2×_× 1×_×"), (1, "player Bo", "1×_× 2×_×")]
)
def test_two_wrecks_come_to_rest_whole_and_each_under_its_name(lead, names, boxes):
    game = duel("flap", "tick 600").game
    game.round.flights[1].distance += lead
    game.round.tick()
    above, faces = (line[:18].replace("▪", " ").strip() for line in drawn(game).lines()[17:19])
    assert names in above
    assert boxes in faces
